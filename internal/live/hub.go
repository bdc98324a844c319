// Package live owns push over WebSocket. A socket follows one topic, and each message is a
// text frame with the topic's whole rendering, or with all that differs from what the socket was last sent.
package live

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"waggle/internal/hot"
	"waggle/internal/i18n"
)

const (
	// CloseRevoked is the close code for a viewer who has lost access, and must not reconnect.
	CloseRevoked = 4403
	// MaxSockets bounds one node's sockets.
	MaxSockets = 50_000
)

// Subscription says what a socket is sent. Its functions outlive the request,
// so they must not use the fiber.Ctx or strings borrowed from it.
type Subscription struct {
	// Topic names the content fully, workspace included: all sockets with one topic
	// and language share the Render and Every of the first of them.
	Topic string
	Lang  i18n.Lang
	// Render gives UTF-8. Its context carries Lang. After an error it is soon called again.
	Render func(context.Context) ([]byte, error)
	// Stage takes Render's place where each Viewer has their own Scene.
	Stage  func(context.Context) (Staging, error)
	Viewer int64
	// Every, if set, also renders at this interval.
	Every time.Duration
	// Allowed is asked for each socket, before its first message and then every few seconds.
	// False is final, so answer true when the check itself fails. Nil allows everyone.
	Allowed func(context.Context) bool
	// Recheck, if set, is the interval of Allowed and of heartbeats. It is at most 20 seconds.
	Recheck time.Duration
}

type timing struct {
	// coalesce is the least time between two renderings of a feed.
	coalesce time.Duration
	// retry follows a failed rendering.
	retry time.Duration
	// call bounds Render and Allowed.
	call time.Duration
	// write is how long a client may take to accept one message.
	write time.Duration
	// recheck is the interval of Allowed and of pings.
	recheck time.Duration
	// silence is how long a client may leave pings unanswered.
	silence time.Duration
	// goodbye is how long a client has to answer a close frame.
	goodbye time.Duration
}

// Hub holds one node's sockets.
type Hub struct {
	bus    hot.Bus
	log    *slog.Logger
	timing timing

	life    context.Context
	end     context.CancelFunc
	workers sync.WaitGroup
	writers crew

	mu      sync.Mutex
	feeds   map[feedKey]*feed
	sockets int
}

// NewHub makes a hub that hears of changes on any node through bus.
func NewHub(bus hot.Bus, log *slog.Logger) *Hub {
	life, end := context.WithCancel(context.Background())
	return &Hub{bus: bus, log: log, life: life, end: end, feeds: map[feedKey]*feed{}, timing: timing{
		coalesce: 200 * time.Millisecond, retry: time.Second, call: 10 * time.Second, write: 10 * time.Second,
		recheck: 5 * time.Second, silence: time.Minute, goodbye: time.Second,
	}}
}

func busTopic(topic string) string { return "live:" + topic }

// Changed has every node render the topic again, and send it if it differs. Call it after the commit.
func (h *Hub) Changed(ctx context.Context, topic string) { h.bus.Publish(ctx, busTopic(topic), nil) }

// Sockets is the number of this node's subscribed sockets.
func (h *Hub) Sockets() int {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.sockets
}

// Close tells every client to reconnect elsewhere, and returns when all sockets are closed.
// Fiber's own shutdown leaves them open.
func (h *Hub) Close() {
	h.mu.Lock()
	h.end()
	h.mu.Unlock()
	h.workers.Wait()
}

// start runs a worker, unless the hub has closed.
func (h *Hub) start(work func()) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.life.Err() != nil {
		return false
	}
	h.workers.Go(work)
	return true
}

// join adds a socket to its feed, which runs while it has any.
func (h *Hub) join(member *socket, wanted Subscription) (leave func()) {
	key := feedKey{wanted.Topic, wanted.Lang}
	h.mu.Lock()
	defer h.mu.Unlock()
	joined := h.feeds[key]
	if joined == nil {
		joined = h.startFeed(wanted)
		h.feeds[key] = joined
	}
	joined.add(member)
	joined.poke()
	h.sockets++
	return func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		h.sockets--
		if joined.remove(member); len(joined.members) == 0 {
			joined.stop()
			delete(h.feeds, key)
		}
	}
}
