package api

import (
	"github.com/gofiber/fiber/v2"

	"waggle/handlers/route"
	"waggle/internal/fault"
	"waggle/models/campaign"
	"waggle/models/pool"
	"waggle/models/results"
	"waggle/models/task"
)

const (
	keyHeader = "Idempotency-Key"
	// ChannelHeader is to an API call what ?src= is to a link, and ChannelMeaning describes it.
	ChannelHeader  = "Channel"
	ChannelMeaning = "How the participant came, for the results: up to 80 letters, digits, dots, dashes and underscores."
)

// Channel is the key in the ChannelHeader, or empty when there is none.
func Channel(c *route.Call) (string, error) {
	text := c.Get(ChannelHeader)
	if text == "" {
		return "", nil
	}
	key, ok := results.ChannelKey(text)
	if !ok {
		return "", fault.InField(ChannelHeader, "results.error.channel")
	}
	return key, nil
}

type standing struct {
	Closed fault.Code `json:"closed,omitempty" doc:"Why nobody can play now: not_started, paused or ended."`
	Left   *int64     `json:"left,omitempty" doc:"Plays that the tightest limit leaves. Absent when the task has no limit."`
	Rules  []string   `json:"rules" doc:"The task in plain sentences, in the language of Accept-Language."`
}

type poolCounts struct {
	Prizes []pool.Count `json:"prizes"`
}

func (h Handlers) play(c *route.Call) (err error) {
	request := task.Request{Task: c.Params("task"), Key: c.Get(keyHeader), Origin: c.PlayOrigin()}
	if request.Campaign, err = h.Campaigns.Cached(c.UserContext(), c.Actor.Workspace.ID, c.Params("campaign")); err != nil {
		return err
	}
	if request.Participant, err = c.Participant(); err != nil {
		return err
	}
	if request.Body, err = c.Input(); err != nil {
		return err
	}
	if request.Query, err = c.QueryInput(); err != nil {
		return err
	}
	channel, err := Channel(c)
	if err != nil {
		return err
	}
	request.First = results.Via(channel)
	answer, err := h.Tasks.Serve(c.UserContext(), request)
	if err != nil {
		return err
	}
	if answer.Replayed {
		c.Set("Idempotent-Replayed", "true")
	}
	c.Response().Header.SetContentType(fiber.MIMEApplicationJSON)
	return c.Send(answer.JSON)
}

func (h Handlers) standing(c *route.Call, in *campaign.Campaign) error {
	participant, err := c.Participant()
	if err != nil {
		return err
	}
	found, err := h.Tasks.Get(c.UserContext(), in, c.Params("task"))
	if err != nil {
		return err
	}
	stands, err := h.Tasks.Standing(c.UserContext(), in, found, participant)
	if err != nil {
		return err
	}
	answer := standing{Closed: stands.Closed, Rules: found.Rules(in, c.Lang())}
	if stands.Limited {
		answer.Left = &stands.Left
	}
	return c.JSON(answer)
}

func (h Handlers) poolCounts(c *route.Call, in *campaign.Campaign) error {
	found, err := h.Pools.Get(c.UserContext(), in, c.Params("pool"))
	if err != nil {
		return err
	}
	counts, err := h.Pools.Counts(c.UserContext(), in, found)
	if err != nil {
		return err
	}
	return c.JSON(poolCounts{counts})
}
