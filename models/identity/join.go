package identity

import (
	"context"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/fault"
)

// Join accepts an Offer, and gives the token of a new session. The inviter has seen the link, so it never
// opens an existing account: that takes its password, unless signedIn is already its session.
func (s *Staff) Join(ctx context.Context, linkToken string, who Newcomer, signedIn Session, address string) (token string, err error) {
	found, err := s.findLink(s.store.Read(ctx), linkToken, forInvitation, forFirstAdmin)
	if err != nil {
		return "", err
	}
	if found.Email != "" {
		who.Email = found.Email
	}
	joiner, err := s.prove(ctx, who, signedIn, address)
	if err != nil {
		return "", err
	}
	err = s.store.Write(ctx, func(tx *gorm.DB) (err error) {
		token, err = s.admit(tx, found, joiner)
		return err
	})
	if db.IsDuplicate(err) {
		return "", fault.Of(fault.Conflict).Because(err)
	}
	return token, err
}

// prove gives the newcomer's account, which has no id if it is still to be made.
func (s *Staff) prove(ctx context.Context, who Newcomer, signedIn Session, address string) (user, error) {
	if err := checkRealAddress(who.Email); err != nil {
		return user{}, err
	}
	switch known, err := findUser(s.store.Read(ctx), who.Email); {
	case err != nil, known.ID != 0 && known.ID == signedIn.UserID:
		return known, err
	case known.ID != 0:
		return s.checkPassword(ctx, Credentials{who.Email, who.Password}, address, fault.InField("password", "account.error.hasAccount"))
	}
	hash, err := s.hasher.hash(ctx, who.Password)
	return user{Email: who.Email, Name: who.Name, PasswordHash: hash}, err
}

func (s *Staff) admit(tx *gorm.DB, by link, joiner user) (token string, err error) {
	workspace, err := lockWorkspace(tx, by.WorkspaceID)
	if err != nil {
		return "", err
	}
	if err := useLink(tx, by); err != nil {
		return "", err
	}
	// Another invitation would later change their role, with no admin deciding that.
	if err := invitationsOf(tx, workspace.ID).Where("email = ?", joiner.Email).Delete(&link{}).Error; err != nil {
		return "", err
	}
	if joiner.ID == 0 {
		if err := tx.Create(&joiner).Error; err != nil {
			return "", err
		}
	}
	if err := tx.Assign(member{Role: by.Role}).FirstOrCreate(&member{WorkspaceID: workspace.ID, UserID: joiner.ID}).Error; err != nil {
		return "", err
	}
	if err := closeFirstAdminLinks(tx, workspace.ID, by.Role); err != nil {
		return "", err
	}
	actor := Session{UserID: joiner.ID, Name: joiner.Name}.As(Membership{workspace, by.Role})
	if err := actor.Record(tx, "member.joined", joiner.Email, nil, RoleChoice{by.Role}); err != nil {
		return "", err
	}
	return s.startSession(tx, joiner.ID)
}
