package identity

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"gorm.io/gorm"

	"waggle/internal/excerpt"
	"waggle/internal/fault"
)

// Vouched is a person whom the identity provider has signed in.
type Vouched struct {
	Issuer, Subject string
	// Email is empty unless the provider has verified it.
	Email, Name string
}

// userSubject ties an account to one person at the provider, whatever becomes of their address there.
type userSubject struct {
	UserID  int64 `gorm:"primaryKey;autoIncrement:false"`
	Subject string
}

// SignInVouched gives a new session's token. The first time, it finds the person's account or invitations by their address.
func (s *Staff) SignInVouched(ctx context.Context, who Vouched) (token string, err error) {
	who.Email = strings.ToLower(who.Email)
	err = s.store.Write(ctx, func(tx *gorm.DB) error {
		known, err := s.accountOf(tx, who)
		if err != nil {
			return err
		}
		invitations, err := s.invitationsTo(tx, known.Email)
		for i := 0; i < len(invitations) && err == nil; i++ {
			token, err = s.admit(tx, invitations[i], known)
		}
		if token == "" && err == nil {
			token, err = s.startSession(tx, known.ID)
		}
		return err
	})
	return token, err
}

// invitationsTo gives one for each workspace, and that of staff before a partner's.
func (s *Staff) invitationsTo(tx *gorm.DB, email string) (found []link, err error) {
	err = tx.Where("purpose = ? AND email = ? AND expires_at > ?", forInvitation, email, s.now()).Find(&found).Error
	slices.SortFunc(found, func(a, b link) int {
		return cmp.Or(cmp.Compare(a.WorkspaceID, b.WorkspaceID), cmp.Compare(slices.Index(Roles(), b.Role), slices.Index(Roles(), a.Role)))
	})
	return slices.CompactFunc(found, func(a, b link) bool { return a.WorkspaceID == b.WorkspaceID }), err
}

func (s *Staff) accountOf(tx *gorm.DB, who Vouched) (known user, err error) {
	tie := userSubject{Subject: hashToken(who.Issuer + " " + who.Subject)}
	if err := tx.Where("id IN (SELECT user_id FROM user_subjects WHERE subject = ?)", tie.Subject).Find(&known).Error; err != nil || known.ID != 0 {
		return known, err
	}
	if who.Email == "" || checkRealAddress(who.Email) != nil {
		return known, fault.New(fault.Forbidden, "sso.error.noEmail")
	}
	if known, err = findUser(tx, who.Email); err == nil && known.ID == 0 {
		known, err = s.welcome(tx, who)
	}
	if err != nil {
		return known, err
	}
	var ties int64
	if err := tx.Model(&userSubject{}).Where("user_id = ?", known.ID).Count(&ties).Error; err != nil || ties > 0 {
		return known, cmp.Or[error](err, fault.New(fault.Forbidden, "sso.error.otherPerson", "email", who.Email))
	}
	// Whoever invited this address has seen the link, and may have chosen the password themselves.
	_, err = s.setPassword(tx, known, "", "account.linked")
	tie.UserID = known.ID
	return known, errors.Join(err, tx.Create(&tie).Error)
}

// welcome makes the account of someone who has been invited.
func (s *Staff) welcome(tx *gorm.DB, who Vouched) (user, error) {
	if invitations, err := s.invitationsTo(tx, who.Email); len(invitations) == 0 {
		return user{}, cmp.Or[error](err, fault.New(fault.Forbidden, "sso.error.stranger", "email", who.Email))
	}
	made := user{Email: who.Email, Name: excerpt.Of(cmp.Or(who.Name, who.Email), 80)}
	err := tx.Create(&made).Error
	return made, err
}
