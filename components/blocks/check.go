package blocks

import (
	"slices"
	"strings"

	"golang.org/x/net/html"

	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/models/page"
)

// Concern is a sort of finding. The string "check.<concern>" names it.
type Concern string

// Only Unfinished keeps a page from being published.
const (
	Unfinished Concern = "unfinished"
	Unseen     Concern = "unseen"
	BrokenLink Concern = "brokenLink"
	MissingAlt Concern = "missingAlt"
)

// Concerns are in the order of their weight.
func Concerns() []Concern { return []Concern{Unfinished, Unseen, BrokenLink, MissingAlt} }

// Finding is something about a block that its author should see before visitors do.
type Finding struct {
	Concern Concern
	At      *Placed
	// Setting is the key under which it is put right, or empty.
	Setting string
	Reason  i18n.Text
}

// Check looks over a page that is laid for Editing. Problems are those of page.Kinds.Check.
func (s *Sheet) Check(problems []page.Problem) (findings []Finding) {
	for at := range s.root.all() {
		if own := slices.IndexFunc(problems, func(each page.Problem) bool { return each.Block == at.Block }); own >= 0 {
			findings = append(findings, at.unfinished(problems[own]))
		} else if at.view == nil {
			findings = append(findings, Finding{Unseen, at, "", at.lacks})
		} else {
			findings = slices.Concat(findings, at.unseen(), at.brokenLinks(), at.missingAlts())
		}
	}
	return findings
}

func (at *Placed) unfinished(problem page.Problem) Finding {
	finding := Finding{Unfinished, at, field.SettingOf(problem.Fault.Field), at.lacks}
	if finding.Reason.Key == "" {
		finding.Reason = i18n.M("check.setting", "setting", i18n.M(at.Definition.Schema.Label(finding.Setting)), "reason", problem.Fault.Message)
	}
	return finding
}

func (at *Placed) unseen() []Finding {
	switch until := at.window.until; {
	case at.window.isEmpty():
		return []Finding{{Unseen, at, "showUntil", i18n.M("check.endsFirst")}}
	case !until.IsZero() && until.Before(at.Stage.Now):
		return []Finding{{Unseen, at, "showUntil", i18n.M("check.over")}}
	case len(slices.Compact(slices.Sorted(slices.Values(at.common.HideOn)))) == len(at.Definition.Schema.At("hideOn[0]").Choices):
		return []Finding{{Unseen, at, "hideOn", i18n.M("check.hiddenEverywhere")}}
	}
	return nil
}

func (at *Placed) missingAlts() (findings []Finding) {
	for each := range at.Definition.Schema.Walk(at.Settings) {
		if each.Type == field.TypeImage && slices.Contains(each.Beside.Keys(), "alt") && each.Group.Get("alt").IsEmpty() {
			if each.Group == at.Settings {
				each.Setting = "alt"
			}
			return []Finding{{MissingAlt, at, each.Setting, i18n.M("check.noAlt")}}
		}
	}
	return nil
}

// emptyLinks finds the buttons and menu items that would only scroll to the top, one finding to a setting.
func (at *Placed) emptyLinks() (findings []Finding) {
	// A partner code's button claims the code, and its link is an extra.
	if at.Kind == "partnerCode" {
		return nil
	}
	for each := range at.Definition.Schema.Walk(at.Settings) {
		if each.Group == at.Settings {
			each.Setting = "link"
		}
		isFound := slices.ContainsFunc(findings, func(found Finding) bool { return found.Setting == each.Setting })
		if (each.Key == "label" || each.Key == "button") && each.Beside.At("link").Type == field.TypeLink && each.Group.Get("link").IsEmpty() && !isFound {
			findings = append(findings, Finding{BrokenLink, at, each.Setting, i18n.M("check.noLink", "label", each.Text)})
		}
	}
	return findings
}

func (at *Placed) brokenLinks() (findings []Finding) {
	findings = at.emptyLinks()
	for _, link := range at.links() {
		mark, onThisPage := strings.CutPrefix(link.To, "#")
		isMarked := mark == "" || mark == "top" || slices.ContainsFunc(at.Stage.Bookmarks, func(each Bookmark) bool { return each.ID == bookmarkID(mark) })
		switch slug := at.Stage.closedPage(link.To); {
		case slug != "":
			findings = append(findings, link.Broken(i18n.M("check.closedPage", "page", slug)))
		case onThisPage && !isMarked:
			findings = append(findings, link.Broken(i18n.M("check.noBookmark", "name", mark)))
		case !onThisPage && !strings.HasPrefix(link.To, "/") && !strings.Contains(link.To, ":"):
			findings = append(findings, link.Broken(i18n.M("check.noScheme", "link", link.To)))
		}
	}
	return findings
}

// Link is one link of a block, in a setting or inside its rich text.
type Link struct {
	At          *Placed
	Setting, To string
}

// Broken is the finding that the link leads nowhere.
func (l Link) Broken(reason i18n.Text) Finding { return Finding{BrokenLink, l.At, l.Setting, reason} }

// Links lists those of every block that can be drawn.
func (s *Sheet) Links() (links []Link) {
	for at := range s.root.shown() {
		links = append(links, at.links()...)
	}
	return links
}

func (at *Placed) links() (links []Link) {
	for each := range at.Definition.Schema.Walk(at.Settings) {
		if each.Type == field.TypeLink || each.Type == field.TypeURL {
			links = append(links, Link{at, each.Setting, each.Text})
		}
		for tokens := html.NewTokenizer(strings.NewReader(each.Text)); each.Type == field.TypeRichText && tokens.Next() != html.ErrorToken; {
			for _, attribute := range tokens.Token().Attr {
				if attribute.Key == "href" {
					links = append(links, Link{at, each.Setting, attribute.Val})
				}
			}
		}
	}
	return links
}
