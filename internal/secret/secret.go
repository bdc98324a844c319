// Package secret owns the installation's one secret, the keys derived from it, and the
// encryption of the secrets that Waggle stores.
package secret

import (
	"context"
	"crypto/aes"
	"crypto/cipher"
	"crypto/hkdf"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"errors"
	"fmt"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"waggle/internal/db"
)

const keyBytes = 32

// Secret is the root of every key. It is safe for concurrent use.
type Secret struct {
	text string
	box  cipher.AEAD
}

// record is the one row that ties a store to its secret.
type record struct {
	ID          int64
	Fingerprint string
	// Made is the secret itself, when Waggle made it and nobody has taken it into WAGGLE_SECRET.
	Made string
}

func (record) TableName() string { return "store_secret" }

// New is the secret with that text, tied to no store.
func New(text string) *Secret {
	s := &Secret{text: text}
	s.box = must(cipher.NewGCMWithRandomNonce(must(aes.NewCipher(s.Derive("stored secrets")))))
	return s
}

// Load gives the store's secret. A new store takes the configured one, or a random one when that
// is empty. Of nodes that start together, the first to write decides. Errors are single lines.
func Load(ctx context.Context, store *db.DB, configured string) (*Secret, error) {
	first := record{ID: 1, Fingerprint: New(configured).fingerprint()}
	if configured == "" {
		first.Made = rand.Text() + rand.Text()
		first.Fingerprint = New(first.Made).fingerprint()
	}
	var stored record
	err := store.Write(ctx, func(tx *gorm.DB) error {
		if err := tx.Clauses(clause.OnConflict{DoNothing: true}).Create(&first).Error; err != nil {
			return err
		}
		if err := tx.Take(&stored).Error; err != nil || configured == "" || stored.Made != configured {
			return err
		}
		return tx.Model(&stored).Update("made", "").Error
	})
	switch {
	case err != nil:
		return nil, fmt.Errorf("cannot read the store's secret: %w", err)
	case configured == "" && stored.Made == "":
		return nil, errors.New("this store needs the WAGGLE_SECRET that it was made with, and none is set")
	case configured == "":
		return New(stored.Made), nil
	case stored.Fingerprint == first.Fingerprint:
		return New(configured), nil
	case stored.Made != "":
		return nil, errors.New("WAGGLE_SECRET is not the secret that this store made at its first start: set it to what `waggle show-secret` prints")
	}
	return nil, errors.New("WAGGLE_SECRET is not the secret that this store was made with")
}

// Made is the secret that Waggle made for the store, while the store still holds it.
func Made(ctx context.Context, store *db.DB) (string, error) {
	var stored record
	if err := store.Read(ctx).Limit(1).Find(&stored).Error; err != nil {
		return "", err
	}
	if stored.Made == "" {
		return "", errors.New("this store holds no secret: it uses WAGGLE_SECRET")
	}
	return stored.Made, nil
}

// Derive is a 32-byte key for one purpose, the same on every node. It tells nothing of another purpose's.
func (s *Secret) Derive(purpose string) []byte {
	return must(hkdf.Key(sha256.New, []byte(s.text), nil, purpose, keyBytes))
}

func (s *Secret) fingerprint() string { return hex.EncodeToString(s.Derive("fingerprint")) }

// Seal encrypts plain into URL-safe text. It opens only under the same label,
// so a sealed value that is copied to another row is of no use there.
func (s *Secret) Seal(label, plain string) string {
	return base64.RawURLEncoding.EncodeToString(s.box.Seal(nil, nil, []byte(plain), []byte(label)))
}

// Open reverses Seal.
func (s *Secret) Open(label, sealed string) (string, error) {
	encrypted, err := base64.RawURLEncoding.DecodeString(sealed)
	if err != nil {
		return "", fmt.Errorf("cannot decode %s: %w", label, err)
	}
	plain, err := s.box.Open(nil, nil, encrypted, []byte(label))
	if err != nil {
		return "", fmt.Errorf("cannot decrypt %s: %w", label, err)
	}
	return string(plain), nil
}

// must is for calls that fail only on a wrong key size.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
