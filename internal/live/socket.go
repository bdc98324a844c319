package live

import (
	"context"
	"sync"
	"time"

	"github.com/gorilla/websocket"

	"waggle/internal/i18n"
)

// maxIncomingBytes is small because clients have nothing to say.
const maxIncomingBytes = 512

// socket is one client. At rest it has one goroutine, the reader. Writing and checking borrow
// short-lived ones, which keeps the reader's stack small.
type socket struct {
	hub    *Hub
	conn   *websocket.Conn
	wanted Subscription

	mu      sync.Mutex
	latest  *websocket.PreparedMessage
	writing bool
	ended   bool
	timer   *time.Timer // the next check, or once ended, the forced close
	leave   func()      // nil until the first check has passed
	tasks   sync.WaitGroup
}

// serve returns when the connection is over and nothing uses it any more.
func (s *socket) serve() {
	stopWatching := context.AfterFunc(s.hub.life, func() { s.sayGoodbye(websocket.CloseGoingAway) })
	s.checkAfter(0)
	s.read()

	stopWatching()
	s.mu.Lock()
	s.ended = true
	s.timer.Stop()
	s.mu.Unlock()
	_ = s.conn.Close()
	s.tasks.Wait()
	if s.leave != nil {
		s.leave()
	}
}

func (s *socket) read() {
	heard := func(string) error { return s.conn.SetReadDeadline(time.Now().Add(s.hub.timing.silence)) }
	s.conn.SetReadLimit(maxIncomingBytes)
	s.conn.SetPongHandler(heard)
	for err := heard(""); err == nil; {
		_, _, err = s.conn.NextReader()
	}
}

func (s *socket) checkAfter(wait time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.ended {
		s.timer = time.AfterFunc(wait, func() {
			s.mu.Lock()
			defer s.mu.Unlock()
			if !s.ended {
				s.tasks.Go(s.check)
			}
		})
	}
}

// check admits the socket the first time, and pings it after that.
func (s *socket) check() {
	allowed := true
	err := s.hub.call(i18n.With(s.hub.life, s.wanted.Lang), func(ctx context.Context) error {
		allowed = s.wanted.Allowed == nil || s.wanted.Allowed(ctx)
		return ctx.Err()
	})
	switch {
	case s.hub.life.Err() != nil:
		return
	case err != nil:
		s.hub.log.Warn("cannot check access to a live topic", "topic", s.wanted.Topic, "error", err)
		s.sayGoodbye(websocket.CloseTryAgainLater)
	case !allowed:
		s.sayGoodbye(CloseRevoked)
	case s.leave == nil:
		s.leave = s.hub.join(s, s.wanted)
	default:
		// If this fails, so does the reader, for want of a pong.
		_ = s.conn.WriteControl(websocket.PingMessage, nil, time.Now().Add(s.hub.timing.write))
	}
	s.checkAfter(s.hub.timing.recheck)
}

// offer sends message unless the client has it. It never waits: a client that is behind skips to the latest.
func (s *socket) offer(message *websocket.PreparedMessage) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.ended || s.latest == message {
		return
	}
	s.latest = message
	if !s.writing {
		s.writing = true
		s.tasks.Go(s.write)
	}
}

func (s *socket) write() {
	for message := s.after(nil); message != nil; message = s.after(message) {
		_ = s.conn.SetWriteDeadline(time.Now().Add(s.hub.timing.write)) // only stores the time
		if s.conn.WritePreparedMessage(message) != nil {
			_ = s.conn.Close()
			return
		}
	}
}

// after gives the message that follows sent, or nil, which ends the writer's turn.
func (s *socket) after(sent *websocket.PreparedMessage) *websocket.PreparedMessage {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.ended || s.latest == sent {
		s.writing = false
		return nil
	}
	return s.latest
}

// sayGoodbye leaves the connection open for the client's reply, as a reset could wipe out the code.
func (s *socket) sayGoodbye(code int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.ended {
		return
	}
	s.ended = true
	if s.timer != nil {
		s.timer.Stop()
	}
	s.timer = time.AfterFunc(s.hub.timing.goodbye, func() { _ = s.conn.Close() })
	s.tasks.Go(func() {
		_ = s.conn.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(code, ""), time.Now().Add(s.hub.timing.goodbye))
	})
}
