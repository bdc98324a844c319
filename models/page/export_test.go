package page

import (
	"time"

	"waggle/internal/field"
	"waggle/internal/i18n"
)

// EditStored is the part of Pages.Edit that needs no store.
func (k Kinds) EditStored(stored string, action Action) (after string, undo Action, err error) {
	var edited Page
	if edited.Draft, err = k.decode(stored); err != nil {
		return "", undo, err
	}
	draft := tree{&edited.Draft.Block, k, field.Scope{Zone: time.UTC}, i18n.English}
	if undo, err = edited.edit(draft, Edit{Editor: "tab", Number: 1, Action: action}, "Ann"); err != nil {
		return "", undo, err
	}
	after, err = edited.Draft.encode()
	return after, undo, err
}
