package hot

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"os"
	"strconv"
	"sync"
	"time"

	"github.com/redis/go-redis/v9"
)

// quietLimit is how long the subscription may be silent before it is pinged, and then given up.
const quietLimit = time.Second

// envelope is a message between nodes.
type envelope struct {
	Node    string `json:"node"`
	Topic   string `json:"topic,omitempty"`
	Payload []byte `json:"payload,omitempty"`
	// Gap says that the sender was cut off, so the others may have missed its messages.
	Gap bool `json:"gap,omitempty"`
}

// redisBus carries all topics on one channel, so subscribing to a topic needs no round trip
// and misses nothing. A node's own messages never depend on Redis.
type redisBus struct {
	*memoryBus
	link    *link
	node    string
	channel string
}

// newRedisBus returns once the first attempt to subscribe has succeeded or failed.
func newRedisBus(ctx context.Context, link *link) *redisBus {
	// Channels ignore the database number, which is what keeps two installations apart.
	channel := redisKey("bus", strconv.Itoa(link.database))
	bus := &redisBus{memoryBus: newMemoryBus(), link: link, node: rand.Text(), channel: channel}
	tried := make(chan struct{})
	link.spawn(func(ctx context.Context) { bus.listen(ctx, sync.OnceFunc(func() { close(tried) })) })
	select {
	case <-tried:
	case <-ctx.Done():
	}
	return bus
}

func (b *redisBus) Publish(ctx context.Context, topic string, payload []byte) {
	b.memoryBus.Publish(ctx, topic, payload)
	b.send(ctx, envelope{Node: b.node, Topic: topic, Payload: payload})
}

func (b *redisBus) announceGap(ctx context.Context) { b.send(ctx, envelope{Node: b.node, Gap: true}) }

func (b *redisBus) send(ctx context.Context, message envelope) {
	_ = b.link.do(ctx, func(ctx context.Context) error {
		encoded, err := json.Marshal(message)
		if err != nil {
			return err
		}
		return b.link.client.Publish(ctx, b.channel, encoded).Err()
	})
}

func (b *redisBus) listen(ctx context.Context, tried func()) {
	onSubscribed := tried
	for {
		err := b.receive(ctx, onSubscribed)
		// The subscription alone may have been cut, so a probe decides whether this is an outage.
		if ctx.Err() == nil && b.link.do(ctx, b.link.probe) == nil {
			b.link.log.Debug("Redis subscription lost", "error", err)
		}
		tried()
		onSubscribed = b.reportGap
		if !pause(ctx) {
			return
		}
	}
}

// receive delivers the messages of one subscription, until it breaks or falls silent.
func (b *redisBus) receive(ctx context.Context, onSubscribed func()) error {
	subscription := b.link.client.Subscribe(ctx)
	defer subscription.Close()
	defer context.AfterFunc(ctx, func() { _ = subscription.Close() })()
	if err := subscription.Subscribe(ctx, b.channel); err != nil {
		return err
	}
	for awaitingReply := true; ; {
		received, err := subscription.ReceiveTimeout(ctx, quietLimit)
		if errors.Is(err, os.ErrDeadlineExceeded) && !awaitingReply {
			err, awaitingReply = subscription.Ping(ctx), true
		} else {
			awaitingReply = false
		}
		if err != nil {
			return err
		}
		switch received := received.(type) {
		case *redis.Subscription:
			onSubscribed()
			onSubscribed = b.reportGap
		case *redis.Message:
			b.deliver(ctx, received.Payload)
		}
	}
}

func (b *redisBus) deliver(ctx context.Context, encoded string) {
	var message envelope
	if json.Unmarshal([]byte(encoded), &message) != nil || message.Node == b.node {
		return
	}
	if message.Gap {
		b.reportGap()
		return
	}
	b.memoryBus.Publish(ctx, message.Topic, message.Payload)
}
