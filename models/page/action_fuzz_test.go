package page_test

import (
	"encoding/json"
	"testing"

	"waggle/components/blocks"
	"waggle/internal/fault"
	"waggle/internal/testenv"
	"waggle/models/page"
)

const fuzzedPage = `{"do": "replace", "block": {"settings": {"title": "Home"}, "blocks": [
	{"id": "b1", "kind": "hero", "settings": {"title": "Old"}},
	{"id": "b2", "kind": "section", "blocks": [{"id": "b3", "kind": "button", "settings": {"label": "Go"}}, {"id": "b4", "kind": "section"}]},
	{"id": "b5", "kind": "richText", "settings": {"text": "<p>Tom &amp; Jerry</p>"}},
	{"id": "b6", "kind": "steps", "settings": {"items": [{"title": "One"}, {"title": "Two"}]}}]}}`

func FuzzAnActionLeavesAValidPageAndCanBeUndone(f *testing.F) {
	for _, seed := range []string{
		`{"do":"insert","kind":"wheel","parent":"b2","before":"b3"}`, `{"do":"remove","id":"b2"}`, `{"do":"duplicate","id":"b2"}`,
		`{"do":"move","id":"b1","parent":"b4"}`, `{"do":"move","id":"b2","parent":"b4"}`, `{"do":"set","settings":{"title":"","language":"zh"}}`,
		`{"do":"set","id":"b6","path":"items[1].title","text":"2"}`, `{"do":"set","id":"b5","path":"text","text":"<a href='/x'>a</a><b>"}`,
		`{"do":"paste","block":{"kind":"section","blocks":[{"kind":"heading","settings":{"text":"A"}}]}}`,
		`{"do":"insert","block":{"id":"x","kind":"button","version":1,"settings":{"link":"page:home"}},"before":"gone"}`,
		`{"do":"replace","block":{"blocks":[null]}}`, `{"do":"set","id":"b5","path":"text","text":"<x></x> a"}`,
	} {
		f.Add(seed, `{"do":"remove","id":"b5"}`)
	}
	kinds := blocks.NewCatalog().Kinds()
	// send takes the action as JSON, as from a browser, so that it shares no block with a draft.
	send := func(stored, source string) (after, undo string, err error) {
		var action page.Action
		if err := json.Unmarshal([]byte(source), &action); err != nil {
			return "", "", fault.Of(fault.Invalid).Because(err)
		}
		after, reverse, err := kinds.EditStored(stored, action)
		return after, asJSON(reverse), err
	}
	start, _, err := send(`{"settings": {}}`, fuzzedPage)
	testenv.Require(f, err)
	f.Fuzz(func(t *testing.T, first, second string) {
		before := start
		for _, action := range []string{first, second} {
			after, undo, err := send(before, action)
			if fault.Is(err, fault.Invalid) || fault.Is(err, fault.TooLarge) {
				continue
			}
			testenv.Require(t, err)
			// Replace checks every id, kind, container and setting.
			if again, _, err := send(start, `{"do": "replace", "block": `+after+`}`); err != nil || again != after {
				t.Fatalf("%s left\n%s\nwhich is admitted as\n%s (%v)", action, after, again, err)
			}
			restored, redo, err := send(after, undo)
			if err != nil || restored != before {
				t.Fatalf("%s gave\n%s (%v), want\n%s", undo, restored, err, before)
			}
			if redone, _, err := send(restored, redo); err != nil || redone != after {
				t.Fatalf("%s gave\n%s (%v), want\n%s", redo, redone, err, after)
			}
			before = after
		}
	})
}
