package pages

import (
	"errors"

	"github.com/gofiber/fiber/v2"

	"waggle/components/blocks"
	"waggle/components/builder"
	"waggle/handlers/route"
	"waggle/internal/i18n"
	"waggle/models/page"
	"waggle/static"
)

// draftStage is the stage of the builder's canvas. The page counts as open, since it will be once it is published.
func (h *handlers) draftStage(c *route.Call, open builder.Props) (*blocks.Stage, error) {
	link := func(slug string) string { return siblingLink(open.Campaign, slug) }
	stage, err := h.stage(c.UserContext(), open.Campaign, blocks.Editing, link)
	if err == nil {
		stage.Links[open.Page.Slug] = link(open.Page.Slug)
	}
	return stage, err
}

func (h *handlers) lay(c *route.Call, open builder.Props, content page.Content) (*blocks.Sheet, error) {
	stage, err := h.draftStage(c, open)
	if err != nil {
		return nil, err
	}
	return h.Catalog.Lay(content, stage), nil
}

// canvas shows the draft, or the version in the query, as the builder does.
func (h *handlers) canvas(c *route.Call, open builder.Props) error {
	content, err := h.versionOrDraft(c, open.Page, int64(c.QueryInt("version")))
	if err != nil {
		return err
	}
	sheet, err := h.lay(c, open, content)
	if err != nil {
		return err
	}
	return showSheet(c, sheet)
}

func showSheet(c *route.Call, sheet *blocks.Sheet) error {
	c.Set(fiber.HeaderContentType, fiber.MIMETextHTMLCharsetUTF8)
	return blocks.Document(sheet).Render(i18n.With(c.UserContext(), sheet.Lang(c.Lang())), c.Response().BodyWriter())
}

// drawn is what the builder needs to show the draft at a revision.
type drawn struct {
	Revision int64        `json:"revision"`
	Blocks   []drawnBlock `json:"blocks"`
	Outline  string       `json:"outline"`
	State    string       `json:"state"`
	// Look has the attributes of the page's root element.
	Look map[string]any `json:"look"`
}

// drawnBlock is one block. With no id it is the list of them all.
type drawnBlock struct {
	ID string `json:"id"`
	page.Place
	HTML    string   `json:"html"`
	Styles  []string `json:"styles"`
	Scripts []string `json:"scripts"`
}

// drawing is the whole draft, for a builder that catches up with other people's edits.
func (h *handlers) drawing(c *route.Call, open builder.Props) error {
	sheet, err := h.lay(c, open, open.Page.Draft)
	if err != nil {
		return err
	}
	answer, err := draw(c, open, sheet, []string{""})
	if err != nil {
		return err
	}
	return c.JSON(struct {
		drawn
		News page.News `json:"news"`
	}{answer, open.Page.NewsFor(c.Query("editor"), int64(c.QueryInt("revision")))})
}

func draw(c *route.Call, open builder.Props, sheet *blocks.Sheet, ids []string) (answer drawn, err error) {
	lang := sheet.Lang(c.Lang())
	answer = drawn{Revision: open.Page.Revision, Blocks: []drawnBlock{}, Look: map[string]any{"lang": lang.Tag().String()}}
	for _, attribute := range blocks.LookAttributes(sheet.Look) {
		answer.Look[attribute.Key] = attribute.Value
	}
	for _, id := range ids {
		placed := sheet.Find(id)
		styles, scripts := placed.Assets()
		block := drawnBlock{ID: id, Styles: addresses(styles), Scripts: addresses(scripts)}
		block.Place, _ = open.Page.Draft.PlaceOf(id)
		if block.HTML, err = blocks.HTML(i18n.With(c.UserContext(), lang), placed.Draw()); err != nil {
			return answer, err
		}
		answer.Blocks = append(answer.Blocks, block)
	}
	var badOutline, badState error
	answer.Outline, badOutline = fragment(c, builder.Outline(open))
	answer.State, badState = fragment(c, builder.StateBadge(open))
	return answer, errors.Join(badOutline, badState)
}

func addresses(assets []string) []string {
	urls := make([]string, len(assets))
	for i, path := range assets {
		urls[i] = static.URL(path)
	}
	return urls
}
