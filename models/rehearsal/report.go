package rehearsal

import (
	"encoding/json"
	"slices"
	"strings"
	"time"

	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/models/campaign"
	"waggle/models/ledger"
	"waggle/models/pool"
	"waggle/models/step"
	"waggle/models/wallet"
)

// Steps is how many equal stretches a report's series divide the campaign into.
const Steps = 96

// Report is what came of a rehearsal. Its JSON is a stored format.
type Report struct {
	Begins   time.Time            `json:"begins"`
	Ends     time.Time            `json:"ends"`
	Plays    int64                `json:"plays" doc:"Those that went through, triggered ones included."`
	Refusals map[fault.Code]int64 `json:"refusals"`
	Prizes   []*Prize             `json:"prizes"`
	Rewards  []*Reward            `json:"rewards" doc:"All but prizes."`
	Cost     field.Money          `json:"cost"`
	Attempts []int64              `json:"attempts" doc:"In each of 96 equal stretches of the campaign."`
	Costs    []int64              `json:"costs" doc:"In each stretch."`
}

// Prize is how one prize went.
type Prize struct {
	Pool   string    `json:"pool"`
	Key    string    `json:"key"`
	Name   string    `json:"name"`
	Stock  int64     `json:"stock"`
	Issued int64     `json:"issued"`
	RanOut time.Time `json:"ranOut,omitzero" doc:"When its last unit was won, or the end for a lottery that is drawn later."`
	Wins   []int64   `json:"wins" doc:"In each stretch."`
}

// Reward is how much of one kind of reward was given.
type Reward struct {
	Kind   string `json:"kind"`
	Name   string `json:"name,omitempty"`
	Units  int64  `json:"units"`
	Amount int64  `json:"amount,omitempty" doc:"For red packets, their money."`
}

func newReport(c *campaign.Campaign, pools []*pool.Pool) *Report {
	report := &Report{
		Begins: c.Begins.In(c.Zone()), Ends: c.Ends.In(c.Zone()), Refusals: map[fault.Code]int64{},
		Prizes: []*Prize{}, Rewards: []*Reward{}, Attempts: make([]int64, Steps), Costs: make([]int64, Steps),
	}
	for _, each := range pools {
		for _, prize := range each.Prizes {
			report.Prizes = append(report.Prizes, &Prize{Pool: each.Key, Key: prize.Key, Name: prize.Label(), Stock: prize.Stock, Wins: make([]int64, Steps)})
		}
	}
	return report
}

// Moment is when a stretch ends.
func (r *Report) Moment(stretch int) time.Time {
	return r.Begins.Add(r.Ends.Sub(r.Begins) / Steps * time.Duration(stretch+1))
}

func (r *Report) stretchOf(atMilli int64) int {
	return int(min(max((atMilli-r.Begins.UnixMilli())*Steps/r.Ends.Sub(r.Begins).Milliseconds(), 0), Steps-1))
}

func (r *Report) observe(play *step.Play, err error) {
	if r.Attempts[r.stretchOf(play.Now.UnixMilli())]++; err == nil {
		r.Plays++
	} else {
		r.Refusals[fault.CodeOf(err)]++
	}
}

func (r *Report) count(event ledger.Event) error {
	stretch := r.stretchOf(event.AtMilli)
	if event.Name == step.RewardGranted {
		var granted step.Granted
		err := json.Unmarshal(event.Data, &granted)
		at := slices.IndexFunc(r.Rewards, func(each *Reward) bool { return each.Kind == granted.Kind && each.Name == granted.Name })
		if at < 0 {
			at, r.Rewards = len(r.Rewards), append(r.Rewards, &Reward{Kind: granted.Kind, Name: granted.Name})
		}
		if granted.Currency == "" {
			r.Rewards[at].Units += granted.Units()
		} else {
			r.Rewards[at].Units, r.Rewards[at].Amount = r.Rewards[at].Units+1, r.Rewards[at].Amount+granted.Amount
		}
		if granted.Kind != wallet.RedPacket {
			return err
		}
	}
	r.Cost, r.Costs[stretch] = r.Cost+field.Money(event.Amount), r.Costs[stretch]+event.Amount
	if event.Name == pool.AwardIssued {
		poolKey, rest, _ := strings.Cut(event.Subject, "/")
		key, _, _ := strings.Cut(rest, "/")
		if at := slices.IndexFunc(r.Prizes, func(each *Prize) bool { return each.Pool == poolKey && each.Key == key }); at >= 0 {
			prize := r.Prizes[at]
			prize.Wins[stretch]++
			if prize.Issued++; prize.Issued == prize.Stock {
				prize.RanOut = time.UnixMilli(min(event.AtMilli, r.Ends.UnixMilli())).In(r.Begins.Location())
			}
		}
	}
	return nil
}
