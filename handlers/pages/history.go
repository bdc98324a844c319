package pages

import (
	"waggle/components/builder"
	"waggle/handlers/route"
	"waggle/models/campaign"
	"waggle/models/page"
)

const versionsListed = 50

// versionOrDraft takes 0 for the draft.
func (h *handlers) versionOrDraft(c *route.Call, found *page.Page, number int64) (page.Content, error) {
	if number == 0 {
		return found.Draft, nil
	}
	return h.Pages.ContentOf(c.UserContext(), found, number)
}

// compare gives what changed on the way to a version, or to the draft for 0. It starts from the
// version in the query, or else from the one before. Before the first there is an empty page.
func (h *handlers) compare(c *route.Call, found *page.Page, number int64) (from int64, _ []page.Change, err error) {
	if from = number - 1; number == 0 {
		from = found.Version
	}
	var before page.Content
	if from = int64(c.QueryInt("from", int(from))); from != 0 {
		if before, err = h.Pages.ContentOf(c.UserContext(), found, from); err != nil {
			return from, nil, err
		}
	}
	after, err := h.versionOrDraft(c, found, number)
	return from, page.Diff(before, after), err
}

func (h *handlers) history(c *route.Call, open builder.Props) (err error) {
	shown := builder.HistoryProps{Props: open, Number: int64(c.QueryInt("version")), Before: int64(c.QueryInt("before"))}
	if shown.Versions, err = h.Pages.Versions(c.UserContext(), open.Page, shown.Before, versionsListed+1); err != nil {
		return err
	}
	if shown.More = len(shown.Versions) > versionsListed; shown.More {
		shown.Versions = shown.Versions[:versionsListed]
	}
	if shown.From, shown.Changes, err = h.compare(c, open.Page, shown.Number); err != nil {
		return err
	}
	return h.send(c, open, reply{dialog: builder.History(shown)})
}

func (h *handlers) rollBack(c *route.Call, open builder.Props) error {
	number := int64(c.QueryInt("version"))
	if err := h.change(c, open, func(edit *campaign.Edit) error { return h.Pages.RollBack(edit, open.Page.Slug, number) }); err != nil {
		return err
	}
	return h.send(c, open, reply{toast: c.T("history.rolledBack", "number", number)})
}
