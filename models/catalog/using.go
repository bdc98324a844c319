package catalog

import (
	"context"
	"errors"
	"net/url"

	"waggle/internal/db"
	"waggle/internal/i18n"
	"waggle/models/identity"
	"waggle/models/media"
)

// Using lists the first products and shops whose settings hold text. It is a media.Finder.
func (s *Catalog) Using(ctx context.Context, workspace int64, text string) (uses []media.Use, err error) {
	const most = 20
	desk := s.Desk(identity.System(identity.Workspace{ID: workspace}))
	var products []ProductRow
	var shops []ShopRow
	err = errors.Join(
		db.Containing(desk.products(desk.read(ctx)), text, "settings").Limit(most).Find(&products).Error,
		db.Containing(desk.shops(desk.read(ctx)), text, "settings").Limit(most).Find(&shops).Error,
	)
	for _, each := range products {
		uses = append(uses, media.Use{Label: i18n.M("media.use.product", "name", each.Product.Title), Path: "/catalog/product?id=" + url.QueryEscape(each.Code)})
	}
	for _, each := range shops {
		uses = append(uses, media.Use{Label: i18n.M("media.use.shop", "name", each.Shop.Name), Path: "/catalog/shop?id=" + url.QueryEscape(each.Code)})
	}
	return uses, err
}
