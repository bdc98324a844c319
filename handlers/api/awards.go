package api

import (
	"context"
	"io"
	"time"

	"waggle/handlers/route"
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/sheet"
	"waggle/models/campaign"
	"waggle/models/ledger"
	"waggle/models/pool"
)

type award struct {
	ID          ledger.ID     `json:"id"`
	Participant string        `json:"participant"`
	Guest       bool          `json:"guest"`
	Pool        string        `json:"pool"`
	Prize       string        `json:"prize"`
	Name        string        `json:"name"`
	Physical    bool          `json:"physical" doc:"A claim needs an address."`
	Status      pool.Status   `json:"status" doc:"issued, claimed, fulfilled, returned or expired."`
	WonAt       time.Time     `json:"wonAt"`
	ClaimBy     time.Time     `json:"claimBy,omitzero"`
	Tracking    string        `json:"tracking,omitempty"`
	DeliverTo   *pool.Address `json:"deliverTo,omitempty" doc:"Given to the winner, and to keys that may fulfil."`
}

type awardList struct {
	Awards []award `json:"awards"`
}

// awardQuery is the query string of a list of awards.
type awardQuery struct {
	Pool   string      `json:"pool" field:"slug,hidden"`
	Prize  string      `json:"prize" field:"slug,hidden"`
	Status pool.Status `json:"status" field:"options=issued|claimed|fulfilled|returned|expired,hidden"`
	Search string      `json:"search" field:"hidden"`
	Before string      `json:"before" field:"hidden"`
	Limit  int         `json:"limit" field:"min=1,max=1000,hidden"`
}

type trackingReport struct {
	Accepted   int         `json:"accepted" doc:"Rows that were taken, those that changed nothing included."`
	Changed    int         `json:"changed"`
	Rejected   int         `json:"rejected"`
	Rejections []rejection `json:"rejections"`
}

type rejection struct {
	Sheet  string `json:"sheet,omitempty"`
	Line   int    `json:"line"`
	ID     string `json:"id"`
	Reason string `json:"reason"`
}

func present(from pool.Award, withAddress bool) award {
	shown := award{
		ID: from.ID, Participant: from.Participant.ID, Guest: from.Participant.Guest, Pool: from.Prize.Pool, Prize: from.Prize.Key,
		Name: from.Prize.Label(), Physical: from.Prize.Physical, Status: from.Status, WonAt: from.WonAt, ClaimBy: from.ClaimBy,
	}
	if from.Delivery != nil {
		if shown.Tracking = from.Delivery.Tracking; withAddress && from.Delivery.To != (pool.Address{}) {
			shown.DeliverTo = &from.Delivery.To
		}
	}
	return shown
}

func presentAll(awards []pool.Award, withAddress bool) awardList {
	list := awardList{make([]award, len(awards))}
	for i, each := range awards {
		list.Awards[i] = present(each, withAddress)
	}
	return list
}

func awardFilter(c *route.Call) (pool.Filter, error) {
	input, err := c.QueryInput()
	if err != nil {
		return pool.Filter{}, err
	}
	query, err := field.For[awardQuery]("award").Read(input.Without("lang"), field.Scope{})
	filter := pool.Filter{Pool: query.Pool, Prize: query.Prize, Status: query.Status, Search: query.Search, Limit: query.Limit}
	if query.Before != "" && filter.Before.UnmarshalText([]byte(query.Before)) != nil {
		return filter, fault.InField("before", "award.error.missing")
	}
	return filter, err
}

func (h Handlers) listAwards(c *route.Call, in *campaign.Campaign) error {
	filter, err := awardFilter(c)
	if err != nil {
		return err
	}
	awards, err := h.Pools.Awards(c.UserContext(), in, filter)
	if err != nil {
		return err
	}
	return c.JSON(presentAll(awards, c.Actor.Can(fulfil)))
}

func (h Handlers) exportAwards(c *route.Call, in *campaign.Campaign) error {
	filter, err := awardFilter(c)
	if err != nil {
		return err
	}
	return c.Download(in.Slug+"-awards.csv", sheet.ContentType, func(w io.Writer) error {
		return h.Pools.WriteAwards(context.Background(), in, filter, w)
	})
}

func (h Handlers) exportQueue(c *route.Call, in *campaign.Campaign) error {
	return c.Download(in.Slug+"-deliveries.csv", sheet.ContentType, func(w io.Writer) error {
		return h.Pools.WriteQueue(context.Background(), in, w)
	})
}

func (h Handlers) heldAwards(c *route.Call, in *campaign.Campaign) error {
	participant, err := c.RequiredParticipant()
	if err != nil {
		return err
	}
	awards, err := h.Pools.Held(c.UserContext(), in, participant)
	if err != nil {
		return err
	}
	return c.JSON(presentAll(awards, true))
}

// changeAward reads the award's id and the body for change, and answers with the award as it then is.
func changeAward(c *route.Call, change func(ledger.ID, *doc.Node) (pool.Award, error)) error {
	id, err := ledger.ParseID(c.Params("award"))
	if err != nil {
		return err
	}
	input, err := c.Input()
	if err != nil {
		return err
	}
	changed, err := change(id, input)
	if err != nil {
		return err
	}
	return c.JSON(present(changed, true))
}

func (h Handlers) claim(c *route.Call, in *campaign.Campaign) error {
	participant, err := c.RequiredParticipant()
	if err != nil {
		return err
	}
	return changeAward(c, func(id ledger.ID, input *doc.Node) (pool.Award, error) {
		return h.Pools.Claim(c.UserContext(), in, participant, id, input)
	})
}

func (h Handlers) fulfil(c *route.Call, in *campaign.Campaign) error {
	return changeAward(c, func(id ledger.ID, input *doc.Node) (pool.Award, error) {
		return h.Pools.Fulfil(c.UserContext(), c.Actor, in, id, input)
	})
}

func (h Handlers) importTracking(c *route.Call, in *campaign.Campaign) error {
	file, _, err := c.Upload()
	if err != nil {
		return err
	}
	defer file.Close()
	report, err := h.Pools.ImportTracking(c.UserContext(), c.Actor, in, file, c.FormValue("encoding"))
	if err != nil {
		return err
	}
	answer, lang := trackingReport{report.Accepted, report.Changed, len(report.Rejected), []rejection{}}, c.Lang()
	for _, each := range report.Rejected {
		answer.Rejections = append(answer.Rejections, rejection{each.Sheet, each.Line, each.ID, each.Reason.In(lang)})
	}
	return c.JSON(answer)
}
