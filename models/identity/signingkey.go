package identity

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/golang-jwt/jwt/v5"
	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/secret"
)

const (
	maxSigningKeys = 10
	kidChars       = 12
	// A token travels in an address, and so into logs and histories. The bound also catches an expiry in milliseconds.
	maxTokenHours = 24
	clockLeeway   = time.Minute
)

// SigningKey is a secret with which a host site vouches for its users. A workspace has several while it rotates them.
type SigningKey struct {
	Kid         string     `json:"kid" gorm:"primaryKey"`
	WorkspaceID int64      `json:"-"`
	Sealed      string     `json:"-"`
	CreatedAt   time.Time  `json:"createdAt"`
	UsedAt      *time.Time `json:"usedAt,omitempty" doc:"Up to ten minutes behind."`
}

func (k SigningKey) label() string { return "signing key " + k.Kid }

// Voucher is what a valid token says.
type Voucher struct {
	Participant Participant
	// Kid names the key that signed it.
	Kid string
	// Claims are all its claims, of which some may fill a profile.
	Claims *doc.Node
}

// SigningKeys keeps every workspace's signing keys, encrypted.
type SigningKeys struct {
	store       *db.DB
	secret      *secret.Secret
	now         func() time.Time
	byWorkspace recent[int64, []SigningKey]
}

// NewSigningKeys returns the keys in store.
func NewSigningKeys(store *db.DB, root *secret.Secret, now func() time.Time) *SigningKeys {
	keys := &SigningKeys{store: store, secret: root, now: now}
	keys.byWorkspace = newRecent(keys.List)
	return keys
}

// List gives a workspace's keys, newest first.
func (s *SigningKeys) List(ctx context.Context, workspace int64) ([]SigningKey, error) {
	found := []SigningKey{}
	err := s.store.Read(ctx).Where("workspace_id = ?", workspace).Order("created_at DESC").Find(&found).Error
	return found, err
}

// Create adds a key beside the others. The bytes of its text are the HMAC key, and are not shown again.
func (s *SigningKeys) Create(ctx context.Context, actor Actor) (key SigningKey, text string, err error) {
	text = rand.Text() + rand.Text()
	key = SigningKey{Kid: strings.ToLower(rand.Text()[:kidChars]), WorkspaceID: actor.Workspace.ID}
	key.Sealed = s.secret.Seal(key.label(), text)
	defer s.byWorkspace.Forget(actor.Workspace.ID)
	err = s.store.Write(ctx, func(tx *gorm.DB) error {
		if err := checkRoom(tx, actor.Workspace.ID, &SigningKey{}, maxSigningKeys); err != nil {
			return err
		}
		if err := tx.Create(&key).Error; err != nil {
			return err
		}
		return actor.Record(tx, "signingKey.created", key.Kid, nil, nil)
	})
	return key, text, err
}

// Retire deletes a key: at once on this node, and within a second on the others.
func (s *SigningKeys) Retire(ctx context.Context, actor Actor, kid string) error {
	defer s.byWorkspace.Forget(actor.Workspace.ID)
	return s.store.Write(ctx, func(tx *gorm.DB) error {
		var key SigningKey
		if err := db.ForUpdate(tx).Where("workspace_id = ? AND kid = ?", actor.Workspace.ID, kid).Take(&key).Error; err != nil {
			return db.Found(err)
		}
		if err := tx.Delete(&key).Error; err != nil {
			return err
		}
		return actor.Record(tx, "signingKey.retired", kid, nil, nil)
	})
}

// Find is a workspace's key as of at most a second ago, or an Invalid fault.
func (s *SigningKeys) Find(ctx context.Context, workspace int64, kid string) (SigningKey, error) {
	keys, err := s.byWorkspace.get(ctx, workspace)
	if err != nil {
		return SigningKey{}, err
	}
	if at := slices.IndexFunc(keys, func(key SigningKey) bool { return key.Kid == kid }); at >= 0 {
		return keys[at], nil
	}
	return SigningKey{}, fault.InField("kid", "token.error.kid")
}

// Verify checks a host's token. Each fault names the part of the token that is wrong.
func (s *SigningKeys) Verify(ctx context.Context, workspace int64, token string) (Voucher, error) {
	var key SigningKey
	var keyErr error
	claims := jwt.MapClaims{}
	parsed, err := jwt.ParseWithClaims(token, claims, func(unverified *jwt.Token) (any, error) {
		kid, _ := unverified.Header["kid"].(string)
		var text string
		if key, keyErr = s.Find(ctx, workspace, kid); keyErr == nil {
			text, keyErr = s.secret.Open(key.label(), key.Sealed)
		}
		return []byte(text), keyErr
	}, jwt.WithValidMethods([]string{jwt.SigningMethodHS256.Name}), jwt.WithExpirationRequired(),
		jwt.WithLeeway(clockLeeway), jwt.WithTimeFunc(s.now), jwt.WithJSONNumber())
	if keyErr != nil {
		return Voucher{}, keyErr
	} else if err != nil {
		return Voucher{}, tokenFault(parsed, err).Because(err)
	}
	if expires, _ := claims.GetExpirationTime(); expires.Sub(s.now()) > maxTokenHours*time.Hour+clockLeeway {
		return Voucher{}, fault.InField("exp", "token.error.exp", "limit", maxTokenHours)
	}
	voucher, err := readClaims(claims)
	if err == nil {
		voucher.Kid = key.Kid
		noteUse(ctx, s.store, &SigningKey{Kid: key.Kid}, key.UsedAt, s.now())
	}
	return voucher, err
}

func readClaims(claims jwt.MapClaims) (Voucher, error) {
	encoded, err := json.Marshal(claims)
	if err != nil {
		return Voucher{}, err
	}
	tree, err := doc.ParseJSON(encoded)
	if err != nil {
		return Voucher{}, err
	}
	// Many hosts write a numeric id as a number, whose digits are kept as they are.
	who, err := HostParticipant(tree.Get("sub").Scalar())
	if err != nil || tree.Get("sub").Kind == doc.Bool {
		return Voucher{}, fault.InField("sub", "participant.badId", "limit", MaxParticipantChars)
	}
	if strings.HasPrefix(who.ID, WeChatPrefix) { // some hosts let users choose their ids
		return Voucher{}, fault.InField("sub", "hosting.error.reservedId", "prefix", WeChatPrefix)
	}
	return Voucher{Participant: who, Claims: tree}, nil
}

func tokenFault(parsed *jwt.Token, err error) *fault.Error {
	switch {
	case errors.Is(err, jwt.ErrTokenMalformed):
		return fault.InField("token", "token.error.malformed")
	case parsed.Method != jwt.SigningMethodHS256:
		return fault.InField("alg", "token.error.alg")
	case errors.Is(err, jwt.ErrTokenSignatureInvalid):
		return fault.InField("token", "token.error.signature")
	case errors.Is(err, jwt.ErrTokenExpired):
		return fault.InField("exp", "token.error.expired")
	case errors.Is(err, jwt.ErrTokenNotValidYet):
		return fault.InField("nbf", "token.error.early")
	}
	return fault.InField("exp", "token.error.exp", "limit", maxTokenHours)
}
