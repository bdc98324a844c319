package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"strconv"
	"time"

	"github.com/valyala/fasthttp"
)

const (
	benchProducts, benchShops = 100_000, 20
	jsonType                  = "application/json"
)

// fillCatalog enters every product in one call.
func (n node) fillCatalog() error {
	_, err := n.call(fasthttp.MethodPut, "/campaigns/bench", "application/yaml", []byte("{name: Bench, status: live, begins: 2020-01-01, ends: 2090-01-01, calls: {main: {}}}"))
	file, bids := &bytes.Buffer{}, make([][]any, benchShops)
	fmt.Fprintln(file, "id,shop,title,price,category")
	for i := range benchProducts {
		fmt.Fprintf(file, "p%d,%d,%s 礼盒装 gift box No. %d,100,c%d\n", i, i%benchShops, []string{"乌龙茶", "降噪耳机", "登机箱"}[i%3], i, i%50)
		bids[i%benchShops] = append(bids[i%benchShops], map[string]any{"product": "p" + strconv.Itoa(i), "price": 5000 + i%4000})
	}
	post := func(method, path, kind string, body []byte) {
		if err == nil {
			_, err = n.call(method, path, kind, body)
		}
	}
	for shop := range bids {
		post(fasthttp.MethodPut, "/shops/"+strconv.Itoa(shop), jsonType, []byte(`{"name": "Shop"}`))
	}
	if err == nil {
		_, err = n.upload(fasthttp.MethodPost, "/products/imports", file.Bytes())
	}
	for shop := range bids {
		entering, _ := json.Marshal(map[string]any{"shop": strconv.Itoa(shop), "entries": bids[shop]})
		post(fasthttp.MethodPost, "/campaigns/bench/calls/main/entries", jsonType, entering)
	}
	return err
}

// entrySearch times searches that few entries match, so that most are read.
func entrySearch(l *lab) ([]figure, error) {
	n, err := l.sharedNode()
	if err != nil {
		return nil, err
	}
	defer n.Close()
	if err := n.fillCatalog(); err != nil {
		return nil, err
	}
	var slowest float64
	for _, query := range []string{"q=" + url.QueryEscape("耳机 no. 99997"), "status=pending&category=c0&q=p50", "shop=3&q=" + url.QueryEscape("乌龙 p33")} {
		var times []float64
		for range 5 {
			began := time.Now()
			answer, err := n.call(fasthttp.MethodGet, "/campaigns/bench/sale-entries?"+query, "", nil)
			if times = append(times, float64(time.Since(began).Milliseconds())); err != nil || !bytes.Contains(answer, []byte("gift box")) {
				return nil, errors.Join(err, fmt.Errorf("%s found nothing", query))
			}
		}
		slowest = max(slowest, median(times))
	}
	return []figure{under("Searching 100,000 entries", slowest, 200, "ms")}, nil
}
