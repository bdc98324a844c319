package campaign_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"waggle/internal/db"
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/testenv"
	"waggle/models/campaign"
	"waggle/models/identity"
	"waggle/models/trail"
)

func TestMain(m *testing.M) { testenv.Main(m) }

const november = "name: Wheel\nbegins: 2026-11-01\nends: 2026-12-01\n"

type shop struct {
	*campaign.Campaigns
	t     *testing.T
	store *db.DB
	actor identity.Actor
}

// open makes a node with a bus of its own, so that it hears nothing from another. It is 15 November 2026.
func open(t *testing.T, store *db.DB) shop {
	clock := testenv.NewClock(time.Date(2026, 11, 15, 0, 0, 0, 0, time.UTC))
	actor := identity.System(identity.Workspace{ID: 1, Timezone: "Asia/Shanghai"})
	return shop{campaign.New(store, testenv.Hot(t, "").Bus, clock.Now), t, store, actor}
}

func (s shop) parse(source string) *doc.Node {
	node, err := doc.ParseYAML([]byte(source))
	testenv.Require(s.t, err)
	return node
}

func (s shop) create(slug, source string) *campaign.Campaign {
	s.t.Helper()
	created, err := s.Create(s.t.Context(), s.actor, slug, s.parse(source))
	testenv.Require(s.t, err)
	return created
}

func (s shop) get(slug string) *campaign.Campaign {
	s.t.Helper()
	found, err := s.Get(s.t.Context(), 1, slug)
	testenv.Require(s.t, err)
	return found
}

func (s shop) setStatus(slug string, status campaign.Status) {
	s.t.Helper()
	_, err := s.SetStatus(s.t.Context(), s.actor, slug, status)
	testenv.Require(s.t, err)
}

func (s shop) configure(slug string, settings *doc.Node) error {
	_, err := s.Change(s.t.Context(), s.actor, slug, func(edit *campaign.Edit) error { return edit.Configure(settings) })
	return err
}

func (s shop) wantLog(want ...string) (entries []trail.Entry) {
	s.t.Helper()
	testenv.Require(s.t, s.store.Read(s.t.Context()).Where("workspace_id = 1").Order("id").Find(&entries).Error)
	if !slices.EqualFunc(entries, want, func(entry trail.Entry, action string) bool { return entry.Action == "campaign."+action }) {
		s.t.Fatalf("the audit log holds %+v, want %q", entries, want)
	}
	return entries
}

func TestTimesStayPutHoweverOftenTheyAreSaved(t *testing.T) {
	testenv.EachDB(t, func(t *testing.T, store *db.DB) {
		s := open(t, store)
		for slug, c := range map[string]struct{ settings, want string }{
			"workspace-zone": {"begins: 2026-11-01 00:00:00", "2026-10-31T16:00:00Z"},
			"with-offset":    {"timezone: Asia/Kolkata\nbegins: 2026-11-01T00:00:00Z", "2026-11-01T00:00:00Z"},
			"repeated-hour":  {"timezone: America/New_York\nbegins: 2026-11-01 01:30", "2026-11-01T05:30:00Z"},
			"skipped-hour":   {"timezone: Europe/Berlin\nbegins: 2026-03-29 02:30", "2026-03-29T01:30:00Z"},
		} {
			s.create(slug, "name: Wheel\nends: 2099-01-01\n"+c.settings)
			for saves := range 3 {
				stored := s.get(slug)
				if got := stored.Begins.UTC().Format(time.RFC3339); got != c.want {
					t.Fatalf("%s begins at %s after %d saves, want %s", slug, got, saves, c.want)
				}
				testenv.Require(t, s.configure(slug, doc.From(stored.Settings())))
			}
		}
		s.wantLog("created", "created", "created", "created")
	})
}

func TestARefusedEditLeavesNoTrace(t *testing.T) {
	testenv.EachDB(t, func(t *testing.T, store *db.DB) {
		s := open(t, store)
		before := s.create("wheel", november)
		renamed, refusal := strings.Replace(november, "Wheel", "Renamed", 1), errors.New("refused")
		for _, slug := range []string{"wheel", "new"} {
			if _, err := s.Put(t.Context(), s.actor, slug, s.parse(renamed), func(*campaign.Edit) error { return refusal }); !errors.Is(err, refusal) {
				t.Errorf("putting %s gave %v", slug, err)
			}
		}
		_, taken := s.Create(t.Context(), s.actor, "wheel", s.parse(renamed))
		backwards := s.configure("wheel", s.parse("name: Renamed\nbegins: 2026-11-01\nends: 2026-11-01"))
		for name, err := range map[string]error{"slug": taken, "ends": backwards} {
			if err == nil || fault.All(err)[0].Field != name {
				t.Errorf("got %v, want a fault in %s", err, name)
			}
		}
		all, err := s.List(t.Context(), 1, campaign.Filter{})
		if err != nil || len(all) != 1 || all[0].Settings() != before.Settings() || all[0].Revision != before.Revision {
			t.Errorf("the workspace now holds %+v (%v)", all, err)
		}
		s.wantLog("created")
	})
}

func TestEveryChangeIsLoggedAndOnlyDraftsAreDeleted(t *testing.T) {
	testenv.EachDB(t, func(t *testing.T, store *db.DB) {
		s := open(t, store)
		s.create("wheel", november)
		testenv.Require(t, s.configure("wheel", s.parse(november+"guests: true")))
		for _, status := range []campaign.Status{campaign.Live, campaign.Live, campaign.Paused} {
			s.setStatus("wheel", status)
		}
		if err := s.Delete(t.Context(), s.actor, "wheel"); !fault.Is(err, fault.Conflict) {
			t.Errorf("deleting a paused campaign gave %v", err)
		}
		s.create("draft", november)
		if err := s.Delete(t.Context(), identity.System(identity.Workspace{ID: 2}), "draft"); !fault.Is(err, fault.NotFound) {
			t.Errorf("deleting from another workspace gave %v", err)
		}
		testenv.Require(t, s.Delete(t.Context(), s.actor, "draft"))
		if _, err := s.Get(t.Context(), 1, "draft"); !fault.Is(err, fault.NotFound) {
			t.Errorf("reading the deleted draft gave %v", err)
		}
		changed := s.wantLog("created", "changed", "live", "paused", "created", "deleted")[1]
		if changed.Target != "Wheel" || !strings.Contains(changed.Before, `"guests":false`) || !strings.Contains(changed.After, `"guests":true`) {
			t.Errorf("the change was logged as %+v", changed)
		}
	})
}

func TestRacingEditsRunOneAtATime(t *testing.T) {
	testenv.EachDB(t, func(t *testing.T, store *db.DB) {
		const editors = 8
		s := open(t, store)
		var racing sync.WaitGroup
		for range editors {
			settings := s.parse(november)
			racing.Go(func() {
				if _, err := s.Put(t.Context(), s.actor, "wheel", settings, func(*campaign.Edit) error { return nil }); err != nil {
					t.Error(err)
				}
			})
		}
		racing.Wait()
		if got := s.get("wheel").Revision; got != editors {
			t.Errorf("%d edits made revision %d", editors, got)
		}
		s.wantLog("created")
	})
}

func TestCachesFollowAPause(t *testing.T) {
	testenv.EachDB(t, func(t *testing.T, store *db.DB) {
		here, elsewhere := open(t, store), open(t, store)
		here.create("wheel", november+"status: live")
		loads := 0
		memo := campaign.NewMemo(func(_ context.Context, c *campaign.Campaign) (campaign.Status, error) {
			loads++
			return c.Status, nil
		})
		status := func(node shop) campaign.Status {
			cached, err := node.Cached(t.Context(), 1, "wheel")
			testenv.Require(t, err)
			derived, err := memo.Get(t.Context(), cached)
			testenv.Require(t, err)
			return derived
		}
		if status(here) != campaign.Live || status(elsewhere) != campaign.Live || loads != 1 {
			t.Fatalf("the live campaign was derived %d times", loads)
		}
		here.setStatus("wheel", campaign.Paused)
		if got := status(here); got != campaign.Paused {
			t.Errorf("the node that paused it still sees %s", got)
		}
		testenv.Eventually(t, "a node that heard nothing sees the pause", func() bool { return status(elsewhere) == campaign.Paused })
		if _, err := here.Cached(t.Context(), 2, "wheel"); !fault.Is(err, fault.NotFound) {
			t.Errorf("another workspace's look-up gave %v", err)
		}
	})
}

func TestTheListAgreesWithEachCampaignsPhase(t *testing.T) {
	testenv.EachDB(t, func(t *testing.T, store *db.DB) {
		s := open(t, store)
		phases := map[campaign.Phase]string{
			campaign.PhaseDraft:     "begins: 2026-01-01\nends: 2026-02-01",
			campaign.PhaseScheduled: "status: live\nbegins: 2026-11-15 08:00:01\nends: 2026-12-01",
			campaign.PhaseLive:      "status: live\nbegins: 2026-11-15 08:00:00\nends: 2026-12-01",
			campaign.PhasePaused:    "status: paused\nbegins: 2026-11-01\nends: 2026-12-01",
			campaign.PhaseEnded:     "status: paused\nbegins: 2026-11-01\nends: 2026-11-15 08:00:00",
		}
		for phase, settings := range phases {
			s.create(string(phase), "name: Wheel\n"+settings)
		}
		for phase := range phases {
			found, err := s.List(t.Context(), 1, campaign.Filter{Phase: phase})
			if err != nil || len(found) != 1 || found[0].Slug != string(phase) || found[0].PhaseAt(time.Date(2026, 11, 15, 0, 0, 0, 0, time.UTC)) != phase {
				t.Errorf("the filter %s found %+v (%v)", phase, found, err)
			}
		}
	})
}
