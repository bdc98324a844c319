package pages

import (
	"encoding/json"
	"errors"

	"github.com/a-h/templ"

	"waggle/components/blocks"
	"waggle/components/builder"
	"waggle/components/campaigns"
	handlecampaigns "waggle/handlers/campaigns"
	"waggle/handlers/route"
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/models/campaign"
	"waggle/models/page"
	"waggle/static"
)

// maxEdits bounds what a closing tab may send at once.
const maxEdits = 200

type pageHandler func(*route.Call, builder.Props) error

// open finds the page in the path.
func (h *handlers) open(handle pageHandler) handlecampaigns.Handler {
	return func(c *route.Call, place campaigns.Place) error {
		found, err := h.Pages.Get(c.UserContext(), place.Campaign, c.Params("page"))
		if err != nil {
			return err
		}
		return handle(c, builder.Props{Place: place, Page: found, Catalog: h.Catalog})
	}
}

func (h *handlers) builder(c *route.Call, open builder.Props) error {
	return c.Show(builder.Builder(open))
}

func (h *handlers) settings(c *route.Call, open builder.Props) error {
	block := open.Page.Draft.Find(c.Query("block"))
	if block == nil {
		return fault.New(fault.NotFound, "page.error.noBlock")
	}
	scope, err := h.Campaigns.Scope(c.UserContext(), open.Campaign)
	if err != nil {
		return err
	}
	return c.Show(builder.Inspector(h.Catalog, block, scope.Refs, scope.Zone))
}

// decode reads a JSON body, under the limits on any document.
func decode(c *route.Call, into any) error {
	if _, err := doc.ParseJSON(c.BodyRaw()); err != nil {
		return err
	}
	if err := json.Unmarshal(c.BodyRaw(), into); err != nil {
		return fault.Of(fault.Invalid).Because(err)
	}
	return nil
}

type sentEdit struct {
	Number int64       `json:"number"`
	Action page.Action `json:"action"`
	// Inputs are a form's names and values, which stand for the action's settings.
	Inputs [][2]string `json:"inputs"`
}

func (e sentEdit) action() (action page.Action, err error) {
	if action = e.Action; len(e.Inputs) > 0 {
		action.Settings, err = doc.FromForm(func(yield func(string, string) bool) {
			for _, input := range e.Inputs {
				if !yield(input[0], input[1]) {
					return
				}
			}
		})
	}
	return action, err
}

// edit applies edits in order, and answers for the last. The builder sends one at a time, except
// as its tab closes, and then one that is not valid must not take the others with it.
func (h *handlers) edit(c *route.Call, open builder.Props) error {
	var sent struct {
		Editor   string     `json:"editor"`
		Revision int64      `json:"revision"`
		Edits    []sentEdit `json:"edits"`
	}
	if err := decode(c, &sent); err != nil {
		return err
	}
	if len(sent.Edits) > maxEdits {
		return fault.InField("edits", "field.error.tooManyItems", "limit", maxEdits)
	}
	edited, refusal := page.Edited{Page: open.Page}, error(nil)
	for _, each := range sent.Edits {
		edit := page.Edit{Editor: sent.Editor, Number: each.Number, Revision: sent.Revision, Lang: c.Lang()}
		if edit.Action, refusal = each.action(); refusal == nil {
			refusal = h.fillNew(c, open, &edit.Action)
		}
		if refusal == nil {
			edited, refusal = h.Pages.Edit(c.UserContext(), c.Actor, open.Campaign, open.Page.Slug, edit)
		}
		if refusal != nil && !fault.Is(refusal, fault.Invalid) {
			break
		}
	}
	if refusal != nil {
		return refusal
	}
	open.Page = edited.Page
	return h.sendSaved(c, open, edited.Undo)
}

// fillNew gives a block that is about to be inserted its first settings.
func (h *handlers) fillNew(c *route.Call, open builder.Props, action *page.Action) error {
	kind := h.Catalog.Find(action.Kind)
	if action.Do != page.Insert || action.Block != nil || kind == nil {
		return nil
	}
	stage, err := h.draftStage(c, open, blocks.Editing)
	if err == nil {
		action.Settings = h.Catalog.Fill(kind, stage, open.Page.Draft.Own().Lang(c.Lang()))
	}
	return err
}

type saved struct {
	Revision int64        `json:"revision"`
	Undo     *page.Action `json:"undo,omitempty"`
	// Block is the one block that has to be drawn again, if any.
	Block   *drawnBlock `json:"block,omitempty"`
	Outline string      `json:"outline"`
	State   string      `json:"state"`
	Theme   string      `json:"theme"`
	Lang    string      `json:"lang"`
}

type drawnBlock struct {
	ID string `json:"id"`
	page.Place
	HTML    string   `json:"html"`
	Styles  []string `json:"styles"`
	Scripts []string `json:"scripts"`
}

func (h *handlers) sendSaved(c *route.Call, open builder.Props, undo *page.Action) error {
	draft := open.Page.Draft
	own := draft.Own()
	lang := own.Lang(c.Lang())
	answer := saved{Revision: open.Page.Revision, Undo: undo, Theme: own.Theme, Lang: lang.Tag().String()}
	var badBlock, badOutline, badState error
	// An action's reverse names the block that the action left on the page.
	if undo != nil && undo.ID != "" {
		answer.Block, badBlock = h.draw(c, open, draft.Find(undo.ID), lang)
	}
	answer.Outline, badOutline = fragment(c, builder.Outline(open))
	answer.State, badState = fragment(c, builder.StateBadge(open.Page))
	if err := errors.Join(badBlock, badOutline, badState); err != nil {
		return err
	}
	return c.JSON(answer)
}

func (h *handlers) draw(c *route.Call, open builder.Props, block *page.Block, lang i18n.Lang) (*drawnBlock, error) {
	stage, err := h.draftStage(c, open, blocks.Editing)
	if err != nil {
		return nil, err
	}
	placed := h.Catalog.Place(block, stage)
	styles, scripts := placed.Assets()
	drawn := &drawnBlock{ID: block.ID, Styles: addresses(styles), Scripts: addresses(scripts)}
	drawn.Place, _ = open.Page.Draft.PlaceOf(block.ID)
	drawn.HTML, err = blocks.HTML(i18n.With(c.UserContext(), lang), placed.Draw())
	return drawn, err
}

func addresses(assets []string) []string {
	urls := make([]string, len(assets))
	for i, path := range assets {
		urls[i] = static.URL(path)
	}
	return urls
}

func fragment(c *route.Call, component templ.Component) (string, error) {
	return blocks.HTML(c.RenderContext(), component)
}

// publish answers with a dialog: the page's link, or the blocks that are not ready.
func (h *handlers) publish(c *route.Call, open builder.Props) error {
	var sent struct {
		Revision int64 `json:"revision"`
		// Anyway publishes without the blocks that are only empty. A missing reference always stops it.
		Anyway bool `json:"anyway"`
	}
	if err := decode(c, &sent); err != nil {
		return err
	}
	stage, err := h.draftStage(c, open, blocks.Editing)
	if err != nil {
		return err
	}
	optional := len(h.Pages.Kinds().Check(open.Page.Draft, field.Scope{Zone: open.Campaign.Zone(), Refs: stage.Refs})) == 0
	if lacking := h.Catalog.Place(&open.Page.Draft.Block, stage).Lacking(); len(lacking) > 0 && (!optional || !sent.Anyway) {
		return sendDialog(c, open, builder.Findings(lacking, optional))
	}
	if _, err = h.Campaigns.Change(c.UserContext(), c.Actor, open.Campaign.Slug, func(edit *campaign.Edit) error {
		return h.Pages.Publish(edit, open.Page.Slug, sent.Revision)
	}); err != nil {
		return err
	}
	if open.Page, err = h.Pages.Get(c.UserContext(), open.Campaign, open.Page.Slug); err != nil {
		return err
	}
	return sendDialog(c, open, builder.Published(open, c.Origin()+publicPrefix(c.Actor.Workspace, open.Campaign)+open.Page.Slug))
}

func sendDialog(c *route.Call, open builder.Props, dialog templ.Component) error {
	html, badDialog := fragment(c, dialog)
	state, badState := fragment(c, builder.StateBadge(open.Page))
	if err := errors.Join(badDialog, badState); err != nil {
		return err
	}
	return c.JSON(map[string]string{"html": html, "state": state})
}
