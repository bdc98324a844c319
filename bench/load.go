package main

import (
	"math/rand/v2"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"github.com/valyala/fasthttp"
)

const (
	clients    = 256
	population = 1_000_000
)

// crowd posts new plays to url for a time, each by one of the population, and counts those that succeed.
func crowd(url string, lasting time.Duration) (succeeded int64, perSecond float64) {
	return crowdGetting(fasthttp.StatusOK, url, lasting)
}

func newPlay(request *fasthttp.Request, url string) *fasthttp.Request {
	if !request.Header.IsPost() {
		request.SetRequestURI(url)
		request.Header.SetMethod(fasthttp.MethodPost)
		request.Header.Set("Authorization", "Bearer "+apiKey)
	}
	request.Header.Set("Participant-Id", "p"+strconv.Itoa(rand.IntN(population)))
	request.Header.Set("Idempotency-Key", strconv.FormatUint(rand.Uint64(), 36))
	return request
}

func crowdGetting(status int, url string, lasting time.Duration) (answered int64, perSecond float64) {
	return load{urls: []string{url}, status: status}.run(lasting)
}

// load is the clients, shared evenly among the addresses.
type load struct {
	urls   []string
	status int
	// pace, if set, is the requests a second that they keep to.
	pace float64
}

func (l load) run(lasting time.Duration) (answered int64, perSecond float64) {
	client := &fasthttp.Client{MaxConnsPerHost: clients, MaxIdemponentCallAttempts: 1}
	defer client.CloseIdleConnections()
	var count, turns atomic.Int64
	var all sync.WaitGroup
	began := time.Now()
	for i := range clients {
		all.Go(func() {
			var request fasthttp.Request
			var response fasthttp.Response
			for time.Since(began) < lasting {
				if l.pace > 0 {
					time.Sleep(time.Duration(float64(turns.Add(1))/l.pace*float64(time.Second)) - time.Since(began))
				}
				if client.DoTimeout(newPlay(&request, l.urls[i%len(l.urls)]), &response, 20*time.Second) == nil && response.StatusCode() == l.status {
					count.Add(1)
				}
			}
		})
	}
	all.Wait()
	return count.Load(), float64(count.Load()) / time.Since(began).Seconds()
}
