// Package results owns the routes that tell whether a campaign worked: its funnel and channels, and its experiments.
package results

import (
	"errors"
	"io"
	"net/http"
	"strings"
	"time"

	"waggle/components/blocks"
	"waggle/components/builder"
	frame "waggle/components/campaigns"
	screens "waggle/components/results"
	"waggle/handlers/api"
	"waggle/handlers/campaigns"
	"waggle/handlers/route"
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/sheet"
	"waggle/models/campaign"
	"waggle/models/engine"
	"waggle/models/identity"
	"waggle/models/page"
	"waggle/models/results"
)

const (
	tag   = "Results and experiments"
	below = "/campaigns/:campaign"
	view  = identity.ViewAwards
	edit  = identity.EditCampaigns
)

// Handlers are the routes.
type Handlers struct {
	Campaigns *campaign.Campaigns
	Pages     *page.Pages
	Catalog   blocks.Catalog
	engine.ResultsParts
}

// Mount registers the routes.
func (h Handlers) Mount(r *route.Router) {
	query := map[string]string{
		"channel": "Only this channel's key.", "from": "The first day, such as 2026-11-01, on the campaign's clock.", "to": "The last day.",
		"days": "Only today and the days before it, this many in all.",
	}
	r.API(http.MethodGet, below+"/results", view, api.Within(h.Campaigns, h.send), route.Operation{
		ID: "getResults", Tag: tag, Summary: "See a campaign's funnel, by channel, block and time", Query: query, Answer: results.Report{},
	})
	r.API(http.MethodGet, below+"/results.csv", view, api.Within(h.Campaigns, h.export), route.Operation{
		ID: "exportResults", Tag: tag, Summary: "Export a row for each day and channel", Query: query, AnswerTypes: []string{"text/csv"},
	})
	headers := route.ForParticipant()
	headers[api.ChannelHeader] = api.ChannelMeaning
	r.API(http.MethodPost, below+"/visits", identity.ActForParticipants, h.noteVisit, route.Operation{
		ID: "reportVisit", Tag: tag, Summary: "Count a view or a click on the host's own page", Headers: headers, Body: reportedVisit{}, Status: http.StatusAccepted,
		Description: "An empty body is a view. The participant's later plays, claims and orders count for the channel.",
	})
	inside := campaigns.Inside(r, h.Campaigns)
	inside(http.MethodGet, screens.Path, view, h.show)
	inside(http.MethodGet, screens.Path+".csv", view, func(c *route.Call, place frame.Place) error { return h.export(c, place.Campaign) })
	h.mountExperiments(r)
	h.mountExperimentsAPI(r)
}

type narrowing struct {
	Channel string     `json:"channel" field:"max=80,hidden"`
	From    field.Date `json:"from" field:"hidden"`
	To      field.Date `json:"to" field:"hidden"`
	Days    int        `json:"days" field:"max=3660,hidden"`
}

func filterOf(c *route.Call, in *campaign.Campaign) (results.Filter, error) {
	schema, query := field.For[narrowing]("results"), doc.NewMap()
	for _, key := range schema.Schema.Keys() {
		query.Set(key, doc.Text(c.Query(key)))
	}
	asked, err := schema.Read(query, field.Scope{Zone: in.Zone()})
	if asked.Days > 0 {
		asked.From = field.Date(time.Now().In(in.Zone()).AddDate(0, 0, 1-asked.Days).Format(time.DateOnly))
	}
	midnight := func(day field.Date, later int) time.Time {
		if at, unread := time.Parse(time.DateOnly, string(day)); unread == nil {
			return time.Date(at.Year(), at.Month(), at.Day()+later, 0, 0, 0, 0, in.Zone())
		}
		return time.Time{}
	}
	if asked.To != "" && asked.To < asked.From {
		err = errors.Join(err, fault.InField("to", "results.error.toFirst"))
	}
	return results.Filter{Channel: strings.ToLower(asked.Channel), From: midnight(asked.From, 0), Until: midnight(asked.To, 1)}, err
}

func (h Handlers) report(c *route.Call, in *campaign.Campaign) (results.Report, error) {
	filter, err := filterOf(c, in)
	if err != nil {
		return results.Report{}, err
	}
	return h.Results.Report(c.UserContext(), in, filter)
}

func (h Handlers) send(c *route.Call, in *campaign.Campaign) error {
	report, err := h.report(c, in)
	if err != nil {
		return err
	}
	return c.JSON(report)
}

func (h Handlers) export(c *route.Call, in *campaign.Campaign) error {
	filter, err := filterOf(c, in)
	if err != nil {
		return err
	}
	ctx := c.UserContext()
	return c.Download(in.Slug+"-results.csv", sheet.ContentType, func(out io.Writer) error { return h.Results.Write(ctx, in, filter, out) })
}

func (h Handlers) show(c *route.Call, place frame.Place) error {
	report, noReport := h.report(c, place.Campaign)
	channels, noChannels := h.Results.Channels(c.UserContext(), place.Campaign)
	pages, noPages := h.Pages.List(c.UserContext(), place.Campaign)
	if err := errors.Join(noReport, noChannels, noPages); err != nil {
		return err
	}
	screen := screens.SummaryProps{Place: place, Report: report, Choices: channels}
	for _, each := range report.Blocks {
		screen.Clicks = append(screen.Clicks, h.describe(c, each, pages))
	}
	return c.Show(screens.Summary(screen))
}

// describe names a block as its page's draft has it. One that has gone is known only by its kind.
func (h Handlers) describe(c *route.Call, clicked results.Clicked, pages []*page.Page) screens.Clicks {
	named, kind := screens.Clicks{Block: clicked.Block, Page: clicked.Page, Count: clicked.Clicks}, h.Catalog.Find(clicked.Kind)
	if kind == nil {
		return named
	}
	named.Block = kind.Label(c.Lang())
	for _, each := range pages {
		if each.Slug != clicked.Page {
			continue
		}
		named.Page = each.Title()
		for block := range each.Draft.All() {
			if block.ID == clicked.Block && block.Kind == clicked.Kind {
				named.Excerpt = builder.Excerpt(block, kind)
			}
		}
	}
	return named
}

type reportedVisit struct {
	Page  string `json:"page,omitempty" field:"slug,default=host,hidden" doc:"The host's name for the page of a click."`
	Block string `json:"block,omitempty" field:"slug,hidden" doc:"The host's name for what was clicked."`
}

func (h Handlers) noteVisit(c *route.Call) error {
	in, err := h.Campaigns.Cached(c.UserContext(), c.Actor.Workspace.ID, c.Params("campaign"))
	if err != nil {
		return err
	}
	who, nobody := c.Participant()
	channel, noChannel := api.Channel(c)
	body, noBody := c.Input()
	if err := errors.Join(nobody, noChannel, noBody); err != nil {
		return err
	}
	sent, err := field.For[reportedVisit]("results").Read(body, field.Scope{})
	if err != nil {
		return err
	}
	visit := results.Visit{Campaign: in.ID, Holder: who.Holder(in.WorkspaceID), Channel: channel, First: who.ID != "", At: time.Now()}
	if sent.Block != "" {
		visit.Spot = results.Spot{Page: sent.Page, Block: sent.Block}
	}
	h.Results.Note(visit)
	return c.Status(http.StatusAccepted).Send(nil)
}
