// Package hosting owns the screens about where pages are opened: the domain, embedding and WeChat.
package hosting

import (
	"context"

	"waggle/components/form"
	"waggle/components/ui"
	"waggle/components/workspace"
	"waggle/internal/doc"
	"waggle/internal/field"
	"waggle/models/hosting"
	"waggle/models/identity"
	"waggle/models/notify"
)

// DomainSchema describes the domain's form.
func DomainSchema() field.Typed[hosting.DomainSettings] {
	return field.For[hosting.DomainSettings]("hosting.domain")
}

// EmbeddingSchema describes the form of allowed origins.
func EmbeddingSchema() field.Typed[hosting.Embedding] {
	return field.For[hosting.Embedding]("hosting.embedding")
}

// WeChatSchema describes the form of what pages do inside WeChat.
func WeChatSchema() field.Typed[hosting.WeChat] { return field.For[hosting.WeChat]("hosting.weChat") }

// AccountSchema describes the official account's form.
func AccountSchema() field.Typed[notify.Account] { return field.For[notify.Account]("notice.wechat") }

// View is a workspace's hosting, for any of its tabs in Settings.
type View struct {
	Workspace identity.Workspace
	Site      hosting.Site
	// AppID is empty while there is no official account.
	AppID string
	// Sample is the address of a made-up page.
	Sample string
	Refusal
}

// Refusal is a form that came back. Action is its path below the tab's.
type Refusal struct {
	Action string
	Typed  *doc.Node
	Err    error
}

// form shows what is stored, unless it is the one that was refused.
func (v View) form(action string, schema field.Schema, stored any) form.Props {
	if v.Err != nil && v.Action == action {
		return form.Props{Schema: schema, Values: v.Typed, Err: v.Err}
	}
	return form.Props{Schema: schema, Values: doc.From(stored)}
}

func tab(ctx context.Context, path string) ui.Page {
	page := workspace.SettingsTab(ctx, path)
	page.Styles = append(page.Styles, Styles)
	return page
}
