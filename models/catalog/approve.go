package catalog

import (
	"errors"
	"slices"

	"gorm.io/gorm"

	"waggle/internal/i18n"
	"waggle/models/campaign"
)

// approve screens the chosen entries again, oldest first, since their products and their calls' rules may have
// changed. One that fails is rejected, with the rule as its reason.
func (d Desk) approve(tx *gorm.DB, c *campaign.Campaign, chosen *gorm.DB, lang i18n.Lang) (approved int64, err error) {
	entries, err := withProducts(tx, chosen.Omit("words").Order("id"))
	calls, unread := d.catalog.Calls.Load(tx, c)
	taken, uncounted := approvedPlaces(tx, c)
	if err = errors.Join(err, unread, uncounted); err != nil {
		return 0, err
	}
	rules := map[string]*Call{}
	for _, call := range calls {
		rules[call.Key] = &call.Settings
	}
	byReason := map[string][]Entry{}
	for _, each := range entries {
		reason, held := "", place{each.CallKey, each.Shop}
		if call := rules[each.CallKey]; call == nil { // it is being removed, with its entries
			continue
		} else if refusal := call.screen(each.Product, each.Price, taken[held], c.Currency); refusal.Key != "" {
			reason = refusal.In(lang)
		} else {
			taken[held]++
		}
		byReason[reason] = append(byReason[reason], each)
	}
	for reason, alike := range byReason {
		verdict := Review{Status: Rejected, Reason: reason}
		if reason == "" {
			verdict.Status = Approved
		}
		err = errors.Join(err, d.decide(tx, c, alike, verdict))
	}
	return int64(len(byReason[""])), err
}

type place struct{ call, shop string }

func approvedPlaces(tx *gorm.DB, c *campaign.Campaign) (map[place]int64, error) {
	var rows []struct {
		CallKey, Shop string
		Entries       int64
	}
	err := Filter{Status: Approved}.of(tx, c).Select("call_key, shop, COUNT(*) AS entries").Group("call_key, shop").Scan(&rows).Error
	taken := make(map[place]int64, len(rows))
	for _, row := range rows {
		taken[place{row.CallKey, row.Shop}] = row.Entries
	}
	return taken, err
}

// decide tells merchants only of the entries whose status changes.
func (d Desk) decide(tx *gorm.DB, c *campaign.Campaign, entries []Entry, verdict Review) (err error) {
	ids, byShop := make([]int64, len(entries)), map[string]int64{}
	for i, each := range entries {
		if ids[i] = each.ID; each.Status != verdict.Status {
			byShop[each.Shop]++
		}
	}
	for some := range slices.Chunk(ids, valuesAtOnce) {
		err = errors.Join(err, tx.Model(&Entry{}).Where("id IN ?", some).Updates(map[string]any{"status": verdict.Status, "reason": verdict.Reason}).Error)
	}
	var counts []shopCount
	for shop, count := range byShop {
		counts = append(counts, shopCount{shop, count})
	}
	return errors.Join(err, d.tell(tx, c, verdict, counts))
}

// mayDrop asks MayReprice about the entries that the checkout goes by, or is going to.
func (d Desk) mayDrop(tx *gorm.DB, entries ...Entry) (err error) {
	for _, each := range entries {
		if each.Status != Approved || d.catalog.MayReprice == nil || err != nil {
			continue
		}
		var unended []*campaign.Campaign
		if err = tx.Find(&unended, "id = ? AND ends > ?", each.CampaignID, d.catalog.on.Now().UTC()).Error; len(unended) > 0 {
			err = d.catalog.MayReprice(tx, d.Actor, unended[0])
		}
	}
	return err
}
