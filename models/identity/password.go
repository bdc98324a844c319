package identity

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"fmt"
	"time"

	"golang.org/x/crypto/argon2"

	"waggle/internal/fault"
)

// A stored hash states its own cost, so these can be raised.
const (
	hashKiB    = 12 << 10
	hashPasses = 3
	hashBytes  = 32
	saltBytes  = 16
	hashLayout = "argon2id m=%d t=%d %x %x"
	// hashesAtOnce bounds the memory and the cores that a rush of sign-ins takes from plays.
	hashesAtOnce = 2
	hashWait     = 5 * time.Second
)

// hasher holds one token for each hash under way.
type hasher chan struct{}

func (h hasher) hash(ctx context.Context, password string) (string, error) {
	salt := make([]byte, saltBytes)
	rand.Read(salt)
	key, err := h.stretch(ctx, password, salt, hashKiB, hashPasses)
	return fmt.Sprintf(hashLayout, hashKiB, hashPasses, salt, key), err
}

// matches takes as long for an empty hash, so that the time does not tell who has an account.
func (h hasher) matches(ctx context.Context, stored, password string) (bool, error) {
	if stored == "" {
		_, err := h.hash(ctx, password)
		return false, err
	}
	var kiB, passes uint32
	var salt, want []byte
	if _, err := fmt.Sscanf(stored, hashLayout, &kiB, &passes, &salt, &want); err != nil {
		return false, fmt.Errorf("a stored password hash is malformed: %w", err)
	}
	key, err := h.stretch(ctx, password, salt, kiB, passes)
	return subtle.ConstantTimeCompare(key, want) == 1, err
}

func (h hasher) stretch(ctx context.Context, password string, salt []byte, kiB, passes uint32) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, hashWait)
	defer cancel()
	select {
	case h <- struct{}{}:
		defer func() { <-h }()
		return argon2.IDKey([]byte(password), salt, passes, kiB, 1, hashBytes), nil
	case <-ctx.Done():
		return nil, fault.New(fault.Overloaded, "account.error.busy")
	}
}
