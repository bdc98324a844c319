// Package account owns the screens outside any workspace: signing in, one-time links,
// a user's own account and workspaces, and a visitor's return from the host's login.
package account

import (
	"context"

	"waggle/components/ui"
	"waggle/internal/i18n"
	"waggle/models/identity"
)

func emailInput(ctx context.Context, value string, err error, focus bool) ui.InputProps {
	return ui.InputProps{
		Name: "email", Type: "email", Label: i18n.T(ctx, "account.email"), Value: value,
		Error: ui.FieldError(ctx, err, "email"), Required: true, Autofocus: focus, Autocomplete: "username",
	}
}

func nameInput(ctx context.Context, value string, err error) ui.InputProps {
	return ui.InputProps{
		Name: "name", Label: i18n.T(ctx, "account.name"), Value: value,
		Error: ui.FieldError(ctx, err, "name"), Required: true, Autocomplete: "name",
	}
}

func knownPassword(ctx context.Context, name string, err error, focus bool) ui.InputProps {
	return ui.InputProps{
		Name: name, Type: "password", Label: i18n.T(ctx, "account."+name),
		Error: ui.FieldError(ctx, err, name), Required: true, Autofocus: focus, Autocomplete: "current-password",
	}
}

func newPassword(ctx context.Context, label string, err error) ui.InputProps {
	input := ui.InputProps{
		Name: "password", Type: "password", Label: label,
		Error: ui.FieldError(ctx, err, "password"), Required: true, Autocomplete: "new-password",
	}
	if input.Error == "" {
		input.Help = i18n.T(ctx, "account.newPassword.help")
	}
	return input
}

func joinWords(lang i18n.Lang, offer identity.Offer) (title, lead, submit string) {
	if offer.Email == "" {
		return lang.T("account.first"), lang.T("account.first.lead"), lang.T("account.first.submit")
	}
	return lang.T("account.join", "workspace", offer.Workspace.Name),
		lang.T("account.join.lead", "role", lang.T("role."+string(offer.Role))), lang.T("account.join.submit")
}
