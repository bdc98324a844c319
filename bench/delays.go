package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/valyala/fasthttp"
)

// oneClient sends a play when the last is answered, to each design in turn.
func oneClient(l *lab) ([]figure, error) {
	n, err := sureWins(l.sharedNode())
	if err != nil {
		return nil, err
	}
	defer n.Close()
	server, textbookURL, err := textbook.start(l)
	if err != nil {
		return nil, err
	}
	defer server.Kill()
	micros := map[string][]float64{}
	for range 5 {
		for _, url := range []string{textbookURL, n.URL + playPath} {
			var request fasthttp.Request
			var response fasthttp.Response
			for range 1000 {
				began := time.Now()
				if err := fasthttp.Do(newPlay(&request, url), &response); err != nil || response.StatusCode() != fasthttp.StatusOK {
					return nil, errors.Join(fmt.Errorf("%s answered %d", url, response.StatusCode()), err)
				}
				micros[url] = append(micros[url], float64(time.Since(began).Microseconds()))
			}
		}
	}
	own, single := median(micros[n.URL+playPath]), median(micros[textbookURL])
	return []figure{
		{what: "One client's median time for a win", result: fmt.Sprintf("%.0f µs", own)},
		{"  beside a transaction for each win", fmt.Sprintf("%.2f x %.0f µs", own/single, single), "1.5 or less", own <= 1.5*single},
	}, wantStored(int64(len(micros[n.URL+playPath])), n)
}

// eventLag watches the oldest event that any subscriber has yet to take.
func eventLag(l *lab) ([]figure, error) {
	n, err := sureWins(l.sharedNode())
	if err != nil {
		return nil, err
	}
	defer n.Close()
	answered, peak := crowd(n.URL+playPath, winRound)
	var worst, pace float64
	ended := make(chan int64)
	go func() {
		var more int64
		more, pace = load{[]string{n.URL + playPath}, fasthttp.StatusOK, peak / 2}.run(2 * winRound)
		ended <- more
	}()
	for {
		select {
		case more := <-ended:
			return []figure{
				under("Subscribers' worst lag at half of the peak", worst/1000, 2, "s"), atLeast("  the load that was reached", pace, peak, 0.49),
			}, errors.Join(err, wantStored(answered+more, n))
		case <-time.After(130 * time.Millisecond):
			var room struct{ Backlog struct{ LagMillis float64 } }
			answer, unanswered := n.call(fasthttp.MethodGet, "/war-room", "", nil)
			err = errors.Join(err, unanswered, json.Unmarshal(answer, &room))
			worst = max(worst, room.Backlog.LagMillis)
		}
	}
}
