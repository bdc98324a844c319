package identity

import (
	"context"
	"time"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/fault"
)

type member struct {
	WorkspaceID int64 `gorm:"primaryKey;autoIncrement:false"`
	UserID      int64 `gorm:"primaryKey;autoIncrement:false"`
	Role        Role
	CreatedAt   time.Time
}

// Member is one of a workspace's staff.
type Member struct {
	ID       int64     `json:"id"`
	Name     string    `json:"name"`
	Email    string    `json:"email"`
	Role     Role      `json:"role"`
	JoinedAt time.Time `json:"joinedAt"`
}

// RoleChoice is a role as a form, the API and the audit log hold it.
type RoleChoice struct {
	Role Role `json:"role" field:"required,options=admin|operator|support|finance|viewer"`
}

func membersOf(tx *gorm.DB, workspace int64) *gorm.DB {
	return tx.Table("members").Joins("JOIN users ON users.id = members.user_id").Where("members.workspace_id = ?", workspace)
}

const memberColumns = "users.id, users.name, users.email, members.role, members.created_at AS joined_at"

func countAdmins(tx *gorm.DB, workspace int64) (count int64, err error) {
	err = membersOf(tx, workspace).Where("members.role = ?", Admin).Count(&count).Error
	return count, err
}

// Members lists a workspace's staff, in the order in which they joined. Partners are listed with their suppliers.
func (s *Staff) Members(ctx context.Context, workspace int64) ([]Member, error) {
	found := []Member{}
	err := membersOf(s.store.Read(ctx), workspace).Select(memberColumns).Where("members.role IN ?", Roles()).Order("members.created_at, users.id").Scan(&found).Error
	return found, err
}

// SetRole changes a member's role in the actor's workspace.
func (s *Staff) SetRole(ctx context.Context, actor Actor, userID int64, role Role) error {
	return s.changeMember(ctx, actor, userID, role, func(tx *gorm.DB, found Member) error {
		if err := tx.Model(&member{WorkspaceID: actor.Workspace.ID, UserID: found.ID}).Update("role", role).Error; err != nil {
			return err
		}
		if err := closeFirstAdminLinks(tx, actor.Workspace.ID, role); err != nil {
			return err
		}
		return actor.Record(tx, "member.roleChanged", found.Email, RoleChoice{found.Role}, RoleChoice{role})
	})
}

// Remove takes a member out of the actor's workspace. Their account stays.
func (s *Staff) Remove(ctx context.Context, actor Actor, userID int64) error {
	return s.changeMember(ctx, actor, userID, "", func(tx *gorm.DB, found Member) error {
		if err := tx.Delete(&member{WorkspaceID: actor.Workspace.ID, UserID: found.ID}).Error; err != nil {
			return err
		}
		return actor.Record(tx, "member.removed", found.Email, RoleChoice{found.Role}, nil)
	})
}

// changeMember runs change unless the member already has the next role, or is the last admin.
func (s *Staff) changeMember(ctx context.Context, actor Actor, userID int64, next Role, change func(*gorm.DB, Member) error) error {
	return s.store.Write(ctx, func(tx *gorm.DB) error {
		workspace, err := lockWorkspace(tx, actor.Workspace.ID)
		if err != nil {
			return err
		}
		var found Member
		if err := membersOf(tx, workspace.ID).Select(memberColumns).Where("users.id = ?", userID).Take(&found).Error; err != nil || found.Role == next {
			return db.Found(err)
		}
		admins, err := countAdmins(tx, workspace.ID)
		if err != nil {
			return err
		}
		if found.Role == Admin && admins == 1 {
			return fault.New(fault.Conflict, "member.error.lastAdmin")
		}
		if err := voidInvitations(tx, workspace.ID, "staff", found.ID); err != nil {
			return err
		}
		return change(tx, found)
	})
}
