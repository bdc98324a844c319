package reconcile

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"

	"gorm.io/gorm"

	"waggle/internal/i18n"
	"waggle/models/checkout"
	"waggle/models/identity"
	"waggle/models/ledger"
	"waggle/models/pool"
	"waggle/models/step"
	"waggle/models/wallet"
)

const (
	// RecentKey is that of the check which follows the events.
	RecentKey = "recent"
	// claimsAtOnce suits both databases.
	claimsAtOnce = 240
)

// claim is what an event says is now in a table. Its JSON is a difference's subject, and so a stored format.
type claim struct {
	Table    string    `json:"table"`
	Campaign int64     `json:"campaign,omitempty"`
	ID       ledger.ID `json:"id,omitempty"`
	Order    string    `json:"order,omitempty"`
	Amount   int64     `json:"amount,omitempty"`
}

// Recent is the kind that looks, for each award, red packet and payment that an event reports, for its row.
func (s *Reconciler) Recent(events *ledger.Events) Check {
	events.Subscribe("reconcile", ledger.Named(pool.AwardIssued, step.RewardGranted, checkout.Paid.Event()), s.follow)
	return Check{Key: RecentKey, Run: func(ctx context.Context, workspace identity.Workspace) (Outcome, error) {
		known, err := current(s.store.Read(ctx), workspace.ID, RecentKey)
		claims := make([]claim, len(known))
		for i, each := range known {
			err = errors.Join(err, json.Unmarshal([]byte(each.Subject), &claims[i]))
		}
		if err != nil {
			return Outcome{}, err
		}
		return verify(s.store.Read(ctx), workspace.ID, claims)
	}}
}

func claimOf(event ledger.Event) (_ claim, err error) {
	switch {
	case event.Name == pool.AwardIssued:
		id, err := ledger.ParseID(event.Subject[strings.LastIndex(event.Subject, "/")+1:])
		return claim{Table: "awards", Campaign: event.Campaign, ID: id}, err
	case event.Name != step.RewardGranted:
		return claim{Table: "orders", Order: event.Subject}, nil
	case event.Subject == wallet.RedPacket:
		var granted struct{ ID ledger.ID }
		err = json.Unmarshal(event.Data, &granted)
		return claim{Table: "benefits", ID: granted.ID, Amount: event.Amount}, err
	}
	return claim{}, nil
}

func (s *Reconciler) follow(tx *gorm.DB, events []ledger.Event) error {
	claims := map[int64][]claim{}
	for _, event := range events {
		made, err := claimOf(event)
		if err != nil {
			return err
		} else if made.Table != "" {
			claims[event.Workspace] = append(claims[event.Workspace], made)
		}
	}
	for _, workspace := range slices.Sorted(maps.Keys(claims)) {
		outcome, unverified := verify(tx, workspace, claims[workspace])
		last, err := lockRun(tx, workspace, RecentKey)
		if err = errors.Join(err, unverified); err != nil {
			return err
		}
		if last.RanMilli, last.Compared = s.now().UnixMilli(), last.Compared+outcome.Compared; outcome.Found > 0 {
			last.DueMilli, last.Found = min(last.DueMilli, s.now().Add(RecheckAfter).UnixMilli()), last.Found+outcome.Found
		}
		if err := errors.Join(suspect(tx, workspace, RecentKey, outcome.Findings, s.now()), tx.Save(&last).Error); err != nil {
			return err
		}
	}
	return nil
}

func verify(tx *gorm.DB, workspace int64, claims []claim) (outcome Outcome, err error) {
	groups := map[claim][]claim{}
	for _, each := range claims {
		group := claim{Table: each.Table, Campaign: each.Campaign}
		groups[group] = append(groups[group], each)
	}
	for of, group := range groups {
		if of.Table == "awards" {
			if group, err = withoutStored(tx, group); err != nil {
				return outcome, err
			}
		}
		for some := range slices.Chunk(group, claimsAtOnce) {
			if err := sift(tx, workspace, some, &outcome); err != nil {
				return outcome, err
			}
		}
	}
	outcome.Compared = int64(len(claims))
	return outcome, nil
}

// withoutStored reads the stretch of ids in which a crowd's awards lie close together, which costs far less than seeking each.
func withoutStored(tx *gorm.DB, awards []claim) (left []claim, err error) {
	slices.SortFunc(awards, func(a, b claim) int { return cmp.Compare(a.ID, b.ID) })
	rows, err := tx.Raw("SELECT id FROM awards WHERE campaign_id = ? AND id BETWEEN ? AND ? ORDER BY id LIMIT ?",
		awards[0].Campaign, int64(awards[0].ID), int64(awards[len(awards)-1].ID), 2*len(awards)).Rows()
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	for stored := int64(0); rows.Next(); {
		if err := rows.Scan(&stored); err != nil {
			return nil, err
		}
		for ; len(awards) > 0 && int64(awards[0].ID) <= stored; awards = awards[1:] {
			if int64(awards[0].ID) < stored {
				left = append(left, awards[0])
			}
		}
	}
	return append(left, awards...), rows.Err()
}

// sift asks for totals, which cost little, and halves the claims until those that do not hold stand alone. They are all of one table and campaign.
func sift(tx *gorm.DB, workspace int64, claims []claim, outcome *Outcome) error {
	var stored, claimed struct{ Count, Amount int64 }
	first, keys := claims[0], make([]any, 0, len(claims)+1)
	for i, each := range claims {
		if keys, claimed.Count, claimed.Amount = append(keys, int64(each.ID)), claimed.Count+1, claimed.Amount+each.Amount; each.Order != "" {
			keys[i] = each.Order
		}
	}
	var query string
	among := " IN (?" + strings.Repeat(",?", len(keys)-1) + ")"
	switch first.Table {
	case "awards":
		query, keys = "SELECT COUNT(*), 0 FROM awards WHERE id"+among+" AND campaign_id = ?", append(keys, first.Campaign)
	case "benefits":
		query = "SELECT COUNT(*), COALESCE(SUM(amount), 0) FROM benefits WHERE id" + among
	default:
		query, keys = "SELECT COUNT(*), 0 FROM orders WHERE order_id"+among+" AND workspace_id = ? AND status IN ('paid', 'refunded')", append(keys, workspace)
	}
	if err := tx.Statement.ConnPool.QueryRowContext(tx.Statement.Context, query, keys...).Scan(&stored.Count, &stored.Amount); err != nil || stored == claimed {
		return err
	}
	if half := len(claims) / 2; half > 0 {
		return errors.Join(sift(tx, workspace, claims[:half], outcome), sift(tx, workspace, claims[half:], outcome))
	}
	subject, err := json.Marshal(first)
	if first.Order == "" {
		first.Order = first.ID.String()
	}
	outcome.Add(string(subject), i18n.M("reconcile.unstored."+first.Table, "id", first.Order))
	return err
}
