// Package ui owns the console's shell and the primitives that every screen is made of.
package ui

import "context"

// Frame is what the shell shows around a screen. The router puts it in the rendering context.
type Frame struct {
	// Path is the current request's path and query.
	Path string
	// UserName is empty when nobody is signed in.
	UserName, UserEmail string
	UserID              int64
	// Board keeps a customizer's board connected on every screen, so that new requests pop up.
	Board bool
	// Searches shows the search box.
	Searches bool
	// Role is the string key of the user's role in Workspace.
	Role       string
	Workspace  WorkspaceLink
	Workspaces []WorkspaceLink
	// Currency is the code of Workspace's currency.
	Currency string
	// Nav holds only the areas that the role may use.
	Nav []NavItem
	// Flash reports the action that led here, already translated.
	Flash string
}

// WorkspaceLink is one entry of the workspace switcher.
type WorkspaceLink struct{ Name, Href string }

// NavItem is one entry of the sidebar.
type NavItem struct {
	// Group and Label are string keys. Items with no group come first.
	Group, Label string
	Icon, Href   string
	Current      bool
}

type frameKey struct{}

// WithFrame sets the frame in which screens render.
func WithFrame(ctx context.Context, frame Frame) context.Context {
	return context.WithValue(ctx, frameKey{}, frame)
}

// FrameOf is the frame set by WithFrame.
func FrameOf(ctx context.Context) Frame {
	frame, _ := ctx.Value(frameKey{}).(Frame)
	return frame
}

// Href is the address of a console path, such as "/campaigns", in the current workspace.
func Href(ctx context.Context, path string) string { return FrameOf(ctx).Workspace.Href + path }
