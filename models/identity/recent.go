package identity

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"time"

	"github.com/maypok86/otter/v2"
	"gorm.io/gorm"

	"waggle/internal/db"
)

const (
	// freshFor is how long another node may go on accepting what was revoked.
	freshFor      = time.Second
	recentEntries = 10_000
	loadTimeout   = 5 * time.Second
	// usedAtStep is how far a key's time of last use may lag, to spare plays a write.
	usedAtStep = 10 * time.Minute
)

// recent keeps answers of SQL for freshFor, so that a play costs no query. Concurrent misses ask once.
type recent[K comparable, V any] struct {
	*otter.Cache[K, V]
	loader otter.Loader[K, V]
}

func newRecent[K comparable, V any](load func(context.Context, K) (V, error)) recent[K, V] {
	return recent[K, V]{
		otter.Must(&otter.Options[K, V]{MaximumSize: recentEntries, ExpiryCalculator: otter.ExpiryWriting[K, V](freshFor)}),
		otter.LoaderFunc[K, V](func(ctx context.Context, key K) (V, error) {
			// Other callers wait for this answer too, so the first one's end must not cancel it.
			ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), loadTimeout)
			defer cancel()
			return load(ctx, key)
		}),
	}
}

func (r recent[K, V]) get(ctx context.Context, key K) (V, error) { return r.Get(ctx, key, r.loader) }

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
