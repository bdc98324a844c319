package audience

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"time"

	"gorm.io/gorm"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/job"
	"waggle/models/identity"
	"waggle/models/lookalike"
	"waggle/models/people"
)

const searchJob = "audiences.search"

// Lookalike says whom to find more of: an audience, a shop's buyers, or the buyers of some items. Its JSON is a stored format.
type Lookalike struct {
	Audience  string         `json:"audience,omitempty" field:"ref=audience,open"`
	Shop      string         `json:"shop,omitempty" field:"max=128,ref=shop"`
	Items     []string       `json:"items,omitempty" field:"max=5000"`
	Event     string         `json:"event" field:"max=64,ref=event,default=purchase"`
	Within    field.Duration `json:"within" field:"default=365d"`
	Size      int            `json:"size" field:"min=1,max=1000000,default=1000"`
	Operators *doc.Node      `json:"operators,omitempty" field:"hidden"`
}

// LookalikeSchema describes Lookalike.
func LookalikeSchema() field.Typed[Lookalike] { return field.For[Lookalike]("lookalike") }

// checkLookalike gives the settings with their defaults.
func (s *Audiences) checkLookalike(ctx context.Context, next Audience) (*doc.Node, error) {
	written := next.Settings.Lookalike
	own, err := LookalikeSchema().Read(written, field.Scope{})
	_, tidy, unread := s.Operators.Read(own.Operators, field.Scope{})
	if own.Operators, err = tidy, errors.Join(err, unread); err != nil {
		return nil, err
	}
	if min(len(own.Audience), 1)+min(len(own.Shop), 1)+min(len(own.Items), 1) != 1 {
		return nil, written.FaultAt("audience", "lookalike.error.oneSeed")
	} else if own.Audience == next.Slug {
		return nil, written.FaultAt("audience", "lookalike.error.itself")
	}
	refs, err := s.Refs(ctx, next.WorkspaceID)
	for _, named := range s.operatorRefs(next, ScoresRef) {
		if !slices.Contains(refs[ScoresRef], field.Option{Value: named.Scalar(), Label: named.Scalar()}) {
			err = errors.Join(err, named.Fault("lookalike.error.noScores", "key", named.Scalar()))
		}
	}
	_, noShop := s.itemsOf(ctx, next.WorkspaceID, own)
	return doc.From(own), errors.Join(err, noShop)
}

func (s *Audiences) itemsOf(ctx context.Context, workspace int64, own Lookalike) ([]string, error) {
	if own.Shop == "" {
		return own.Items, nil
	}
	items, err := s.on.ProductsOf(ctx, workspace, own.Shop)
	if fault.Is(err, fault.NotFound) {
		err = fault.InField("lookalike.shop", "lookalike.error.noShop", "id", own.Shop)
	}
	return items, err
}

func (s *Audiences) enqueue(tx *gorm.DB, a *Audience) (err error) {
	a.Build.Job, err = s.on.Jobs.Enqueue(tx, job.Spec{Workspace: a.WorkspaceID, Kind: searchJob, Payload: a.Slug})
	return err
}

// Refresh searches for a look-alike audience's members again. It keeps those that it has until the job is done.
func (s *Audiences) Refresh(ctx context.Context, actor identity.Actor, key string) (started int64, err error) {
	err = s.write(ctx, actor.Workspace.ID, func(tx *gorm.DB) error {
		found, err := find(tx, actor.Workspace.ID, key)
		if err != nil {
			return err
		} else if found.Kind != ByLookalike {
			return fault.New(fault.Invalid, "lookalike.error.notOne", "name", found.Settings.Name)
		}
		err = errors.Join(s.enqueue(tx, &found), s.store(tx, &found), actor.Record(tx, "audience.refreshed", found.Settings.Name, nil, nil))
		started = found.Build.Job
		return err
	})
	return started, err
}

// awaiting finds the audience that still wants this job's result. An edit or a deletion meanwhile has made it of no use.
func awaiting(tx *gorm.DB, run *job.Job) (found Audience, wanted bool, err error) {
	var key string
	if err = run.Decode(&key); err == nil {
		found, err = find(tx, run.Workspace, key)
	}
	if fault.Is(err, fault.NotFound) {
		return Audience{WorkspaceID: run.Workspace, Slug: key}, false, nil
	}
	return found, err == nil && found.Build.Job == run.ID, err
}

func (s *Audiences) search(ctx context.Context, run *job.Job) error {
	found, wanted, err := awaiting(s.on.Store.Read(ctx), run)
	if !wanted {
		return err
	}
	entries, report, err := s.find(ctx, found)
	if err != nil {
		return err
	}
	if _, wanted, err = awaiting(s.on.Store.Read(ctx), run); !wanted {
		return err
	}
	if err := s.on.People.PutList(ctx, run.Workspace, found.Slug, entries); err != nil {
		return err
	}
	run.Progress(report.Kept, report.Recalled-report.Kept)
	err = s.write(ctx, run.Workspace, func(tx *gorm.DB) (err error) {
		if found, wanted, err = awaiting(tx, run); !wanted {
			return err
		}
		found.Build = Build{At: s.on.Now().UTC(), Listed: report.Kept, Job: run.ID, Report: &report}
		return s.store(tx, &found)
	})
	if err == nil && found.Kind == "" { // it was deleted while its list was being stored
		err = s.on.People.DeleteList(ctx, run.Workspace, found.Slug)
	}
	return err
}

func (s *Audiences) find(ctx context.Context, a Audience) ([]people.ListEntry, lookalike.Report, error) {
	own, err := LookalikeSchema().Read(a.Settings.Lookalike, field.Scope{})
	search := lookalike.Search{Audience: own.Audience, Size: own.Size, Now: s.on.Now()}
	if err == nil {
		search.Operators, _, err = s.Operators.Read(own.Operators, field.Scope{})
	}
	if err == nil {
		search.Items, err = s.itemsOf(ctx, a.WorkspaceID, own)
	}
	if err != nil {
		return nil, lookalike.Report{}, err
	}
	found, report, err := lookalike.Find(ctx, source{s, a.WorkspaceID, own}, search)
	entries := make([]people.ListEntry, len(found))
	for i, each := range found {
		entries[i] = people.ListEntry{Participant: each.ID, Score: each.Score}
	}
	return entries, report, err
}

// source is a workspace, as a search sees it.
type source struct {
	audiences *Audiences
	workspace int64
	Lookalike
}

func (s source) History(ctx context.Context) (*lookalike.History, error) {
	history, on := &lookalike.History{}, s.audiences.on
	for event, err := range on.People.EventsNamed(ctx, s.workspace, s.Event, on.Now().Add(-s.Within.Value())) {
		if err != nil {
			return nil, err
		}
		history.Add(event.Participant, event.Item, event.At)
	}
	return history, nil
}

func (s source) Profiles(ctx context.Context, visit func(lookalike.Profile)) error {
	profile := lookalike.Profile{Numbers: map[string]float64{}, Texts: map[string]string{}}
	return s.audiences.eachPerson(ctx, s.workspace, people.Rule{}, func(person people.Person) error {
		clear(profile.Numbers)
		clear(profile.Texts)
		for name, value := range person.Features {
			switch value := value.(type) {
			case float64:
				profile.Numbers[name] = value
			case time.Time:
				profile.Numbers[name] = float64(value.Unix())
			case bool:
				profile.Texts[name] = strconv.FormatBool(value)
			case string:
				profile.Texts[name] = value
			}
		}
		profile.ID = person.ID
		visit(profile)
		return nil
	})
}

func (s source) Members(ctx context.Context, key string) (lookalike.Set, error) {
	// Another node may have saved it a moment ago.
	s.audiences.stamps.Forget(s.workspace)
	members := lookalike.Set{}
	for after := ""; ; {
		ids, next, err := s.audiences.Members(ctx, s.workspace, key, after, pageSize)
		for _, id := range ids {
			members[id] = true
		}
		if after = next; next == "" || err != nil {
			return members, err
		}
	}
}

func (s source) Scores(ctx context.Context, name string) (map[string]float64, error) {
	return s.audiences.scoresOf(ctx, s.workspace, name)
}
