package identity

import "time"

// MainWorkspace is the slug of the first workspace, which always exists.
const MainWorkspace = "main"

// Workspace is one brand or team. Nothing in it is visible from another.
type Workspace struct {
	ID       int64
	Slug     string
	Name     string
	Currency string
	Timezone string
	// Demo marks the workspace that holds sample data and may be sent sample traffic.
	Demo      bool
	CreatedAt time.Time
}
