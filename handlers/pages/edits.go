package pages

import (
	"slices"

	"waggle/components/blocks"
	"waggle/components/builder"
	"waggle/handlers/route"
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/models/page"
)

// maxEdits bounds what a closing tab may send at once.
const maxEdits = 200

type sentEdit struct {
	page.Edit
	// Inputs are a form's names and values, which stand for the action's settings.
	Inputs [][2]string `json:"inputs"`
	// Section is a saved section, and Version one of the page's, that stands for the action's block.
	Section int64 `json:"section"`
	Version int64 `json:"version"`
}

// edit applies edits in order, and answers for the last. The builder sends one at a time, except
// as its tab closes, and then one that is refused must not take the others with it.
func (h *handlers) edit(c *route.Call, open builder.Props) error {
	var sent struct {
		Edits []sentEdit `json:"edits"`
	}
	if err := decode(c, &sent); err != nil {
		return err
	}
	if len(sent.Edits) == 0 || len(sent.Edits) > maxEdits {
		return fault.InField("edits", "field.error.tooManyItems", "limit", maxEdits)
	}
	stage, err := h.draftStage(c, open)
	if err != nil {
		return err
	}
	var last sentEdit
	var edited page.Edited
	for _, last = range sent.Edits {
		if err = h.complete(c, open, stage, &last); err == nil {
			edited, err = h.Pages.Edit(c.UserContext(), c.Actor, open.Campaign, open.Page.Slug, last.Edit)
		}
		if err != nil && !fault.Is(err, fault.Invalid) && !fault.Is(err, fault.TooLarge) {
			break
		}
	}
	if err != nil {
		return err
	}
	open.Page = edited.Page
	sheet := h.Catalog.Lay(open.Page.Draft, stage)
	answer, err := draw(c, open, sheet, toRedraw(sheet, edited.Undo))
	if err != nil {
		return err
	}
	return c.JSON(struct {
		drawn
		Undo *page.Action `json:"undo,omitempty"`
	}{answer, edited.Undo})
}

// complete gives the action the settings or the block that the builder only named.
func (h *handlers) complete(c *route.Call, open builder.Props, stage *blocks.Stage, sent *sentEdit) (err error) {
	sent.Lang = c.Lang()
	action, lang := &sent.Action, open.Page.Draft.Own().Lang(sent.Lang)
	switch kind := h.Catalog.Find(action.Kind); {
	case len(sent.Inputs) > 0:
		action.Settings, err = doc.FromForm(func(yield func(string, string) bool) {
			for _, input := range sent.Inputs {
				if !yield(input[0], input[1]) {
					return
				}
			}
		})
	case sent.Version != 0:
		var content page.Content
		content, err = h.Pages.ContentOf(c.UserContext(), open.Page, sent.Version)
		action.Block = &content.Block
	case sent.Section != 0:
		_, action.Block, err = h.Pages.Section(c.UserContext(), c.Actor.Workspace.ID, sent.Section)
	case action.Do == page.Insert && kind != nil:
		block := h.Catalog.New(kind, stage, lang)
		for _, given := range action.Settings.Entries() {
			block.Settings.Set(given.Key, given.Clone())
		}
		*action = page.Action{Do: page.Paste, Block: block, Place: action.Place}
	}
	// The builder takes NotFound for the page's own end, and holds back every later edit.
	if fault.Is(err, fault.NotFound) {
		return fault.New(fault.Invalid, "page.error.noSource")
	}
	if action.Do == page.Paste {
		h.Catalog.Adopt(action.Block, stage, lang)
	}
	return err
}

// toRedraw has the ids of the blocks that an edit changed, given its reverse, which names the block that the edit left.
func toRedraw(sheet *blocks.Sheet, undo *page.Action) (ids []string) {
	if undo == nil || undo.Do == page.Replace || undo.ID == "" && undo.Settings.Get("title") != nil {
		return []string{""}
	}
	if undo.ID != "" {
		ids = append(ids, undo.ID)
	}
	if undo.Do != page.Set || undo.Settings.Get("anchor") != nil {
		ids = append(ids, sheet.Followers()...)
	}
	return slices.Compact(ids)
}
