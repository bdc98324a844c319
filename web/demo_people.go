package web

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"waggle/handlers/visitor"
	"waggle/models/catalog"
	"waggle/models/identity"
	"waggle/models/people"
)

const (
	demoPeople = 1000
	demoDay    = 24 * time.Hour
)

// demoCrowd makes up people who each favour one shop, so that look-alikes have something to find.
type demoCrowd struct {
	luck     *rand.Rand
	now      time.Time
	products map[string][]catalog.Product
	file     bytes.Buffer
	events   []people.Event
}

// demoCity is where a demo shop has a store, or else only has customers.
type demoCity struct {
	name, shop string
	lat, lon   float64
}

func demoCities() []demoCity {
	shanghai, beijing := demoCity{"Shanghai", "tea-house", 31.24, 121.49}, demoCity{"Beijing", "trail-gear", 39.93, 116.41}
	return []demoCity{
		shanghai, beijing, shanghai, {"Shenzhen", "sound-lab", 22.53, 113.93}, {"Hangzhou", "tea-house", 30.25, 120.15},
		shanghai, beijing, {"Chengdu", "trail-gear", 30.66, 104.07}, {"Shenzhen", "sound-lab", 22.53, 113.93}, {"Guangzhou", "sound-lab", 23.13, 113.26},
	}
}

func (c *demoCrowd) oneOf(choices ...string) string { return choices[c.luck.IntN(len(choices))] }

func (c *demoCrowd) within(period time.Duration) time.Time {
	return c.now.Add(-time.Duration(c.luck.Int64N(int64(period))))
}

func (c *demoCrowd) product(favourite string) catalog.Product {
	own := c.products[c.oneOf(favourite, favourite, favourite, favourite, favourite, favourite, "tea-house", "trail-gear", "sound-lab")]
	return own[c.luck.IntN(len(own))]
}

func (c *demoCrowd) add(id string, city demoCity, orders int) {
	shop, spend := c.oneOf(city.shop, city.shop, "tea-house", "trail-gear", "sound-lab"), int64(0)
	for range orders {
		bought := c.product(shop)
		spend += int64(bought.Price)
		c.events = append(c.events, people.Event{
			Participant: id, Name: people.Purchase, At: c.within(90 * demoDay), Item: bought.ID, Amount: int64(bought.Price), Order: fmt.Sprint("WEB-", 50_000+len(c.events)),
		})
	}
	if name := c.oneOf("click", "click", "cart", ""); name != "" {
		c.events = append(c.events, people.Event{Participant: id, Name: name, At: c.within(14 * demoDay), Item: c.product(shop).ID})
	}
	if c.luck.IntN(4) > 0 { // most are within three kilometres or so of the store
		lat, lon := city.lat+c.luck.NormFloat64()*0.018, city.lon+c.luck.NormFloat64()*0.02
		period := []time.Duration{3 * time.Hour, 3 * demoDay, 30 * demoDay}[c.luck.IntN(3)]
		c.events = append(c.events, people.Event{Participant: id, Name: "visit", At: c.within(period), Lat: &lat, Lon: &lon})
	}
	age := fmt.Sprint(max(18, map[string]int{"tea-house": 44, "trail-gear": 33, "sound-lab": 27}[shop]+int(c.luck.NormFloat64()*7)))
	if c.luck.IntN(15) == 0 {
		age = ""
	}
	fmt.Fprintf(&c.file, "%s,%s,%s,%s,%s,%d,%d,%s,%s,%t\n", id, city.name, age, c.oneOf("female", "female", "female", "male", "male", ""),
		[]string{"basic", "basic", "silver", "silver", "gold", "platinum"}[min(orders, 5)], spend/100, orders,
		c.within(1500*demoDay).Format(time.DateOnly), c.oneOf("app", "app", "wechat", "wechat", "web", "store"), c.luck.IntN(5) < 3)
}

// addDemoPeople includes those whom the stand-in login knows by nickname, as good customers.
func (n *node) addDemoPeople(ctx context.Context, demo identity.Workspace) error {
	actor := identity.System(demo)
	if known, err := n.People.Snapshots(ctx, demo.ID, 1); err != nil || len(known) > 0 {
		return err
	}
	crowd := &demoCrowd{luck: rand.New(rand.NewPCG(8, 8)), now: time.Now(), products: map[string][]catalog.Product{}}
	products, err := n.Catalog.Desk(actor).Products(ctx, "", catalog.Page{Limit: 100})
	for _, each := range products {
		crowd.products[each.Shop] = append(crowd.products[each.Shop], each.Product)
	}
	if err != nil || slices.ContainsFunc(demoCities(), func(city demoCity) bool { return crowd.products[city.shop] == nil }) {
		return err
	}
	crowd.file.WriteString("id,city,age,gender,tier,spend,orders,joined,channel,newsletter\n")
	cities, nicknames := demoCities(), []string{"Honeybee", "小蜜蜂", "Window seat", "周末出发", "Night train", "Carry-on only"}
	for i := range demoPeople {
		if i < len(nicknames) {
			crowd.add(visitor.StandInParticipant(nicknames[i]).ID, cities[i], len(nicknames)-i)
		} else {
			crowd.add(fmt.Sprint("m", 10_000+i), cities[crowd.luck.IntN(len(cities))], min(int(crowd.luck.ExpFloat64()*2.2), 9))
		}
	}
	slices.SortFunc(crowd.events, func(a, b people.Event) int { return a.At.Compare(b.At) })
	_, unrecorded := n.People.Record(ctx, demo.ID, crowd.events)
	_, err = n.People.ImportNow(ctx, actor, crowd.file.Bytes(), people.ImportOptions{IDColumn: "id"})
	return errors.Join(unrecorded, err)
}
