package identity

import (
	"context"
	"crypto/rand"
	"errors"
	"time"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/fault"
	"waggle/internal/hot"
)

// SessionLifetime is how long a sign-in lasts.
const SessionLifetime = 14 * 24 * time.Hour

// Limits on password attempts in one attemptWindow. One address runs out long before
// the account does, so a single stranger cannot lock its owner out.
const (
	attemptWindow      = 15 * time.Minute
	attemptsPerPair    = 10
	attemptsPerAddress = 100
	attemptsPerAccount = 100
)

type user struct {
	ID           int64
	Email        string
	Name         string
	PasswordHash string
	Demo         bool
	CreatedAt    time.Time
}

type sessionRow struct {
	TokenHash string
	UserID    int64
	ExpiresAt time.Time
}

func (sessionRow) TableName() string { return "sessions" }

// Credentials are what the sign-in form asks for.
type Credentials struct {
	Email    string `json:"email" field:"required,email"`
	Password string `json:"password" field:"required,password"`
}

// NewPassword is a password that is being chosen.
type NewPassword struct {
	Password string `json:"password" field:"required,password,min=10"`
}

// PasswordChange replaces a password that the user still knows.
type PasswordChange struct {
	Current string `json:"current" field:"required,password"`
	NewPassword
}

// Staff keeps the people who use the console: their accounts, sessions, roles and one-time links.
type Staff struct {
	store   *db.DB
	limiter hot.Limiter
	now     func() time.Time
	hasher  hasher
}

// NewStaff returns the staff in store.
func NewStaff(store *db.DB, limiter hot.Limiter, now func() time.Time) *Staff {
	return &Staff{store, limiter, func() time.Time { return now().UTC() }, make(hasher, hashesAtOnce)}
}

// findUser gives the zero user for an unknown address.
func findUser(tx *gorm.DB, email string) (found user, err error) {
	err = tx.Where("email = ?", email).Limit(1).Find(&found).Error
	return found, err
}

// SignIn checks a password that came from a network address, and gives a new session's token.
func (s *Staff) SignIn(ctx context.Context, given Credentials, address string) (token string, err error) {
	known, err := s.checkPassword(ctx, given, address, fault.New(fault.Invalid, "account.error.wrongSignIn"))
	if err != nil {
		return "", err
	}
	err = s.store.Write(ctx, func(tx *gorm.DB) (err error) {
		// The password may have been changed while it was being checked.
		if err := db.ForUpdate(tx).Where("id = ? AND password_hash = ?", known.ID, known.PasswordHash).Take(&user{}).Error; err != nil {
			return db.Found(err)
		}
		token, err = s.startSession(tx, known.ID)
		return err
	})
	return token, err
}

func (s *Staff) checkPassword(ctx context.Context, given Credentials, address string, wrong *fault.Error) (user, error) {
	account := hashToken(given.Email)
	for _, rule := range []struct {
		key   string
		limit int
	}{{address, attemptsPerAddress}, {address + ":" + account, attemptsPerPair}, {account, attemptsPerAccount}} {
		if wait, ok := s.limiter.Allow(ctx, "password:"+rule.key, rule.limit, attemptWindow); !ok {
			return user{}, fault.New(fault.RateLimited, "account.error.throttled", "count", int((wait+time.Minute-1)/time.Minute)).After(wait)
		}
	}
	known, err := findUser(s.store.Read(ctx), given.Email)
	if err != nil {
		return user{}, err
	}
	right, err := s.hasher.matches(ctx, known.PasswordHash, given.Password)
	if err == nil && !right {
		err = wrong
	}
	return known, err
}

func (s *Staff) startSession(tx *gorm.DB, userID int64) (token string, err error) {
	token = rand.Text()
	return token, tx.Create(&sessionRow{hashToken(token), userID, s.now().Add(SessionLifetime)}).Error
}

// Session is who holds the token. It is never cached, so a change of role counts from the next request.
func (s *Staff) Session(ctx context.Context, token string) (Session, error) {
	if token == "" {
		return Session{}, fault.Of(fault.NotSignedIn)
	}
	var known user
	err := s.store.Read(ctx).Joins("JOIN sessions ON sessions.user_id = users.id").
		Where("sessions.token_hash = ? AND sessions.expires_at > ?", hashToken(token), s.now()).Take(&known).Error
	if errors.Is(err, gorm.ErrRecordNotFound) {
		return Session{}, fault.Of(fault.NotSignedIn)
	} else if err != nil {
		return Session{}, err
	}
	return sessionOf(s.store.Read(ctx), known)
}

func sessionOf(tx *gorm.DB, known user) (Session, error) {
	var rows []struct {
		Workspace
		Role Role
	}
	err := tx.Table("workspaces").Select("workspaces.*, members.role").Joins("JOIN members ON members.workspace_id = workspaces.id").
		Where("members.user_id = ?", known.ID).Order("workspaces.id").Scan(&rows).Error
	session := Session{UserID: known.ID, Name: known.Name, Email: known.Email, Demo: known.Demo}
	for _, row := range rows {
		session.Memberships = append(session.Memberships, Membership{row.Workspace, row.Role})
	}
	return session, err
}

// SignOut ends the session with that token, if there is one.
func (s *Staff) SignOut(ctx context.Context, token string) error {
	return s.store.Write(ctx, func(tx *gorm.DB) error {
		return tx.Where("token_hash = ?", hashToken(token)).Delete(&sessionRow{}).Error
	})
}

// Rename changes the user's own name.
func (s *Staff) Rename(ctx context.Context, by Session, name string) error {
	if name == by.Name {
		return nil
	}
	return s.store.Write(ctx, func(tx *gorm.DB) error {
		if err := tx.Model(&user{}).Where("id = ?", by.UserID).Update("name", name).Error; err != nil {
			return err
		}
		return by.recordEverywhere(tx, "account.renamed", map[string]string{"name": by.Name}, map[string]string{"name": name})
	})
}

// ChangePassword ends all the user's sessions, and gives the token of a new one.
func (s *Staff) ChangePassword(ctx context.Context, by Session, change PasswordChange, address string) (token string, err error) {
	if by.Demo {
		return "", fault.New(fault.Forbidden, "account.error.demo")
	}
	known, err := s.checkPassword(ctx, Credentials{by.Email, change.Current}, address, fault.InField("current", "account.error.wrongPassword"))
	if err != nil {
		return "", err
	}
	hash, err := s.hasher.hash(ctx, change.Password)
	if err != nil {
		return "", err
	}
	err = s.store.Write(ctx, func(tx *gorm.DB) (err error) {
		token, err = s.setPassword(tx, known, hash, "account.passwordChanged")
		return err
	})
	return token, err
}

// setPassword closes every other way into the account, and starts a new session.
func (s *Staff) setPassword(tx *gorm.DB, known user, hash, action string) (token string, err error) {
	if err := tx.Model(&user{}).Where("id = ?", known.ID).Update("password_hash", hash).Error; err != nil {
		return "", err
	}
	if err := tx.Where("user_id = ?", known.ID).Delete(&sessionRow{}).Error; err != nil {
		return "", err
	}
	if err := tx.Where("purpose = ? AND email = ?", forReset, known.Email).Delete(&link{}).Error; err != nil {
		return "", err
	}
	session, err := sessionOf(tx, known)
	if err != nil {
		return "", err
	}
	if err := session.recordEverywhere(tx, action, nil, nil); err != nil {
		return "", err
	}
	return s.startSession(tx, known.ID)
}

// recordEverywhere puts a change to the user's own account in the log of each of their workspaces.
func (s Session) recordEverywhere(tx *gorm.DB, action string, before, after any) error {
	for _, membership := range s.Memberships {
		if err := s.As(membership).Record(tx, action, s.Email, before, after); err != nil {
			return err
		}
	}
	return nil
}

// Sweep deletes the sessions and links that have expired.
func (s *Staff) Sweep(ctx context.Context) error {
	return s.store.Write(ctx, func(tx *gorm.DB) error {
		if err := tx.Where("expires_at <= ?", s.now()).Delete(&sessionRow{}).Error; err != nil {
			return err
		}
		return tx.Where("expires_at <= ?", s.now()).Delete(&link{}).Error
	})
}
