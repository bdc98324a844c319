package identity

import (
	"slices"

	"gorm.io/gorm"

	"waggle/internal/db"
)

// WorkspaceByID is one workspace, or NotFound.
func WorkspaceByID(tx *gorm.DB, id int64) (found Workspace, err error) {
	err = tx.Take(&found, "id = ?", id).Error
	return found, db.Found(err)
}

// MembersByID are those of the users who belong to the workspace.
func MembersByID(tx *gorm.DB, workspace int64, users ...int64) ([]Member, error) {
	return membersWith(tx, workspace, "users.id", users)
}

// MembersByEmail are the workspace's members who have one of the addresses, which are in lower case.
func MembersByEmail(tx *gorm.DB, workspace int64, emails ...string) ([]Member, error) {
	return membersWith(tx, workspace, "users.email", emails)
}

// MembersWhoCan are the workspace's members whose role has the permission.
func MembersWhoCan(tx *gorm.DB, workspace int64, permission Permission) ([]Member, error) {
	var roles []Role
	if err := tx.Model(&member{}).Where("workspace_id = ?", workspace).Distinct().Pluck("role", &roles).Error; err != nil {
		return nil, err
	}
	roles = slices.DeleteFunc(roles, func(role Role) bool { return !Session{}.As(Membership{Role: role}).Can(permission) })
	return membersWith(tx, workspace, "members.role", roles)
}

func membersWith[T any](tx *gorm.DB, workspace int64, column string, values []T) (found []Member, err error) {
	if len(values) > 0 {
		err = membersOf(tx, workspace).Select(memberColumns).Where(column+" IN ?", values).Order("users.id").Scan(&found).Error
	}
	return found, err
}

// AllWorkspaces lists them, oldest first.
func AllWorkspaces(tx *gorm.DB) (all []Workspace, err error) {
	err = tx.Order("id").Find(&all).Error
	return all, err
}
