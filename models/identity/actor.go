// Package identity owns who is who: workspaces, staff and their roles, API keys and participants.
package identity

import (
	"slices"

	"gorm.io/gorm"

	"waggle/models/trail"
)

// Permission is one thing that a role or an API key may do. It is also the name of a key's scope.
type Permission string

// Every route states which of these it needs.
const (
	ViewCampaigns Permission = "campaigns:read"
	EditCampaigns Permission = "campaigns:write"
	ViewAwards    Permission = "awards:read"
	// FulfilAwards includes seeing winners' addresses.
	FulfilAwards Permission = "awards:write"
	// ActForParticipants covers playing, claiming, checking out and keeping profiles on a participant's behalf.
	ActForParticipants Permission = "participants:act"
	// SupportParticipants covers timelines with contacts, and granting and revoking within the workspace's cap.
	SupportParticipants Permission = "participants:support"
	// ViewTrips covers trip requests without contacts, and the suppliers. ManageTrips adds contacts, every change, and acting for customizers.
	ViewTrips   Permission = "trips:read"
	ManageTrips Permission = "trips:write"
	// ManagePeople covers features, events, audiences and the lists of their members.
	ManagePeople Permission = "people:manage"
	// KeepBooks covers statements, closing their periods, and reconciliation.
	KeepBooks Permission = "finance:manage"
	// ViewMetrics covers the war room and its alerts.
	ViewMetrics     Permission = "metrics:read"
	ManageWorkspace Permission = "workspace:manage"
)

// Permissions lists them all.
func Permissions() []Permission {
	return []Permission{ViewCampaigns, EditCampaigns, ViewAwards, FulfilAwards, ActForParticipants, SupportParticipants, ViewTrips, ManageTrips, ManagePeople, KeepBooks, ViewMetrics, ManageWorkspace}
}

// OwnNotices is every member's, whatever their role. A key is nobody to tell, so it is not among Permissions.
const OwnNotices Permission = "notices:own"

// ApproveChanges is for people only. With a key, one person could be both of the two.
const ApproveChanges Permission = "changes:approve"

// These concern a person's own work for a supplier, so neither keys nor admins have them.
const (
	WorkOnTrips Permission = "trips:work"
	RunSupplier Permission = "trips:supply"
)

// RunShop is a merchant's, over their own shop.
const RunShop Permission = "shop:run"

// Role is a member's place in one workspace. The string "role.<role>" names it.
type Role string

// The roles of staff.
const (
	Admin    Role = "admin"
	Operator Role = "operator"
	Support  Role = "support"
	Finance  Role = "finance"
	Viewer   Role = "viewer"
)

// The roles of a supplier's people, who are invited from their supplier's screen.
const (
	Customizer      Role = "customizer"
	SupplierManager Role = "supplier"
)

// Merchant is the role of a shop's people, who are invited from its screen.
const Merchant Role = "merchant"

// Roles lists those of staff, the strongest first.
func Roles() []Role { return []Role{Admin, Operator, Support, Finance, Viewer} }

// AllRoles adds those of partners.
func AllRoles() []Role { return append(Roles(), Customizer, SupplierManager, Merchant) }

// Permissions are what the role may do.
func (r Role) Permissions() []Permission {
	switch r {
	case Admin:
		return append(Permissions(), ApproveChanges)
	case Operator:
		return []Permission{ViewCampaigns, EditCampaigns, ViewAwards, FulfilAwards, ViewTrips, ManageTrips, ManagePeople, ViewMetrics, ApproveChanges}
	case Support:
		return []Permission{ViewCampaigns, ViewAwards, SupportParticipants, ViewTrips}
	case Finance:
		return []Permission{ViewCampaigns, ViewAwards, KeepBooks, ApproveChanges}
	case Viewer:
		return []Permission{ViewCampaigns, ViewAwards, ViewTrips}
	case Customizer:
		return []Permission{WorkOnTrips}
	case SupplierManager:
		return []Permission{RunSupplier}
	case Merchant:
		return []Permission{RunShop}
	}
	return nil
}

// Actor is a member of staff, an API key or Waggle itself, at work in one workspace.
type Actor struct {
	Workspace Workspace
	// Kind is "staff", "key" or "system".
	Kind        string
	ID          int64
	Name        string
	Permissions []Permission
}

// System is Waggle itself, acting in a workspace.
func System(workspace Workspace) Actor {
	return Actor{Workspace: workspace, Kind: "system", Name: "Waggle", Permissions: Permissions()}
}

// Can reports whether the actor has the permission.
func (a Actor) Can(permission Permission) bool { return slices.Contains(a.Permissions, permission) }

// Record adds the actor's change to the audit log. Before and after may be nil, and hold no secrets.
func (a Actor) Record(tx *gorm.DB, action, target string, before, after any) error {
	return trail.Record(tx, trail.Entry{
		WorkspaceID: a.Workspace.ID, ActorKind: a.Kind, ActorID: a.ID, ActorName: a.Name, Action: action, Target: target,
	}, before, after)
}

// Session is a signed-in member of staff, with every workspace that they belong to.
type Session struct {
	UserID      int64
	Name, Email string
	// Demo marks a user of the demo, who has no password and can join no other workspace.
	Demo        bool
	Memberships []Membership
}

// Membership is a role in a workspace.
type Membership struct {
	Workspace Workspace
	Role      Role
}

// In finds the user's membership of the workspace with that slug.
func (s Session) In(slug string) (Membership, bool) {
	at := slices.IndexFunc(s.Memberships, func(m Membership) bool { return m.Workspace.Slug == slug })
	if at < 0 {
		return Membership{}, false
	}
	return s.Memberships[at], true
}

// As is the user at work under one of their memberships.
func (s Session) As(membership Membership) Actor {
	return Actor{Workspace: membership.Workspace, Kind: "staff", ID: s.UserID, Name: s.Name, Permissions: append(membership.Role.Permissions(), OwnNotices)}
}

// MayCreateWorkspaces is true of the admins of the first workspace, who stand for the installation.
func (s Session) MayCreateWorkspaces() bool {
	membership, _ := s.In(MainWorkspace)
	return membership.Role == Admin
}
