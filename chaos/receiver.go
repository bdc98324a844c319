package main

import (
	"cmp"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"sync"
	"sync/atomic"
	"time"
)

// receiver is the webhook endpoint.
type receiver struct {
	server *httptest.Server
	// hanging makes calls wait. Those are never answered, and do not count as received.
	hanging atomic.Bool
	hung    atomic.Int64

	mu sync.Mutex
	// events has a fact for each webhook-id.
	events  map[string]string
	repeats int
}

func startReceiver() *receiver {
	r := &receiver{events: map[string]string{}}
	r.server = httptest.NewServer(r)
	return r
}

func (r *receiver) close() {
	r.hanging.Store(false)
	r.server.Close()
}

func (r *receiver) ServeHTTP(w http.ResponseWriter, request *http.Request) {
	var message struct {
		Type string
		Data struct{ Operation, Participant, Award, Trip string }
	}
	if err := json.NewDecoder(request.Body).Decode(&message); err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	if r.hanging.Load() {
		for r.hung.Add(1); r.hanging.Load() && request.Context().Err() == nil; {
			time.Sleep(25 * time.Millisecond)
		}
		panic(http.ErrAbortHandler)
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	id, about := request.Header.Get("Webhook-Id"), message.Data
	if _, seen := r.events[id]; seen {
		r.repeats++
	}
	r.events[id] = fact(message.Type, cmp.Or(about.Award, about.Trip, about.Operation), about.Participant)
}

// received counts an event twice only if it came under two ids.
func (r *receiver) received() (events facts, repeats int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	events = facts{}
	for _, event := range r.events {
		events[event]++
	}
	return events, r.repeats
}

// forget drops one event, and gives it.
func (r *receiver) forget() string {
	r.mu.Lock()
	defer r.mu.Unlock()
	for id, event := range r.events {
		delete(r.events, id)
		return event
	}
	return ""
}
