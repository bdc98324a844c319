package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"sync"
	"time"

	"github.com/gofiber/fiber/v2"
	"github.com/valyala/fasthttp"

	"waggle/internal/cache"
	"waggle/models/ledger"
)

// refuseArgument, with an address, makes this program a bare Fiber server that answers every play as sold out.
const refuseArgument = "refuse"

func serveRefusals(address string) error {
	app := fiber.New(fiber.Config{DisableStartupMessage: true})
	app.Post(playPath, func(c *fiber.Ctx) error {
		return c.Status(fiber.StatusConflict).SendString(`{"title":"Conflict","status":409,"code":"sold_out","detail":"Sold out. What is not paid for in time goes back on sale."}`)
	})
	return app.Listen(address)
}

func soldOutRate(l *lab) ([]figure, error) {
	n, err := l.sharedNode()
	if err != nil {
		return nil, err
	}
	defer n.Close()
	const file = "{name: Bench, status: live, begins: 2020-01-01, ends: 2090-01-01, sales: {card: {stock: 100, price: 1}}, tasks: {spin: {validator: [timeWindow, auth], reward: [saleToken: card]}}}"
	if _, err := n.call(fasthttp.MethodPut, "/campaigns/bench", "application/yaml", []byte(file)); err != nil {
		return nil, err
	}
	bare, address, err := startBare(refuseArgument)
	if err != nil {
		return nil, err
	}
	defer bare.Kill()
	var rates, ratios []float64
	for range 7 {
		_, rate := crowdGetting(fasthttp.StatusConflict, n.URL+playPath, 2*time.Second)
		_, bareRate := crowdGetting(fasthttp.StatusConflict, "http://"+address+playPath, 2*time.Second)
		rates, ratios = append(rates, rate), append(ratios, rate/bareRate)
	}
	return []figure{
		{what: "Sold-out answers a second", result: fmt.Sprintf("%.0f", median(rates))},
		{"  beside a bare Fiber handler", fmt.Sprintf("%.2f", median(ratios)), "0.6 or more", median(ratios) >= 0.6},
	}, nil
}

// flood has many clients play, who arrive over the first seconds and honour Retry-After. It times the plays that succeed after that.
func flood(url string, count int, arriving, lasting time.Duration) (millis []float64) {
	client := &fasthttp.Client{MaxConnsPerHost: count, MaxIdemponentCallAttempts: 1}
	defer client.CloseIdleConnections()
	var all sync.WaitGroup
	var mu sync.Mutex
	from := time.Now().Add(arriving)
	until := from.Add(lasting)
	for range count {
		all.Go(func() {
			var request fasthttp.Request
			var response fasthttp.Response
			for time.Sleep(rand.N(arriving)); time.Now().Before(until); {
				asked := time.Now()
				if client.DoTimeout(newPlay(&request, url), &response, 20*time.Second) != nil || response.StatusCode() != fasthttp.StatusOK {
					seconds, _ := strconv.Atoi(string(response.Header.Peek(fasthttp.HeaderRetryAfter)))
					time.Sleep(min(time.Duration(max(seconds, 1))*time.Second, time.Until(until)))
				} else if now := time.Now(); now.After(from) && now.Before(until) {
					mu.Lock()
					millis = append(millis, float64(now.Sub(asked).Milliseconds()))
					mu.Unlock()
				}
			}
		})
	}
	all.Wait()
	return millis
}

func overload(l *lab) ([]figure, error) {
	n, err := l.sharedNode()
	if err != nil {
		return nil, err
	}
	defer n.Close()
	if err := n.putWheel("now", 10_000_000, time.Now().Add(-time.Hour), time.Now().AddDate(0, 1, 0)); err != nil {
		return nil, err
	}
	_, peak := crowd(n.URL+playPath, winRound)
	millis := flood(n.URL+playPath, 5*ledger.MaxWaiting, winRound, winRound)
	memory, err := residentMegabytes(n)
	if slices.Sort(millis); len(millis) == 0 {
		return nil, fmt.Errorf("no play of %d clients succeeded", 5*ledger.MaxWaiting)
	}
	share := float64(len(millis)) / winRound.Seconds() / peak
	return []figure{
		{"Plays completed under 40,960 clients, beside the peak", fmt.Sprintf("%.2f x %.0f", share, peak), "0.8 or more", share >= 0.8},
		under("  their 99th percentile", millis[len(millis)*99/100], 500, "ms"),
		under("  resident memory", memory, 1000, "MB"),
	}, err
}

func coldPage(l *lab) ([]figure, error) {
	n, err := l.sharedNode()
	if err != nil {
		return nil, err
	}
	defer n.Close()
	const file = "{name: Bench, status: live, begins: 2020-01-01, ends: 2090-01-01, pages: {home: {blocks: [{kind: hero}]}}}"
	if _, err := n.call(fasthttp.MethodPut, "/campaigns/bench", "application/yaml", []byte(file)); err != nil {
		return nil, err
	}
	client, failures := &fasthttp.Client{MaxConnsPerHost: 1000, ReadBufferSize: 16 << 10}, make([]error, 1000)
	defer client.CloseIdleConnections()
	var all sync.WaitGroup
	for i := range failures {
		all.Go(func() { failures[i] = client.Do(pageRequest(n.URL+pagePath), &fasthttp.Response{}) })
	}
	all.Wait()
	var report cache.Report
	answer, err := n.call(fasthttp.MethodGet, "/cache", "", nil)
	if err = errors.Join(errors.Join(failures...), err, json.Unmarshal(answer, &report)); err != nil {
		return nil, err
	}
	pages := report.Rates[slices.IndexFunc(report.Rates, func(each cache.Rate) bool { return each.Kind == "pages" })]
	loads := pages.SQL + pages.Shared
	return []figure{{"Loads of a cold page under 1,000 requests at once", fmt.Sprintf("%d in %d", loads, loads+pages.Process), "1", loads == 1}}, nil
}
