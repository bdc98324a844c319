package grab

import (
	"context"
	"fmt"
	"strconv"
	"sync"
	"time"

	"waggle/internal/hot"
)

// SeenEvery is how often an open board must be noted. Someone counts as online for two or three times that.
const SeenEvery = 15 * time.Second

// Staff is noted in place of a customizer while the overview is open.
const Staff = 0

// Presence knows whose board is open, on any node. It is safe to lose: they then get notices as if they were away.
type Presence struct {
	counters hot.Counters

	mu   sync.Mutex
	seen map[int64]map[string]int64
}

// NewPresence shares nothing with other nodes until Run.
func NewPresence(counters hot.Counters) *Presence { return &Presence{counters: counters} }

// Note says that a customizer's board is open.
func (p *Presence) Note(workspace, customizer int64) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.seen == nil {
		p.seen = map[int64]map[string]int64{}
	}
	if p.seen[workspace] == nil {
		p.seen[workspace] = map[string]int64{}
	}
	p.seen[workspace][strconv.FormatInt(customizer, 10)] = 1
}

func slotKey(workspace int64, ago int) string {
	return fmt.Sprint("online/", workspace, "/", time.Now().UnixNano()/int64(SeenEvery)-int64(ago))
}

// Run publishes each second what this node has noted, until ctx ends.
func (p *Presence) Run(ctx context.Context) {
	for ticks := time.Tick(time.Second); ; {
		select {
		case <-ctx.Done():
			return
		case <-ticks:
		}
		p.mu.Lock()
		seen := p.seen
		p.seen = nil
		p.mu.Unlock()
		for workspace, people := range seen {
			p.counters.Add(ctx, slotKey(workspace, 0), people, 4*SeenEvery)
		}
	}
}

// Online is the set of a workspace's customizers who were noted lately.
func (p *Presence) Online(ctx context.Context, workspace int64) map[int64]bool {
	online := map[int64]bool{}
	for _, slot := range p.counters.Read(ctx, []string{slotKey(workspace, 0), slotKey(workspace, 1), slotKey(workspace, 2)}) {
		for name := range slot {
			id, _ := strconv.ParseInt(name, 10, 64)
			online[id] = true
		}
	}
	return online
}
