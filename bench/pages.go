package main

import (
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/go-rod/rod"
	"github.com/gofiber/fiber/v2"
	"github.com/valyala/fasthttp"

	"waggle/internal/testenv/browser"
)

const (
	pagePath    = "/p/main/bench/home"
	typicalPage = `[{kind: topBar, title: Shop}, {kind: hero, title: Spin to win}, {kind: wheel, task: spin}, {kind: countdown}, {kind: winnerList},
  {kind: prizeShowcase, pool: wheel}, {kind: myPrizes}, {kind: share}, {kind: rulesSheet, task: spin}, {kind: footer, title: Shop}]`
	// pageArgument, with an address and a page's URL, makes this program the bare Fiber server.
	pageArgument = "--serve-page"
)

// putPage makes a live campaign whose page at pagePath has these blocks.
func (n node) putPage(blocks string) error {
	_, err := n.call(fasthttp.MethodPut, "/campaigns/bench", "application/yaml", []byte(`{name: Bench, timezone: UTC, status: live, guests: true, begins: 2020-01-01, ends: 2090-01-01,
  pools: {wheel: {release: now, prizes: [{key: gold, stock: 1}, {key: silver, stock: 10}, {key: bronze, stock: 100}]}},
  tasks: {spin: {validator: [timeWindow, auth], reward: [{draw: wheel}]}}, pages: {home: {blocks: `+blocks+`}}}`))
	return err
}

func publishedPage(l *lab) ([]figure, error) {
	n, err := l.sharedNode()
	if err != nil {
		return nil, err
	}
	defer n.Close()
	if err := n.putPage(typicalPage); err != nil {
		return nil, err
	}
	scripts, err := scriptKilobytes(n.URL + pagePath)
	if err != nil {
		return nil, err
	}
	bare, address, err := startBare(pageArgument, n.URL+pagePath)
	if err != nil {
		return nil, err
	}
	defer bare.Kill()
	var rates, ratios []float64
	for range 5 {
		rate := readers(n.URL + pagePath)
		rates, ratios = append(rates, rate), append(ratios, rate/readers("http://"+address+pagePath))
	}
	slices.Sort(rates)
	slices.Sort(ratios)
	return []figure{
		under("JavaScript of a typical page, gzipped", scripts, 15, "KB"),
		{what: "That page served a second", result: fmt.Sprintf("%.0f", rates[2])},
		{"  beside a bare Fiber handler", fmt.Sprintf("%.2f", ratios[2]), "0.7 or more", ratios[2] >= 0.7},
	}, nil
}

// scriptKilobytes is what a browser has fetched by the end of a play.
func scriptKilobytes(url string) (kilobytes float64, err error) {
	chromium, stop, err := browser.Launch()
	if stop != nil {
		defer stop()
	}
	if err != nil {
		return 0, err
	}
	err = rod.Try(func() {
		tab := chromium.MustPage().Timeout(time.Minute)
		tab.MustSetExtraHeaders("Accept-Encoding", "gzip")
		tab.MustNavigate(url).MustElement(".standing")
		tab.MustElement(".wheel-hub").MustClick()
		tab.MustElement("dialog[open] h2")
		kilobytes = tab.MustEval(`() => performance.getEntriesByType("resource")
			.filter(({ name }) => name.endsWith(".js")).reduce((sum, each) => sum + each.encodedBodySize, 0)`).Num() / 1000
	})
	return kilobytes, errors.Unwrap(err)
}

func pageRequest(url string) *fasthttp.Request {
	request := &fasthttp.Request{}
	request.SetRequestURI(url)
	request.Header.Set(fasthttp.HeaderAcceptEncoding, "gzip, deflate, br")
	request.Header.Set(fasthttp.HeaderAcceptLanguage, "en-US,en;q=0.9")
	return request
}

// readers fetch url for three seconds, and give the rate of whole answers.
func readers(url string) float64 {
	client := &fasthttp.Client{ReadBufferSize: 16 << 10}
	defer client.CloseIdleConnections()
	var count atomic.Int64
	var all sync.WaitGroup
	began := time.Now()
	for range 64 {
		all.Go(func() {
			request, response := pageRequest(url), &fasthttp.Response{}
			for time.Since(began) < 3*time.Second {
				if client.Do(request, response) == nil && response.StatusCode() == fasthttp.StatusOK {
					count.Add(1)
				}
			}
		})
	}
	all.Wait()
	return float64(count.Load()) / time.Since(began).Seconds()
}

// serveBarePage fetches the page once, and then answers with its headers and its compressed bytes.
func serveBarePage(address, url string) error {
	var page fasthttp.Response
	if err := fasthttp.Do(pageRequest(url), &page); err != nil {
		return err
	}
	var headers [][2][]byte
	for name, value := range page.Header.All() {
		headers = append(headers, [2][]byte{slices.Clone(name), slices.Clone(value)})
	}
	app := fiber.New(fiber.Config{DisableStartupMessage: true})
	app.Get(pagePath, func(c *fiber.Ctx) error {
		for _, header := range headers {
			c.Response().Header.SetCanonical(header[0], header[1])
		}
		return c.Send(page.Body())
	})
	return app.Listen(address)
}
