// Package api owns the API routes of campaigns, plays and awards.
package api

import (
	"maps"
	"sync"

	"github.com/gofiber/fiber/v2"

	"waggle/handlers/route"
	"waggle/models/campaign"
	"waggle/models/campaignfile"
	"waggle/models/identity"
	"waggle/models/monitor"
	"waggle/models/pool"
	"waggle/models/task"
)

const (
	view   = identity.ViewCampaigns
	edit   = identity.EditCampaigns
	act    = identity.ActForParticipants
	fulfil = identity.FulfilAwards
)

// Handlers are the routes.
type Handlers struct {
	Campaigns *campaign.Campaigns
	Files     *campaignfile.Files
	Tasks     *task.Tasks
	Pools     *pool.Pools
	Monitor   *monitor.Monitor
	Traffic   *monitor.Traffic
}

func (h Handlers) within(handle func(*route.Call, *campaign.Campaign) error) route.Handler {
	return Within(h.Campaigns, handle)
}

// Within finds the campaign in the path, as it is now.
func Within(all *campaign.Campaigns, handle func(*route.Call, *campaign.Campaign) error) route.Handler {
	return func(c *route.Call) error {
		found, err := all.Get(c.UserContext(), c.Actor.Workspace.ID, c.Params("campaign"))
		if err != nil {
			return err
		}
		return handle(c, found)
	}
}

// Mount registers the routes.
func (h Handlers) Mount(r *route.Router) {
	h.mountPlays(r) // first, because Fiber tries routes in order
	h.mountCampaigns(r)
	h.mountRunning(r)
	h.mountAwards(r)
	h.mountCopies(r)
}

func (h Handlers) mountPlays(r *route.Router) {
	headers := route.ForParticipant()
	headers[keyHeader] = "Up to 255 bytes. The same key returns the first result, with `Idempotent-Replayed: true`."
	headers[ChannelHeader] = ChannelMeaning
	r.API(fiber.MethodPost, "/campaigns/:campaign/tasks/:task/plays", act, h.play, route.Operation{
		ID: "play", Tag: "Plays", Summary: "Run a task", Description: "Answers once the outcome is committed. The body holds the task's request fields, if it has any.",
		Headers: headers, Body: map[string]any{}, BodyTypes: []string{fiber.MIMEApplicationForm}, Answer: task.Result{},
	})
	r.API(fiber.MethodGet, "/campaigns/:campaign/tasks/:task/standing", act, h.within(h.standing), route.Operation{
		ID: "getStanding", Tag: "Plays", Summary: "See a task's rules and a participant's plays left", Headers: route.ForParticipant(), Answer: standing{},
	})
}

func (h Handlers) mountCampaigns(r *route.Router) {
	r.API(fiber.MethodGet, "/campaigns", view, h.listCampaigns, route.Operation{
		ID: "listCampaigns", Tag: "Campaigns", Summary: "List campaigns, newest first", Answer: campaignList{},
		Query: map[string]string{"archived": "true lists the archived ones instead."},
	})
	r.API(fiber.MethodPut, "/campaigns/:campaign", edit, h.putCampaign, route.Operation{
		ID: "putCampaign", Tag: "Campaigns", Summary: "Apply a campaign file", Description: "The file is applied whole or not at all. What it leaves out is removed.",
		Body: campaignFile{}, BodyTypes: []string{yamlType}, Answer: campaignFile{}, AnswerTypes: []string{yamlType},
	})
	r.API(fiber.MethodPost, "/campaign-checks", edit, h.checkCampaign, route.Operation{
		ID: "tryCampaignFile", Tag: "Campaigns", Summary: "Try a campaign file, and change nothing",
		Description: "Answers with the campaign as it would be. Approvals and freezes are not asked.", Query: map[string]string{"slug": "Required. The campaign, which may be new."},
		Body: campaignFile{}, BodyTypes: []string{yamlType}, Answer: campaignFile{}, AnswerTypes: []string{yamlType},
	})
	schema := sync.OnceValue(h.Files.JSONSchema) // not yet: sections are still being registered
	r.Public(fiber.MethodGet, route.APIPrefix+"/campaign.schema.json", func(c *route.Call) error { return c.JSON(schema()) })
	r.API(fiber.MethodGet, "/campaigns/:campaign", view, h.getCampaign, route.Operation{
		ID: "getCampaign", Tag: "Campaigns", Summary: "Get a campaign's file", Answer: campaignFile{}, AnswerTypes: []string{yamlType},
	})
	r.API(fiber.MethodDelete, "/campaigns/:campaign", edit, h.deleteCampaign, route.Operation{
		ID: "deleteCampaign", Tag: "Campaigns", Summary: "Delete a draft", Status: fiber.StatusNoContent,
	})
	r.API(fiber.MethodPut, "/campaigns/:campaign/status", edit, h.setStatus, route.Operation{
		ID: "setCampaignStatus", Tag: "Campaigns", Summary: "Take a campaign live, or pause it", Description: "Holds on every node within a second.",
		Body: statusChange{}, Answer: campaignSummary{},
	})
	r.API(fiber.MethodGet, "/campaigns/:campaign/pools/:pool", view, h.within(h.poolCounts), route.Operation{
		ID: "getPool", Tag: "Campaigns", Summary: "Count a pool's prizes, exactly", Answer: poolCounts{},
	})
	r.API(fiber.MethodGet, "/campaigns/:campaign/stats", view, h.within(h.stats), route.Operation{
		ID: "getStats", Tag: "Campaigns", Summary: "Get a campaign's live numbers", Answer: monitor.Stats{},
	})
}

func (h Handlers) mountAwards(r *route.Router) {
	filters := map[string]string{
		"pool": "A pool's key.", "prize": "A prize's key.", "status": "issued, claimed, fulfilled, returned or expired.",
		"search": "A participant's whole id, or an award's.",
	}
	paged := map[string]string{"before": "The id of the previous page's last award.", "limit": "1 to 1000. The default is 50."}
	maps.Copy(paged, filters)
	r.API(fiber.MethodGet, "/campaigns/:campaign/awards", identity.ViewAwards, h.within(h.listAwards), route.Operation{
		ID: "listAwards", Tag: "Awards", Summary: "List awards, newest first", Query: paged, Answer: awardList{},
	})
	r.API(fiber.MethodGet, "/campaigns/:campaign/awards.csv", identity.ViewAwards, h.within(h.exportAwards), route.Operation{
		ID: "exportAwards", Tag: "Awards", Summary: "Export every award", Query: filters, AnswerTypes: []string{"text/csv"},
	})
	r.API(fiber.MethodGet, "/campaigns/:campaign/my-awards", act, h.within(h.heldAwards), route.Operation{
		ID: "listHeldAwards", Tag: "Awards", Summary: "List a participant's latest 200 awards", Headers: route.ForParticipant(), Answer: awardList{},
	})
	r.API(fiber.MethodPost, "/campaigns/:campaign/awards/:award/claim", act, h.within(h.claim), route.Operation{
		ID: "claimAward", Tag: "Awards", Summary: "Claim an award", Description: "Only a physical prize needs the body. Sending the same claim again is safe.",
		Headers: route.ForParticipant(), Body: pool.Address{}, Answer: award{},
	})
	r.API(fiber.MethodPut, "/campaigns/:campaign/awards/:award/fulfilment", fulfil, h.within(h.fulfil), route.Operation{
		ID: "fulfilAward", Tag: "Awards", Summary: "Mark a claimed award as sent", Body: pool.Fulfilment{}, Answer: award{},
	})
	r.API(fiber.MethodGet, "/campaigns/:campaign/deliveries.csv", fulfil, h.within(h.exportQueue), route.Operation{
		ID: "exportDeliveries", Tag: "Awards", Summary: "Export the fulfilment queue, with addresses", AnswerTypes: []string{"text/csv"},
	})
	r.API(fiber.MethodPost, "/campaigns/:campaign/deliveries/imports", fulfil, h.within(h.importTracking), route.Operation{
		ID: "importTracking", Tag: "Awards", Summary: "Fulfil awards from a file of tracking numbers",
		Description: "Takes `file` (CSV or XLSX, with the columns `id` and `tracking`) and an optional `encoding`.",
		BodyTypes:   []string{fiber.MIMEMultipartForm}, Answer: trackingReport{},
	})
}
