package identity

import (
	"context"
	"errors"
	"time"

	"gorm.io/gorm"

	"waggle/internal/cache"
	"waggle/internal/fault"
)

// Accounts maps each of the addresses that is a member of the workspace to its role.
func (s *Staff) Accounts(ctx context.Context, workspace int64, emails []string) (map[string]Role, error) {
	var found []Member
	err := membersOf(s.store.Read(ctx), workspace).Select(memberColumns).Where("users.email IN ?", emails).Scan(&found).Error
	roles := map[string]Role{}
	for _, each := range found {
		roles[each.Email] = each.Role
	}
	return roles, err
}

// Dismiss ends the membership and the invitations that an address has in a partner's role. Staff are left alone.
func (s *Staff) Dismiss(ctx context.Context, actor Actor, email string, role Role) error {
	var found []Member
	err := s.store.Write(ctx, func(tx *gorm.DB) error {
		return errors.Join(
			invitationsOf(tx, actor.Workspace.ID).Where("email = ? AND role = ?", email, role).Delete(&link{}).Error,
			membersOf(tx, actor.Workspace.ID).Select(memberColumns).Where("users.email = ? AND members.role = ?", email, role).Scan(&found).Error,
		)
	})
	if err != nil || len(found) == 0 {
		return err
	}
	return s.Remove(ctx, actor, found[0].ID)
}

// Roll checks a crowd's sessions with one query every few seconds, where Session takes two for each.
type Roll struct {
	staff   *Staff
	role    Role
	present cache.Cache[int64, map[string]bool]
}

// Roll is that of one role.
func (s *Staff) Roll(role Role) *Roll {
	return &Roll{s, role, cache.New[int64, map[string]bool](cache.Bounds{Size: 100, FreshFor: 5 * time.Second})}
}

// Has reports whether the session's user had the role in the workspace a moment ago. It is true when it cannot tell.
func (r *Roll) Has(ctx context.Context, workspace Workspace, token string) bool {
	present, err := r.present.Get(ctx, workspace.ID, func(ctx context.Context) (map[string]bool, error) {
		var hashes []string
		err := r.staff.store.Read(ctx).Table("sessions").Joins("JOIN members ON members.user_id = sessions.user_id").
			Where("members.workspace_id = ? AND members.role = ? AND sessions.expires_at > ?", workspace.ID, r.role, r.staff.now()).Pluck("sessions.token_hash", &hashes).Error
		present := make(map[string]bool, len(hashes))
		for _, hash := range hashes {
			present[hash] = true
		}
		return present, err
	})
	if err != nil || present[hashToken(token)] {
		return true
	}
	session, err := r.staff.Session(ctx, token) // it may be newer than the roll
	membership, _ := session.In(workspace.Slug)
	return membership.Role == r.role || err != nil && !fault.Is(err, fault.NotSignedIn)
}
