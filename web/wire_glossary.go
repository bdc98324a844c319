package web

import (
	"slices"

	hostingscreens "waggle/components/hosting"
	"waggle/internal/field"
	"waggle/models/alert"
	"waggle/models/approval"
	"waggle/models/audience"
	"waggle/models/campaign"
	"waggle/models/campaignfile"
	"waggle/models/catalog"
	"waggle/models/checkout"
	"waggle/models/code"
	"waggle/models/delivery"
	"waggle/models/identity"
	"waggle/models/notify"
	"waggle/models/page"
	"waggle/models/people"
	"waggle/models/reconcile"
	"waggle/models/rehearsal"
	"waggle/models/risk"
	"waggle/models/signin"
	"waggle/models/supplier"
	"waggle/models/webhook"
	"waggle/models/wording"
)

// openGlossary comes after the pages. An entry that no schema here describes is worded by the strings "audit.value.<key>".
func (n *node) openGlossary() {
	amounts := func(prefix string, keys ...string) (schema field.Schema) {
		for _, key := range keys {
			schema = append(schema, field.Field{Key: key, Type: field.TypeMoney, Label: prefix + "." + key})
		}
		return schema
	}
	n.glossary = wording.Glossary{Campaigns: n.Campaigns, Steps: n.Kinds, Blocks: n.pages.Kinds(), Logged: map[string]field.Schema{
		"alert":          alert.SettingsSchema().Schema,
		"approval":       slices.Concat(approval.PolicySchema().Schema, amounts("audit.worst", "fixed", "perPerson")),
		"audience":       audience.Schema().Schema,
		"campaign":       campaign.SettingsSchema().Schema,
		"checkout":       checkout.SettingsSchema().Schema,
		"codes":          code.Schema().Schema,
		"comparison":     reconcile.ComparisonSchema().Schema,
		"entries":        catalog.LoggedSchema().Schema,
		"freeze":         slices.Concat(approval.WindowSchema().Schema, approval.OverrideSchema().Schema),
		"hosting":        slices.Concat(hostingscreens.DomainSchema().Schema, hostingscreens.EmbeddingSchema().Schema, hostingscreens.WeChatSchema().Schema),
		"key":            field.For[identity.KeySettings]("key").Schema,
		"member":         field.For[identity.RoleChoice]("member").Schema,
		"notice":         slices.Concat(notify.EmailSchema().Schema, notify.WeChatSchema().Schema),
		"page.scheduled": page.TimingSchema().Schema,
		"people":         field.For[people.Settings]("people.settings").Schema,
		"product":        catalog.ProductSchema().Schema,
		"push":           delivery.Schema().Schema,
		"rehearsal":      rehearsal.Schema().Schema,
		"scene":          risk.Schema().Schema,
		"shop":           catalog.ShopSchema().Schema,
		"signin":         signin.Schema().Schema,
		"statement":      amounts("statement", "opening", "issued", "redeemed", "refunded", "expired", "outstanding"),
		"supplier":       slices.Concat(supplier.FileSchema().Schema, supplier.PersonSchema().Schema),
		"template":       campaignfile.TemplateSchema().Schema,
		"trips":          slices.Concat(supplier.PolicySchema().Schema, supplier.PlaceSchema().Schema),
		"webhook":        webhook.Schema().Schema,
		"workspace": slices.Concat(
			field.For[identity.WorkspaceSettings]("workspace").Schema, field.For[identity.VisitorSettings]("login").Schema, field.For[identity.SupportSettings]("support").Schema,
		),
	}}
}
