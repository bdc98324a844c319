package engine

import (
	"context"
	"errors"
	"os"

	"waggle/internal/db"
	"waggle/internal/hot"
)

// OnScratch lends use an offline engine like the one on g, over an empty store that is then thrown away.
func OnScratch(ctx context.Context, g Ground, use func(*Engine, *db.DB) error) (err error) {
	folder, err := os.MkdirTemp("", "waggle-scratch-")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(folder)) }()
	if g.Store, err = db.Open(ctx, db.Config{Folder: folder, Scratch: true}); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, g.Store.Close()) }()
	if g.Hot, err = hot.Open(ctx, "", g.Log); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, g.Hot.Close()) }()
	g.Offline, g.Search = true, nil
	scratch := New(g)
	defer scratch.Ledger.Close()
	return use(scratch, g.Store)
}
