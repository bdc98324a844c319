package main

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"
	"golang.org/x/sync/errgroup"
)

// rounds span more than one heartbeat interval, so that some of them meet the heartbeats.
const rounds = 15

// listeners are boardCount WebSocket clients.
type listeners struct {
	sockets []*websocket.Conn
	readers sync.WaitGroup
	awaited atomic.Pointer[round]
}

// round is one message, known by a mark in its text.
type round struct {
	mark         []byte
	heard        atomic.Int64
	messageBytes int
	most         time.Time
	all          chan struct{}
}

// delivery is the median of the rounds.
type delivery struct {
	// reached is the time until 99% had the message.
	reached      time.Duration
	messageBytes int
}

// listen connects them all. Close them even after an error.
func listen(url string, header func(i int) http.Header) (*listeners, error) {
	l := &listeners{sockets: make([]*websocket.Conn, boardCount)}
	var dialers errgroup.Group
	dialers.SetLimit(16)
	for i := range l.sockets {
		dialers.Go(func() error {
			socket, answer, err := websocket.DefaultDialer.Dial("ws"+strings.TrimPrefix(url, "http"), header(i))
			if err != nil {
				return fmt.Errorf("socket %d (is ulimit -n above %d?): %w", i, boardCount, err)
			}
			l.sockets[i] = socket
			l.readers.Go(func() { l.read(socket) })
			return answer.Body.Close()
		})
	}
	return l, dialers.Wait()
}

func (l *listeners) read(socket *websocket.Conn) {
	var message bytes.Buffer
	var last *round
	for {
		_, reader, err := socket.NextReader()
		if message.Reset(); err == nil {
			_, err = io.Copy(&message, reader)
		}
		if err != nil {
			return
		}
		if current := l.awaited.Load(); current != last && bytes.Contains(message.Bytes(), current.mark) {
			switch last = current; current.heard.Add(1) {
			case boardCount * 99 / 100:
				current.most, current.messageBytes = time.Now(), message.Len()
				current.all <- struct{}{}
			case boardCount:
				current.all <- struct{}{}
			}
		}
	}
}

// timeRounds has send cause one message with the mark in it, again and again. Every socket must get each.
func (l *listeners) timeRounds(send func(mark string) error) (delivery, error) {
	var results []delivery
	for i := range rounds {
		time.Sleep(quiet)
		current := &round{mark: fmt.Appendf(nil, "Round%02d", i), all: make(chan struct{}, 2)}
		l.awaited.Store(current)
		began := time.Now()
		if err := send(string(current.mark)); err != nil {
			return delivery{}, err
		}
		for range cap(current.all) {
			select {
			case <-current.all:
			case <-time.After(time.Minute):
				return delivery{}, fmt.Errorf("only %d sockets got a message", current.heard.Load())
			}
		}
		results = append(results, delivery{current.most.Sub(began), current.messageBytes})
	}
	slices.SortFunc(results, func(a, b delivery) int { return int(a.reached - b.reached) })
	return results[rounds/2], nil
}

func (l *listeners) close() {
	for _, socket := range l.sockets {
		if socket != nil {
			_ = socket.Close()
		}
	}
	l.readers.Wait()
}
