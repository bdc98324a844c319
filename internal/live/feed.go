package live

import (
	"bytes"
	"context"
	"fmt"
	"maps"
	"runtime/debug"
	"slices"
	"time"

	"github.com/gorilla/websocket"

	"waggle/internal/i18n"
)

type feedKey struct {
	topic string
	lang  i18n.Lang
}

// feed renders one topic in one language, for all the sockets that follow it.
type feed struct {
	hub     *Hub
	source  Subscription
	members map[*socket]struct{} // guarded by hub.mu
	stale   chan struct{}
	stop    context.CancelFunc

	rendered []byte
	message  *websocket.PreparedMessage
}

func (h *Hub) startFeed(source Subscription) *feed {
	ctx, stop := context.WithCancel(i18n.With(h.life, source.Lang))
	started := &feed{hub: h, source: source, members: map[*socket]struct{}{}, stale: make(chan struct{}, 1), stop: stop}
	unsubscribe := h.bus.Subscribe(busTopic(source.Topic), func([]byte) { started.poke() }, started.poke)
	h.workers.Go(func() {
		defer unsubscribe()
		started.run(ctx)
	})
	return started
}

// poke asks for a rendering that starts later than now.
func (f *feed) poke() {
	select {
	case f.stale <- struct{}{}:
	default:
	}
}

func (f *feed) run(ctx context.Context) {
	ticks := time.Tick(f.source.Every) // nil, and so silent, without an interval
	for failing := false; ; {
		select {
		case <-ctx.Done():
			return
		case <-f.stale:
		case <-ticks:
		}
		rest := f.hub.timing.coalesce
		err := f.refresh(ctx)
		if err != nil {
			if !failing && ctx.Err() == nil {
				f.hub.log.Warn("cannot render a live topic", "topic", f.source.Topic, "error", err)
			}
			rest = f.hub.timing.retry
			f.poke()
		}
		failing = err != nil
		select {
		case <-ctx.Done():
			return
		case <-time.After(rest):
		}
	}
}

// refresh lists the members first, so that nobody gets a rendering begun before they joined.
func (f *feed) refresh(ctx context.Context) error {
	f.hub.mu.Lock()
	audience := slices.Collect(maps.Keys(f.members))
	f.hub.mu.Unlock()

	var rendered []byte
	err := f.hub.call(ctx, func(ctx context.Context) (err error) {
		rendered, err = f.source.Render(ctx)
		return err
	})
	if err != nil {
		return err
	}
	if f.message == nil || !bytes.Equal(rendered, f.rendered) {
		// A browser drops the connection on a text frame that is not UTF-8.
		f.message, err = websocket.NewPreparedMessage(websocket.TextMessage, bytes.ToValidUTF8(rendered, []byte("\uFFFD")))
		if err != nil {
			return err
		}
		f.rendered = bytes.Clone(rendered)
	}
	for _, member := range audience {
		member.offer(f.message)
	}
	return nil
}

// call runs a subscription's function. No request is there to catch its panic.
func (h *Hub) call(ctx context.Context, function func(context.Context) error) (err error) {
	ctx, cancel := context.WithTimeout(ctx, h.timing.call)
	defer cancel()
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return function(ctx)
}
