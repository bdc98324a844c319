package web

import (
	"cmp"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"

	"waggle/internal/fault"
	"waggle/internal/live"
	"waggle/models/ledger"
	"waggle/models/warroom"
)

// metrics describe the node. They name no campaign, because any workspace's key may read them.
type metrics struct {
	registry        *prometheus.Registry
	plays, refusals *prometheus.CounterVec
	latency         *prometheus.HistogramVec
}

func newMetrics(books *ledger.Ledger, hub *live.Hub) *metrics {
	m := &metrics{
		registry: prometheus.NewRegistry(),
		plays:    prometheus.NewCounterVec(prometheus.CounterOpts{Name: "waggle_plays_total", Help: "Plays on this node, by outcome: ok, or the code of the refusal."}, []string{"outcome"}),
		refusals: prometheus.NewCounterVec(prometheus.CounterOpts{Name: "waggle_refusals_total", Help: "Requests of participants that this node refused."}, []string{"work", "code"}),
		latency:  prometheus.NewHistogramVec(prometheus.HistogramOpts{Name: "waggle_answer_seconds", Help: "How long their other requests took."}, []string{"work"}),
	}
	m.plays.WithLabelValues("ok")
	counter := func(name, help string, read func() int64) prometheus.Collector {
		return prometheus.NewCounterFunc(prometheus.CounterOpts{Name: name, Help: help}, func() float64 { return float64(read()) })
	}
	gauge := func(name, help string, read func() float64) prometheus.Collector {
		return prometheus.NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, read)
	}
	m.registry.MustRegister(m.plays, m.refusals, m.latency, collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}),
		counter("waggle_ledger_batches_total", "Transactions that this node's writer has committed.", func() int64 { return books.Load().Batches }),
		counter("waggle_ledger_operations_total", "Operations in those transactions, refused ones included.", func() int64 { return books.Load().Operations }),
		gauge("waggle_ledger_waiting", "Operations in this node's queue.", func() float64 { return float64(books.Load().Waiting) }),
		gauge("waggle_live_sockets", "Open WebSockets on this node.", func() float64 { return float64(hub.Sockets()) }))
	return m
}

func (m *metrics) countPlay(code fault.Code) {
	m.plays.WithLabelValues(cmp.Or(string(code), "ok")).Inc()
}

func (m *metrics) answersOf(work warroom.Work) func(refusal fault.Code, took time.Duration) {
	latency := m.latency.WithLabelValues(work.String())
	return func(refusal fault.Code, took time.Duration) {
		if refusal == "" {
			latency.Observe(took.Seconds())
		} else {
			m.refusals.WithLabelValues(work.String(), string(refusal)).Inc()
		}
	}
}
