// Package media owns uploaded pictures. They live in SQL, so every node and every backup has them.
package media

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"image"
	_ "image/gif" // each of these registers its format with package image
	_ "image/jpeg"
	_ "image/png"
	"io"
	"path"
	"sync"
	"time"

	_ "golang.org/x/image/webp"
	"gorm.io/gorm"

	"waggle/internal/cache"
	"waggle/internal/db"
	"waggle/internal/fault"
	"waggle/models/identity"
)

// Limits on one picture.
const (
	MaxBytes  = 5 << 20
	MaxPixels = 25_000_000
)

// PathPrefix starts the address of every picture.
const PathPrefix = "/media/"

const cachedBytes = 32 << 20

// Picture is a stored picture.
type Picture struct {
	ID, WorkspaceID int64
	// Name is a digest of the workspace and the content, with the format as its extension.
	// So it cannot be guessed, and what it names never changes.
	Name          string
	Width, Height int
	Content       []byte
	CreatedAt     time.Time
}

// URL is the picture's path on this site.
func (p *Picture) URL() string { return PathPrefix + p.Name }

// MediaType is the type of the picture's content.
func (p *Picture) MediaType() string { return "image/" + path.Ext(p.Name)[1:] }

// Weight is the room that the picture takes in a cache.
func (p *Picture) Weight() uint32 { return uint32(len(p.Content)) }

// Library keeps every workspace's pictures.
type Library struct {
	store *db.DB
	cache cache.Cache[string, *Picture]
	// decoding lets one picture be decoded at a time: the largest takes over 100 MB.
	decoding sync.Mutex
}

// New returns the pictures in store.
func New(store *db.DB) *Library {
	return &Library{store: store, cache: cache.New[string, *Picture](cache.Bounds{Size: cachedBytes})}
}

// Add stores a picture, whatever its file was called. The same one added twice is stored once.
func (l *Library) Add(ctx context.Context, actor identity.Actor, file io.Reader) (*Picture, error) {
	content, err := io.ReadAll(io.LimitReader(file, MaxBytes+1))
	if err != nil {
		return nil, err
	}
	size, format, err := l.check(content)
	if err != nil {
		return nil, err
	}
	digest := sha256.Sum256(append(fmt.Appendf(nil, "%d/", actor.Workspace.ID), content...))
	picture := &Picture{
		WorkspaceID: actor.Workspace.ID, Name: hex.EncodeToString(digest[:16]) + "." + format,
		Width: size.Width, Height: size.Height, Content: content,
	}
	err = l.store.Write(ctx, func(tx *gorm.DB) error {
		if err := tx.Create(picture).Error; err != nil {
			return err
		}
		return actor.Record(tx, "media.uploaded", picture.Name, nil, map[string]int{"width": size.Width, "height": size.Height, "bytes": len(content)})
	})
	if err != nil && !db.IsDuplicate(err) {
		return nil, err
	}
	return picture, nil
}

func (l *Library) check(content []byte) (size image.Config, format string, err error) {
	if len(content) > MaxBytes {
		return size, "", fault.New(fault.TooLarge, "media.error.tooManyBytes", "limit", MaxBytes>>20)
	}
	if size, format, err = image.DecodeConfig(bytes.NewReader(content)); err != nil || size.Width == 0 || size.Height == 0 {
		return size, "", fault.New(fault.Invalid, "media.error.format").Because(err)
	}
	if int64(size.Width)*int64(size.Height) > MaxPixels {
		return size, "", fault.New(fault.TooLarge, "media.error.tooManyPixels", "width", size.Width, "height", size.Height, "limit", MaxPixels)
	}
	l.decoding.Lock()
	defer l.decoding.Unlock()
	if _, _, err := image.Decode(bytes.NewReader(content)); err != nil {
		return size, "", fault.New(fault.Invalid, "media.error.damaged").Because(err)
	}
	return size, format, nil
}

// Get finds a picture by its name, which is all that anyone needs to see it. The result is shared.
func (l *Library) Get(ctx context.Context, name string) (*Picture, error) {
	return l.cache.Get(ctx, name, func(ctx context.Context) (*Picture, error) {
		var found Picture
		return &found, db.Found(l.store.Read(ctx).Where("name = ?", name).Take(&found).Error)
	})
}
