package trail_test

import (
	"slices"
	"testing"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/fault"
	"waggle/internal/testenv"
	"waggle/models/trail"
)

func TestMain(m *testing.M) { testenv.Main(m) }

func TestListSearchesOneWorkspace(t *testing.T) {
	testenv.EachDB(t, func(t *testing.T, store *db.DB) {
		for _, entry := range []trail.Entry{
			{WorkspaceID: 1, ActorName: "Admin", Action: "campaign.paused", Target: "100% off"},
			{WorkspaceID: 1, ActorName: "Operator", Action: "campaign.live", Target: "春节"},
			{WorkspaceID: 2, ActorName: "Admin", Action: "key.created", Target: "100% off"},
			{WorkspaceID: 1, ActorName: "Operator", Action: "key.created", Target: "Shop"},
		} {
			testenv.Require(t, store.Write(t.Context(), func(tx *gorm.DB) error { return trail.Record(tx, entry, nil, "state") }))
		}
		read := store.Read(t.Context())
		for _, each := range []struct {
			filter trail.Filter
			want   []int64
		}{
			{trail.Filter{}, []int64{4, 2, 1}},
			{trail.Filter{Before: 4, Brief: true}, []int64{2, 1}},
			{trail.Filter{Search: "%"}, []int64{1}},
			{trail.Filter{Search: "春"}, []int64{2}},
			{trail.Filter{Search: "admin", SearchActions: []string{"key.created"}}, []int64{4, 1}},
			{trail.Filter{Search: "operator", Action: "campaign.live"}, []int64{2}},
		} {
			each.filter.Limit = 10
			found, err := trail.List(read, 1, each.filter)
			var ids []int64
			for _, entry := range found {
				if ids = append(ids, entry.ID); (entry.After == "") != each.filter.Brief {
					t.Errorf("%+v gave the state %q", each.filter, entry.After)
				}
			}
			if err != nil || !slices.Equal(ids, each.want) {
				t.Errorf("%+v found %v, %v, want %v", each.filter, ids, err, each.want)
			}
		}
		if _, err := trail.Get(read, 1, 3); !fault.Is(err, fault.NotFound) {
			t.Errorf("another workspace's entry: %v", err)
		}
		if actions, err := trail.Actions(read, 2); err != nil || !slices.Equal(actions, []string{"key.created"}) {
			t.Errorf("actions are %v, %v", actions, err)
		}
	})
}

func TestChangesAreOnlyWhatDiffers(t *testing.T) {
	got := trail.Entry{
		Before: `{"name":"A","gone":true,"prizes":[{"key":"cup","stock":5}],"tags":["x"]}`,
		After:  `{"name":"A","prizes":[{"key":"cup","stock":9007199254740993},{"key":"hat"}],"tags":["x","y"]}`,
	}.Changes()
	want := []trail.Change{
		{Path: "prizes[0].stock", Before: "5", After: "9007199254740993"},
		{Path: "prizes[1].key", After: "hat"},
		{Path: "tags", Before: "x", After: "x\ny"},
		{Path: "gone", Before: "true"},
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	if got := (trail.Entry{}).Changes(); len(got) > 0 {
		t.Errorf("no states gave %q", got)
	}
}
