package live

import (
	"bytes"
	"context"
	"fmt"
	"math/rand/v2"
	"runtime/debug"
	"slices"
	"time"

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
	members []*socket // guarded by hub.mu
	stale   chan struct{}
	stop    context.CancelFunc

	rendered []byte
	whole    *Scene
}

func (h *Hub) startFeed(source Subscription) *feed {
	ctx, stop := context.WithCancel(i18n.With(h.life, source.Lang))
	started := &feed{hub: h, source: source, stale: make(chan struct{}, 1), stop: stop}
	unsubscribe := h.bus.Subscribe(busTopic(source.Topic), func([]byte) { started.poke() }, started.poke)
	h.workers.Go(func() {
		defer unsubscribe()
		started.run(ctx)
	})
	return started
}

// add and remove are called with hub.mu held.
func (f *feed) add(member *socket) {
	member.place, f.members = len(f.members), append(f.members, member)
}

func (f *feed) remove(member *socket) {
	last := len(f.members) - 1
	f.members[member.place], f.members[last].place = f.members[last], member.place
	f.members = slices.Delete(f.members, last, last+1)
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
	var alarm <-chan time.Time
	for failing := false; ; {
		select {
		case <-ctx.Done():
			return
		case <-f.stale:
		case <-alarm:
		case <-ticks:
		}
		rest := f.hub.timing.coalesce
		if f.source.Stage != nil { // people race for what it shows, and its messages are small
			rest /= 4
		}
		next, err := f.refresh(ctx)
		if alarm = nil; !next.IsZero() {
			alarm = time.After(time.Until(next))
		}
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
// It starts at a random one, so nobody is always first. A shuffle would be slower, as neighbours are close in memory.
func (f *feed) refresh(ctx context.Context) (next time.Time, err error) {
	f.hub.mu.Lock()
	first := rand.N(max(len(f.members), 1))
	audience := slices.Concat(f.members[first:], f.members[:first])
	f.hub.mu.Unlock()

	err = f.hub.call(ctx, func(ctx context.Context) error {
		staging, err := f.stage(ctx)
		next = staging.Next
		for i := 0; i < len(audience) && err == nil; i++ {
			var scene *Scene
			if scene, err = staging.SceneOf(audience[i].wanted.Viewer); err == nil {
				audience[i].offer(scene)
			}
		}
		return err
	})
	return next, err
}

func (f *feed) stage(ctx context.Context) (Staging, error) {
	if f.source.Stage != nil {
		return f.source.Stage(ctx)
	}
	rendered, err := f.source.Render(ctx)
	if err == nil && (f.whole == nil || !bytes.Equal(rendered, f.rendered)) {
		f.whole, f.rendered = &Scene{whole: prepare(rendered)}, bytes.Clone(rendered)
	}
	return Staging{SceneOf: func(int64) (*Scene, error) { return f.whole, nil }}, err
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
