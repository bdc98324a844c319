package identity

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"slices"
	"strings"
	"time"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/doc"
	"waggle/internal/fault"
)

const (
	// keyPrefix lets a person or a scanner recognise a leaked key.
	keyPrefix  = "wgl_"
	hintChars  = 4
	maxAPIKeys = 200
)

// APIKey is what is known of a key after it has been shown once.
type APIKey struct {
	ID          int64  `json:"id"`
	WorkspaceID int64  `json:"-"`
	TokenHash   string `json:"-"`
	Name        string `json:"name"`
	// Hint is the key's last characters.
	Hint      string       `json:"hint"`
	Scopes    []Permission `json:"scopes" gorm:"serializer:json"`
	CreatedAt time.Time    `json:"createdAt"`
	UsedAt    *time.Time   `json:"usedAt,omitempty" doc:"Up to ten minutes behind."`
}

// KeySettings describe a new API key.
type KeySettings struct {
	Name   string       `json:"name" field:"required,max=80"`
	Scopes []Permission `json:"scopes" field:"required"`
}

// APIKeys keeps every workspace's API keys.
type APIKeys struct {
	store      *db.DB
	workspaces *Workspaces
	now        func() time.Time
	// setupKey is the digest of WAGGLE_API_KEY, or nil.
	setupKey []byte
	actors   recent[string, Actor]
}

// NewAPIKeys returns the keys in store. The setup key, unless empty, has every scope in the first workspace.
func NewAPIKeys(store *db.DB, workspaces *Workspaces, setupKey string, now func() time.Time) *APIKeys {
	keys := &APIKeys{store: store, workspaces: workspaces, now: now}
	keys.actors = newRecent(keys.load)
	if setupKey != "" {
		digest := sha256.Sum256([]byte(setupKey))
		keys.setupKey = digest[:]
	}
	return keys
}

// Actor is who holds the token, as of at most a second ago.
func (s *APIKeys) Actor(ctx context.Context, token string) (Actor, error) {
	if digest := sha256.Sum256([]byte(token)); subtle.ConstantTimeCompare(digest[:], s.setupKey) == 1 {
		main, err := s.workspaces.Cached(ctx, MainWorkspace)
		return Actor{Workspace: main, Kind: "key", Name: "WAGGLE_API_KEY", Permissions: Permissions()}, err
	}
	if strings.HasPrefix(token, keyPrefix) {
		if actor, err := s.actors.get(ctx, hashToken(token)); err != nil || actor.ID != 0 {
			return actor, err
		}
	}
	return Actor{}, fault.New(fault.NotSignedIn, "key.error.unknown")
}

// load gives the zero Actor for an unknown key, so that a client that keeps sending a revoked one costs no SQL either.
func (s *APIKeys) load(ctx context.Context, tokenHash string) (Actor, error) {
	var key APIKey
	if err := s.store.Read(ctx).Where("token_hash = ?", tokenHash).Limit(1).Find(&key).Error; err != nil || key.ID == 0 {
		return Actor{}, err
	}
	actor := Actor{Kind: "key", ID: key.ID, Name: key.Name, Permissions: key.Scopes}
	if err := s.store.Read(ctx).Where("id = ?", key.WorkspaceID).Take(&actor.Workspace).Error; err != nil {
		return Actor{}, err
	}
	noteUse(ctx, s.store, &APIKey{ID: key.ID}, key.UsedAt, s.now())
	return actor, nil
}

// List gives a workspace's keys, newest first.
func (s *APIKeys) List(ctx context.Context, workspace int64) ([]APIKey, error) {
	found := []APIKey{}
	err := s.store.Read(ctx).Where("workspace_id = ?", workspace).Order("id DESC").Find(&found).Error
	return found, err
}

// Create makes a key with scopes that the actor has. Its token cannot be read again.
func (s *APIKeys) Create(ctx context.Context, actor Actor, settings KeySettings) (key APIKey, token string, err error) {
	for i, scope := range settings.Scopes {
		if !actor.Can(scope) {
			return key, "", fault.InField(doc.Index("scopes", i), "key.error.scope", "scope", string(scope))
		}
	}
	settings.Scopes = slices.DeleteFunc(Permissions(), func(each Permission) bool { return !slices.Contains(settings.Scopes, each) })
	token = keyPrefix + strings.ToLower(rand.Text()+rand.Text())
	err = s.store.Write(ctx, func(tx *gorm.DB) error {
		if err := checkRoom(tx, actor.Workspace.ID, &APIKey{}, maxAPIKeys); err != nil {
			return err
		}
		key = APIKey{WorkspaceID: actor.Workspace.ID, TokenHash: hashToken(token), Name: settings.Name, Hint: token[len(token)-hintChars:], Scopes: settings.Scopes}
		if err := tx.Create(&key).Error; err != nil {
			return err
		}
		return actor.Record(tx, "key.created", key.Name, nil, settings)
	})
	return key, token, err
}

// checkRoom refuses one more key of model's kind when the workspace has limit of them.
func checkRoom(tx *gorm.DB, workspace int64, model any, limit int) error {
	if _, err := lockWorkspace(tx, workspace); err != nil {
		return err
	}
	var count int64
	if err := tx.Model(model).Where("workspace_id = ?", workspace).Count(&count).Error; err != nil || count < int64(limit) {
		return err
	}
	return fault.New(fault.LimitReached, "key.error.tooMany", "limit", limit)
}

// Revoke ends a key: at once on this node, and within a second on the others.
func (s *APIKeys) Revoke(ctx context.Context, actor Actor, id int64) error {
	var key APIKey
	defer func() { s.actors.Forget(key.TokenHash) }()
	return s.store.Write(ctx, func(tx *gorm.DB) error {
		if err := db.ForUpdate(tx).Where("workspace_id = ? AND id = ?", actor.Workspace.ID, id).Take(&key).Error; err != nil {
			return db.Found(err)
		}
		if err := tx.Delete(&key).Error; err != nil {
			return err
		}
		if err := voidInvitations(tx, key.WorkspaceID, "key", key.ID); err != nil {
			return err
		}
		return actor.Record(tx, "key.revoked", key.Name, KeySettings{key.Name, key.Scopes}, nil)
	})
}
