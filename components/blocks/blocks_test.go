package blocks

import (
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/net/html"

	"waggle/internal/doc"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/models/campaign"
	goods "waggle/models/catalog"
	"waggle/models/checkin"
	"waggle/models/form"
	"waggle/models/lottery"
	"waggle/models/page"
	"waggle/models/pricing"
	"waggle/models/sale"
	"waggle/models/step"
	"waggle/models/task"
)

var catalog = sync.OnceValue(NewCatalog)

// hostile tries to leave an attribute, an element and the block, and to run a script.
const hostile = `"'></div><script>x</script><b onclick=x>`

// stageFor has one of everything that a block can refer to, with the key "known". Every text of the user's is words.
func stageFor(mode Mode, words string) *Stage {
	refs := field.Refs{}
	for _, kind := range catalog() {
		for _, f := range kind.Schema {
			refs[f.Ref] = []field.Option{{Value: "known", Label: words}}
		}
	}
	delete(refs, "")
	begins := time.Date(2026, 11, 1, 0, 0, 0, 0, time.UTC)
	return &Stage{
		Mode: mode, Campaign: &campaign.Campaign{Name: words, Timezone: "Asia/Shanghai", Begins: begins, Ends: begins.AddDate(0, 1, 0)},
		Refs:     refs,
		Tasks:    map[string]Task{"known": {Pool: "known", Task: &task.Task{Key: "known", Name: words, Description: words, Steps: everyStep(words)}}},
		Pools:    map[string]Pool{"known": {Prizes: []Prize{{Key: "mug", Name: words, Stock: 5, Odds: 0.125, Fallback: true}}, MissOdds: 0.875}},
		Cards:    []Card{{Key: "known", Name: words}},
		Benefits: map[string]Benefit{"coupon/known": {Kind: "coupon", Name: words, Worth: i18n.Verbatim(words)}},
		Sales:    map[string]campaign.Part[sale.Settings]{"known": {Key: "known", Label: words, Settings: sale.Settings{Stock: 5}}},
		Presales: map[string]pricing.Presale{"known": {Deposit: 1, CountsAs: 2}},
		Shelves: map[string]goods.Shown{"known": {
			Entries: []goods.Entry{{Shop: words, Product: goods.Product{ID: words, Title: words, Category: words, Image: "/" + words, Link: "/" + words}}},
			Shops:   []goods.Shop{{ID: words, Name: words, About: words, Link: "/" + words, Stores: []goods.Store{{Name: words, Address: words}}}},
		}},
		Links: map[string]string{"known": "./known"},
	}
}

type knownCoupon struct{ checkin.Command }

func (knownCoupon) Stock() (kind, key string) { return "coupon", "known" }

// everyStep has each step that some block asks of its task.
func everyStep(words string) []step.Placed {
	steps := []step.Placed{
		{Kind: step.Kind{Name: "quiz"}, Step: task.Quiz{Questions: []task.Question{{Text: words, Options: []string{words, words}, Answer: 2}}}},
		{Kind: step.Kind{Name: "vote"}, Step: form.Vote{Options: []form.Option{{Key: "a", Name: words}}}},
		{Kind: step.Kind{Name: "recordForm"}, Step: form.Record{Fields: []form.Field{{Key: "note", Name: words}}}},
		{Kind: step.Kind{Name: "coupon"}, Step: knownCoupon{}},
		{Kind: step.Kind{Name: "saleToken"}, Step: sale.Reward{Sale: "known"}},
	}
	for _, name := range []string{"redPacket", "passphrase", "packetShare", "checkIn", "acceptInvitation", "helpFriend", "giveCard", "spendCards", "spendPoints", "ticket", "membership"} {
		steps = append(steps, step.Placed{Kind: step.Kind{Name: name}, Step: checkin.Command{}})
	}
	return steps
}

func TestANewBlockTakesTheTaskThatSuitsIt(t *testing.T) {
	stage := stageFor(Public, "Mug")
	stage.Refs["task"] = nil
	for _, name := range []string{"points", "ticket", "membership", "code", "acceptInvitation"} {
		stage.Refs["task"] = append(stage.Refs["task"], field.Option{Value: name})
		stage.Tasks[name] = Task{Task: &task.Task{Key: name, Name: name, Steps: []step.Placed{{Kind: step.Kind{Name: name}}}}}
	}
	fill := func(kind string) *doc.Node { return catalog().Fill(catalog().Find(kind), stage, i18n.English) }
	for kind, want := range map[string]string{"lotteryTicket": "ticket", "membershipCard": "membership", "partnerCode": "code", "invite": "acceptInvitation"} {
		if got := fill(kind).Get("task").Scalar(); got != want {
			t.Errorf("%s plays %s, want %s", kind, got, want)
		}
	}
	if drawn := draw(t, "taskCentre", fill("taskCentre"), stage, i18n.English); strings.Contains(drawn, "acceptInvitation") {
		t.Errorf("a task that needs a friend's link is listed in %s", drawn)
	}
}

func TestTheDrawCountsAVisitorsNewestTicket(t *testing.T) {
	own, stale := Entry{Tickets: []lottery.Tickets{{First: 4, Last: 5}}}, Lottery{Standing: lottery.Standing{Tickets: 3, Void: 1}}
	if got := own.inDraw(stale); got != 4 {
		t.Errorf("the draw has %d tickets", got)
	}
}

func TestAQuizLooksTheSameWhateverItsAnswers(t *testing.T) {
	stage, settings := stageFor(Public, "Mug"), doc.NewMap().Set("task", doc.Text("known"))
	before := draw(t, "quiz", settings, stage, i18n.English)
	firstStep[task.Quiz](stage.Tasks["known"]).Questions[0].Answer = 1
	if after := draw(t, "quiz", settings, stage, i18n.English); after != before || !strings.Contains(after, `name="q1"`) {
		t.Errorf("%s became %s", before, after)
	}
}

// draw gives a block's HTML, followed by its live part.
func draw(t *testing.T, kind string, settings *doc.Node, stage *Stage, lang i18n.Lang) string {
	t.Helper()
	if kind == "conditional" { // a new one is shown while the campaign runs, and other kinds are tried before it begins
		stage = new(*stage)
		stage.Now = stage.Campaign.Begins
	}
	ctx := i18n.With(t.Context(), lang)
	sheet := catalog().Lay(page.Content{Block: page.Block{Blocks: []*page.Block{{ID: "b1", Kind: kind, Settings: settings}}}}, stage)
	drawn, badBlock := HTML(ctx, sheet.root.inside[0].Draw())
	parts, badPart := sheet.Parts(ctx, stage.SampleVisit(time.Now()))
	if drawn += parts["b1"]; badBlock != nil || badPart != nil || strings.Contains(drawn, i18n.MissingMark) {
		t.Fatalf("%v, %v, or a missing string in %s", badBlock, badPart, drawn)
	}
	return drawn
}

func wantInert(t *testing.T, drawn string) {
	t.Helper()
	tokens, depth := html.NewTokenizer(strings.NewReader(drawn)), 0
	for tokens.Next() != html.ErrorToken {
		token := tokens.Token()
		if token.Data == "div" {
			depth += map[html.TokenType]int{html.StartTagToken: 1, html.EndTagToken: -1}[token.Type]
		}
		runs := slices.ContainsFunc(token.Attr, func(attr html.Attribute) bool {
			isAddress := attr.Key == "href" || attr.Key == "src"
			return strings.HasPrefix(attr.Key, "on") || isAddress && strings.HasPrefix(attr.Val, "javascript:") ||
				attr.Key == "style" && strings.Contains(attr.Val, "script")
		})
		if runs || depth < 0 || token.Type == html.StartTagToken && token.Data == "script" {
			t.Fatalf("%s got out, in %s", token, drawn)
		}
	}
}

// settingsOf has each setting by its path, with those of a list's first item.
func settingsOf(schema field.Schema) map[string]field.Field {
	all := map[string]field.Field{}
	for _, f := range schema {
		all[f.Key] = f
		if f.Type == field.TypeList {
			for _, inner := range f.Item.Fields {
				all[f.Key+"[0]."+inner.Key] = inner
			}
		}
	}
	return all
}

func set(settings *doc.Node, path, text string) *doc.Node {
	if list, key, nested := strings.Cut(path, "[0]."); nested {
		settings.Get(list).Elements()[0].Set(key, doc.Text(text))
		return settings
	}
	return settings.Set(path, doc.Text(text))
}

// filled gives every setting of a type the text, because some settings are shown only beside another.
func filled(schema field.Schema, settings *doc.Node, holds field.Type, text string) *doc.Node {
	for _, f := range schema {
		if f.Type == holds {
			settings.Set(f.Key, doc.Text(text))
		}
	}
	return settings
}

// wantValid checks a new block, with the blocks that it starts with, as publishing would.
func wantValid(t *testing.T, kind *Definition, stage *Stage, lang i18n.Lang) {
	t.Helper()
	block := &page.Block{Kind: kind.Name, Settings: catalog().Fill(kind, stage, lang)}
	if kind.starter != nil {
		block.Blocks = kind.starter(stage, lang)
	}
	for _, problem := range catalog().Kinds().Check(page.Content{Block: page.Block{Blocks: []*page.Block{block}}}, field.Scope{}) {
		t.Errorf("a new %s has the fault %v", problem.Block.Kind, problem.Fault)
	}
}

func TestEveryBlockConforms(t *testing.T) {
	public, editing := stageFor(Public, "Mug"), stageFor(Editing, "Mug")
	for _, kind := range catalog() {
		sample := func() *doc.Node { return catalog().Fill(&kind, public, i18n.English) }
		t.Run(kind.Name+" arrives filled in, in both languages", func(t *testing.T) {
			for _, lang := range i18n.Langs() {
				if draw(t, kind.Name, catalog().Fill(&kind, public, lang), public, lang) == "" || kind.Thumbnail == "" {
					t.Error("a new block is not shown, or has no thumbnail")
				}
				wantValid(t, &kind, public, lang)
			}
			keys := []string{"block." + kind.Name, "block." + kind.Name + ".about", "block.group." + string(kind.Group)}
			for _, f := range settingsOf(kind.Schema) {
				keys = append(keys, f.Label)
				for _, choice := range f.Choices {
					keys = append(keys, f.ChoiceLabel(choice))
				}
			}
			for _, key := range keys {
				if !i18n.Has(key) || i18n.English.T(key) == i18n.Chinese.T(key) {
					t.Errorf("%s is not in both languages", key)
				}
			}
		})
		t.Run(kind.Name+" with empty settings can still be selected", func(t *testing.T) {
			draw(t, kind.Name, doc.NewMap(), public, i18n.English)
			if drawn := draw(t, kind.Name, doc.NewMap(), editing, i18n.Chinese); !strings.Contains(drawn, `data-block="b1"`) {
				t.Errorf("the canvas has %s", drawn)
			}
		})
		t.Run(kind.Name+" keeps text as text, and lets staff edit it in place", func(t *testing.T) {
			for path, f := range settingsOf(kind.Schema) {
				with := func(text string) *doc.Node {
					return set(filled(kind.Schema, sample(), field.TypeImage, "/a.png"), path, text)
				}
				for _, text := range []string{hostile, "<script>", "javascript:x", `<a href="javascript:x">x</a>`, "https://example.com/" + hostile, "app://" + hostile} {
					wantInert(t, draw(t, kind.Name, with(text), stageFor(Public, hostile), i18n.English))
					wantInert(t, draw(t, kind.Name, with(text), stageFor(Editing, hostile), i18n.English))
				}
				if f.Type != field.TypeText && f.Type != field.TypeLongText {
					continue
				}
				if drawn := draw(t, kind.Name, with("<script>"), public, i18n.English); !strings.Contains(drawn, "&lt;script&gt;") {
					t.Errorf("%s is not shown in %s", path, drawn)
				}
				drawn := draw(t, kind.Name, with("Marker"), editing, i18n.English)
				if strings.Contains(drawn, ">Marker<") && path != "cells" && path != "anchor" && !strings.Contains(drawn, `data-edits="`+path+`"`) {
					t.Errorf("%s cannot be edited in %s", path, drawn)
				}
			}
		})
		for path, f := range settingsOf(kind.Schema) {
			if f.Type != field.TypeLink || kind.Name == "qrCode" { // whose link is in the picture
				continue
			}
			t.Run(kind.Name+" leads where "+path+" says", func(t *testing.T) {
				for link, want := range map[string]string{"page:known": "./known", "#Our prizes": "#Our-prizes", "shop://cart": "shop://cart"} {
					settings := set(filled(kind.Schema, filled(kind.Schema, sample(), field.TypeText, "a"), field.TypeLongText, "a"), path, link)
					if drawn := draw(t, kind.Name, settings, public, i18n.English); !strings.Contains(drawn, `href="`+want+`"`) {
						t.Errorf("%s is not in %s", want, drawn)
					}
				}
			})
		}
		for _, f := range kind.Schema {
			if f.Type != field.TypeRef {
				continue
			}
			t.Run(kind.Name+" whose "+f.Ref+" is gone", func(t *testing.T) {
				settings := sample().Set(f.Key, doc.Text("gone"))
				if drawn := draw(t, kind.Name, settings, public, i18n.English); drawn != "" {
					t.Errorf("visitors see %s", drawn)
				}
				if drawn := draw(t, kind.Name, settings, editing, i18n.English); !strings.Contains(drawn, `class="lacking"`) || !strings.Contains(drawn, "“gone”") {
					t.Errorf("the canvas has %s", drawn)
				}
			})
		}
	}
}

func TestTheRulesSheetGivesRealOddsAndTheCampaignsClock(t *testing.T) {
	drawn := draw(t, "rulesSheet", doc.NewMap().Set("task", doc.Text("known")), stageFor(Public, "Mug"), i18n.English)
	for _, words := range []string{"12.5%", "87.5%", "Nov 1, 2026, 08:00 (UTC+8)", "wins Mug instead"} {
		if !strings.Contains(drawn, words) {
			t.Errorf("%s is not in %s", words, drawn)
		}
	}
}

func TestRichTextLeadsToOtherPages(t *testing.T) {
	for mode, want := range map[Mode]string{Public: `href="./known"`, Editing: `href="page:known"`} {
		settings := doc.NewMap().Set("text", doc.Text(`<p><a href="page:known">Rules</a></p>`))
		if drawn := draw(t, "richText", settings, stageFor(mode, "Mug"), i18n.English); !strings.Contains(drawn, want) {
			t.Errorf("%s is not in %s", want, drawn)
		}
	}
}

func TestWinnersNamesAreMasked(t *testing.T) {
	for name, want := range map[string]string{"": "Player ***7K2", "蜂": "***", "小蜜蜂": "小***", "Honeybee": "H***e", "bee@example.com": "b***m"} {
		if got := (Person{Nickname: name, Tag: "7K2"}).Masked(i18n.English); got != want {
			t.Errorf("%q is shown as %q, want %q", name, got, want)
		}
	}
}

func TestAWheelHasASliceForEveryOutcome(t *testing.T) {
	var prizes []Prize
	for count := 1; count <= 30; count++ {
		prizes = append(prizes, Prize{Key: strings.Repeat("p", count)})
		laid, keys := wheelSlices(prizes, i18n.English), map[string]bool{}
		for _, slice := range laid {
			keys[slice.Key] = true
		}
		if len(laid)%2 != 0 || len(laid) < 6 || len(laid) > 12 || !keys[""] || len(keys) != 1+min(count, wheelPrizes) || keys[otherPrizes] != (count > wheelPrizes) {
			t.Errorf("%d prizes give %d slices, of %v", count, len(laid), slices.Sorted(maps.Keys(keys)))
		}
	}
}
