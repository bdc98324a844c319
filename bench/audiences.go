package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/valyala/fasthttp"
)

const alikePeople, alikePurchases, listedPeople = 50_000, 500_000, 1_000_000

func (n node) sendPurchases() error {
	const batch, items = 5000, 2000
	luck, at := rand.New(rand.NewPCG(1, 1)), time.Now().Add(-time.Hour)
	for range alikePurchases / batch {
		events := make([]map[string]any, batch)
		for i := range events {
			events[i] = map[string]any{"participant": fmt.Sprint("u", luck.IntN(alikePeople)), "name": "purchase", "at": at, "item": fmt.Sprint("p", luck.IntN(items))}
		}
		body, err := json.Marshal(map[string]any{"events": events})
		if err == nil {
			_, err = n.call(fasthttp.MethodPost, "/events", jsonType, body)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (n node) findLookalikes() error {
	var saved struct{ Build struct{ Job int64 } }
	answer, err := n.call(fasthttp.MethodPut, "/audiences/alike", jsonType, []byte(`{"name": "Alike", "lookalike": {"items": ["p1", "p2"], "size": 5000}}`))
	if err = errors.Join(err, json.Unmarshal(answer, &saved)); err != nil {
		return err
	}
	return n.awaitJob(saved.Build.Job, 5000, nil)
}

func (n node) uploadList() error {
	file := []byte("participant\n")
	for i := range listedPeople {
		file = fmt.Appendf(file, "u%d\n", i)
	}
	_, err := n.upload(fasthttp.MethodPut, "/audiences/listed/members", file)
	return err
}

// audienceWork times the two slow ways to fill an audience.
func audienceWork(l *lab) (figures []figure, err error) {
	n, err := l.embeddedNode()
	if err != nil {
		return nil, err
	}
	defer n.Close()
	if err := n.sendPurchases(); err != nil {
		return nil, err
	}
	for _, each := range []struct {
		what string
		work func() error
	}{{"Finding 5,000 look-alikes in 500,000 purchases", n.findLookalikes}, {"Uploading a list of a million people", n.uploadList}} {
		began := time.Now()
		if err := each.work(); err != nil {
			return figures, err
		}
		figures = append(figures, figure{what: each.what, result: fmt.Sprintf("%.1f s", time.Since(began).Seconds())})
	}
	return figures, nil
}
