package web

import (
	"context"
	"errors"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"waggle/models/alert"
	"waggle/models/identity"
	"waggle/models/warroom"
)

// reading is metrics that were read for one scrape.
type reading []prometheus.Metric

func (r *reading) Describe(chan<- *prometheus.Desc) {}

func (r *reading) Collect(out chan<- prometheus.Metric) {
	for _, each := range *r {
		out <- each
	}
}

func (r *reading) gauge(name, help string, value float64, labels prometheus.Labels) {
	*r = append(*r, prometheus.MustNewConstMetric(prometheus.NewDesc("waggle_"+name, help, nil, labels), prometheus.GaugeValue, value))
}

// metricsFor adds to the node's own what all nodes agree on, for the caller's workspace. It leaves that out when the database is too slow to say.
func (n *node) metricsFor(ctx context.Context, workspace identity.Workspace) prometheus.Gatherer {
	ctx, cancel := context.WithTimeout(ctx, 3*time.Second)
	defer cancel()
	view, unseen := n.room.Look(ctx, workspace, warroom.Spans()[0])
	checks, unlisted := n.reconciler.Standings(ctx, workspace.ID)
	letters, uncounted := n.room.DeadLetters(ctx, workspace.ID)
	if errors.Join(unseen, unlisted, uncounted) != nil {
		return n.metrics.registry
	}
	var read reading
	read.addView(view)
	read.gauge("dead_letters", "Events and owed work of the workspace that keep failing.", float64(letters), nil)
	for _, each := range checks {
		read.gauge("differences_open", "Differences that wait for a person.", float64(each.Open), prometheus.Labels{"check": each.Key})
	}
	shared := prometheus.NewRegistry()
	shared.MustRegister(&read)
	return prometheus.Gatherers{n.metrics.registry, shared}
}

func (r *reading) addView(view warroom.View) {
	r.gauge("events_backlog", "Batches whose events some subscriber has yet to see.", float64(view.Backlog.Batches), nil)
	r.gauge("events_lag_seconds", "The age of the oldest of them.", float64(view.Backlog.LagMilli)/1000, nil)
	r.gauge("trips_waiting", "Open trip requests that nobody holds.", float64(view.Funnel.Waiting), nil)
	nodes, open := map[bool]float64{}, map[alert.Kind]float64{}
	for _, each := range view.Nodes {
		nodes[each.IsLost()]++
	}
	for state, isLost := range map[string]bool{"up": false, "lost": true} {
		r.gauge("nodes", "Nodes that report, and those that have fallen silent.", nodes[isLost], prometheus.Labels{"state": state})
	}
	for _, each := range view.Alerts {
		open[each.Kind]++
	}
	for _, kind := range alert.Kinds() {
		r.gauge("alerts_open", "Open alerts of the workspace.", open[kind], prometheus.Labels{"kind": string(kind)})
	}
	for _, burn := range view.Burns {
		labels := prometheus.Labels{"campaign": burn.Campaign, "section": burn.Section, "key": burn.Key}
		r.gauge("supply_left", "What is left of a live campaign's prize, stock or budget. Money is in minor units.", float64(burn.Total-burn.Used), labels)
		if !burn.RunsOut.IsZero() {
			r.gauge("supply_runs_out_seconds", "When it will be gone at the present rate, if that is before the campaign's end.", burn.RunsOut.Sub(view.At).Seconds(), labels)
		}
		if burn.Draws > 0 {
			r.gauge("prize_odds", "The share of draws that should pick the prize.", burn.Odds, labels)
			r.gauge("prize_win_rate", "The share of the last ten minutes' draws that won it.", burn.WinRate, labels)
		}
	}
}
