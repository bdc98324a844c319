package e2e

import (
	"bytes"
	"fmt"
	"net/http"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"waggle/internal/testenv"
	"waggle/internal/testenv/node"
	"waggle/internal/testenv/service"
)

// cluster is two nodes on one MariaDB and one Redis.
type cluster struct {
	nodes [2]*node.Node
	apis  [2]node.Client
	redis *service.Redis
}

func startCluster(t *testing.T) cluster {
	t.Helper()
	c := cluster{redis: testenv.RedisServer(t)}
	env := node.Env{"WAGGLE_API_KEY": setupKey, "WAGGLE_MYSQL": testenv.MySQL(t), "WAGGLE_REDIS": c.redis.URL}
	for i := range c.nodes {
		c.nodes[i] = node.Start(t, env)
		c.apis[i] = c.nodes[i].API(setupKey)
	}
	return c
}

// stampede calls each with 0 to count-1, from many clients at once.
func stampede(count int, each func(i int)) {
	var next atomic.Int64
	var clients sync.WaitGroup
	for range 128 {
		clients.Go(func() {
			for i := int(next.Add(1)) - 1; i < count; i = int(next.Add(1)) - 1 {
				each(i)
			}
		})
	}
	clients.Wait()
}

// wonAwards maps each award that the answers report to its winner.
func wonAwards(t *testing.T, answers []*node.Response, participant func(i int) string) map[string]string {
	t.Helper()
	won := map[string]string{}
	for i, answer := range answers {
		if answer == nil || answer.Status != http.StatusOK {
			continue
		}
		var play playAnswer
		answer.JSON(&play)
		for _, reward := range play.Rewards {
			if _, twice := won[reward.ID]; twice {
				t.Fatalf("two plays were told that they won %s", reward.ID)
			}
			won[reward.ID] = participant(i)
		}
	}
	return won
}

// wantStored checks that every award in won exists, and gives how many exist in all.
func wantStored(t *testing.T, api node.Client, campaign string, won map[string]string) int {
	t.Helper()
	stored := map[string]string{}
	for _, award := range csvRecords(t, api.Get("/campaigns/"+campaign+"/awards.csv")) {
		stored[award["id"]] = award["participant"]
	}
	for id, winner := range won {
		if stored[id] != winner {
			t.Fatalf("%s was told of the award %s, whose stored winner is %q", winner, id, stored[id])
		}
	}
	return len(stored)
}

func TestRacingPlaysOnTwoNodesWinExactlyTheStock(t *testing.T) {
	t.Parallel()
	const plays, stock, triesEach, limit = 5000, 100, 5, 3
	c := startCluster(t)
	putYAML(c.apis[0], "race", sureWinFile(stock, limit)).Want(http.StatusOK)

	// One person's tries are neighbours, so they meet in one batch and across the nodes.
	participant := func(i int) string { return fmt.Sprint("p", i/triesEach) }
	answers := make([]*node.Response, plays)
	stampede(plays, func(i int) {
		answers[i], _ = asPlayer(c.apis[i%2], participant(i), fmt.Sprint(i)).Try(http.MethodPost, playsOf("race"), nil)
	})

	accepted := map[string]int{}
	for i, answer := range answers {
		switch {
		case answer == nil:
			t.Fatalf("play %d got no answer", i)
		case answer.Status == http.StatusOK:
			accepted[participant(i)]++
		case answer.Code() != "limit_reached":
			t.Fatalf("play %d answered %d: %s", i, answer.Status, answer.Body)
		}
	}
	for i := 0; i < plays; i += triesEach {
		if who := participant(i); accepted[who] != limit {
			t.Fatalf("%s played %d times under a limit of %d", who, accepted[who], limit)
		}
	}
	won := wonAwards(t, answers, participant)
	if stored := wantStored(t, c.apis[1], "race", won); len(won) != stock || stored != stock {
		t.Fatalf("%d wins were answered and %d stored, for a stock of %d", len(won), stored, stock)
	}
	if got, want := prizeCounts(c.apis[1], "race")[0], (prizeCount{"gold", stock, stock, stock, 0, 0}); got != want {
		t.Fatalf("the pool counts %+v, want %+v", got, want)
	}
	wantCleanAudit(t, c.nodes[0])
}

func TestAKilledNodeAndAFlushedRedisLoseNothing(t *testing.T) {
	t.Parallel()
	const plays, stock = 3000, 2500
	c := startCluster(t)
	putYAML(c.apis[0], "crash", sureWinFile(stock, 1)).Want(http.StatusOK)
	participant := func(i int) string { return fmt.Sprint("p", i) }
	play := func(on, i int) *node.Response {
		answer, _ := asPlayer(c.apis[on], participant(i), "only").Try(http.MethodPost, playsOf("crash"), nil)
		return answer
	}

	first := make([]*node.Response, plays)
	var unanswered atomic.Int64
	stampede(plays, func(i int) {
		switch i {
		case plays / 3:
			c.nodes[0].Kill()
		case plays / 4, plays / 2:
			if _, err := c.redis.Do("FLUSHALL"); err != nil {
				t.Error(err)
			}
		}
		if first[i] = play(i%2, i); first[i] == nil {
			unanswered.Add(1)
		}
	})
	acknowledged := wonAwards(t, first, participant)
	if unanswered.Load() == 0 || len(acknowledged) == 0 || len(acknowledged) >= stock {
		t.Fatalf("the kill missed the load: %d wins, %d plays unanswered", len(acknowledged), unanswered.Load())
	}
	wantStored(t, c.apis[1], "crash", acknowledged)

	c.nodes[0].Start()
	again := make([]*node.Response, plays)
	stampede(plays, func(i int) { again[i] = play((i+1)%2, i) })
	for i, answer := range again {
		if answer == nil || answer.Status != http.StatusOK {
			t.Fatalf("the retry of play %d gave %+v", i, answer)
		}
		if first[i] != nil && first[i].Status == http.StatusOK && !bytes.Equal(answer.Body, first[i].Body) {
			t.Fatalf("play %d answered %s, and its retry %s", i, first[i].Body, answer.Body)
		}
	}
	won := wonAwards(t, again, participant)
	if stored := wantStored(t, c.apis[0], "crash", won); len(won) != stock || stored != stock {
		t.Fatalf("%d wins were answered and %d stored, for a stock of %d", len(won), stored, stock)
	}
	wantCleanAudit(t, c.nodes[0])
}

func TestAGatedPoolOutlivesRedis(t *testing.T) {
	t.Parallel()
	c := startCluster(t)
	// A unit every ten days or so, with about thirty behind us: the gate stands, and none falls due during the test.
	begins := time.Now().UTC().AddDate(0, 0, -300)
	putYAML(c.apis[0], "slow", fmt.Sprintf(`{name: Slow, timezone: UTC, status: live, begins: %s, ends: %s,
  pools: {wheel: {prizes: [{key: gold, stock: 100}]}}, tasks: {spin: {reward: [{draw: wheel}]}}}`,
		begins.Format(time.DateOnly), begins.AddDate(0, 0, 1000).Format(time.DateOnly))).Want(http.StatusOK)

	const plays = 600
	participant := func(i int) string { return fmt.Sprint("p", i) }
	answers := make([]*node.Response, plays)
	for i := range 10 {
		answers[i] = asPlayer(c.apis[i%2], participant(i), "only").Post(playsOf("slow"), nil)
	}
	if gates, err := c.redis.Do("KEYS", "*prize/wheel/gold*"); err != nil || len(gates.([]any)) == 0 {
		t.Fatalf("Redis holds no gate: %v, %v", gates, err)
	}
	c.redis.Kill()
	stampede(plays-10, func(i int) {
		answers[i+10], _ = asPlayer(c.apis[i%2], participant(i+10), "only").Try(http.MethodPost, playsOf("slow"), nil)
	})
	for i, answer := range answers {
		if answer == nil || answer.Status != http.StatusOK {
			t.Fatalf("play %d gave %+v", i, answer)
		}
	}
	count, won := prizeCounts(c.apis[0], "slow")[0], wonAwards(t, answers, participant)
	if len(won) != count.Released || count.Issued != count.Released || count.Released < 29 || count.Released > 31 {
		t.Fatalf("%d wins were answered, and the pool counts %+v", len(won), count)
	}
	var ready map[string]string
	if c.nodes[1].Client().Get("/readyz").Want(http.StatusOK).JSON(&ready); ready["hotStore"] != "unreachable" {
		t.Fatalf("readiness says %v", ready)
	}
	wantCleanAudit(t, c.nodes[1])
}

func TestAPauseHoldsOnTheOtherNodeWithinASecond(t *testing.T) {
	c := startCluster(t)
	putYAML(c.apis[0], "pause", sureWinFile(10, 10)).Want(http.StatusOK)
	before := asPlayer(c.apis[1], "ann", "before").Post(playsOf("pause"), nil).Want(http.StatusOK)

	c.redis.Kill() // so no message can tell the other node
	c.apis[0].Put("/campaigns/pause/status", map[string]string{"status": "paused"}).Want(http.StatusOK)
	time.Sleep(time.Second) // the promise itself: a slow machine only makes the wait longer
	if after := asPlayer(c.apis[1], "ann", "after").Post(playsOf("pause"), nil); after.Code() != "paused" {
		t.Fatalf("a second after the pause, a play answered %d: %s", after.Status, after.Body)
	}
	if retry := asPlayer(c.apis[1], "ann", "before").Post(playsOf("pause"), nil).Want(http.StatusOK); !bytes.Equal(retry.Body, before.Body) {
		t.Fatalf("the play answered %s, and its retry during the pause %s", before.Body, retry.Body)
	}
}
