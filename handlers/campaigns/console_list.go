package campaigns

import (
	"io"
	"strconv"
	"strings"
	"time"

	"waggle/components/campaigns"
	"waggle/components/ui"
	"waggle/handlers/route"
	"waggle/internal/sheet"
	"waggle/models/campaign"
	"waggle/models/identity"
)

func listFilter(c *route.Call) campaign.Filter {
	return campaign.Filter{Search: strings.TrimSpace(c.Query("q")), Phase: campaign.Phase(c.Query("status")), Archived: c.Query("status") == campaigns.ArchivedFilter}
}

func (h Console) list(c *route.Call) error {
	filter := listFilter(c)
	filter.Before = int64(c.QueryInt(ui.CursorParam))
	screen := campaigns.ListProps{Filtered: filter != campaign.Filter{}, CanEdit: c.Actor.Can(identity.EditCampaigns)}
	filter.Limit = PageSize + 1
	found, err := h.Campaigns.List(c.UserContext(), c.Actor.Workspace.ID, filter)
	if err != nil {
		return err
	}
	if len(found) == 0 && !screen.Filtered { // the filters must stay in reach while anything is archived
		archived, err := h.Campaigns.List(c.UserContext(), c.Actor.Workspace.ID, campaign.Filter{Archived: true, Limit: 1})
		if screen.Filtered = len(archived) > 0; err != nil {
			return err
		}
	}
	if screen.Campaigns = found; len(found) > PageSize {
		screen.Campaigns, screen.Next = found[:PageSize], strconv.FormatInt(found[PageSize-1].ID, 10)
	}
	return c.Show(campaigns.List(screen))
}

func (h Console) export(c *route.Call) error {
	found, err := h.Campaigns.List(c.UserContext(), c.Actor.Workspace.ID, listFilter(c))
	if err != nil {
		return err
	}
	rows := [][]string{{"address", "name", "status", "timezone", "begins", "ends"}}
	for _, each := range found {
		settings := each.Settings()
		rows = append(rows, []string{
			each.Slug, each.Name, string(each.PhaseAt(time.Now())), each.Timezone, string(settings.Begins), string(settings.Ends),
		})
	}
	return c.Download("campaigns.csv", sheet.ContentType, func(w io.Writer) error {
		out := sheet.NewWriter(w)
		for _, row := range rows {
			if err := out.Write(row...); err != nil {
				return err
			}
		}
		return out.Flush()
	})
}
