package catalog

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"waggle/internal/cache"
	"waggle/models/campaign"
)

// Deal is an approved price.
type Deal struct {
	CampaignID, Price      int64
	CallKey, Product, Shop string
}

// Deals gives those of some products, in any campaign, as they were at most a second ago. Each product's lowest is first.
func (s *Catalog) Deals(ctx context.Context, workspace int64, products []string) ([]Deal, error) {
	stamp, err := s.stampOf(ctx, workspace)
	if stamp == "" {
		return nil, err
	}
	const kind = "products"
	var keys []string
	tiers, prefix := s.on.Campaigns.Tiers, "deal/"+stamp+"/"
	for _, id := range slices.Compact(slices.Sorted(slices.Values(products))) {
		if id != "" {
			tiers.Look(cache.Key{Workspace: workspace, Kind: kind, Name: id})
			keys = append(keys, prefix+id)
		}
	}
	found, err := s.deals.GetAll(ctx, keys, func(ctx context.Context, keys []string) ([][]Deal, error) {
		return cache.Fetch(ctx, tiers, kind, keys, func(missing []string) ([][]Deal, error) {
			ids, byID, all := make([]string, len(missing)), make([][]Deal, len(missing)), []Deal{}
			for i, key := range missing {
				ids[i] = strings.TrimPrefix(key, prefix)
			}
			err := s.on.Store.Read(ctx).Table("products").Joins("JOIN sale_entries ON product_id = products.id").Select("campaign_id, price, call_key, code AS product, products.shop").
				Where("workspace_id = ? AND code IN ? AND status = ?", workspace, ids, Approved).Order("price, sale_entries.id").Scan(&all).Error
			for _, each := range all {
				at := slices.Index(ids, each.Product)
				byID[at] = append(byID[at], each)
			}
			return byID, err
		})
	})
	return slices.Concat(found...), err
}

// Allowances gives the shops that have joined, by the key of each promotion that is a call's allowance. It is shared.
func (s *Catalog) Allowances(ctx context.Context, c *campaign.Campaign) (map[string][]string, error) {
	calls, err := s.Calls.List(ctx, c)
	if !slices.ContainsFunc(calls, func(each campaign.Part[Call]) bool { return each.Settings.Allowance != "" }) {
		return nil, err
	}
	stamp, err := s.stampOf(ctx, c.WorkspaceID)
	if err != nil {
		return nil, err
	}
	return s.joined.Get(ctx, fmt.Sprint(stamp, c.ID, c.Revision), func(ctx context.Context) (_ map[string][]string, err error) {
		joined := map[string][]string{}
		for _, call := range calls {
			var shops []string
			err = errors.Join(err, s.on.Store.Read(ctx).Model(&joiner{}).Where("campaign_id = ? AND call_key = ?", c.ID, call.Key).Pluck("shop", &shops).Error)
			joined[call.Settings.Allowance] = append(joined[call.Settings.Allowance], shops...)
		}
		return joined, err
	})
}
