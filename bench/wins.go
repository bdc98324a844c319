package main

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/valyala/fasthttp"

	"waggle/internal/testenv/service"
)

const (
	winRounds = 3
	winRound  = 8 * time.Second
)

// inTurns gives each design's median rate. They take turns, so that a slow spell of the machine meets them all.
func inTurns(l *lab, designs ...func(*lab) (float64, error)) ([]float64, error) {
	rates, medians := make([][]float64, len(designs)), make([]float64, len(designs))
	for range winRounds {
		for i, design := range designs {
			rate, err := design(l)
			if err != nil {
				return nil, err
			}
			rates[i] = append(rates[i], rate)
			medians[i] = median(rates[i])
		}
	}
	return medians, nil
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

func storedWins(l *lab) ([]figure, error) {
	rates, err := inTurns(l, textbook.rate, bareBatch.rate, oneNodeRate, twoNodesRate, embeddedRate)
	if err != nil {
		return nil, err
	}
	single, batched, waggle := rates[0], rates[1], rates[2]
	return []figure{
		{what: "Stored wins a second on one prize", result: fmt.Sprintf("%.0f", waggle)},
		{what: "  beside a transaction for each win", result: fmt.Sprintf("%.1f x %.0f", waggle/single, single)},
		atLeast("  beside a bare batch", waggle, batched, 0.8),
		atLeast("  two nodes, beside one", rates[3], waggle, 0.8),
		atLeast("  the embedded store, beside MariaDB", rates[4], waggle, 0.5),
	}, nil
}

func winsOnMySQL(l *lab) ([]figure, error) {
	server, err := service.StartMySQL(cmp.Or(service.MySQLPrefix(), "/opt/waggle-mysql84"), service.Durable)
	if err != nil {
		return nil, err
	}
	defer server.Close()
	rates, err := inTurns(l.withSQL(server), bareBatch.rate, oneNodeRate)
	if err != nil {
		return nil, err
	}
	return []figure{
		{what: "Stored wins a second on MySQL", result: fmt.Sprintf("%.0f", rates[1])}, atLeast("  beside a bare batch", rates[1], rates[0], 0.8),
	}, nil
}

// sureWins gives a node that has just started the campaign in which every play wins.
func sureWins(n node, err error) (node, error) {
	if err != nil {
		return n, err
	}
	if err = n.putWheel("now", 10_000_000, time.Now().Add(-time.Hour), time.Now().AddDate(0, 1, 0)); err != nil {
		n.Close()
	}
	return n, err
}

func oneNodeRate(l *lab) (float64, error) {
	n, err := sureWins(l.sharedNode())
	if err != nil {
		return 0, err
	}
	defer n.Close()
	return checkedRate(n)
}

func embeddedRate(l *lab) (float64, error) {
	n, err := sureWins(l.embeddedNode())
	if err != nil {
		return 0, err
	}
	defer n.Close()
	return checkedRate(n)
}

func twoNodesRate(l *lab) (float64, error) {
	first, err := sureWins(l.sharedNode())
	if err != nil {
		return 0, err
	}
	defer first.Close()
	second, err := l.nodeOn(first.dsn)
	if err != nil {
		return 0, err
	}
	defer second.Close()
	return checkedRate(first, second)
}

func checkedRate(nodes ...node) (float64, error) {
	crowd := load{status: fasthttp.StatusOK}
	for _, each := range nodes {
		crowd.urls = append(crowd.urls, each.URL+playPath)
	}
	answered, perSecond := crowd.run(winRound)
	return perSecond, wantStored(answered, nodes...)
}

// wantStored kills the nodes first, so a win counts only if it was stored before its answer.
func wantStored(answered int64, nodes ...node) error {
	for _, each := range nodes {
		each.Kill()
	}
	n := nodes[0]
	if err := n.Start(); err != nil {
		return err
	}
	export, err := n.call(fasthttp.MethodGet, "/campaigns/bench/awards.csv", "", nil)
	if err != nil {
		return err
	}
	if stored := int64(bytes.Count(export, []byte("\n")) - 1); stored != answered || stored == 0 {
		return fmt.Errorf("%d wins were answered, but %d are stored", answered, stored)
	}
	return wantBalanced(n)
}

func wantBalanced(n node) error {
	if output, err := n.Command("audit").CombinedOutput(); err != nil {
		return fmt.Errorf("the audit failed: %s", output)
	}
	return nil
}
