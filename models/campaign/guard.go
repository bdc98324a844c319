package campaign

import "context"

// Guard has a say in every edit, whichever route it came by.
type Guard interface {
	// Watch runs before the change. Judge runs after it, and an error from either undoes the edit.
	Watch(edit *Edit) (judge func() error, err error)
	// Undone follows an edit that was rolled back for err, and gives the error for its caller.
	Undone(ctx context.Context, err error) error
}

// Deed is one thing that an edit has put in the audit log.
type Deed struct {
	Action, Part  string
	Before, After any
}
