package main

import (
	"encoding/json"
	"fmt"
	"time"

	"github.com/valyala/fasthttp"
)

// rehearsalTime lets every play win, which is the most that a play writes.
func rehearsalTime(l *lab) ([]figure, error) {
	const plays = 100_000
	n, err := l.embeddedNode()
	if err != nil {
		return nil, err
	}
	defer n.Close()
	began := time.Now()
	if err := n.putWheel("now", plays, began, began.AddDate(0, 1, 0)); err != nil {
		return nil, err
	}
	answer, err := n.call(fasthttp.MethodPost, "/campaigns/bench/rehearsals", "application/json", fmt.Appendf(nil, `{"participants": %d, "playsEach": 5}`, plays/5))
	status := struct {
		Job    int64
		State  string
		Prizes []struct{ Issued int64 }
	}{State: "running"}
	for err == nil {
		if err = json.Unmarshal(answer, &status); err != nil || status.State != "running" {
			break
		}
		time.Sleep(50 * time.Millisecond)
		answer, err = n.call(fasthttp.MethodGet, fmt.Sprint("/jobs/", status.Job), "", nil)
	}
	if err != nil {
		return nil, err
	}
	if len(status.Prizes) != 1 || status.Prizes[0].Issued != plays {
		return nil, fmt.Errorf("the rehearsal ended as %+v", status)
	}
	return []figure{under("Rehearsing 100,000 plays", time.Since(began).Seconds(), 20, "s")}, nil
}
