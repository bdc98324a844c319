// Package catalog owns the console's screens of shops, products and entries. Staff and merchants share them.
package catalog

import (
	"context"
	"net/url"
	"slices"

	"waggle/components/form"
	"waggle/components/ui"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/models/catalog"
	"waggle/models/identity"
)

// The screens, below a workspace.
const (
	StaffPath    = "/catalog"
	MerchantPath = "/shop"
	// UploadPath takes a merchant's pictures.
	UploadPath = MerchantPath + "/media"
)

// Root is where the desk's screens are.
func Root(desk catalog.Desk) string {
	if desk.Own != "" {
		return MerchantPath
	}
	return StaffPath
}

// ShopPath is a shop's screen, below Root.
func ShopPath(id string) string { return "/shop?id=" + url.QueryEscape(id) }

func href(ctx context.Context, desk catalog.Desk, path string) string {
	return ui.Href(ctx, Root(desk)+path)
}

func mayEdit(desk catalog.Desk) bool { return desk.Own != "" || desk.Actor.Can(identity.EditCampaigns) }

const style = "css/sale.css"

func page(ctx context.Context, desk catalog.Desk, current string) ui.Page {
	title, tabs := "catalog.title", [][2]string{{"", "product.all"}, {"/shops", "shop.all"}, {"/calls", "parts.calls"}}
	if desk.Own != "" {
		title, tabs[1] = "shop.mine", [2]string{"/shop", "shop.details"}
	}
	page := ui.Page{Title: i18n.T(ctx, title), Styles: []string{"css/campaigns.css", style}}
	for _, tab := range tabs {
		page.Tabs = append(page.Tabs, ui.Link{Label: i18n.T(ctx, tab[1]), Href: href(ctx, desk, tab[0]), Current: tab[0] == current})
	}
	return page
}

// below is a narrow screen that leads back to a tab.
func below(ctx context.Context, desk catalog.Desk, tab, title string) ui.Page {
	page := page(ctx, desk, tab)
	page.Crumbs = slices.DeleteFunc(page.Tabs, func(each ui.Link) bool { return !each.Current })
	page.Title, page.Tabs, page.Narrow, page.Crumbs[0].Current = title, nil, true, false
	return page
}

// fitted hides the id of a record that has one. A merchant has one shop, and no media library.
func fitted(desk catalog.Desk, fields form.Props, id string) form.Props {
	if fields.Schema = slices.Clone(fields.Schema); desk.Own != "" {
		fields.UploadTo = UploadPath
	}
	for i, f := range fields.Schema {
		fields.Schema[i].Hidden = f.Key == "id" && id != "" || f.Key == "shop" && desk.Own != ""
		if f.Type == field.TypeLink {
			fields.Schema[i].Type = field.TypeText
		}
	}
	return fields
}

// choice is a filter whose empty value leaves everything in.
func choice(ctx context.Context, name string, options []field.Option) ui.Filter {
	filter := ui.Filter{Name: name, Label: i18n.T(ctx, "catalog.filter."+name), Options: []ui.Option{{Label: i18n.T(ctx, "catalog.filter."+name)}}}
	for _, each := range options {
		filter.Options = append(filter.Options, ui.Option{Value: each.Value, Label: each.Label})
	}
	return filter
}
