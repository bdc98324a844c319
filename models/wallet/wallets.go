package wallet

import (
	"context"
	"errors"
	"io"
	"strconv"
	"time"

	"gorm.io/gorm"

	"waggle/internal/cache"
	"waggle/internal/db"
	"waggle/internal/i18n"
	"waggle/internal/sheet"
	"waggle/models/campaign"
	"waggle/models/grant"
	"waggle/models/identity"
	"waggle/models/ledger"
	"waggle/models/pricing"
	"waggle/models/step"
)

const (
	// pastKept is how many used and expired benefits a wallet still lists.
	pastKept       = 50
	cachedBenefits = 50_000
	cachedTerms    = 2000
)

// Wallets reads what participants hold.
type Wallets struct {
	store  *db.DB
	ledger *ledger.Ledger
	deals  pricing.Kinds
	now    func() time.Time
	terms  cache.Cache[string, *Terms]
	copies cache.Cache[version, Wallet]
}

// version is how any node knows whether its copy of a wallet is current. Whatever deletes a benefit must raise Changes.
type version struct {
	Holder         string
	Given, Changes int64
}

// New returns the wallets in store, whose coupons are of those kinds.
func New(store *db.DB, books *ledger.Ledger, deals pricing.Kinds, now func() time.Time) *Wallets {
	return &Wallets{
		store, books, deals, now,
		cache.New[string, *Terms](cache.Bounds{Size: cachedTerms}), cache.New[version, Wallet](cache.Bounds{Size: cachedBenefits, FreshFor: 10 * time.Minute}),
	}
}

// Wallet has every benefit of which something is left, soonest to expire first, and then the latest of the others. It is shared.
type Wallet []Benefit

// Weight is for the cache.
func (w Wallet) Weight() uint32 { return uint32(len(w) + 1) }

// Of always shows the participant's latest change, on any node. A wallet that has not changed costs one look at two indexes.
func (s *Wallets) Of(ctx context.Context, workspace int64, who identity.Participant) (Wallet, error) {
	holder := who.Holder(workspace)
	if holder == "" {
		return nil, nil
	}
	current, read := version{Holder: holder}, s.store.Read(ctx)
	changes := ledger.BalanceQuery(read, versionAccount(workspace, holder))
	err := read.Model(&Benefit{}).Select("COUNT(*), COALESCE((?), 0)", changes).Where("holder = ?", holder).Row().Scan(&current.Given, &current.Changes)
	if err != nil || current.Given == 0 {
		return nil, err
	}
	return s.copies.Get(ctx, current, func(ctx context.Context) (Wallet, error) {
		var open, past []Benefit
		err := s.store.Snapshot(ctx, func(tx *gorm.DB) error {
			// Plain comparisons of due_milli would tempt the planner to that index.
			return errors.Join(
				tx.Where("holder = ? AND amount > spent + lapsed", holder).Order("ends_milli, id").Find(&open).Error,
				tx.Where("holder = ? AND amount = spent + lapsed", holder).Order("id DESC").Limit(pastKept).Find(&past).Error,
			)
		})
		return s.withTerms(ctx, append(open, past...), err)
	})
}

func (s *Wallets) withTerms(ctx context.Context, found []Benefit, err error) ([]Benefit, error) {
	for i := 0; i < len(found) && err == nil; i++ {
		found[i].Terms, err = s.termsOf(ctx, &found[i])
	}
	if err != nil {
		return nil, err // a benefit without its terms is of no use to anyone
	}
	return found, nil
}

func (s *Wallets) find(ctx context.Context, query *gorm.DB) (found []Benefit, err error) {
	err = query.Find(&found).Error
	return s.withTerms(ctx, found, err)
}

// Find reads one benefit, or is NotFound.
func (s *Wallets) Find(ctx context.Context, id ledger.ID) (found Benefit, err error) {
	if err = s.store.Read(ctx).Take(&found, "id = ?", int64(id)).Error; err == nil {
		found.Terms, err = s.termsOf(ctx, &found)
	}
	return found, db.Found(err)
}

// Sum counts what can be used now of one kind, and adds up what is left of it.
func (w Wallet) Sum(kind string, now time.Time) (count, total int64) {
	for i := range w {
		if w[i].Kind == kind && w[i].StateAt(now) == Usable {
			count, total = count+1, total+w[i].Left()
		}
	}
	return count, total
}

// Grants lists a holder's benefits as grants.
func (s *Wallets) Grants(ctx context.Context, holder string, filter grant.Filter) (held []grant.Held, err error) {
	query := s.store.Read(ctx).Where("holder = ?", holder)
	if filter.Kind != "" {
		query = query.Where("kind = ?", filter.Kind)
	}
	found, err := s.find(ctx, filter.Apply(query, "id"))
	for i := 0; i < len(found) && err == nil; i++ {
		held = append(held, grant.Held{CampaignID: found[i].CampaignID, AtMilli: found[i].ID.Milli(), Granted: found[i].Granted()})
	}
	return held, err
}

// Write exports a campaign's benefits as CSV, with amounts in minor units.
func (s *Wallets) Write(ctx context.Context, c *campaign.Campaign, out io.Writer) error {
	header := []string{"id", "participant", "guest", "kind", "key", "name", "state", "amount", "spent", "expired", "left", "givenAt", "expires"}
	number, now := func(n int64) string { return strconv.FormatInt(n, 10) }, s.now()
	moment := func(milli int64) string { return time.UnixMilli(milli).In(c.Zone()).Format(time.RFC3339) }
	return sheet.WritePages(out, header, func(before ledger.ID) (rows [][]string, last ledger.ID, err error) {
		found, err := s.find(ctx, grant.Filter{Campaign: c.ID, Before: before, Limit: sheet.PageRows}.Apply(s.store.Read(ctx), "id"))
		for i := 0; i < len(found) && err == nil; i++ {
			b := &found[i]
			last, rows = b.ID, append(rows, []string{
				b.ID.String(), b.Participant, strconv.FormatBool(b.Guest), b.Kind, b.Part, b.Label(), string(b.StateAt(now)),
				number(b.Amount), number(b.Spent), number(b.Lapsed), number(b.Left()), moment(b.ID.Milli()), moment(b.EndsMilli),
			})
		}
		return rows, last, err
	})
}

// Any reports whether a workspace has ever given a benefit.
func Any(tx *gorm.DB, workspace int64) (bool, error) {
	var ids []int64
	err := tx.Model(&Benefit{}).Where("workspace_id = ?", workspace).Limit(1).Pluck("id", &ids).Error
	return len(ids) > 0, err
}

// MergePart is the wallets' share when a guest signs in.
func MergePart() step.MergePart {
	return step.MergePart{Rows: func(tx *gorm.DB, m *step.Merge) error { return m.HandOver(tx.Table(benefitsTable.Name)) }}
}

// Audit is the ledger.Check that compares each benefit with its account.
func Audit(tx *gorm.DB, report *ledger.Report) error {
	var some []Benefit
	return tx.Select("id", "workspace_id", "amount", "spent", "lapsed").FindInBatches(&some, sheet.PageRows, func(*gorm.DB, int) error {
		gone := make(map[ledger.Account]int64, len(some))
		for _, b := range some {
			if gone[goneAccount(b.WorkspaceID, b.ID)] = b.Spent + b.Lapsed; b.Left() < 0 || b.Spent < 0 {
				report.Differ(goneAccount(b.WorkspaceID, b.ID).Subject(), "books.overspent", "amount", b.Amount, "spent", b.Spent, "lapsed", b.Lapsed)
			}
		}
		return report.Compare(tx, i18n.M("books.rows.gone"), gone)
	}).Error
}
