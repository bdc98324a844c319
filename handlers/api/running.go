package api

import (
	"github.com/gofiber/fiber/v2"

	"waggle/handlers/route"
	"waggle/internal/doc"
	"waggle/internal/field"
	"waggle/models/campaign"
)

type stockChange struct {
	Stock int64 `json:"stock" field:"required,hidden" doc:"The new total, including what has been issued."`
}

type trafficSwitch struct {
	On bool `json:"on" field:"hidden"`
}

// mountRunning adds the small changes to a running campaign, which should not need its whole file.
func (h Handlers) mountRunning(r *route.Router) {
	r.API(fiber.MethodPut, "/campaigns/:campaign/pools/:pool/prizes/:prize/stock", edit, h.setStock, route.Operation{
		ID: "setStock", Tag: "Campaigns", Summary: "Raise or lower a prize's stock", Description: "It cannot go below what has been issued.",
		Body: stockChange{}, Answer: poolCounts{},
	})
	r.API(fiber.MethodGet, "/campaigns/:campaign/traffic", view, h.within(h.traffic), route.Operation{
		ID: "getSampleTraffic", Tag: "Campaigns", Summary: "See whether sample traffic is on", Answer: trafficSwitch{},
	})
	r.API(fiber.MethodPut, "/campaigns/:campaign/traffic", edit, h.within(h.switchTraffic), route.Operation{
		ID: "switchSampleTraffic", Tag: "Campaigns", Summary: "Turn sample traffic on or off",
		Description: "Only in the demo workspace. It stops by itself after ten minutes.", Body: trafficSwitch{}, Answer: trafficSwitch{},
	})
}

func (h Handlers) setStock(c *route.Call) error {
	wanted, _, err := route.Read(c, field.For[stockChange]("pool.prizes"))
	if err != nil {
		return err
	}
	changed, err := h.Campaigns.Change(c.UserContext(), c.Actor, c.Params("campaign"), func(edit *campaign.Edit) error {
		return h.Pools.SetStock(edit, c.Params("pool"), c.Params("prize"), doc.From(wanted.Stock))
	})
	if err != nil {
		return err
	}
	return h.poolCounts(c, changed)
}

func (h Handlers) traffic(c *route.Call, in *campaign.Campaign) error {
	return c.JSON(trafficSwitch{h.Traffic.IsOn(c.UserContext(), in)})
}

func (h Handlers) switchTraffic(c *route.Call, in *campaign.Campaign) error {
	wanted, _, err := route.Read(c, field.For[trafficSwitch]("overview.traffic"))
	if err == nil {
		err = h.Traffic.Switch(c.UserContext(), c.Actor, in, wanted.On)
	}
	if err != nil {
		return err
	}
	return h.traffic(c, in)
}
