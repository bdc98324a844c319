package media

import (
	"bytes"
	"context"
	"errors"
	"net/http"
	"slices"
	"strings"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/fault"
)

// pieceBytes keeps a statement under 4 MB, the smallest default of max_allowed_packet, even when escaping doubles it.
const pieceBytes = 1 << 20

// File is a picture or one of its variants, as it is served.
type File []byte

// MediaType is the type of the content. A WebP's variants are JPEG or PNG.
func (f File) MediaType() string { return http.DetectContentType(f) }

func (f File) format() string { return strings.TrimPrefix(f.MediaType(), "image/") }

// Weight is the room that the file takes in a cache.
func (f File) Weight() uint32 { return uint32(len(f)) }

type piece struct {
	ID, PictureID int64
	Width, Number int
	Content       []byte
}

func (piece) TableName() string { return "picture_pieces" }

func storePieces(tx *gorm.DB, picture int64, files map[int]File) error {
	for width, file := range files {
		for number, content := range slices.Collect(slices.Chunk(file, pieceBytes)) {
			if err := tx.Create(&piece{PictureID: picture, Width: width, Number: number, Content: content}).Error; err != nil {
				return err
			}
		}
	}
	return nil
}

// Open finds a picture or a variant by its name, which is all that anyone needs to see it. The result is shared.
func (l *Library) Open(ctx context.Context, name string) (File, error) {
	return l.cache.Get(ctx, name, func(ctx context.Context) (File, error) {
		name, width := splitVariant(name)
		var picture Picture
		if err := l.store.Read(ctx).Take(&picture, "name = ?", name).Error; err != nil {
			return nil, db.Found(err)
		}
		if len(picture.Content) > 0 {
			return l.adopt(ctx, &picture)
		}
		return l.read(ctx, picture.ID, width)
	})
}

// read falls back to the whole picture, because a variant that would save nothing is not stored.
func (l *Library) read(ctx context.Context, picture int64, width int) (File, error) {
	var pieces [][]byte
	err := l.store.Read(ctx).Model(&piece{}).Where("picture_id = ? AND width = ?", picture, width).Order("number").Pluck("content", &pieces).Error
	switch {
	case err != nil || len(pieces) > 0:
		return bytes.Join(pieces, nil), err
	case width == whole:
		return nil, fault.Of(fault.NotFound)
	}
	return l.read(ctx, picture, whole)
}

// adopt moves a picture that was stored as it came into pieces, upright and without its metadata.
func (l *Library) adopt(ctx context.Context, picture *Picture) (File, error) {
	developed, err := l.studio.develop(ctx, picture.Content)
	if fault.Is(err, fault.Invalid) { // it passed the checks of its day, and a page may show it
		return picture.Content, nil
	} else if err != nil {
		return nil, err
	}
	file := developed.files[whole]
	err = l.store.Write(context.WithoutCancel(ctx), func(tx *gorm.DB) error {
		changes := map[string]any{"content": []byte{}, "bytes": len(file), "width": developed.size.X, "height": developed.size.Y}
		return errors.Join(tx.Model(picture).Updates(changes).Error, storePieces(tx, picture.ID, map[int]File{whole: file}))
	})
	if db.IsDuplicate(err) { // another node was first
		return file, nil
	}
	return file, err
}
