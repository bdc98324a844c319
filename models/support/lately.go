package support

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"waggle/internal/i18n"
	"waggle/models/campaign"
)

// Grievance is one reason for which people were turned down by one task.
type Grievance struct {
	Campaign *campaign.Campaign
	// Task is its label.
	Task string
	// Reason is what the last of them was told, by language.
	Reason map[i18n.Lang]string
	People int
}

// Grievances are those of the last day in running campaigns, the commonest first. Under a crowd, only the newest refusals count.
func (d *Desk) Grievances(ctx context.Context, workspace int64) (found []Grievance, err error) {
	const newest = 2000
	running, err := d.Campaigns.Running(ctx, workspace)
	if len(running) == 0 {
		return nil, err
	}
	ids := make([]int64, len(running))
	for i, c := range running {
		ids[i] = c.ID
	}
	var rows []refusal
	err = d.Store.Read(ctx).Where("at_milli > ? AND campaign_id IN ?", d.Now().Add(-24*time.Hour).UnixMilli(), ids).Order("at_milli DESC").Limit(newest).Find(&rows).Error
	for _, c := range running {
		places, counted := map[refusalKey]int{}, map[refusalKey]bool{}
		for _, row := range rows {
			cause := refusalKey{Task: row.Key.Task, Code: row.Key.Code}
			person := refusalKey{Holder: row.Key.Holder, Task: cause.Task, Code: cause.Code}
			if row.Key.CampaignID != c.ID || counted[person] {
				continue
			}
			if _, isListed := places[cause]; !isListed {
				places[cause], found = len(found), append(found, Grievance{Campaign: c, Task: d.taskLabel(ctx, c, cause.Task)})
				err = errors.Join(err, json.Unmarshal([]byte(row.Reason), &found[len(found)-1].Reason))
			}
			counted[person] = true
			found[places[cause]].People++
		}
	}
	slices.SortStableFunc(found, func(a, b Grievance) int { return cmp.Compare(b.People, a.People) })
	return found, err
}

// taskLabel is the key of a task that is gone.
func (d *Desk) taskLabel(ctx context.Context, c *campaign.Campaign, key string) string {
	if played, err := d.Tasks.Get(ctx, c, key); err == nil {
		return played.Label()
	}
	return key
}
