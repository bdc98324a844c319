package grab

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"waggle/internal/i18n"
	"waggle/models/supplier"
)

// Reason is one part of a match's score. The string "trip.reason.<code>" words it.
type Reason struct {
	Code   string `json:"code"`
	Name   string `json:"name,omitempty" doc:"The destination or the group."`
	Points int    `json:"points"`
}

// In is the reason in words, with a place under its name in that language.
func (r Reason) In(lang i18n.Lang, atlas *supplier.Atlas) string {
	if r.Code != "group" {
		r.Name = atlas.NameIn(lang, r.Name)
	}
	return lang.T("trip.reason."+r.Code, "name", r.Name)
}

// MaxReasons bounds one match's.
const MaxReasons = 5

// Reasons add up to a score of at most 100.
type Reasons []Reason

// Score adds them up.
func (r Reasons) Score() (score int) {
	for _, each := range r {
		score += each.Points
	}
	return score
}

// fit is the part of a score that the supplier's people share, and whether the trip is in its scope at all.
func fit(t *Trip, spot supplier.Spot, of *supplier.Supplier) (reasons Reasons, inScope bool) {
	reach, served := of.Serves(spot)
	switch {
	case reach.Exact:
		reasons = append(reasons, Reason{"place", reach.Through, 40})
	case reach.Through != "":
		reasons = append(reasons, Reason{"region", reach.Through, 30})
	case served:
		reasons = append(reasons, Reason{Code: "anywhere", Points: 15})
	}
	if len(of.Terms.Themes) == 1 && of.Takes(t.Wish.Theme) {
		reasons = append(reasons, Reason{Code: t.Wish.Theme, Points: 10})
	}
	if at := slices.IndexFunc(of.Terms.Groups, func(group string) bool { return slices.Contains(t.Course.Groups, group) }); at >= 0 {
		reasons = append(reasons, Reason{"group", of.Terms.Groups[at], 10})
	}
	return reasons, served && of.Takes(t.Wish.Theme)
}

// form is the part of a score that is a customizer's own. It has few values, so that most of a team shares one board.
type form struct{ workload, conversion Reason }

func formOf(workload int64, record Scorecard) form {
	f := form{Reason{Code: "busy"}, Reason{Code: "unproven", Points: 10}}
	if workload <= 2 {
		f.workload = Reason{Code: "free", Points: 20}
	} else if workload <= 7 {
		f.workload = Reason{Code: "steady", Points: 10}
	}
	// With three plans to a request, winning a third of them is par.
	switch rate := record.WinRate(); {
	case record.Won+record.Lost < provenAfter:
	case rate >= 0.4:
		f.conversion = Reason{Code: "winsOften", Points: 20}
	case rate >= 0.2:
		f.conversion = Reason{Code: "winsSome", Points: 12}
	default:
		f.conversion = Reason{Code: "winsRarely", Points: 4}
	}
	return f
}

func (f form) after(shared Reasons) Reasons {
	return slices.Concat(shared, Reasons{f.workload, f.conversion})
}

// Match is how well one customizer suits one request.
type Match struct {
	Customizer *supplier.Customizer
	Reasons    Reasons
	InScope    bool
	// Workload counts the seats that they hold or have been offered.
	Workload int64
}

// standings are what customizers' forms are made from.
type standings struct {
	workloads map[int64]int64
	records   map[int64]Scorecard
}

func (s standings) form(who *supplier.Customizer) form {
	return formOf(s.workloads[who.ID], s.records[who.ID])
}

func (d Desk) standings(ctx context.Context) (found standings, err error) {
	var rows []struct{ CustomizerID, Seats int64 }
	err = d.trips.Store.Read(ctx).Model(&Seat{}).Select("customizer_id, COUNT(*) AS seats").
		Where("workspace_id = ? AND state IN ?", d.Actor.Workspace.ID, []SeatState{Held, Offered}).Group("customizer_id").Scan(&rows).Error
	if err != nil {
		return found, err
	}
	found.workloads = make(map[int64]int64, len(rows))
	for _, row := range rows {
		found.workloads[row.CustomizerID] = row.Seats
	}
	found.records, err = d.trips.records.Get(ctx, d.Actor.Workspace.ID, func(ctx context.Context) (map[int64]Scorecard, error) { return d.Scorecards(ctx, nil) })
	return found, err
}

// Rank lists everyone who could be given a seat: those in scope first, and the best first. Equals come in no set order.
func (d Desk) Rank(ctx context.Context, t *Trip) ([]Match, error) {
	known, err := d.standings(ctx)
	ranked, spot := []Match{}, d.Atlas.Locate(t.Wish.To)
	for _, each := range d.Suppliers {
		shared, inScope := fit(t, spot, each)
		for _, who := range each.Team {
			if barred(who) == nil && t.unseatable(who) == nil {
				ranked = append(ranked, Match{who, known.form(who).after(shared), inScope, known.workloads[who.ID]})
			}
		}
	}
	rand.Shuffle(len(ranked), func(i, j int) { ranked[i], ranked[j] = ranked[j], ranked[i] })
	worth := func(m Match) int {
		if m.InScope {
			return 1000 + m.Reasons.Score()
		}
		return m.Reasons.Score()
	}
	slices.SortFunc(ranked, func(a, b Match) int { return cmp.Or(worth(b)-worth(a), cmp.Compare(a.Workload, b.Workload)) })
	return ranked, err
}
