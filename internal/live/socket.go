package live

import (
	"cmp"
	"context"
	"sync"
	"time"

	"github.com/gorilla/websocket"

	"waggle/internal/i18n"
)

// maxIncomingBytes is small because clients have nothing to say.
const maxIncomingBytes = 512

// socket is one client. At rest it has one goroutine, the reader. Writing and checking borrow
// others, which keeps the reader's stack small.
type socket struct {
	hub    *Hub
	conn   *websocket.Conn
	wanted Subscription
	place  int // its index in its feed's members, guarded by hub.mu

	mu sync.Mutex
	// sent is the scene that the client has, or is being sent.
	latest, sent *Scene
	// beating asks the writer for a heartbeat.
	beating bool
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
		if s.wanted.Stage != nil {
			s.mu.Lock()
			s.beating = true
			s.startWriting()
			s.mu.Unlock()
		}
	}
	s.checkAfter(cmp.Or(s.wanted.Recheck, s.hub.timing.recheck))
}

// offer sends what the client lacks of the scene. It never waits: a client that is behind skips to the latest.
func (s *socket) offer(scene *Scene) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.latest = scene
	s.startWriting()
}

// startWriting and next are called with mu held.
func (s *socket) startWriting() {
	if s.writing {
		return
	}
	if message := s.next(); message != nil {
		s.tasks.Add(1)
		s.hub.writers.add(func() {
			defer s.tasks.Done()
			s.write(message)
		})
	}
}

// next gives the message that is due, or nil, which ends the writer's turn.
func (s *socket) next() (message *websocket.PreparedMessage) {
	if !s.ended && s.latest != nil {
		if message, s.sent = s.latest.after(s.sent), s.latest; message == nil && s.beating {
			message = heartbeat
		}
	}
	s.writing, s.beating = message != nil, false
	return message
}

func (s *socket) write(message *websocket.PreparedMessage) {
	for message != nil {
		_ = s.conn.SetWriteDeadline(time.Now().Add(s.hub.timing.write)) // only stores the time
		if s.conn.WritePreparedMessage(message) != nil {
			_ = s.conn.Close()
			return
		}
		s.mu.Lock()
		message = s.next()
		s.mu.Unlock()
	}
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
