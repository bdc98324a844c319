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
	client := &fasthttp.Client{MaxConnsPerHost: clients, MaxIdemponentCallAttempts: 1}
	defer client.CloseIdleConnections()
	var count atomic.Int64
	var all sync.WaitGroup
	began := time.Now()
	for range clients {
		all.Go(func() {
			var request fasthttp.Request
			var response fasthttp.Response
			for time.Since(began) < lasting {
				if client.DoTimeout(newPlay(&request, url), &response, 20*time.Second) == nil && response.StatusCode() == status {
					count.Add(1)
				}
			}
		})
	}
	all.Wait()
	return count.Load(), float64(count.Load()) / time.Since(began).Seconds()
}
