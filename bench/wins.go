package main

import (
	"bytes"
	"fmt"
	"slices"
	"time"

	"github.com/valyala/fasthttp"
)

const (
	winRounds = 3
	winRound  = 8 * time.Second
)

// storedWins lets the designs take turns, so that a slow spell of the machine meets them all.
func storedWins(l *lab) ([]figure, error) {
	designs := []func(*lab, time.Duration) (float64, error){textbook.rate, bareBatch.rate, waggleRate}
	rates := make([][]float64, len(designs))
	for range winRounds {
		for i, design := range designs {
			rate, err := design(l, winRound)
			if err != nil {
				return nil, err
			}
			rates[i] = append(rates[i], rate)
		}
	}
	single, batched, waggle := median(rates[0]), median(rates[1]), median(rates[2])
	return []figure{
		{what: "Stored wins a second on one prize", result: fmt.Sprintf("%.0f", waggle)},
		{what: "  beside a transaction for each win", result: fmt.Sprintf("%.1f x %.0f", waggle/single, single)},
		{"  beside a bare batch", fmt.Sprintf("%.2f x %.0f", waggle/batched, batched), "0.5 or more", waggle >= batched/2},
	}, nil
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

// waggleRate kills the node as the load ends, so a win counts only if it was stored before its answer.
func waggleRate(l *lab, lasting time.Duration) (float64, error) {
	n, err := l.sharedNode()
	if err != nil {
		return 0, err
	}
	defer n.Close()
	if err := n.putWheel("now", 10_000_000, time.Now().Add(-time.Hour), time.Now().AddDate(0, 1, 0)); err != nil {
		return 0, err
	}
	answered, perSecond := crowd(n.URL+playPath, lasting)
	n.Kill()
	if err := n.Start(); err != nil {
		return 0, err
	}
	export, err := n.call(fasthttp.MethodGet, "/campaigns/bench/awards.csv", "", nil)
	if err != nil {
		return 0, err
	}
	if stored := int64(bytes.Count(export, []byte("\n")) - 1); stored < answered {
		return 0, fmt.Errorf("%d wins were answered, but %d are stored", answered, stored)
	}
	if output, err := n.Command("audit").CombinedOutput(); err != nil {
		return 0, fmt.Errorf("the audit failed: %s", output)
	}
	return perSecond, nil
}
