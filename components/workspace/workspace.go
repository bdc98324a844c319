// Package workspace owns the screens that run a workspace: settings, team, keys, participants and the audit log.
package workspace

import (
	"context"
	"strconv"

	"github.com/a-h/templ"

	"waggle/components/ui"
	"waggle/internal/i18n"
	"waggle/models/identity"
)

// Revealed is a secret that is shown once, with the name of what it belongs to. The zero value is none.
type Revealed struct{ Name, Secret string }

func page(title, lead string, action templ.Component) ui.Page {
	return ui.Page{Title: title, Lead: lead, Action: action, Styles: []string{"css/workspace.css"}}
}

// SettingsTab frames a tab of Settings that another package draws. Path is its own, below /settings.
func SettingsTab(ctx context.Context, path string) ui.Page { return settingsPage(ctx, path, nil) }

func settingsPage(ctx context.Context, current string, action templ.Component) ui.Page {
	settings := page(i18n.T(ctx, "workspace.settings"), "", action)
	for _, tab := range []struct{ path, label string }{
		{"", "workspace.general"}, {"/api-keys", "key.title"}, {"/visitors", "login.title"},
		{"/domain", "hosting.domain"}, {"/embedding", "hosting.embedding"}, {"/wechat", "hosting.weChat"},
	} {
		settings.Tabs = append(settings.Tabs, ui.Link{Label: i18n.T(ctx, tab.label), Href: ui.Href(ctx, "/settings"+tab.path), Current: tab.path == current})
	}
	return settings
}

func roleOptions(ctx context.Context) []ui.Option {
	var options []ui.Option
	for _, role := range identity.Roles() {
		options = append(options, ui.Option{Value: string(role), Label: roleName(ctx, role), Help: i18n.T(ctx, "role."+string(role)+".help")})
	}
	return options
}

func roleName(ctx context.Context, role identity.Role) string {
	return i18n.T(ctx, "role."+string(role))
}

func number(id int64) string { return strconv.FormatInt(id, 10) }

// Describe puts an action of the audit log into words. The log outlives versions, so one may have none.
func Describe(lang i18n.Lang, action string) string {
	if !i18n.Has("trail." + action) {
		return action
	}
	return lang.T("trail." + action)
}

// narrowed reports whether a search, a filter or a later page may be why a list is empty.
func narrowed(ctx context.Context) bool {
	return ui.Query(ctx, "q")+ui.Query(ctx, "action")+ui.Query(ctx, ui.CursorParam) != ""
}
