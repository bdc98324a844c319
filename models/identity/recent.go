package identity

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"time"

	"gorm.io/gorm"

	"waggle/internal/cache"
	"waggle/internal/db"
)

const (
	// freshFor is how long another node may go on accepting what was revoked.
	freshFor      = time.Second
	recentEntries = 10_000
	// usedAtStep is how far a key's time of last use may lag, to spare plays a write.
	usedAtStep = 10 * time.Minute
)

// recent keeps answers of SQL for freshFor, so that a play costs no query. Concurrent misses ask once.
type recent[K comparable, V any] struct {
	cache.Cache[K, V]
	load func(context.Context, K) (V, error)
}

func newRecent[K comparable, V any](load func(context.Context, K) (V, error)) recent[K, V] {
	return recent[K, V]{cache.New[K, V](cache.Bounds{Size: recentEntries, FreshFor: freshFor}), load}
}

func (r recent[K, V]) get(ctx context.Context, key K) (V, error) {
	if value, found := r.Peek(key); found {
		return value, nil
	}
	return r.Get(ctx, key, func(ctx context.Context) (V, error) { return r.load(ctx, key) })
}

// hashToken is how a session, a link or an API key is stored. They are long and random, so a fast hash is enough.
func hashToken(token string) string {
	digest := sha256.Sum256([]byte(token))
	return hex.EncodeToString(digest[:])
}

// noteUse sets the used_at of a key's row, unless it was set lately.
func noteUse(ctx context.Context, store *db.DB, row any, last *time.Time, now time.Time) {
	if last != nil && now.Sub(*last) < usedAtStep {
		return
	}
	// The time is only a hint for staff, so failing to write it must not fail the call.
	_ = store.Write(ctx, func(tx *gorm.DB) error { return tx.Model(row).Update("used_at", now.UTC()).Error })
}
