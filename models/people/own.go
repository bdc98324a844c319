package people

import (
	"context"
	"maps"
	"slices"

	"gorm.io/gorm"

	"waggle/models/ledger"
)

// The names under which Waggle records its own events.
const (
	// Play has its campaign's slug as the item.
	Play = "play"
	// Order is a paid order and its amount. Each of its products is also a Purchase.
	Order    = "order"
	Purchase = "purchase"
)

// Subscriber is the name under which Follow subscribes.
const Subscriber = "people"

// Follow records the ledger's events of these names, as translate words those of one workspace.
// A workspace that has never used people's data costs nothing.
func (s *People) Follow(feed *ledger.Events, names []string, translate func(tx *gorm.DB, events []ledger.Event) ([]Event, error)) {
	following := func(tx *gorm.DB) (workspaces []int64, err error) {
		err = tx.Model(&state{}).Where("own_events = ? AND workspace_id <> ?", true, queueLock).Pluck("workspace_id", &workspaces).Error
		return workspaces, err
	}
	wants := func(tx *gorm.DB) ([]string, error) {
		if workspaces, err := following(tx); len(workspaces) == 0 {
			return nil, err
		}
		return names, nil
	}
	feed.Subscribe(Subscriber, wants, func(tx *gorm.DB, events []ledger.Event) error {
		workspaces, err := following(tx)
		if err != nil {
			return err
		}
		byWorkspace := map[int64][]ledger.Event{}
		for _, each := range events {
			if !each.Guest && slices.Contains(workspaces, each.Workspace) {
				byWorkspace[each.Workspace] = append(byWorkspace[each.Workspace], each)
			}
		}
		for _, workspace := range slices.Sorted(maps.Keys(byWorkspace)) {
			own, err := translate(tx, byWorkspace[workspace])
			if err == nil {
				err = withState(tx, workspace, func(at *state) error {
					_, err := addEvents(tx, at, own, s.on.Now())
					return err
				})
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
}

func (s *People) begin(ctx context.Context, workspace int64) error {
	return s.on.Store.Write(ctx, func(tx *gorm.DB) error {
		return withState(tx, workspace, func(*state) error { return nil })
	})
}
