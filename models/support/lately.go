package support

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"waggle/internal/fault"
	"waggle/internal/i18n"
	"waggle/models/campaign"
)

// Grievance is one reason for which people were turned down in one campaign.
type Grievance struct {
	Campaign *campaign.Campaign
	// Reason is what the last of them was told, by language.
	Reason map[i18n.Lang]string
	People int
}

// Grievances are those of the last day in running campaigns, the commonest first. Under a crowd, only the newest refusals count.
func (d *Desk) Grievances(ctx context.Context, workspace int64) (found []Grievance, err error) {
	const newest = 2000
	running, err := d.Campaigns.Running(ctx, workspace)
	var rows []refusal
	err = errors.Join(err, d.Store.Read(ctx).Where("at_milli > ?", d.Now().Add(-24*time.Hour).UnixMilli()).Order("at_milli DESC").Limit(newest).Find(&rows).Error)
	for _, c := range running {
		places, counted := map[fault.Code]int{}, map[refusalKey]bool{}
		for _, row := range rows {
			person := refusalKey{Holder: row.Key.Holder, Code: row.Key.Code}
			if row.Key.CampaignID != c.ID || counted[person] {
				continue
			}
			if _, isListed := places[row.Key.Code]; !isListed {
				places[row.Key.Code], found = len(found), append(found, Grievance{Campaign: c})
				err = errors.Join(err, json.Unmarshal([]byte(row.Reason), &found[len(found)-1].Reason))
			}
			counted[person] = true
			found[places[row.Key.Code]].People++
		}
	}
	slices.SortStableFunc(found, func(a, b Grievance) int { return cmp.Compare(b.People, a.People) })
	return found, err
}
