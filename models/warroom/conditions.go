package warroom

import (
	"context"
	"errors"
	"math"
	"net/url"
	"time"

	"waggle/internal/i18n"
	"waggle/internal/money"
	"waggle/models/alert"
	"waggle/models/identity"
)

const (
	// A win rate is far from its odds when it is off by this factor, and by this many standard deviations.
	farFactor, farDeviations = 1.5, 5
	// smallStock is expected to be won, and needs no alert when it is.
	smallStock = 10
	// closeToEnd is near enough to the campaign's end for anything to run out.
	closeToEnd = 10 * time.Minute
)

// Sources are those of the alerts that the room's own figures give.
func (r *Room) Sources() []alert.Source {
	return []alert.Source{r.supplyConditions, r.tripConditions, r.letterConditions, r.machineConditions}
}

// LeversQuery has the war room open the levers of the supply's campaign, at the supply's own.
func (s Supply) LeversQuery() string {
	return url.Values{"adjust": {s.Campaign}, "at": {s.id()}}.Encode()
}

// Roughly rounds a length of time to what people would say.
func Roughly(length time.Duration) i18n.Text {
	unit := time.Second
	for _, larger := range []time.Duration{time.Minute, time.Hour, 24 * time.Hour} {
		if length >= 2*larger {
			unit = larger
		}
	}
	return i18n.Lazy(func(lang i18n.Lang) string { return lang.Duration(max(length.Round(unit), time.Second)) })
}

// Measure writes some of the supply.
func (s Supply) Measure(currency money.Currency, amount int64) i18n.Text {
	if s.IsMoney() {
		return currency.Text(amount)
	}
	return i18n.Lazy(func(lang i18n.Lang) string { return lang.Number(amount) })
}

func (r *Room) supplyConditions(ctx context.Context, workspace identity.Workspace, settings alert.Settings) (found []alert.Condition, err error) {
	burns, err := r.Burns(ctx, workspace.ID)
	backlog, unread := r.Engine.Events.Backlog(ctx, r.Now())
	for _, burn := range burns {
		add := func(kind alert.Kind, words i18n.Text) {
			if words.Key != "" {
				found = append(found, alert.Condition{Kind: kind, Subject: burn.Campaign + "/" + burn.id(), Words: words, Path: Path + "?" + burn.LeversQuery()})
			}
		}
		add(alert.RunningOut, burn.shortage(money.Currency(workspace.Currency), r.Now(), settings.RunOutWithin.Value()))
		if backlog.LagMilli < alert.WatchEvery.Milliseconds() { // plays are counted from events, and wins are not
			add(alert.WinRate, burn.strangeLuck())
		}
	}
	return found, errors.Join(err, unread)
}

func (b Burn) shortage(currency money.Currency, now time.Time, horizon time.Duration) i18n.Text {
	switch {
	case b.Paced || b.Section == "sales" || b.Total < smallStock: // a flash sale is there to sell out
	case b.IsGone() && b.Ends.Sub(now) > closeToEnd:
		return i18n.M("alert.gone", "name", b.Name, "campaign", b.CampaignName, "left", Roughly(b.Ends.Sub(now)))
	case !b.RunsOut.IsZero() && b.RunsOut.Sub(now) <= horizon && b.Ends.Sub(b.RunsOut) > closeToEnd:
		return i18n.M("alert.runsOut", "name", b.Name, "campaign", b.CampaignName, "within", Roughly(b.RunsOut.Sub(now)),
			"left", b.Measure(currency, b.Total-b.Used), "early", Roughly(b.Ends.Sub(b.RunsOut)))
	}
	return i18n.Text{}
}

// strangeLuck passes over what a setting explains: a fallback or a guarantee that is won more often,
// and a prize that is won less often because it is paced, locked or gone.
func (b Burn) strangeLuck() i18n.Text {
	if b.Draws == 0 {
		return i18n.Text{}
	}
	draws := float64(b.Draws)
	expected, won := b.Odds*draws, b.WinRate*draws
	margin := farDeviations*math.Sqrt(expected*(1-b.Odds)) + fewestUnits
	isHigh := won > expected*farFactor && won > expected+margin && b.prize.Key != b.pool.Settings.Fallback && b.prize.Key != b.pool.Settings.GuaranteePrize
	isLow := won < expected/farFactor && won < expected-margin && b.allDraw && !b.Paced && !b.IsGone() && b.prize.UnlockAfter == 0
	if !isHigh && !isLow {
		return i18n.Text{}
	}
	percent := func(share float64) func(i18n.Lang) string {
		return func(lang i18n.Lang) string { return lang.Percent(share) }
	}
	return i18n.M("alert.luck", "name", b.Name, "campaign", b.CampaignName, "rate", percent(b.WinRate), "draws", b.Draws, "odds", percent(b.Odds))
}

func (r *Room) tripConditions(ctx context.Context, workspace identity.Workspace, settings alert.Settings) ([]alert.Condition, error) {
	count, err := r.Trips.WaitingSince(ctx, workspace.ID, r.Now().Add(-settings.TripWait.Value()))
	if count == 0 {
		return nil, err
	}
	return []alert.Condition{{Kind: alert.Trips, Words: i18n.M("alert.trips", "count", count, "wait", Roughly(settings.TripWait.Value())), Path: "/trips"}}, err
}

func (r *Room) letterConditions(ctx context.Context, workspace identity.Workspace, _ alert.Settings) ([]alert.Condition, error) {
	count, err := r.DeadLetters(ctx, workspace.ID)
	if count == 0 {
		return nil, err
	}
	return []alert.Condition{{Kind: alert.DeadLetter, Words: i18n.M("alert.letters", "count", count), Path: LettersPath}}, err
}

// machineConditions concern the whole installation. They go to its admins, and to each workspace that has something running on it.
func (r *Room) machineConditions(ctx context.Context, workspace identity.Workspace, settings alert.Settings) (found []alert.Condition, err error) {
	if live, err := r.live(ctx, workspace.ID); err != nil || len(live) == 0 && workspace.Slug != identity.MainWorkspace {
		return nil, err
	}
	backlog, unread := r.Engine.Events.Backlog(ctx, r.Now())
	if lag := time.Duration(backlog.LagMilli) * time.Millisecond; lag > settings.EventLag.Value() {
		found = append(found, alert.Condition{Kind: alert.Backlog, Words: i18n.M("alert.backlog", "lag", Roughly(lag), "batches", backlog.Batches), Path: Path})
	}
	nodes, err := Nodes(ctx, r.Store)
	cutOff := map[string]int{}
	for _, node := range nodes {
		if node.IsLost() {
			found = append(found, alert.Condition{Kind: alert.Node, Subject: node.Name, Words: i18n.M("alert.lost", "name", node.Name), Path: Path})
			continue
		}
		for name, micros := range node.Stores {
			if micros == Unreachable {
				cutOff[name]++
			}
		}
	}
	for name, count := range cutOff {
		found = append(found, alert.Condition{Kind: alert.Node, Subject: name, Words: i18n.M("alert.cutOff", "store", i18n.M("room.store."+name), "count", count), Path: Path})
	}
	return found, errors.Join(err, unread)
}
