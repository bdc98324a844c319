package page_test

import (
	"testing"

	"waggle/components/blocks"
	"waggle/internal/doc"
	"waggle/internal/testenv"
	"waggle/models/campaign"
	"waggle/models/engine/enginetest"
	"waggle/models/page"
)

func TestEachActionIsUndoneByItsReverse(t *testing.T) {
	eachSite(t, func(t *testing.T, s *site) {
		before := s.home().StoredDraft
		for action, want := range map[string]string{
			"{do: insert, kind: wheel}":                                    "hero section(button) wheel",
			"{do: insert, kind: heading, parent: b2, before: b3}":          "hero section(heading button)",
			"{do: move, id: b1, parent: b2}":                               "section(button hero)",
			"{do: move, id: b3, before: b1}":                               "button hero section",
			"{do: duplicate, id: b2}":                                      "hero section(button) section(button)",
			"{do: remove, id: b2}":                                         "hero",
			"{do: set, id: b1, settings: {title: '', subtitle: New text}}": "hero section(button)",
			"{do: set, id: b3, path: label, text: Join}":                   "hero section(button)",
			"{do: paste, before: b1, block: {id: b1, kind: heading}}":      "heading hero section(button)",
			"{do: replace, block: {blocks: [{id: b9, kind: heading}]}}":    "heading",
			"{do: set, settings: {theme: honey}}":                          "hero section(button)",
		} {
			undo := s.do(action).Undo
			if now := s.home(); shape(&now.Draft.Block) != want || now.State() != page.Changed {
				t.Errorf("%s left %s, which is %s", action, shape(&now.Draft.Block), now.State())
			}
			_, err := s.try(s.action(asJSON(undo)))
			if now := s.home(); err != nil || now.StoredDraft != before || now.State() != page.Published {
				t.Fatalf("undoing %s gave %v and %s", action, err, now.StoredDraft)
			}
		}
		wheel := s.do("{do: insert, kind: wheel}")
		if task := wheel.Page.Draft.Find(wheel.Undo.ID).Settings.Get("task").Scalar(); task != "spin" {
			t.Errorf("a new wheel plays %q", task)
		}
	})
}

func TestARefusedActionChangesNothing(t *testing.T) {
	eachSite(t, func(t *testing.T, s *site) {
		inner := s.do("{do: insert, kind: section, parent: b2}").Undo.ID
		deepest := inner
		for range page.MaxDepth - 2 {
			deepest = s.do("{do: insert, kind: section, parent: " + deepest + "}").Undo.ID
		}
		before := s.home()
		for action, reason := range map[string]string{
			"{do: move, id: b2, parent: b2}":                           "inside itself",
			"{do: move, id: b2, parent: " + inner + "}":                "inside itself",
			"{do: move, id: b1, parent: " + deepest + "}":              "at most 6 deep",
			"{do: move, id: b3, parent: b1}":                           "cannot hold",
			"{do: move, id: b1, before: gone}":                         "no longer on the page",
			"{do: remove}":                                             "no longer on the page",
			"{do: insert, kind: whel}":                                 "wheel",
			"{do: insert}":                                             "",
			"{do: insert, block: {id: b1, kind: hero}}":                "no other block",
			"{do: set, id: b1, settings: {titel: Hi}}":                 "title",
			"{do: set, id: b3, settings: {link: 'javascript:void 0'}}": "link",
			"{do: set, id: b1, path: titel, text: Hi}":                 "title",
			"{do: paste, block: {kind: hero, blocks: [null]}}":         "cannot hold",
			"{do: explode, id: b1}":                                    "explode",
		} {
			_, err := s.try(s.action(action))
			enginetest.WantFault(t, err, reason)
			if now := s.home(); now.StoredDraft != before.StoredDraft || now.Revision != before.Revision {
				t.Fatalf("%s left %s", action, now.StoredDraft)
			}
		}
	})
}

func TestPublishingTakesOnlyAFinishedDraftThatWasSeen(t *testing.T) {
	eachSite(t, func(t *testing.T, s *site) {
		wheel := s.do("{do: insert, kind: wheel}")
		unfinished := s.do("{do: set, id: " + wheel.Undo.ID + ", settings: {task: gone}}")
		enginetest.WantFault(t, s.publish(wheel.Page.Revision), "has changed this page")
		enginetest.WantFault(t, s.publish(unfinished.Page.Revision), "needs fixing")
		if got := shape(&s.home().Published.Block); got != "hero section(button)" {
			t.Fatalf("visitors see %s", got)
		}
		testenv.Require(t, s.publish(s.do(asJSON(unfinished.Undo)).Page.Revision))
		if now := s.home(); now.State() != page.Published || now.Version != 2 {
			t.Errorf("the page is %s at version %d", now.State(), now.Version)
		}

		removeTask := func(edit *campaign.Edit) error { return s.Tasks.Remove(edit, "spin") }
		enginetest.WantFault(t, s.Change(removeTask), "“home” uses the task “spin”")
		testenv.Require(t, s.Change(func(edit *campaign.Edit) error { return s.pages.Unpublish(edit, "home") }))
		testenv.Require(t, s.Change(removeTask))
		if now := s.home(); now.State() != page.Unpublished || shape(&now.Draft.Block) != "hero section(button) wheel" {
			t.Errorf("the page is %s, with %s", now.State(), now.StoredDraft)
		}
		enginetest.WantFault(t, s.Change(func(edit *campaign.Edit) error { return s.pages.Create(edit, "home", nil) }), "already has a page")
	})
}

func TestOldSettingsAreUpgradedAsTheyAreRead(t *testing.T) {
	eachSite(t, func(t *testing.T, s *site) {
		next := blocks.NewCatalog()
		changed := next.Find("hero")
		changed.Upgrades = append(changed.Upgrades, func(settings *doc.Node) {
			settings.Set("title", doc.Text(settings.Get("title").Scalar()+"!"))
		})
		s.pages = page.New(s.Store, s.Campaigns, next.Kinds(), s.Clock.Now)
		s.do("{do: remove, id: b2}")
		now := s.home()
		for _, hero := range []*page.Block{now.Draft.Find("b1"), now.Published.Find("b1")} {
			if title := hero.Settings.Get("title").Scalar(); title != "Old!" || hero.Version != changed.Version() {
				t.Errorf("the title is %q at version %d", title, hero.Version)
			}
		}
	})
}
