package page_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/testenv"
	"waggle/models/engine/enginetest"
	"waggle/models/page"
)

// anyAction is one that the builder could send for the draft, or one that it would be refused for.
func anyAction(t *rapid.T, draft page.Content, earlier []page.Content) page.Action {
	ids := []string{""}
	for block := range draft.All() {
		ids = append(ids, block.ID)
	}
	id := rapid.SampledFrom(ids)
	action := page.Action{
		Do: rapid.SampledFrom([]page.Verb{page.Insert, page.Move, page.Move, page.Set, page.Duplicate, page.Remove, page.Paste, page.Replace}).Draw(t, "do"),
		ID: id.Draw(t, "id"),
	}
	if action.Parent = id.Draw(t, "parent"); rapid.Bool().Draw(t, "beside") {
		action.Place, _ = draft.PlaceOf(action.Parent)
	}
	switch action.Do {
	case page.Insert:
		action.Kind = rapid.SampledFrom([]string{"section", "columns", "heading", "hero", "wheel", "steps"}).Draw(t, "kind")
	case page.Paste:
		action.Block = draft.Find(action.ID)
	case page.Replace:
		action.Block = &earlier[rapid.IntRange(0, len(earlier)-1).Draw(t, "earlier")].Block
	case page.Set:
		key := rapid.SampledFrom([]string{"title", "text", "label", "spacing"}).Draw(t, "key")
		text := rapid.OneOf(rapid.SampledFrom([]string{"", "large", "007", "true", "<b>"}), rapid.String()).Draw(t, "text")
		if action.Path, action.Text = key, text; rapid.Bool().Draw(t, "inForm") {
			action.Path, action.Settings = "", doc.NewMap().Set(key, doc.Text(text))
		}
	}
	return action
}

func TestAnyEditsAndAsManyUndosRestoreThePage(t *testing.T) {
	s := newSite(enginetest.New(t, testenv.Embedded(t)))
	applied := map[page.Verb]int{}
	rapid.Check(t, func(t *rapid.T) {
		s.Apply(head)
		s.Apply(homeFile)
		drafts, stored := []page.Content{s.home().Draft}, []string{s.home().StoredDraft}
		var undos []string
		for range rapid.IntRange(1, 20).Draw(t, "edits") {
			// Through JSON, as from a browser, so that no block is shared with an earlier draft.
			action := s.action(asJSON(anyAction(t, drafts[len(drafts)-1], drafts)))
			edited, err := s.try(action)
			if fault.Is(err, fault.Invalid) || fault.Is(err, fault.TooLarge) {
				continue
			} else if err != nil {
				t.Fatal(err)
			}
			applied[action.Do]++
			undos, drafts, stored = append(undos, asJSON(edited.Undo)), append(drafts, edited.Page.Draft), append(stored, edited.Page.StoredDraft)
		}
		for i, undo := range slices.Backward(undos) {
			if _, err := s.try(s.action(undo)); err != nil || s.home().StoredDraft != stored[i] {
				t.Fatalf("%s gave %v and\n%s\nwant\n%s", undo, err, s.home().StoredDraft, stored[i])
			}
		}
	})
	if len(applied) != 7 {
		t.Errorf("only these were applied: %v", applied)
	}
}
