package warroom

import (
	"context"
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/i18n"
	"waggle/models/campaign"
	"waggle/models/identity"
)

// Lever is one number of a campaign that can be changed while it runs.
type Lever struct {
	ID string `json:"id" doc:"Such as pools/wheel/gold/stock, pools/wheel/gold/percent, budgets/main/total or tasks/spin/2/times."`
	// Of is the name of the prize, part or task.
	Of    string  `json:"of"`
	Value float64 `json:"value" doc:"For a budget, in minor units."`
	// Unit says what Value counts.
	Unit i18n.Text `json:"-"`
	// Used is how much of a stock or a budget has gone, below which it cannot be set.
	Used int64 `json:"used"`
}

// Setting is the last part of the id: stock, percent, total or times.
func (l Lever) Setting() string { return l.ID[strings.LastIndex(l.ID, "/")+1:] }

// Levers lists a campaign's.
func (r *Room) Levers(ctx context.Context, c *campaign.Campaign) ([]Lever, error) {
	levers := []Lever{}
	supplies, unread := r.supplies(ctx, c)
	for _, each := range supplies {
		setting := "stock"
		if each.IsMoney() {
			setting = "total"
		}
		levers = append(levers, Lever{each.id() + "/" + setting, each.Name, float64(each.Total), i18n.M("room.lever." + setting), each.Used})
		if each.prize != nil {
			levers = append(levers, Lever{ID: each.id() + "/percent", Of: each.Name, Value: math.Round(each.prize.Odds*1e8) / 1e6, Unit: i18n.M("room.lever.percent")})
		}
	}
	tasks, err := r.Engine.Tasks.List(ctx, c)
	for _, each := range tasks {
		for _, limit := range each.Limits() {
			levers = append(levers, Lever{ID: "tasks/" + each.Key + "/" + strconv.Itoa(limit.Index) + "/times", Of: each.Label(), Value: float64(limit.Times), Unit: limit.Unit})
		}
	}
	return levers, errors.Join(err, unread)
}

// Pull sets levers, all or none. Values has a number under each one's id, which is also the field of its fault.
func (r *Room) Pull(ctx context.Context, actor identity.Actor, c *campaign.Campaign, values *doc.Node) (*campaign.Campaign, error) {
	levers, err := r.Levers(ctx, c)
	if err != nil {
		return nil, err
	} else if values.Kind != doc.Map {
		return nil, values.Fault("field.error.notNamed")
	}
	// A pool's prizes change together, since their odds must add up.
	var groups [][]*doc.Node
	for _, value := range values.Entries() {
		if !slices.ContainsFunc(levers, func(each Lever) bool { return each.ID == value.Key }) {
			return nil, fault.InField(value.Key, "room.error.noLever")
		} else if value.IsEmpty() {
			return nil, fault.InField(value.Key, "field.error.required")
		}
		if at := slices.IndexFunc(groups, func(group []*doc.Node) bool { return poolOf(group[0]) != "" && poolOf(group[0]) == poolOf(value) }); at >= 0 {
			groups[at] = append(groups[at], value)
		} else {
			groups = append(groups, []*doc.Node{value})
		}
	}
	return r.Engine.Campaigns.Change(ctx, actor, c.Slug, func(edit *campaign.Edit) error {
		for _, group := range groups {
			if err := r.pull(edit, group); err != nil {
				return blame(err, group)
			}
		}
		return nil
	})
}

func poolOf(value *doc.Node) string {
	if path := strings.Split(value.Key, "/"); path[0] == "pools" {
		return path[1]
	}
	return ""
}

// blame puts a setting's fault beside the first lever that sets one of its name.
func blame(err error, group []*doc.Node) error {
	first := fault.All(err)[0]
	if first.Code != fault.Invalid {
		return err
	}
	setting := first.Field[strings.LastIndex(first.Field, ".")+1:]
	at := slices.IndexFunc(group, func(value *doc.Node) bool { return strings.HasSuffix(value.Key, "/"+setting) })
	return &fault.Error{Code: fault.Invalid, Field: group[max(at, 0)].Key, Message: first.Message}
}

func (r *Room) pull(edit *campaign.Edit, group []*doc.Node) error {
	path, value := strings.Split(group[0].Key, "/"), group[0].Content()
	switch path[0] {
	case "tasks":
		index, _ := strconv.Atoi(path[2]) // Levers wrote it
		return r.Engine.Tasks.SetLimit(edit, path[1], index, value)
	case "pools":
		return r.Engine.Pools.Amend(edit, path[1], func(prize func(string) *doc.Node) error {
			for _, each := range group {
				own := strings.Split(each.Key, "/")
				if prize(own[2]) == nil {
					return fault.Of(fault.Conflict)
				} else if prize(own[2]).Set(own[3], each.Clone()); own[3] == "percent" {
					prize(own[2]).Set("weight", nil)
				}
			}
			return nil
		})
	}
	sections := r.Engine.Campaigns.PartSections()
	section := sections[slices.IndexFunc(sections, func(each campaign.PartSection) bool { return each.Key() == path[0] })]
	parts, err := section.Export(edit.Tx, edit.Campaign)
	switch {
	case err != nil:
		return err
	case parts.Get(path[1]) == nil:
		return fault.Of(fault.Conflict)
	case strings.Trim(value.Scalar(), "0. ") == "": // a part takes a stock of 0 for no bound at all
		return fault.InField(path[2], "room.error.zero")
	}
	return section.Save(edit, path[1], parts.Get(path[1]).Clone().Set(path[2], value.Clone()))
}
