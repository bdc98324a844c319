// Package media owns uploaded pictures. They live in SQL, so every node and every backup has them.
package media

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"
	"unicode"

	"gorm.io/gorm"

	"waggle/internal/cache"
	"waggle/internal/db"
	"waggle/internal/fault"
	"waggle/internal/i18n"
	"waggle/models/identity"
)

const (
	cachedBytes = 32 << 20
	// cachedFor is how long another node may go on serving a deleted picture.
	cachedFor        = time.Minute
	maxFileNameChars = 200
)

// Picture is a stored picture.
type Picture struct {
	ID, WorkspaceID int64
	// Name is a digest of the workspace and the upload, then the size and the format.
	// So it cannot be guessed, and what it names never changes.
	Name          string
	FileName      string
	Width, Height int
	Bytes         int64
	CreatedAt     time.Time
	// Content is empty, except in a picture from before there were pieces that nobody has opened since.
	Content []byte
}

// URL is the picture's path on this site.
func (p *Picture) URL() string { return PathPrefix + p.Name }

// Use is one place that shows a picture.
type Use struct {
	Label i18n.Text
	// Path is its console path, or empty.
	Path string
}

// Finder lists the places in a workspace whose settings hold text.
type Finder func(ctx context.Context, workspace int64, text string) ([]Use, error)

// Library keeps every workspace's pictures.
type Library struct {
	store   *db.DB
	finders []Finder
	cache   cache.Cache[string, File]
	studio  *studio
}

// New returns the pictures in store. The finders know where they are used.
func New(store *db.DB, finders ...Finder) *Library {
	return &Library{store, finders, cache.New[string, File](cache.Bounds{Size: cachedBytes, FreshFor: cachedFor}), newStudio()}
}

// Add stores a picture, whatever its file's name says that it is. The same one added twice is stored once.
func (l *Library) Add(ctx context.Context, actor identity.Actor, fileName string, file io.Reader) (*Picture, error) {
	upload, err := io.ReadAll(io.LimitReader(file, MaxBytes+1))
	if err != nil {
		return nil, err
	}
	developed, err := l.studio.develop(ctx, upload)
	if err != nil {
		return nil, err
	}
	digest := sha256.New()
	digest.Write(fmt.Appendf(nil, "%d/", actor.Workspace.ID))
	digest.Write(upload)
	picture := &Picture{
		WorkspaceID: actor.Workspace.ID, FileName: tidy(fileName), Content: []byte{},
		Name:  fmt.Sprintf("%x-%dx%d.%s", digest.Sum(nil)[:16], developed.size.X, developed.size.Y, developed.files[whole].format()),
		Width: developed.size.X, Height: developed.size.Y, Bytes: int64(len(developed.files[whole])),
	}
	err = l.store.Write(ctx, func(tx *gorm.DB) error {
		if err := tx.Create(picture).Error; err != nil {
			return err
		}
		return errors.Join(storePieces(tx, picture.ID, developed.files), actor.Record(tx, "media.uploaded", picture.FileName, nil, picture.summary()))
	})
	if db.IsDuplicate(err) {
		return l.Find(ctx, actor.Workspace.ID, picture.Name)
	}
	return picture, err
}

func (p *Picture) summary() map[string]any {
	return map[string]any{"url": p.URL(), "width": p.Width, "height": p.Height, "bytes": p.Bytes}
}

func tidy(fileName string) string {
	visible := []rune(strings.Join(strings.FieldsFunc(strings.ToValidUTF8(fileName, "?"), unicode.IsControl), " "))
	if len(visible) == 0 {
		return "picture"
	}
	return string(visible[:min(len(visible), maxFileNameChars)])
}

// Filter picks a page of pictures.
type Filter struct {
	// Search is part of the file's name.
	Search string
	// Before is the id of the last picture on the page before, or 0.
	Before int64
	Limit  int
}

// List gives a workspace's pictures, newest first, and the Before of the next page, or 0.
func (l *Library) List(ctx context.Context, workspace int64, filter Filter) (found []*Picture, next int64, err error) {
	query := db.Containing(l.store.Read(ctx).Omit("content").Where("workspace_id = ?", workspace), filter.Search, "file_name")
	if filter.Before > 0 {
		query = query.Where("id < ?", filter.Before)
	}
	if err = query.Order("id DESC").Limit(filter.Limit + 1).Find(&found).Error; len(found) > filter.Limit {
		found, next = found[:filter.Limit], found[filter.Limit-1].ID
	}
	return found, next, err
}

// Find is one of a workspace's pictures, or NotFound.
func (l *Library) Find(ctx context.Context, workspace int64, name string) (*Picture, error) {
	var found Picture
	return &found, db.Found(l.store.Read(ctx).Omit("content").Take(&found, "workspace_id = ? AND name = ?", workspace, name).Error)
}

// Uses lists the places that show the picture.
func (l *Library) Uses(ctx context.Context, picture *Picture) (uses []Use, err error) {
	// The digest alone also finds a link to one of the picture's variants.
	digest := picture.Name[:strings.IndexAny(picture.Name, "-.")]
	for _, find := range l.finders {
		found, err := find(ctx, picture.WorkspaceID, digest)
		if err != nil {
			return nil, err
		}
		uses = append(uses, found...)
	}
	return uses, nil
}

// Delete removes a picture that nothing uses.
func (l *Library) Delete(ctx context.Context, actor identity.Actor, name string) error {
	picture, err := l.Find(ctx, actor.Workspace.ID, name)
	if err != nil {
		return err
	}
	uses, err := l.Uses(ctx, picture)
	if err != nil {
		return err
	}
	if len(uses) > 0 {
		return fault.New(fault.Conflict, "media.error.used", "place", uses[0].Label)
	}
	err = l.store.Write(ctx, func(tx *gorm.DB) error {
		return errors.Join(tx.Delete(picture).Error, tx.Delete(&piece{}, "picture_id = ?", picture.ID).Error,
			actor.Record(tx, "media.deleted", picture.FileName, picture.summary(), nil))
	})
	l.cache.ForgetAll()
	return err
}
