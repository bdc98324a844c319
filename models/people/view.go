package people

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/sheet"
)

const (
	// followEvery is how often a node brings its warm indexes up to date, so that a play seldom has to.
	followEvery = 500 * time.Millisecond
	// staleAfter is the oldest view that a play accepts.
	staleAfter = 1500 * time.Millisecond
	// playWait is how long plays wait for a new index before they go on with the old one.
	playWait = 250 * time.Millisecond
	// maxWait is how long a query waits for an index that is not there yet.
	maxWait = 30 * time.Second
	// IdleAfter is when an index that nobody has asked is released.
	IdleAfter   = 30 * time.Minute
	loadTimeout = 15 * time.Minute
)

type freshness bool

const current, recent freshness = true, false

// view is a workspace's data at one moment, and the engine that answers for it. It never changes.
type view struct {
	state
	// checked is the real time just before the state was read.
	checked time.Time
	columns []Column
	byName  map[string]*Column
	zone    *time.Location
	chunks  int
	lists   map[string]listRow
	engine  engine
}

func sameName(a, b string) bool { return sheet.SameHeader(a, b) }

func (v *view) show(snapshot snapshotRow) (err error) {
	v.columns, v.chunks, v.byName = append([]Column{}, snapshot.Features...), snapshot.Chunks, map[string]*Column{}
	for i := range v.columns {
		v.columns[i].place = i + 1
		v.byName[v.columns[i].Name] = &v.columns[i]
	}
	if v.zone = time.UTC; snapshot.Zone != "" {
		v.zone, err = field.LoadZone(snapshot.Zone)
	}
	return err
}

// describe reads a view that has no engine yet. It takes from old what has not changed.
func (s *People) describe(ctx context.Context, workspace int64, old *view) (v *view, err error) {
	v = &view{checked: time.Now()}
	if v.state, err = readState(s.on.Store.Read(ctx), workspace); err != nil {
		return nil, err
	}
	if old != nil && old.SnapshotID == v.SnapshotID {
		v.columns, v.byName, v.zone, v.chunks = old.columns, old.byName, old.zone, old.chunks
	} else {
		var snapshot snapshotRow
		if err := s.on.Store.Read(ctx).Where("id = ?", v.SnapshotID).Find(&snapshot).Error; err != nil {
			return nil, err
		} else if err := v.show(snapshot); err != nil {
			return nil, err
		}
	}
	if old != nil && old.ListsSeq == v.ListsSeq {
		v.lists = old.lists
		return v, nil
	}
	lists, err := readLists(s.on.Store.Read(ctx), workspace)
	v.lists = map[string]listRow{}
	for _, each := range lists {
		if v.lists[*each.ListKey] = each; each.Seq > v.Seq { // it was put after the state was read
			return s.describe(ctx, workspace, old)
		}
	}
	return v, err
}

// handle is a node's hold on one workspace's index.
type handle struct {
	workspace int64
	view      atomic.Pointer[view]
	// changed is when this node last stored something, which even a play must see.
	changed atomic.Pointer[time.Time]
	// usedMilli is by Ground.Now.
	usedMilli                         atomic.Int64
	queries, queryMicros, buildMicros atomic.Int64

	mu      sync.Mutex
	running *refresh
}

// refresh is one try at bringing a view up to date, which all who need it share.
type refresh struct {
	began time.Time
	done  chan struct{}
	err   error
}

func (s *People) handleOf(workspace int64) *handle {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.handles[workspace] == nil {
		s.handles[workspace] = &handle{workspace: workspace}
	}
	return s.handles[workspace]
}

func (h *handle) book(began time.Time) {
	h.queries.Add(1)
	h.queryMicros.Add(time.Since(began).Microseconds())
}

func (s *People) viewOf(ctx context.Context, h *handle, need freshness) (*view, error) {
	h.usedMilli.Store(s.on.Now().UnixMilli())
	since := time.Now()
	if need == recent {
		since = since.Add(-staleAfter)
		if changed := h.changed.Load(); changed != nil && changed.After(since) {
			since = *changed
		}
	}
	for {
		have := h.view.Load()
		if have != nil && have.checked.After(since) {
			return have, nil
		}
		running := s.refresh(h)
		var impatient <-chan time.Time
		if need == recent && have != nil && (have.chunks > 1 || s.on.Search != nil) { // a small index is worth the wait
			impatient = time.After(playWait - time.Since(running.began))
		}
		select {
		case <-running.done:
			if running.err != nil {
				return nil, running.err
			}
		case <-impatient:
			return have, nil
		case <-time.After(maxWait):
			return nil, fault.New(fault.Overloaded, "people.error.warming").After(5 * time.Second)
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}

// refresh starts one unless one is under way. It outlives the caller, because a large index takes longer than a request may wait.
func (s *People) refresh(h *handle) *refresh {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.running != nil {
		return h.running
	}
	running := &refresh{began: time.Now(), done: make(chan struct{})}
	h.running = running
	go func() {
		ctx, cancel := context.WithTimeout(context.Background(), loadTimeout)
		defer cancel()
		next, err := s.nextView(ctx, h)
		if errors.Is(err, errRetired) {
			next, err = s.nextView(ctx, h)
		}
		h.mu.Lock()
		defer h.mu.Unlock()
		if running.err, h.running = err, nil; err == nil {
			h.view.Store(next)
		}
		close(running.done)
	}()
	return running
}

func (s *People) nextView(ctx context.Context, h *handle) (*view, error) {
	old := h.view.Load()
	v, err := s.describe(ctx, h.workspace, old)
	if err != nil {
		return nil, err
	}
	if v.Token == "" { // from its first query on, the workspace's own plays are recorded
		if err := s.begin(ctx, h.workspace); err != nil {
			return nil, err
		}
		return s.nextView(ctx, h)
	}
	if s.on.Search != nil {
		return s.onSearch(ctx, h, v, old)
	}
	var index *memory
	if old != nil && old.Edition == v.Edition && old.ErasedSeq == v.ErasedSeq {
		index = old.engine.(embedded).memory
	}
	if old == nil || old.Seq != v.Seq || index == nil {
		defer func() { h.buildMicros.Add(time.Since(v.checked).Microseconds()) }()
	}
	// A daily reload is what gives back the room of events past their retention.
	if now := s.on.Now(); index == nil || now.Sub(index.loaded) > day {
		if index, err = loadMemory(ctx, s.on.Store.Read, v, now); err != nil {
			return nil, err
		}
	}
	if err := index.catchUp(ctx, s.on.Store.Read, v); err != nil {
		return nil, err
	}
	v.engine = embedded{index, v, index.listsOf(v)}
	return v, nil
}

// Warm makes the workspace's index ready on this node, if it has any people's data.
func (s *People) Warm(ctx context.Context, workspace int64) error {
	at, err := readState(s.on.Store.Read(ctx), workspace)
	if err == nil && at.Token != "" {
		_, err = s.viewOf(ctx, s.handleOf(workspace), current)
	}
	return err
}
