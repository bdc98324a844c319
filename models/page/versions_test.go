package page_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"waggle/internal/testenv"
	"waggle/models/campaign"
	"waggle/models/engine/enginetest"
	"waggle/models/page"
)

func (s *site) changesSince(number int64) string {
	before, err := s.pages.ContentOf(s.T.Context(), s.home(), number)
	testenv.Require(s.T, err)
	var lines []string
	for _, change := range page.Diff(before, s.home().Draft) {
		line := strings.TrimSpace(fmt.Sprint(change.What, " ", change.Block.Kind))
		for _, setting := range change.Settings {
			line += fmt.Sprintf(" %s:%s>%s", setting.Key, setting.Before.Scalar(), setting.After.Scalar())
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, ", ")
}

func TestADiffNamesOnlyWhatWasDone(t *testing.T) {
	s := newSite(enginetest.New(t, testenv.Embedded(t)))
	for action, want := range map[string]string{
		"{do: set, id: b1, settings: {title: New}}": "changed hero title:Old>New",
		"{do: set, settings: {theme: honey}}":       "changed theme:>honey",
		"{do: move, id: b3, before: b1}":            "moved button",
		"{do: duplicate, id: b2}":                   "added section",
		"{do: remove, id: b2}":                      "removed section",
	} {
		undo := s.do(action).Undo
		enginetest.Equal(t, s.changesSince(1), want)
		s.do(asJSON(undo))
	}
	// A file numbers its blocks anew.
	s.Apply(strings.Replace(homeFile, "blocks: [", "blocks: [{kind: hero, title: First}, ", 1))
	enginetest.Equal(t, s.changesSince(1), "added hero")
}

func TestARollbackIsANewVersionAndLeavesTheDraft(t *testing.T) {
	eachSite(t, func(t *testing.T, s *site) {
		rollBack := func(number int64) error {
			return s.Change(func(edit *campaign.Edit) error { return s.pages.RollBack(edit, "home", number) })
		}
		testenv.Require(t, s.publish(s.do("{do: insert, kind: wheel}").Page.Revision))
		s.do("{do: remove, id: b1}")
		testenv.Require(t, rollBack(1))
		now := s.home()
		enginetest.Equal(t, shape(&now.Published.Block)+" / "+shape(&now.Draft.Block), "hero section(button) / section(button) wheel")
		versions, err := s.pages.Versions(t.Context(), now, 0, 10)
		if err != nil || len(versions) != 3 || versions[0].Number != 3 || versions[0].RestoredFrom != 1 {
			t.Errorf("the versions are %+v: %v", versions, err)
		}
		enginetest.Equal(t, s.changesSince(2), "removed hero")

		testenv.Require(t, s.Change(func(edit *campaign.Edit) error { return s.Tasks.Remove(edit, "spin") }))
		enginetest.WantFault(t, rollBack(2), "no longer fits", "spin")
		enginetest.WantFault(t, rollBack(9))
	})
}

// Jobs go by the database's clock, so what is planned for 2020 is due at once, and 2090 never is.
func TestAScheduleRunsOnceWithTheDraftThatWasChecked(t *testing.T) {
	eachSite(t, func(t *testing.T, s *site) {
		s.Clock.Set(time.Date(2020, 1, 1, 0, 0, 0, 0, time.UTC))
		plan := func(timing string) error {
			revision := s.home().Revision
			return s.Change(func(edit *campaign.Edit) error { return s.pages.Plan(edit, "home", revision, s.Parse(timing)) })
		}
		enginetest.WantFault(t, plan("{publishAt: 2019-01-01}"), "still to come")
		enginetest.WantFault(t, plan("{publishAt: 2021-01-01, takeDownAt: 2021-01-01}"), "would not be published")

		s.do("{do: insert, kind: wheel}")
		testenv.Require(t, plan("{takeDownAt: 2020-03-01}"))
		testenv.Require(t, plan("{publishAt: 2020-02-01, takeDownAt: 2090-01-01}"))
		s.do("{do: remove, id: b1}")
		enginetest.WantFault(t, s.Change(func(edit *campaign.Edit) error { return s.Tasks.Remove(edit, "spin") }), "scheduled to go up")
		stop := s.Work()
		testenv.Eventually(t, "the jobs of 2020 have run", func() bool {
			var waiting int64
			testenv.Require(t, s.Store.Read(t.Context()).Table("jobs").Where("kind = 'page.due' AND state <> 'done'").Count(&waiting).Error)
			return waiting == 1
		})
		stop()
		if now := s.home(); now.Published == nil || shape(&now.Published.Block) != "hero section(button) wheel" || now.Version != 2 {
			t.Fatalf("version %d is %s", now.Version, now.StoredPublished)
		}

		overtaken := func(timing string) page.Schedule {
			testenv.Require(t, plan(timing))
			s.do("{do: insert, kind: wheel}")
			revision := s.home().Revision
			testenv.Require(t, s.Change(func(edit *campaign.Edit) error { return s.pages.Publish(edit, "home", revision) }))
			left, err := s.pages.Schedules(t.Context(), s.Campaign)
			testenv.Require(t, err)
			return left["home"]
		}
		enginetest.Equal(t, overtaken("{publishAt: 2090-01-01, takeDownAt: 2091-01-01}").Timing(time.UTC).PublishAt, "")
		enginetest.Equal(t, overtaken("{takeDownAt: 2090-01-01, publishAt: 2091-01-01}").Content.Same(*s.home().Published), true)

		testenv.Require(t, plan("{takeDownAt: 2020-04-01}"))
		s.Work()
		testenv.Eventually(t, "the page is down", func() bool { return s.home().State() == page.Unpublished })
		left, err := s.pages.Schedules(t.Context(), s.Campaign)
		testenv.Require(t, err)
		enginetest.Equal(t, len(left), 0)
	})
}
