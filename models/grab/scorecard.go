package grab

import (
	"context"
	"time"

	"waggle/models/ledger"
	"waggle/models/supplier"
)

const (
	// ScoredDays is how far back a scorecard looks.
	ScoredDays = 90
	// provenAfter is how many seats it takes before a rate says anything.
	provenAfter = 5
)

// Scorecard counts what became of one customizer's seats. A request that was reported, cancelled or fake never counts against them.
type Scorecard struct {
	CustomizerID int64 `json:"-"`
	// Answered seats were grabbed or accepted, in AnswerMilli altogether.
	Answered    int64 `json:"answered"`
	AnswerMilli int64 `json:"answerMillis" doc:"From seeing a request to taking it, added up."`
	// Planned seats got a plan. Dropped ones were released, missed or lost without one.
	Planned int64 `json:"planned"`
	Dropped int64 `json:"dropped"`
	Won     int64 `json:"won"`
	Lost    int64 `json:"lost"`
	Ratings int64 `json:"ratings"`
	Stars   int64 `json:"stars" doc:"Added up."`
}

func share(part, whole int64) float64 { return float64(part) / float64(max(whole, 1)) }

// Response is the mean time from seeing a request to taking it.
func (s Scorecard) Response() time.Duration {
	return time.Duration(s.AnswerMilli/max(s.Answered, 1)) * time.Millisecond
}

// PlanRate is the share of settled seats that got a plan.
func (s Scorecard) PlanRate() float64 { return share(s.Planned, s.Planned+s.Dropped) }

// WinRate is the share of decided requests that they won.
func (s Scorecard) WinRate() float64 { return share(s.Won, s.Won+s.Lost) }

// Rating is the mean of the travellers' stars, or 0.
func (s Scorecard) Rating() float64 { return share(s.Stars, s.Ratings) }

// SuggestedTier is 0 until there is enough to go by. A measure that has no data yet counts as half.
func (s Scorecard) SuggestedTier() int64 {
	if s.Planned+s.Dropped < provenAfter {
		return 0
	}
	part := func(data int64, measure float64) float64 {
		if data == 0 {
			return 0.5
		}
		return min(max(measure, 0), 1)
	}
	points := 35*s.PlanRate() + 30*part(s.Won+s.Lost, s.WinRate()/0.5) + 20*part(s.Ratings, (s.Rating()-1)/4) + 15*part(s.Answered, 1-s.Response().Minutes()/10)
	switch {
	case points >= 75:
		return 1
	case points >= 50:
		return 2
	}
	return 3
}

// Scorecards are by customizer, for one supplier or, with nil, for all.
func (d Desk) Scorecards(ctx context.Context, of *supplier.Supplier) (map[int64]Scorecard, error) {
	const answered = "via IN ('grab', 'dispatch')"
	query := d.trips.Store.Read(ctx).Model(&Seat{}).Select(`customizer_id,
		SUM(`+answered+`) AS answered, SUM(CASE WHEN `+answered+` THEN taken_milli - offered_milli ELSE 0 END) AS answer_milli,
		SUM(revision > 0) AS planned, SUM(revision = 0 AND state IN ('released', 'missed', 'lost')) AS dropped,
		SUM(state = 'won') AS won, SUM(state = 'lost') AS lost, SUM(stars > 0) AS ratings, SUM(stars) AS stars`).
		Where("workspace_id = ? AND state IN ? AND trip_id > ?", d.Actor.Workspace.ID,
			[]SeatState{Held, Released, Missed, Won, Lost, Closed}, ledger.LastIDAt(d.Now().AddDate(0, 0, -ScoredDays)))
	if of != nil {
		query = query.Where("supplier_id = ?", of.ID)
	}
	var rows []Scorecard
	err := query.Group("customizer_id").Scan(&rows).Error
	cards := make(map[int64]Scorecard, len(rows))
	for _, row := range rows {
		cards[row.CustomizerID] = row
	}
	return cards, err
}
