package signin

import (
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"math/big"
	"slices"
	"strings"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"waggle/internal/db"
	"waggle/internal/fault"
	"waggle/internal/i18n"
	"waggle/models/identity"
)

// The limits on one contact. Together they give a guesser at most 50 tries a day at a million codes.
const (
	Digits      = 6
	Lifetime    = 10 * time.Minute
	MaxAttempts = 5
	ResendWait  = time.Minute
	PerContact  = 10
	day         = 24 * time.Hour
)

// CodeField is the request's field that holds a code.
const CodeField = "code"

// Purpose is what a code is for. One that was sent for a reminder signs nobody in.
type Purpose string

// Each is the name of the block that asks for it.
const (
	SignIn Purpose = "signIn"
	Remind Purpose = "reminder"
)

// codeRow is a contact's one code, and the count of their day.
type codeRow struct {
	ContactKey string `gorm:"primaryKey"`
	Purpose    Purpose
	// Hash is keyed, because a million codes are soon tried against a plain one. It is empty once the code is spent.
	Hash                string
	Attempts, SentMilli int64
	DayMilli, SentInDay int64
}

func (codeRow) TableName() string { return "contact_codes" }

func (r codeRow) isLive(purpose Purpose, now time.Time) bool {
	return r.Hash != "" && r.Purpose == purpose && r.Attempts < MaxAttempts && now.Before(time.UnixMilli(r.SentMilli).Add(Lifetime))
}

// wait is how long the contact can get no new code, with the string that says why.
func (r codeRow) wait(now time.Time) (time.Duration, string) {
	if rest := time.UnixMilli(r.DayMilli).Add(day).Sub(now); r.SentInDay >= PerContact && rest > 0 {
		return rest, "signin.error.perContact"
	}
	return time.UnixMilli(r.SentMilli).Add(ResendWait).Sub(now), "signin.error.wait"
}

func (s *Codes) hash(contactKey, code string) string {
	signer := hmac.New(sha256.New, s.key)
	signer.Write([]byte(contactKey + code))
	return hex.EncodeToString(signer.Sum(nil)[:16])
}

// Request asks for a code.
type Request struct {
	Workspace identity.Workspace
	Contact   Contact
	Purpose   Purpose
	// Address is the visitor's network address.
	Address string
	Lang    i18n.Lang
}

// Sent says that a code is on its way.
type Sent struct {
	To Contact `json:"to"`
	// WaitSeconds is how long until another can be sent.
	WaitSeconds int64 `json:"wait"`
	// Shown is the code itself, in the demo only.
	Shown string `json:"shown,omitempty"`
}

// Send makes a new code, which ends the one before, and returns once the mail server or the endpoint has it.
// Asked again too soon, it sends nothing and answers for the code that is still good.
func (s *Codes) Send(ctx context.Context, setup Setup, request Request) (Sent, error) {
	key, now := keyOf(request.Workspace.ID, request.Contact), s.on.Now()
	pretend := setup.Demo && !slices.Contains(setup.Working, request.Contact.Way())
	var row codeRow
	if err := s.on.Store.Read(ctx).Find(&row, "contact_key = ?", key).Error; err != nil {
		return Sent{}, err
	}
	if wait, why := row.wait(now); wait > 0 && row.isLive(request.Purpose, now) && !pretend {
		return Sent{To: request.Contact, WaitSeconds: seconds(wait)}, nil
	} else if wait > 0 && !pretend {
		return Sent{}, tooSoon(why, wait)
	}
	if err := s.charge(ctx, setup, request); err != nil {
		return Sent{}, err
	}
	number, err := rand.Int(rand.Reader, big.NewInt(1_000_000))
	if err != nil {
		return Sent{}, err
	}
	code, sent := fmt.Sprintf("%0*d", Digits, number), Sent{To: request.Contact, WaitSeconds: seconds(ResendWait)}
	if err := s.store(ctx, codeRow{ContactKey: key, Purpose: request.Purpose, Hash: s.hash(key, code)}, pretend); err != nil {
		return Sent{}, err
	}
	if pretend {
		sent.Shown = code
		return sent, nil
	}
	if err = s.deliver(ctx, setup, request, code); err != nil { // they may try again at once, but it counts: it may have gone out after all
		_ = s.on.Store.Write(context.WithoutCancel(ctx), func(tx *gorm.DB) error { // if this fails too, they only have to wait
			return tx.Model(&codeRow{}).Where("contact_key = ? AND hash = ?", key, s.hash(key, code)).Updates(map[string]any{"hash": "", "sent_milli": 0}).Error
		})
	}
	return sent, err
}

func seconds(wait time.Duration) int64 { return int64((wait + time.Second - 1) / time.Second) }

func tooSoon(why string, wait time.Duration) error {
	return fault.New(fault.RateLimited, why, "count", seconds(wait)).After(wait)
}

// charge asks the address first, so that one caller past their own limit uses up none of the workspace's.
func (s *Codes) charge(ctx context.Context, setup Setup, request Request) error {
	name := fmt.Sprint("codes:", request.Workspace.ID)
	if wait, ok := s.on.Limiter.Allow(ctx, name+":"+request.Address, setup.PerAddress, time.Hour); !ok {
		return tooSoon("signin.error.perAddress", wait)
	}
	if wait, ok := s.on.Limiter.Allow(ctx, name, setup.PerDay, day); !ok {
		return tooSoon("signin.error.perDay", wait)
	}
	return nil
}

// store checks the contact's limits again, under its lock. A code that goes to nobody has none.
func (s *Codes) store(ctx context.Context, fresh codeRow, pretend bool) error {
	return s.on.Store.Write(ctx, func(tx *gorm.DB) error {
		row, now := codeRow{ContactKey: fresh.ContactKey}, s.on.Now()
		if err := tx.Clauses(clause.OnConflict{DoNothing: true}).Create(&row).Error; err != nil {
			return err
		}
		if err := db.ForUpdate(tx).Take(&row).Error; err != nil {
			return err
		}
		if wait, why := row.wait(now); wait > 0 && !pretend {
			return tooSoon(why, wait)
		}
		if fresh.SentMilli, fresh.DayMilli, fresh.SentInDay = now.UnixMilli(), row.DayMilli, row.SentInDay+1; now.Sub(time.UnixMilli(row.DayMilli)) >= day {
			fresh.DayMilli, fresh.SentInDay = now.UnixMilli(), 1
		}
		return tx.Save(&fresh).Error
	})
}

// Check spends the contact's code, or one of its attempts.
func (s *Codes) Check(ctx context.Context, workspace int64, contact Contact, purpose Purpose, typed string) error {
	code := strings.ReplaceAll(tidy(typed), "-", "")
	if len(code) != Digits || strings.Trim(code, "0123456789") != "" {
		return fault.InField(CodeField, "signin.error.digits", "count", Digits)
	}
	key, gone := keyOf(workspace, contact), fault.InField(CodeField, "signin.error.expired")
	var refusal error
	err := s.on.Store.Write(ctx, func(tx *gorm.DB) error {
		var row codeRow
		if err := db.ForUpdate(tx).Find(&row, "contact_key = ?", key).Error; err != nil || !row.isLive(purpose, s.on.Now()) {
			refusal = gone
			return err
		}
		switch row.Attempts++; {
		case hmac.Equal([]byte(row.Hash), []byte(s.hash(key, code))):
			row.Hash, refusal = "", nil
		case row.Attempts < MaxAttempts:
			refusal = fault.InField(CodeField, "signin.error.wrong", "count", MaxAttempts-row.Attempts)
		default:
			refusal = fault.InField(CodeField, "signin.error.attempts")
		}
		return tx.Save(&row).Error
	})
	if err != nil {
		return err
	}
	return refusal
}

// Prune deletes the rows that neither hold a code nor count towards a limit.
func (s *Codes) Prune(ctx context.Context) error {
	for {
		var old []string
		stale := func(tx *gorm.DB) *gorm.DB {
			return tx.Model(&codeRow{}).Where("day_milli < ?", s.on.Now().Add(-day-Lifetime).UnixMilli())
		}
		if err := stale(s.on.Store.Read(ctx)).Limit(200).Pluck("contact_key", &old).Error; err != nil || len(old) == 0 {
			return err
		}
		if err := s.on.Store.Write(ctx, func(tx *gorm.DB) error { return stale(tx).Where("contact_key IN ?", old).Delete(&codeRow{}).Error }); err != nil {
			return err
		}
	}
}
