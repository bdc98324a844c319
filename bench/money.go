package main

import (
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strconv"
	"time"

	"github.com/valyala/fasthttp"

	"waggle/internal/field"
	"waggle/models/coupon"
	"waggle/models/pricing"
)

const packetCampaign = `{name: Bench, timezone: UTC, status: live, begins: 2020-01-01, ends: 2090-01-01,
  budgets: {main: {total: 1000000000000}}, redPackets: {lucky: {min: 1, max: 500, budget: main}},
  tasks: {spin: {validator: [timeWindow, auth, {limit: {times: 1000, per: day}}], reward: [{redPacket: lucky}]}}}`

// packetGrants takes turns with the draw, whose task differs only in its reward.
func packetGrants(l *lab) ([]figure, error) {
	var rates, ratios []float64
	for range winRounds {
		draws, err := oneNodeRate(l)
		if err != nil {
			return nil, err
		}
		grants, err := packetRate(l)
		if err != nil {
			return nil, err
		}
		rates, ratios = append(rates, grants), append(ratios, grants/draws)
	}
	return []figure{
		{what: "Red packets a second from one budget", result: fmt.Sprintf("%.0f", median(rates))},
		{"  beside the draw", fmt.Sprintf("%.2f", median(ratios)), "0.8 or more", median(ratios) >= 0.8},
	}, nil
}

func packetRate(l *lab) (float64, error) {
	n, err := l.sharedNode()
	if err != nil {
		return 0, err
	}
	defer n.Close()
	if _, err := n.call(fasthttp.MethodPut, "/campaigns/bench", "application/yaml", []byte(packetCampaign)); err != nil {
		return 0, err
	}
	answered, perSecond := crowd(n.URL+playPath, winRound)
	var money struct{ Offers []struct{ Given int64 } }
	answer, err := n.call(fasthttp.MethodGet, "/campaigns/bench/money", "", nil)
	if err == nil {
		err = json.Unmarshal(answer, &money)
	}
	if err == nil && money.Offers[0].Given < answered {
		err = fmt.Errorf("%d packets were answered, but %d are stored", answered, money.Offers[0].Given)
	}
	return perSecond, err
}

// busyCart has 5 shops and 50 products. Every one of its 100 promotions and 20 coupons is for some of its lines.
func busyCart(lines int) (cart pricing.Cart) {
	luck := rand.New(rand.NewPCG(1, 1))
	name := func(kind string, number, of int) []string { return []string{kind + strconv.Itoa(number%of)} }
	for i := range lines {
		cart.Lines = append(cart.Lines, pricing.Line{
			ID: strconv.Itoa(i), UnitPrice: field.Money(2000 + luck.IntN(20000)), Quantity: 1 + luck.Int64N(3), Product: name("product", i, 50)[0], Shop: name("shop", i, 5)[0],
		})
	}
	add := func(count int, source pricing.Source, level string, grouped bool) {
		for i := range count {
			offer := pricing.Offer{ID: strconv.Itoa(len(cart.Offers)), Source: source, Stacking: pricing.Stacking{Level: level}}
			if offer.Deal = (pricing.AmountOff{Amount: field.Money(100 + luck.IntN(3000))}); i%3 == 0 {
				offer.Deal = pricing.PercentOff{Percent: float64(1 + luck.IntN(5))}
			}
			switch offer.MinAmount = field.Money(luck.IntN(10000)); level {
			case "item":
				offer.Scope.Products = name("product", i, 50)
			case "shop":
				offer.Scope.Shops = name("shop", i, 5)
			}
			if grouped {
				offer.Stacking = coupon.Stacked(&offer.Conditions, offer.Stacking)
			}
			cart.Offers = append(cart.Offers, offer)
		}
	}
	add(75, pricing.Promotion, "item", false)
	add(20, pricing.Promotion, "shop", false)
	add(5, pricing.Promotion, "platform", false)
	add(15, pricing.Coupon, "shop", true)
	add(5, pricing.Coupon, "platform", true)
	return cart
}

// microsEach runs work for a second, so that its share of garbage collection counts.
func microsEach(work func(i int) error) (float64, error) {
	began, count := time.Now(), 0
	for ; time.Since(began) < time.Second; count++ {
		if err := work(count); err != nil {
			return 0, err
		}
	}
	return float64(time.Since(began).Microseconds()) / float64(count), nil
}

func pricingCost(l *lab) ([]figure, error) {
	store, err := openBaseline(l)
	if err != nil {
		return nil, err
	}
	defer store.Close()
	price := func(cart pricing.Cart) func(int) error {
		return func(int) error {
			if pricing.Of(cart).Unproven {
				return fmt.Errorf("the search gave up on %d lines", len(cart.Lines))
			}
			return nil
		}
	}
	works := []func(int) error{price(busyCart(50)), price(busyCart(500)), func(i int) error {
		return textbook.commit(context.Background(), store, []win{{request: strconv.FormatUint(rand.Uint64(), 36), person: strconv.Itoa(i)}})
	}}
	times := make([][]float64, len(works))
	for range 5 {
		for i, work := range works {
			micros, err := microsEach(work)
			if err != nil {
				return nil, err
			}
			times[i] = append(times[i], micros)
		}
	}
	small, large, draw := median(times[0]), median(times[1]), median(times[2])
	return []figure{
		{what: "Pricing 50 lines under 100 promotions and 20 coupons", result: fmt.Sprintf("%.0f µs", small)},
		{"  beside one textbook draw transaction", fmt.Sprintf("%.2f x %.0f µs", small/draw, draw), "under 1", small < draw},
		{"  ten times the lines", fmt.Sprintf("%.1f x", large/small), "15 or less", large <= 15*small},
	}, nil
}
