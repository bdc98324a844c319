package live

import (
	"bytes"
	"encoding/json"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"
)

// Staging is one rendering of a topic whose viewers see different things.
type Staging struct {
	// SceneOf gives the same Scene to viewers who see the same, so that they share their messages.
	SceneOf func(viewer int64) (*Scene, error)
	// Next, if set, is when to render again although nothing was changed.
	Next time.Time
}

// Part is one piece of a Scene. Its key is unique there.
type Part struct{ Key, Text string }

// Scene is what some viewers see. A socket is sent {"order": [keys], "parts": {key: text}}, with only
// the parts that differ from the last scene which it was sent, so one that skips a scene misses nothing.
type Scene struct {
	parts []Part
	// whole is set for a Render's result, which is sent as it is.
	whole  *websocket.PreparedMessage
	serial uint64

	mu sync.Mutex
	// since is by the earlier scene's serial. A pointer would keep every scene alive.
	since map[uint64]*websocket.PreparedMessage
}

var serials atomic.Uint64

// NewScene takes the parts in order.
func NewScene(parts ...Part) *Scene {
	return &Scene{parts: parts, serial: serials.Add(1), since: map[uint64]*websocket.PreparedMessage{}}
}

// prepare repairs the text, because a browser drops the connection on a text frame that is not UTF-8.
func prepare(text []byte) *websocket.PreparedMessage {
	message, _ := websocket.NewPreparedMessage(websocket.TextMessage, bytes.ToValidUTF8(text, []byte("\uFFFD"))) // it writes only to memory
	return message
}

// heartbeat is for browsers, which cannot see pings.
var heartbeat = prepare([]byte("{}"))

// after is the message for a socket that has sent, which may be nil. It is nil when nothing differs.
func (s *Scene) after(sent *Scene) *websocket.PreparedMessage {
	switch {
	case s == sent:
		return nil
	case s.whole != nil:
		return s.whole
	case sent == nil:
		sent = &Scene{}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	message, known := s.since[sent.serial]
	if known || sent.serial != 0 && slices.Equal(s.parts, sent.parts) {
		s.since[sent.serial] = message
		return message
	}
	order, changed := make([]string, len(s.parts)), map[string]string{}
	for i, part := range s.parts {
		if order[i] = part.Key; !slices.Contains(sent.parts, part) {
			changed[part.Key] = part.Text
		}
	}
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(map[string]any{"order": order, "parts": changed}) // strings always encode
	s.since[sent.serial] = prepare(text.Bytes())
	return s.since[sent.serial]
}
