package web

import (
	"cmp"
	"context"
	"math"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"

	"waggle/internal/fault"
	"waggle/internal/live"
	"waggle/models/ledger"
)

// metrics describe the node. They name no campaign, because any workspace's key may read them.
type metrics struct {
	registry *prometheus.Registry
	plays    *prometheus.CounterVec
}

func newMetrics(books *ledger.Ledger, events *ledger.Events, hub *live.Hub) *metrics {
	m := &metrics{prometheus.NewRegistry(), prometheus.NewCounterVec(prometheus.CounterOpts{
		Name: "waggle_plays_total", Help: "Plays on this node, by outcome: ok, or the code of the refusal.",
	}, []string{"outcome"})}
	m.plays.WithLabelValues("ok")
	counter := func(name, help string, read func() int64) prometheus.Collector {
		return prometheus.NewCounterFunc(prometheus.CounterOpts{Name: name, Help: help}, func() float64 { return float64(read()) })
	}
	gauge := func(name, help string, read func() float64) prometheus.Collector {
		return prometheus.NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, read)
	}
	m.registry.MustRegister(m.plays, collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}),
		counter("waggle_ledger_batches_total", "Transactions that this node's writer has committed.", func() int64 { return books.Load().Batches }),
		counter("waggle_ledger_operations_total", "Operations in those transactions, refused ones included.", func() int64 { return books.Load().Operations }),
		gauge("waggle_ledger_waiting", "Operations in this node's queue.", func() float64 { return float64(books.Load().Waiting) }),
		gauge("waggle_live_sockets", "Open WebSockets on this node.", func() float64 { return float64(hub.Sockets()) }),
		gauge("waggle_events_backlog", "Batches whose events some subscriber has yet to see.", func() float64 {
			ctx, cancel := context.WithTimeout(context.Background(), 2*time.Second)
			defer cancel()
			backlog, err := events.Backlog(ctx, time.Now())
			if err != nil {
				return math.NaN()
			}
			return float64(backlog.Batches)
		}))
	return m
}

func (m *metrics) countPlay(code fault.Code) {
	m.plays.WithLabelValues(cmp.Or(string(code), "ok")).Inc()
}
