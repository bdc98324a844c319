package reconcile

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"waggle/internal/db"
	"waggle/internal/i18n"
	"waggle/models/campaign"
	"waggle/models/catalog"
	"waggle/models/identity"
	"waggle/models/ledger"
	"waggle/models/people"
	"waggle/models/pool"
)

// round holds what the checks of all workspaces share, for one call of RunDue.
type round struct {
	audited sync.Once
	report  ledger.Report
	err     error
}

type roundKey struct{}

func withRound(ctx context.Context) context.Context {
	return context.WithValue(ctx, roundKey{}, &round{})
}

// Books is `waggle audit` for one workspace. What cannot be placed goes to the first workspace.
func Books(store *db.DB, checks ...ledger.Check) Check {
	return Check{Key: "books", Every: 24 * time.Hour, Run: func(ctx context.Context, workspace identity.Workspace) (outcome Outcome, err error) {
		shared := ctx.Value(roundKey{}).(*round)
		shared.audited.Do(func() { shared.report, shared.err = ledger.Audit(ctx, store, checks...) })
		for _, each := range shared.report.Differences {
			if each.Workspace == workspace.ID || each.Workspace == 0 && workspace.Slug == identity.MainWorkspace {
				outcome.Add(each.Name.In(i18n.English)+" "+each.Fact.Key, each.Text())
			}
		}
		outcome.Compared, err = ledger.CountAccounts(store.Read(ctx), workspace.ID)
		return outcome, errors.Join(shared.err, err)
	}}
}

// Copies compares the running campaigns' gates, and what the readers keep of them in caches, with SQL.
func Copies(campaigns *campaign.Campaigns, pools *pool.Pools, readers ...campaign.Reader) Check {
	look := func(ctx context.Context, workspace identity.Workspace, mend bool) (outcome Outcome, err error) {
		running, err := campaigns.Running(ctx, workspace.ID)
		for _, c := range running {
			stale, memos, unverified := campaigns.Verify(ctx, c, readers...)
			for _, kind := range stale {
				outcome.Add(fmt.Sprint(c.ID, "/", c.Revision, "/", kind), i18n.M("reconcile.stale", "campaign", c.Name, "part", kind))
			}
			if outcome.Compared, err = outcome.Compared+int64(memos), errors.Join(err, unverified); len(stale) > 0 {
				if mend {
					err = errors.Join(err, campaigns.Refresh(ctx, c))
				}
				continue // its pools may be among them
			}
			shut, gates, unread := pools.ShutGates(ctx, c, mend)
			for _, prize := range shut {
				outcome.Add(string(prize.StockAccount()), i18n.M("reconcile.shut", "campaign", c.Name, "prize", prize.Label()))
			}
			outcome.Compared, err = outcome.Compared+int64(gates), errors.Join(err, unread)
		}
		return outcome, err
	}
	return Check{
		Key: "copies", Every: 5 * time.Minute,
		Run: func(ctx context.Context, workspace identity.Workspace) (Outcome, error) {
			return look(ctx, workspace, false)
		},
		Repair: func(ctx context.Context, workspace identity.Workspace) error {
			_, err := look(ctx, workspace, true)
			return err
		},
	}
}

// PeopleIndex compares OpenSearch's index of people with SQL.
func PeopleIndex(all *people.People) Check {
	return Check{
		Key: "people-index", Every: time.Hour,
		Run: func(ctx context.Context, workspace identity.Workspace) (outcome Outcome, err error) {
			var difference i18n.Text
			if difference, outcome.Compared, err = all.CheckIndex(ctx, workspace.ID); difference.Key != "" {
				outcome.Add("index", difference)
			}
			return outcome, err
		},
		Repair: func(ctx context.Context, workspace identity.Workspace) error {
			return all.RebuildIndex(ctx, workspace.ID)
		},
	}
}

// ProductIndex compares OpenSearch's index of products with SQL.
func ProductIndex(products *catalog.Catalog) Check {
	return Check{
		Key: "product-index", Every: time.Hour,
		Run: func(ctx context.Context, workspace identity.Workspace) (outcome Outcome, err error) {
			var wrong int64
			if wrong, outcome.Compared, err = products.CheckIndex(ctx, workspace.ID); wrong > 0 {
				outcome.Add("index", i18n.M("reconcile.products", "wrong", wrong, "checked", outcome.Compared))
			}
			return outcome, err
		},
		Repair: func(ctx context.Context, workspace identity.Workspace) error {
			return products.RebuildIndex(ctx, workspace.ID)
		},
	}
}
