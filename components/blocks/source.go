package blocks

import (
	"context"
	"fmt"
	"time"

	"waggle/internal/fault"
	"waggle/models/campaign"
	"waggle/models/identity"
	"waggle/models/task"
)

// Source is one sort of data for live parts, such as the visitor's wallet. A key says which,
// such as a task's, and is empty where there is only one.
type Source[T any] struct {
	// Name is unique among sources.
	Name string
	// Sample stands in for the data in the builder and in previews. Nil means the zero T.
	Sample func(stage *Stage, key string, now time.Time) T
}

// Need names one piece of data. A page loads it once, however many blocks need it.
type Need struct{ Source, Key string }

// Need is what a Kind lists, so that its live part can call In.
func (s Source[T]) Need(key string) Need { return Need{s.Name, key} }

// In is the data that was loaded for a visit.
func (s Source[T]) In(visit *Visit, key string) T {
	data, loaded := visit.data[s.Need(key)].(T)
	if !loaded && visit.sample != nil && s.Sample != nil {
		return s.Sample(visit.sample, key, visit.Now)
	}
	return data
}

// Viewer is who is looking at a published page, and when.
type Viewer struct {
	Workspace identity.Workspace
	Campaign  *campaign.Campaign
	// Who is nobody for a visitor who has neither signed in nor played as a guest.
	Who identity.Participant
	// Device is the name that the browser gives itself, or empty.
	Device string
	Now    time.Time
	// Friend is the friend code in the page's address, unchecked.
	Friend string
}

// Loader reads one Source.
type Loader struct {
	source string
	load   func(context.Context, Viewer, string) (any, error)
}

// LoadedBy makes the source's Loader. It runs for each visitor on each refresh, so it should be one cheap read.
func (s Source[T]) LoadedBy(load func(ctx context.Context, viewer Viewer, key string) (T, error)) Loader {
	return Loader{s.Name, func(ctx context.Context, viewer Viewer, key string) (any, error) { return load(ctx, viewer, key) }}
}

// Loaders has a Loader for each source that the catalog's kinds need.
type Loaders []Loader

func (l Loaders) load(ctx context.Context, viewer Viewer, need Need) (any, error) {
	for _, each := range l {
		if each.source == need.Source {
			return each.load(ctx, viewer, need.Key)
		}
	}
	return nil, fmt.Errorf("no loader is registered for the source %q", need.Source)
}

// Visit loads what a page needs for one viewer.
func (l Loaders) Visit(ctx context.Context, viewer Viewer, needs []Need) (visit *Visit, err error) {
	visit = &Visit{Now: viewer.Now, Friend: viewer.Friend, Currency: viewer.Workspace.Currency, Demo: viewer.Workspace.Demo, data: make(map[Need]any, len(needs))}
	visit.SignedIn = viewer.Who.ID != "" && !viewer.Who.Guest
	visit.MustSignIn = !viewer.Campaign.Guests && !visit.SignedIn
	for _, need := range needs {
		if visit.data[need], err = l.load(ctx, viewer, need); err != nil {
			return nil, err
		}
	}
	return visit, nil
}

// Visit is one visitor's look at a page, at one moment. Source.In reads its data.
type Visit struct {
	Now time.Time
	// MustSignIn is set for nobody, where guests cannot play. SignIn leads to the host's login, if there is one.
	MustSignIn bool
	SignIn     string
	// SignedIn is false for nobody and for a guest.
	SignedIn bool
	// Friend is the friend code in the page's address, unchecked.
	Friend string
	// Page is the page's whole address, with no query.
	Page string
	// Currency is the workspace's, and empty in a sample.
	Currency string
	// Demo is set in the demo's workspace, which has a cashier of its own.
	Demo bool

	data   map[Need]any
	sample *Stage
}

// SampleVisit is what staff see in place of live data. It is made from the campaign's settings alone.
func (s *Stage) SampleVisit(now time.Time) *Visit { return &Visit{Now: now, SignedIn: true, sample: s} }

// PreviewVisit is a SampleVisit by a guest or by someone signed in, in which tasks open and close as they would.
func (s *Sheet) PreviewVisit(guest bool) *Visit {
	c, visit := s.Stage.Campaign, s.Stage.SampleVisit(s.Stage.Now)
	visit.SignedIn, visit.MustSignIn, visit.data = !guest, guest && !c.Guests, map[Need]any{}
	for key, each := range s.Stage.Tasks {
		visit.data[Standings().Need(key)] = Standing{Standing: task.Standing{Closed: fault.CodeOf(each.RefusalAt(c, visit.Now))}}
	}
	if visit.MustSignIn {
		visit.data[Awards().Need("")] = []Award(nil)
	}
	return visit
}
