package hot

import (
	"bytes"
	"context"
	"maps"
	"slices"
	"sync"
)

type subscriber struct {
	onMessage func([]byte)
	onGap     func()
}

// memoryBus reaches the subscribers of one node. It calls them outside its lock,
// so they may publish, subscribe and cancel.
type memoryBus struct {
	mu     sync.RWMutex
	topics map[string]map[*subscriber]struct{}
}

func newMemoryBus() *memoryBus {
	return &memoryBus{topics: map[string]map[*subscriber]struct{}{}}
}

func (b *memoryBus) Publish(_ context.Context, topic string, payload []byte) {
	b.mu.RLock()
	audience := slices.Collect(maps.Keys(b.topics[topic]))
	b.mu.RUnlock()
	payload = bytes.Clone(payload)
	for _, each := range audience {
		each.onMessage(payload)
	}
}

func (b *memoryBus) Subscribe(topic string, onMessage func([]byte), onGap func()) (cancel func()) {
	added := &subscriber{onMessage, onGap}
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.topics[topic] == nil {
		b.topics[topic] = map[*subscriber]struct{}{}
	}
	b.topics[topic][added] = struct{}{}
	return func() {
		b.mu.Lock()
		defer b.mu.Unlock()
		delete(b.topics[topic], added)
		if len(b.topics[topic]) == 0 {
			delete(b.topics, topic)
		}
	}
}

func (b *memoryBus) reportGap() {
	var everyone []*subscriber
	b.mu.RLock()
	for _, audience := range b.topics {
		everyone = slices.AppendSeq(everyone, maps.Keys(audience))
	}
	b.mu.RUnlock()
	for _, each := range everyone {
		if each.onGap != nil {
			each.onGap()
		}
	}
}
