package page_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"waggle/internal/fault"
	"waggle/internal/testenv"
	"waggle/models/engine/enginetest"
	"waggle/models/page"
	"waggle/models/trail"
)

func TestAnEditIsRefusedOnlyIfItOverwritesWhatWasNotSeen(t *testing.T) {
	const title, label = "{do: set, id: b1, settings: {title: New}}", "{do: set, id: b3, path: label, text: New}"
	eachSite(t, func(t *testing.T, s *site) {
		for _, each := range []struct {
			theirs, mine string
			want         fault.Code
		}{
			{title, "{do: set, id: b1, path: title, text: Mine}", fault.Conflict},
			{title, "{do: set, id: b1, settings: {subtitle: Mine}}", ""},
			{title, "{do: move, id: b1, parent: b2}", ""},
			{title, "{do: remove, id: b1}", fault.Conflict},
			{title, "{do: remove, id: b2}", ""},
			{label, "{do: remove, id: b2}", fault.Conflict},
			{label, "{do: replace, block: {}}", fault.Conflict},
			{"{do: insert, kind: heading, parent: b2}", "{do: remove, id: b2}", fault.Conflict},
			{"{do: insert, kind: heading}", "{do: insert, kind: heading}", ""},
			{"{do: remove, id: b1}", title, fault.Conflict},
		} {
			s.Apply(head)
			s.Apply(homeFile)
			mine := page.Edit{Editor: "mine", Number: 1, Revision: s.home().Revision, Action: s.action(each.mine)}
			s.do(each.theirs)
			if news := s.home().NewsFor(mine.Editor, mine.Revision); news.By == "" || len(news.Blocks) == 0 {
				t.Errorf("after %s, the other editor is told %+v", each.theirs, news)
			}
			if _, err := s.send(mine); fault.CodeOf(err) != each.want {
				t.Errorf("%s after their %s gave %v", each.mine, each.theirs, err)
			}
		}
	})
}

func TestOfEditorsRacingForOneSettingOneWinsUntilAnotherInsists(t *testing.T) {
	eachSite(t, func(t *testing.T, s *site) {
		seen := s.home().Revision
		retitle := func(i int) page.Edit {
			name := strings.Repeat("e", i+1)
			return page.Edit{Editor: name, Number: 1, Revision: seen, Action: page.Action{Do: page.Set, ID: "b1", Path: "title", Text: name}}
		}
		codes := enginetest.AtOnce(8, func(i int) fault.Code {
			_, err := s.send(retitle(i))
			return fault.CodeOf(err)
		})
		enginetest.Equal(t, codes, map[fault.Code]int{"": 1, fault.Conflict: 7})
		insistent := retitle(8)
		insistent.Insists = true
		edited, err := s.send(insistent)
		testenv.Require(t, err)
		enginetest.Equal(t, edited.Page.Draft.Find("b1").Settings.Get("title").Scalar(), insistent.Editor)
	})
}

func TestARepeatedEditCountsOnceAndARunIsLoggedOnce(t *testing.T) {
	eachSite(t, func(t *testing.T, s *site) {
		edit := page.Edit{Editor: "mine", Revision: s.home().Revision, Action: s.action("{do: insert, kind: heading}")}
		for _, edit.Number = range []int64{1, 2, 2, 1} {
			_, err := s.send(edit)
			testenv.Require(t, err)
		}
		enginetest.Equal(t, shape(&s.home().Draft.Block), "hero section(button) heading heading")
		logged, err := trail.List(s.Store.Read(t.Context()), 1, trail.Filter{Action: "page.edited", Limit: 10})
		testenv.Require(t, err)
		enginetest.Equal(t, len(logged), 1)
	})
}

func TestAnEditorWhoIsTooFarBehindIsAsked(t *testing.T) {
	s := newSite(enginetest.New(t, testenv.Embedded(t)))
	stale := page.Edit{Editor: "asleep", Number: 1, Revision: s.home().Revision, Action: s.action("{do: set, id: b1, settings: {title: Mine}}")}
	s.do("{do: set, id: b1, settings: {title: Theirs}}")
	for i := range 300 {
		_, err := s.send(page.Edit{Editor: fmt.Sprint("e", i), Number: 1, Insists: true, Action: page.Action{Do: page.Set, ID: "b3", Path: "label", Text: "Go"}})
		testenv.Require(t, err)
	}
	_, err := s.send(stale)
	enginetest.Equal(t, fault.CodeOf(err), fault.Conflict)
}

func TestAContainerIsNotRemovedWithAnUnseenChangeThatWasMovedIntoIt(t *testing.T) {
	s := newSite(enginetest.New(t, testenv.Embedded(t)))
	seen := s.home().Revision
	s.do("{do: set, id: b1, settings: {title: Theirs}}")
	_, err := s.send(page.Edit{Editor: "mine", Number: 1, Revision: seen, Action: s.action("{do: move, id: b1, parent: b2}")})
	testenv.Require(t, err)
	_, err = s.send(page.Edit{Editor: "mine", Number: 2, Revision: seen, Action: s.action("{do: remove, id: b2}")})
	enginetest.Equal(t, fault.CodeOf(err), fault.Conflict)
}

func TestAnEditOfADeletedPageDoesNotOverwriteItsSuccessor(t *testing.T) {
	s := newSite(enginetest.New(t, testenv.Embedded(t)))
	stale := page.Edit{Editor: "asleep", Number: 1, Revision: s.home().Revision, Action: s.action("{do: remove, id: b2}")}
	s.Apply(head)
	s.Clock.Advance(time.Second)
	s.Apply(homeFile)
	_, err := s.send(stale)
	enginetest.Equal(t, fault.CodeOf(err), fault.Conflict)
}

func TestSomeoneAloneUndoes200StepsWithoutAConflict(t *testing.T) {
	s := newSite(enginetest.New(t, testenv.Embedded(t)))
	var undos []page.Edit
	for range 200 {
		added := s.do("{do: insert, kind: spacer}")
		undos = append(undos, page.Edit{Editor: "tab", Revision: added.Page.Revision, Action: *added.Undo})
	}
	for i, undo := range slices.Backward(undos) {
		s.edits++
		undo.Number = s.edits
		if _, err := s.send(undo); err != nil {
			t.Fatalf("undoing step %d gave %v", i, err)
		}
	}
}

func TestARemovalIsUndoneThoughItsPlaceHasGone(t *testing.T) {
	s := newSite(enginetest.New(t, testenv.Embedded(t)))
	hero, button := s.do("{do: remove, id: b1}").Undo, s.do("{do: remove, id: b3}").Undo
	s.do("{do: remove, id: b2}")
	s.do(asJSON(button))
	s.do(asJSON(hero))
	enginetest.Equal(t, shape(&s.home().Draft.Block), "button hero")
}
