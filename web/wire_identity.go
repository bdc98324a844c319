package web

import (
	"context"
	"errors"
	"io"

	"waggle/models/identity"
)

type identityParts struct{}

type identityCommands struct{}

func (n *node) wireIdentity(context.Context) error { return nil }

// offerFirstAdmin prints a one-time link while the workspace main has no admin.
func (n *node) offerFirstAdmin(_ context.Context, _ string, _ io.Writer) error { return nil }

// openDemoWorkspace makes the demo workspace if it is missing, and prints a sign-in link for each role.
func (n *node) openDemoWorkspace(_ context.Context, _ string, _ io.Writer) (identity.Workspace, error) {
	return identity.Workspace{}, errors.ErrUnsupported
}
