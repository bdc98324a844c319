package api

import (
	"bytes"
	"strings"
	"time"

	"github.com/gofiber/fiber/v2"

	"waggle/handlers/route"
	"waggle/internal/doc"
	"waggle/internal/field"
	"waggle/models/campaign"
)

const yamlType = "application/yaml"

// campaignFile describes the file for the OpenAPI document.
type campaignFile struct {
	campaign.Settings
	Cards        map[string]doc.Node `json:"cards,omitempty"`
	Memberships  map[string]doc.Node `json:"memberships,omitempty"`
	Lotteries    map[string]doc.Node `json:"lotteries,omitempty"`
	LuckyMoments map[string]doc.Node `json:"luckyMoments,omitempty"`
	Pools        map[string]doc.Node `json:"pools,omitempty"`
	Tasks        map[string]doc.Node `json:"tasks,omitempty"`
	Pages        map[string]doc.Node `json:"pages,omitempty"`
}

type campaignSummary struct {
	Slug     string          `json:"slug"`
	Name     string          `json:"name"`
	Status   campaign.Status `json:"status" doc:"draft, live or paused."`
	Phase    campaign.Phase  `json:"phase" doc:"draft, scheduled, live, paused or ended."`
	Begins   time.Time       `json:"begins"`
	Ends     time.Time       `json:"ends"`
	Archived bool            `json:"archived"`
}

type campaignList struct {
	Workspace string            `json:"workspace" doc:"The slug of the key's workspace."`
	Campaigns []campaignSummary `json:"campaigns"`
}

type statusChange struct {
	Status campaign.Status `json:"status" field:"required,options=live|paused,hidden" doc:"live or paused."`
}

func summarize(c *campaign.Campaign) campaignSummary {
	return campaignSummary{c.Slug, c.Name, c.Status, c.PhaseAt(time.Now()), c.Begins.In(c.Zone()), c.Ends.In(c.Zone()), c.Archived}
}

func (h Handlers) listCampaigns(c *route.Call) error {
	found, err := h.Campaigns.List(c.UserContext(), c.Actor.Workspace.ID, campaign.Filter{Archived: c.QueryBool("archived")})
	if err != nil {
		return err
	}
	list := campaignList{c.Actor.Workspace.Slug, make([]campaignSummary, len(found))}
	for i, each := range found {
		list.Campaigns[i] = summarize(each)
	}
	return c.JSON(list)
}

func readFile(c *route.Call) (*doc.Node, error) {
	// JSON is YAML too, so whatever is not labelled as JSON can be read as YAML.
	if bytes.HasPrefix(c.Request().Header.ContentType(), []byte(fiber.MIMEApplicationJSON)) {
		return doc.ParseJSON(c.BodyRaw())
	}
	return doc.ParseYAML(c.BodyRaw())
}

func (h Handlers) putCampaign(c *route.Call) error {
	file, err := readFile(c)
	if err != nil {
		return err
	}
	if _, err := h.Files.Apply(c.UserContext(), c.Actor, c.Params("campaign"), file); err != nil {
		return err
	}
	return h.getCampaign(c)
}

func (h Handlers) getCampaign(c *route.Call) error {
	file, err := h.Files.Export(c.UserContext(), c.Actor.Workspace.ID, c.Params("campaign"))
	if err != nil {
		return err
	}
	return sendFile(c, file)
}

func (h Handlers) checkCampaign(c *route.Call) error {
	file, err := readFile(c)
	if err == nil {
		file, err = h.Files.Check(c.UserContext(), c.Actor, c.Query("slug"), file)
	}
	if err != nil {
		return err
	}
	return sendFile(c, file)
}

func sendFile(c *route.Call, file *doc.Node) error {
	if c.Vary(fiber.HeaderAccept); !strings.HasSuffix(c.Accepts(fiber.MIMEApplicationJSON, yamlType, "text/yaml", "application/x-yaml"), "yaml") {
		return c.JSON(file)
	}
	source, err := file.YAML()
	c.Set(fiber.HeaderContentType, yamlType)
	if err != nil {
		return err
	}
	return c.Send(source)
}

func (h Handlers) setStatus(c *route.Call) error {
	input, err := c.Input()
	if err != nil {
		return err
	}
	wanted, err := field.For[statusChange]("campaign").Read(input, field.Scope{})
	if err != nil {
		return err
	}
	changed, err := h.Campaigns.SetStatus(c.UserContext(), c.Actor, c.Params("campaign"), wanted.Status)
	if err != nil {
		return err
	}
	return c.JSON(summarize(changed))
}

func (h Handlers) deleteCampaign(c *route.Call) error {
	if err := h.Campaigns.Delete(c.UserContext(), c.Actor, c.Params("campaign")); err != nil {
		return err
	}
	return c.SendStatus(fiber.StatusNoContent)
}

func (h Handlers) stats(c *route.Call, in *campaign.Campaign) error {
	stats, err := h.Monitor.Stats(c.UserContext(), in)
	if err != nil {
		return err
	}
	return c.JSON(stats)
}
