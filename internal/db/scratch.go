package db

import (
	"context"
	"errors"
	"os"
)

// OnScratch lends use an empty embedded store that is then thrown away.
func OnScratch(ctx context.Context, config Config, use func(*DB) error) (err error) {
	if config.Folder, err = os.MkdirTemp("", "waggle-scratch-"); err != nil {
		return err
	}
	// A temporary folder that stays behind, as when a virus scanner holds its file, must not cost a finished backup.
	defer func() { _ = os.RemoveAll(config.Folder) }()
	config.Scratch = true
	store, err := Open(ctx, config)
	if err != nil {
		return err
	}
	return errors.Join(use(store), store.Close())
}
