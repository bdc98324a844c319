package identity

import (
	"context"
	"slices"
	"strings"
	"time"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/fault"
)

// maxInvitations bounds the open invitations of one workspace.
const maxInvitations = 500

// Invitee is whom to invite, and as what.
type Invitee struct {
	Email string `json:"email" field:"required,email"`
	RoleChoice
}

// Invitation is an invitation that nobody has accepted yet.
type Invitation struct {
	ID        int64     `json:"id"`
	Email     string    `json:"email"`
	Role      Role      `json:"role"`
	ExpiresAt time.Time `json:"expiresAt"`
}

// Offer is what a link to join a workspace holds out.
type Offer struct {
	Workspace Workspace
	Role      Role
	// Email is empty for the first admin, who gives their own.
	Email string
	// HasAccount means that Email must prove itself, and does not choose a name and a password.
	HasAccount bool
	// ByProvider is set by the caller where signing in through the identity provider would accept it too.
	ByProvider bool
}

// Newcomer is whoever accepts an Offer.
type Newcomer struct {
	Name  string `json:"name" field:"required,max=80"`
	Email string `json:"email" field:"required,email"`
	NewPassword
}

// OfferFirstAdmin gives the token of a link that makes the first admin, or nothing when there is one.
func (s *Staff) OfferFirstAdmin(ctx context.Context, main Workspace) (token string, err error) {
	err = s.store.Write(ctx, func(tx *gorm.DB) error {
		if _, err := lockWorkspace(tx, main.ID); err != nil {
			return err
		}
		admins, err := countAdmins(tx, main.ID)
		if err != nil || admins > 0 {
			return err
		}
		token, err = s.addLink(tx, link{Purpose: forFirstAdmin, WorkspaceID: main.ID, Role: Admin}, FirstAdminLifetime)
		return err
	})
	return token, err
}

// Invite gives the token of a one-time link into the actor's workspace. It replaces an earlier one for the same person.
func (s *Staff) Invite(ctx context.Context, actor Actor, invitee Invitee) (token string, err error) {
	if err := checkRealAddress(invitee.Email); err != nil {
		return "", err
	}
	err = s.store.Write(ctx, func(tx *gorm.DB) error {
		if _, err := lockWorkspace(tx, actor.Workspace.ID); err != nil {
			return err
		}
		var members, open int64
		if err := membersOf(tx, actor.Workspace.ID).Where("users.email = ?", invitee.Email).Count(&members).Error; err != nil {
			return err
		}
		if members > 0 {
			return fault.InField("email", "member.error.already", "email", invitee.Email)
		}
		// A supplier's manager neither replaces the invitations of staff, nor uses up their number.
		peers := func() *gorm.DB {
			if slices.Contains(Roles(), invitee.Role) {
				return invitationsOf(tx, actor.Workspace.ID).Where("role IN ?", Roles())
			}
			return invitationsOf(tx, actor.Workspace.ID).Where("role NOT IN ?", Roles())
		}
		if err := peers().Where("email = ?", invitee.Email).Delete(&link{}).Error; err != nil {
			return err
		}
		counted := peers()
		if !slices.Contains(Roles(), invitee.Role) {
			counted = counted.Where("maker_kind = ? AND maker_id = ?", actor.Kind, actor.ID)
		}
		if err := counted.Count(&open).Error; err != nil {
			return err
		}
		if open >= maxInvitations {
			return fault.New(fault.LimitReached, "member.error.tooManyInvitations", "limit", maxInvitations)
		}
		token, err = s.addLink(tx, link{
			Purpose: forInvitation, WorkspaceID: actor.Workspace.ID, Email: invitee.Email, Role: invitee.Role, MakerKind: actor.Kind, MakerID: actor.ID,
		}, InvitationLifetime)
		if err != nil {
			return err
		}
		return actor.Record(tx, "member.invited", invitee.Email, nil, invitee.RoleChoice)
	})
	return token, err
}

func checkRealAddress(email string) error {
	if strings.HasSuffix(email, demoDomain) {
		return fault.InField("email", "account.error.demo")
	}
	return nil
}

func invitationsOf(tx *gorm.DB, workspace int64) *gorm.DB {
	return tx.Model(&link{}).Where("workspace_id = ? AND purpose = ?", workspace, forInvitation)
}

// voidInvitations keeps someone who has lost their rights from coming back by a link of their own.
func voidInvitations(tx *gorm.DB, workspace int64, makerKind string, makerID int64) error {
	return invitationsOf(tx, workspace).Where("maker_kind = ? AND maker_id = ?", makerKind, makerID).Delete(&link{}).Error
}

// Invitations lists a workspace's open invitations, newest first.
func (s *Staff) Invitations(ctx context.Context, workspace int64) ([]Invitation, error) {
	found := []Invitation{}
	err := invitationsOf(s.store.Read(ctx), workspace).Where("expires_at > ?", s.now()).Order("id DESC").Find(&found).Error
	return found, err
}

// Withdraw makes an invitation's link stop working.
func (s *Staff) Withdraw(ctx context.Context, actor Actor, id int64) error {
	return s.store.Write(ctx, func(tx *gorm.DB) error {
		var found link
		if err := invitationsOf(tx, actor.Workspace.ID).Where("id = ?", id).Take(&found).Error; err != nil {
			return db.Found(err)
		}
		if err := useLink(tx, found); err != nil {
			return err
		}
		return actor.Record(tx, "member.uninvited", found.Email, RoleChoice{found.Role}, nil)
	})
}

// Offer reads an invitation or a first admin's link, and leaves it working.
func (s *Staff) Offer(ctx context.Context, token string) (Offer, error) {
	found, err := s.findLink(s.store.Read(ctx), token, forInvitation, forFirstAdmin)
	if err != nil {
		return Offer{}, err
	}
	known, err := findUser(s.store.Read(ctx), found.Email)
	if err != nil {
		return Offer{}, err
	}
	offer := Offer{Role: found.Role, Email: found.Email, HasAccount: known.ID != 0}
	err = s.store.Read(ctx).Where("id = ?", found.WorkspaceID).Take(&offer.Workspace).Error
	return offer, err
}

// closeFirstAdminLinks ends the links that each start of each node has printed, once someone is an admin.
func closeFirstAdminLinks(tx *gorm.DB, workspace int64, granted Role) error {
	if granted != Admin {
		return nil
	}
	return tx.Where("workspace_id = ? AND purpose = ?", workspace, forFirstAdmin).Delete(&link{}).Error
}
