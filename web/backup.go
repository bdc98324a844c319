package web

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"waggle/internal/db"
	"waggle/models/backup"
)

type backupCommand struct {
	File string `arg:"" help:"Where to write it. An earlier backup there is replaced once the new one is whole."`
}

func (command backupCommand) Run(ctx context.Context, settings settings, term terminal) (err error) {
	if err := command.checkTarget(); err != nil {
		return err
	}
	config := settings.store()
	config.Existing, config.Unmigrated = true, true
	store, err := db.Open(ctx, config)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, store.Close()) }()
	partial, err := os.CreateTemp(filepath.Dir(command.File), ".waggle-backup-*")
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", command.File, err)
	}
	made, err := backup.Write(ctx, store, partial)
	if err = errors.Join(err, partial.Sync(), partial.Close()); err == nil {
		err = os.Rename(partial.Name(), command.File)
	}
	if err != nil {
		return errors.Join(err, os.Remove(partial.Name()))
	}
	_, err = fmt.Fprintf(term.out, "Wrote %s: %d rows of %d tables, in format %d.\n", command.File, made.Rows, made.Tables, made.Format)
	return err
}

// checkTarget keeps a slip of the hand from replacing something else, such as the store itself.
func (command backupCommand) checkTarget() error {
	if there, err := os.Stat(command.File); err != nil || there.Mode().IsRegular() && there.Size() == 0 {
		return nil
	}
	earlier, err := os.Open(command.File)
	if err != nil {
		return err
	}
	defer func() { _ = earlier.Close() }()
	if !backup.IsOne(earlier) {
		return fmt.Errorf("%s exists and is not a backup: choose another name", command.File)
	}
	return nil
}

type restoreCommand struct {
	File string `arg:"" help:"What waggle backup wrote."`
}

func (command restoreCommand) Run(ctx context.Context, settings settings, term terminal) error {
	file, err := os.Open(command.File)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	facts, err := file.Stat()
	if err != nil {
		return err
	}
	restored, err := backup.Restore(ctx, file, facts.Size(), settings.store())
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(term.out, "Restored %d rows of %d tables, as they were at %s.\n", restored.Rows, restored.Tables, restored.Made.Format(time.RFC3339))
	return err
}
