package identity

import (
	"context"
	"crypto/rand"
	"fmt"
	"time"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/fault"
)

// How long each kind of link works.
const (
	InvitationLifetime = 7 * 24 * time.Hour
	FirstAdminLifetime = 24 * time.Hour
	ResetLifetime      = time.Hour
	DemoLinkLifetime   = 7 * 24 * time.Hour
)

type purpose string

const (
	forFirstAdmin purpose = "first-admin"
	forInvitation purpose = "invitation"
	forReset      purpose = "reset"
	forDemo       purpose = "demo"
)

// link is a secret address. Looking at one never uses it up, so a chat's preview does no harm.
type link struct {
	ID          int64
	TokenHash   string
	Purpose     purpose
	WorkspaceID int64
	Email       string
	Role        Role
	// MakerKind and MakerID are the actor behind an invitation.
	MakerKind string
	MakerID   int64
	ExpiresAt time.Time
}

func deadLink() error { return fault.New(fault.NotFound, "account.error.deadLink") }

func (s *Staff) addLink(tx *gorm.DB, row link, lifetime time.Duration) (token string, err error) {
	token = rand.Text()
	row.TokenHash, row.ExpiresAt = hashToken(token), s.now().Add(lifetime)
	return token, tx.Create(&row).Error
}

func (s *Staff) findLink(tx *gorm.DB, token string, purposes ...purpose) (found link, err error) {
	err = tx.Where("token_hash = ? AND purpose IN ? AND expires_at > ?", hashToken(token), purposes, s.now()).Limit(1).Find(&found).Error
	if err == nil && found.ID == 0 {
		err = deadLink()
	}
	return found, err
}

// useLink lets exactly one of several racing requests through.
func useLink(tx *gorm.DB, row link) error {
	deleted := tx.Where("token_hash = ?", row.TokenHash).Delete(&link{})
	if deleted.Error == nil && deleted.RowsAffected == 0 {
		return deadLink()
	}
	return deleted.Error
}

// OfferReset gives the token of a link that sets the account's password. Earlier ones stop working.
func (s *Staff) OfferReset(ctx context.Context, email string) (token string, err error) {
	err = s.store.Write(ctx, func(tx *gorm.DB) error {
		known, err := findUser(tx, email)
		if err != nil {
			return err
		}
		if known.ID == 0 || known.Demo {
			return fault.New(fault.NotFound, "account.error.unknown", "email", email)
		}
		if err := tx.Where("purpose = ? AND email = ?", forReset, email).Delete(&link{}).Error; err != nil {
			return err
		}
		token, err = s.addLink(tx, link{Purpose: forReset, Email: email}, ResetLifetime)
		return err
	})
	return token, err
}

// ResetFor is the e-mail address of the account that the link resets.
func (s *Staff) ResetFor(ctx context.Context, token string) (email string, err error) {
	found, err := s.findLink(s.store.Read(ctx), token, forReset)
	return found.Email, err
}

// Reset uses the link up, ends the account's sessions, and gives the token of a new one.
func (s *Staff) Reset(ctx context.Context, linkToken string, chosen NewPassword) (token string, err error) {
	found, err := s.findLink(s.store.Read(ctx), linkToken, forReset)
	if err != nil {
		return "", err
	}
	hash, err := s.hasher.hash(ctx, chosen.Password)
	if err != nil {
		return "", err
	}
	err = s.store.Write(ctx, func(tx *gorm.DB) error {
		if err := useLink(tx, found); err != nil {
			return err
		}
		known, err := findUser(tx, found.Email)
		if err != nil {
			return err
		}
		token, err = s.setPassword(tx, known, hash, "account.passwordReset")
		return err
	})
	return token, err
}

// demoDomain is reserved by RFC 2606, so no real person has an address in it.
const demoDomain = "@demo.invalid"

// OpenDemo makes the demo workspace and a user for each role where they are missing,
// and gives the token of a new sign-in link for each.
func (s *Staff) OpenDemo(ctx context.Context) (demo Workspace, tokens map[Role]string, err error) {
	tokens = map[Role]string{}
	err = s.store.Write(ctx, func(tx *gorm.DB) (err error) {
		demo, err = ensureWorkspace(tx, Workspace{Slug: DemoWorkspace, Name: "Demo", Currency: "CNY", Timezone: "Asia/Shanghai", Demo: true})
		if err != nil {
			return err
		}
		if _, err := lockWorkspace(tx, demo.ID); err != nil {
			return err
		}
		for _, role := range AllRoles() {
			if tokens[role], err = s.addDemoUser(tx, demo, role); err != nil {
				return fmt.Errorf("the demo's %s: %w", role, err)
			}
		}
		return nil
	})
	return demo, tokens, err
}

// DemoEmail is the address of the demo's user with that role.
func DemoEmail(role Role) string { return string(role) + demoDomain }

// addDemoUser also restores a role that someone changed while trying the console.
func (s *Staff) addDemoUser(tx *gorm.DB, demo Workspace, role Role) (token string, err error) {
	known := user{Email: DemoEmail(role), Name: "Demo " + string(role), Demo: true}
	if err := tx.Where("email = ? AND demo", known.Email).FirstOrCreate(&known).Error; err != nil {
		return "", err
	}
	place := member{WorkspaceID: demo.ID, UserID: known.ID}
	if err := tx.Assign(member{Role: role}).FirstOrCreate(&place).Error; err != nil {
		return "", err
	}
	return s.addLink(tx, link{Purpose: forDemo, WorkspaceID: demo.ID, Email: known.Email}, DemoLinkLifetime)
}

// EnterDemo gives the token of a new session. A demo's link works again and again, for trying each role in turn.
func (s *Staff) EnterDemo(ctx context.Context, linkToken string) (token string, err error) {
	found, err := s.findLink(s.store.Read(ctx), linkToken, forDemo)
	if err != nil {
		return "", err
	}
	err = s.store.Write(ctx, func(tx *gorm.DB) (err error) {
		var known user
		if err := tx.Where("email = ? AND demo", found.Email).Take(&known).Error; err != nil {
			return db.Found(err)
		}
		token, err = s.startSession(tx, known.ID)
		return err
	})
	return token, err
}
