package engine

import (
	"context"
	"errors"

	"waggle/internal/db"
	"waggle/internal/hot"
)

// OnScratch lends use an offline engine like the one on g, over an empty store that is then thrown away.
func OnScratch(ctx context.Context, g Ground, use func(*Engine, *db.DB) error) error {
	return db.OnScratch(ctx, db.Config{}, func(store *db.DB) (err error) {
		if g.Hot, err = hot.Open(ctx, "", g.Log); err != nil {
			return err
		}
		defer func() { err = errors.Join(err, g.Hot.Close()) }()
		g.Store, g.Offline, g.Search = store, true, nil
		scratch := New(g)
		defer scratch.Ledger.Close()
		return use(scratch, store)
	})
}
