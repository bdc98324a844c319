package gallery_test

import (
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"waggle/components/blocks"
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/i18n"
	"waggle/internal/testenv"
	"waggle/models/campaign"
	"waggle/models/engine/enginetest"
	"waggle/models/gallery"
	"waggle/models/identity"
	"waggle/models/page"
	"waggle/models/step"
	"waggle/static"
)

func TestMain(m *testing.M) { testenv.Main(m) }

const day = 24 * time.Hour

type shop struct {
	*enginetest.Engine
	pages *page.Pages
}

func openShop(t *testing.T) shop {
	e := enginetest.New(t, testenv.Embedded(t))
	pages := page.New(e.Store, e.Campaigns, blocks.NewCatalog().Kinds(), e.Clock.Now)
	e.Campaigns.Register(pages)
	return shop{e, pages}
}

// launch makes a campaign from the template as suggested, goes live, and lets its first day's stock fall due.
func (s shop) launch(key string, lang i18n.Lang) {
	template, err := gallery.Find(key, lang)
	testenv.Require(s.T, err)
	choice := template.Suggest(s.Clock.Now(), lang)
	choice.Slug += "-" + string(lang)
	made, err := gallery.Create(s.T.Context(), s.Files, s.Actor, key, doc.From(choice))
	testenv.Require(s.T, err)
	enginetest.Equal(s.T, made.Status, campaign.Draft)
	s.Campaign, err = s.Campaigns.SetStatus(s.T.Context(), s.Actor, made.Slug, campaign.Live)
	testenv.Require(s.T, err)
	s.Clock.Advance(12 * time.Hour)
}

// invite has a newcomer accept the host's invitation.
func (s shop) invite(host, newcomer string) {
	code, err := s.Referrals.Code(s.T.Context(), 1, identity.Participant{ID: host})
	testenv.Require(s.T, err)
	s.Gets("invite", newcomer, fmt.Sprintf("friend: %q", code))
}

// spendAll plays until the chances run out, and counts the plays and the wins.
func (s shop) spendAll(task, who string) (plays, wins int) {
	for {
		result, code := s.Try(s.Of(task, who, ""))
		if code != "" {
			enginetest.Equal(s.T, s.Wallet(who).Chances, 0)
			return plays, wins
		}
		plays, wins = plays+1, wins+min(1, len(result.Rewards))
	}
}

var (
	han     = regexp.MustCompile(`\p{Han}`)
	wording = regexp.MustCompile(`"(?:name|title|subtitle|eyebrow|text|description|label|button|terms)":"([^"]+)"`)
	artwork = regexp.MustCompile(`/static/art/([^"]+)`)
)

func TestEveryTemplateIsCompleteInBothLanguages(t *testing.T) {
	s, themes := openShop(t), map[string]bool{}
	for _, key := range gallery.Keys() {
		for _, lang := range i18n.Langs() {
			s.launch(key, lang)
			review, err := s.Files.Review(t.Context(), s.Campaign)
			testenv.Require(t, err)
			for _, finding := range review.Findings {
				if leftToItsOwner := []string{"page.review.unpublished", "sale.review.noCashier"}; !slices.Contains(leftToItsOwner, finding.Message.Key) {
					t.Errorf("%s, %s: %s", key, finding.Key, finding.Message.In(i18n.English))
				}
			}
			if at := slices.IndexFunc(review.Costs, func(cost step.Cost) bool { return cost.Each == 0 && !cost.Covered }); at >= 0 && key == "double-11" {
				t.Errorf("%s gives %s away at no stated cost", key, review.Costs[at].What.In(i18n.English))
			}
			if fixed, _, bounded := review.WorstCase(); fixed == 0 || !bounded {
				t.Errorf("%s costs %d, bounded: %t", key, fixed, bounded)
			}
			home, err := s.pages.Get(t.Context(), s.Campaign, gallery.HomePage)
			testenv.Require(t, err)
			enginetest.Equal(t, home.State(), page.Unpublished)
			enginetest.Equal(t, home.Draft.Own().Language, string(lang))
			themes[home.Draft.Own().Theme] = true

			file, err := s.Files.Export(t.Context(), 1, s.Campaign.Slug)
			testenv.Require(t, err)
			written, err := file.MarshalJSON()
			testenv.Require(t, err)
			for _, kind := range []string{"rulesSheet", "myPrizes|wallet", "share"} {
				if !regexp.MustCompile(`"kind":"(` + kind + `)"`).Match(written) {
					t.Errorf("%s has no %s", key, kind)
				}
			}
			for _, words := range wording.FindAllSubmatch(written, -1) {
				if han.Match(words[1]) != (lang == i18n.Chinese) {
					t.Errorf("%s in %s says %s", key, lang, words[1])
				}
			}
			for _, named := range artwork.FindAllSubmatch(written, -1) {
				_, err := fs.Stat(static.Files(), string(named[1]))
				testenv.Require(t, err)
			}
		}
	}
	enginetest.Equal(t, len(themes), len(gallery.Keys()))
}

func TestEveryTemplateKeepsItsPromise(t *testing.T) {
	journeys := map[string]func(shop){
		"lucky-wheel": func(s shop) {
			s.invite("host", "friend")
			if plays, wins := s.spendAll("spin", "host"); plays != 5 || wins == 0 {
				s.T.Errorf("%d spins won %d prizes", plays, wins)
			}
		},
		"check-in": func(s shop) {
			for range 7 {
				s.Gets("check-in", "regular", "")
				s.Clock.Advance(day)
			}
			enginetest.Equal(s.T, s.Gets("buy-coffee", "regular", "") != "", true)
			enginetest.Equal(s.T, fmt.Sprint(s.spendAll("open-box", "regular")), "2 2")
		},
		"invite-a-friend": func(s shop) {
			for i := range 10 {
				s.invite("host", fmt.Sprint("friend ", i))
			}
			enginetest.Equal(s.T, []int64{s.issued("three"), s.issued("ten")}, []int64{1, 1})
			enginetest.Equal(s.T, fmt.Sprint(s.spendAll("crack", "host")), "11 11")
			enginetest.Equal(s.T, fmt.Sprint(s.spendAll("crack", "friend 0")), "2 2")
		},
		"five-cards": func(s shop) {
			enginetest.Equal(s.T, s.Code("exchange", "collector", ""), fault.NotEnough)
			code, err := s.Referrals.Code(s.T.Context(), 1, identity.Participant{ID: "collector"})
			testenv.Require(s.T, err)
			for i := 0; s.Wallet("collector").CardKinds() < 5; i++ {
				friend := fmt.Sprint("friend ", i)
				s.Gets("collect", friend, "")
				for card, held := range s.Wallet(friend).Cards {
					if held > 0 {
						s.Gets("give", friend, fmt.Sprintf("{friend: %q, card: %s}", code, card))
					}
				}
			}
			s.Gets("exchange", "collector", "")
			enginetest.Equal(s.T, s.issued("set"), 1)
		},
		"lottery-night": func(s shop) {
			s.Gets("enter", "host", "")
			s.invite("host", "friend")
			s.Clock.Advance(7 * day)
			testenv.Require(s.T, s.RunDue(s.T.Context()))
			enginetest.Equal(s.T, s.issued("grand"), 2)
		},
		"quiz": func(s shop) {
			enginetest.Equal(s.T, s.Code("quiz", "pupil", "{q1: 1, q2: 3, q3: 1}"), fault.WrongAnswer)
			s.Gets("quiz", "pupil", "{q1: 2, q2: 3, q3: 1}")
			enginetest.Equal(s.T, fmt.Sprint(s.spendAll("flip", "pupil")), "2 2")
		},
		"red-packet-rain": func(s shop) {
			s.Gets("rain", "early", "")
			s.Gets("share", "early", "")
			s.Gets("open", "early", "")
			enginetest.Equal(s.T, s.Code("rain", "early", ""), fault.LimitReached)
			s.Clock.Advance(time.Hour)
			enginetest.Equal(s.T, strings.Contains(s.Gets("rain", "early", ""), ", "), true)
		},
		"newcomer-pack": func(s shop) {
			who := "new " + s.Campaign.Slug
			enginetest.Equal(s.T, s.Code("pack", who, ""), fault.NotEligible)
			testenv.Require(s.T, s.Profiles.Put(s.T.Context(), 1, identity.Participant{ID: who}, s.Parse("registeredAt: "+s.Clock.Now().Format(time.RFC3339))))
			s.Gets("pack", who, "")
			enginetest.Equal(s.T, s.Quote(who, "lines: [{id: a, unitPrice: 6000}]").Payable, 4000)
		},
		"double-11": func(s shop) {
			who := "buyer " + s.Campaign.Slug
			s.Gets("small", who, "")
			enginetest.Equal(s.T, s.Quote(who, "lines: [{id: a, unitPrice: 30000}]").Discount, 1100)
			if plays, wins := s.spendAll("spin", who); plays != 3 || wins == 0 {
				s.T.Errorf("%d spins won %d prizes", plays, wins)
			}
			s.Gets("rain", who, "")
			token := s.Want(s.Of("rush", who, ""), "").Rewards[0].ID.String()
			enginetest.Equal(s.T, s.Quote(who, "lines: [{id: a, product: headphones, unitPrice: 69900}], saleToken: "+token).Payable <= 11100, true)
		},
		"flash-sale": func(s shop) {
			token := s.Want(s.Of("gold-card", "quick", ""), "").Rewards[0].ID.String()
			enginetest.Equal(s.T, s.Quote("quick", "lines: [{id: a, product: gold-card, unitPrice: 29800}], saleToken: "+token).Payable, 9900)
		},
		"custom-trip": func(s shop) { enginetest.Equal(s.T, fmt.Sprint(s.spendAll("scratch", "traveller")), "1 1") },
	}
	s := openShop(t)
	for _, key := range gallery.Keys() {
		for _, lang := range i18n.Langs() {
			t.Run(key+"/"+string(lang), func(t *testing.T) {
				if s.T = t; journeys[key] == nil {
					t.Fatal("add its journey")
				}
				s.launch(key, lang)
				journeys[key](s)
			})
		}
	}
	s.T = t
	enginetest.Equal(t, s.Audit(), "")
}

func (s shop) issued(key string) (issued int64) {
	pool, err := s.Pools.Get(s.T.Context(), s.Campaign, key)
	testenv.Require(s.T, err)
	counts, err := s.Pools.Counts(s.T.Context(), s.Campaign, pool)
	testenv.Require(s.T, err)
	for _, each := range counts {
		issued += each.Issued
	}
	return issued
}

func TestAChoiceThatCannotWorkIsRefused(t *testing.T) {
	s := openShop(t)
	create := func(key, slug, rest string) error {
		_, err := gallery.Create(t.Context(), s.Files, s.Actor, key, s.Parse("{name: A, slug: "+slug+", begins: 2026-11-01, "+rest+"}"))
		return err
	}
	testenv.Require(t, create("check-in", "taken", "ends: 2026-11-07 23:59, language: en"))
	enginetest.WantFault(t, create("check-in", "new", "ends: 2026-11-06, language: en"), "ends", "at least 7 days")
	enginetest.WantFault(t, create("lottery-night", "new", "ends: 2026-10-01, language: en"), "ends")
	enginetest.WantFault(t, create("quiz", "new", "ends: 2026-12-01, language: fr"), "language")
	enginetest.WantFault(t, create("quiz", "taken", "ends: 2026-12-01, language: zh"), "slug")
	enginetest.Equal(t, fault.CodeOf(create("bingo", "new", "ends: 2026-12-01, language: en")), fault.NotFound)
}
