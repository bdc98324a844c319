package pool

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/models/campaign"
	"waggle/models/identity"
	"waggle/models/ledger"
)

// Filter narrows a list of awards, newest first. Its zero values leave everything in.
type Filter struct {
	Pool, Prize string
	Status      Status
	// Search is a participant's whole id, or an award's.
	Search string
	// Participant keeps only that participant's.
	Participant identity.Participant
	// Before is the id at which the previous page ended.
	Before ledger.ID
	// Limit defaults to 50.
	Limit int
}

// through names the index to use. Left to choose, the planner walks the whole campaign in order of id.
func through(tx *gorm.DB, index string) string {
	if db.IsMySQL(tx) {
		return "awards FORCE INDEX (" + index + ")"
	}
	return "awards INDEXED BY " + index
}

func heldBy(tx *gorm.DB, c *campaign.Campaign, holders ...string) *gorm.DB {
	return tx.Table(through(tx, "awards_holder")).Where("holder IN ? AND campaign_id = ?", holders, c.ID)
}

func (f Filter) query(tx *gorm.DB, c *campaign.Campaign, pools []*Pool) (*gorm.DB, error) {
	query := tx.Model(&awardRow{}).Where("campaign_id = ?", c.ID)
	switch f.Limit = cmp.Or(f.Limit, 50); {
	case f.Participant.ID != "":
		query = heldBy(tx, c, f.Participant.Holder(c.WorkspaceID))
	case f.Search != "":
		id, _ := ledger.ParseID(f.Search)
		var matches int64
		if err := tx.Model(&awardRow{}).Where("campaign_id = ? AND id = ?", c.ID, int64(id)).Count(&matches).Error; err != nil {
			return nil, err
		}
		if matches > 0 {
			query = query.Where("id = ?", int64(id))
		} else {
			query = heldBy(tx, c, identity.Participant{ID: f.Search}.Holder(c.WorkspaceID), identity.Participant{ID: f.Search, Guest: true}.Holder(c.WorkspaceID))
		}
	case f.Pool != "" || f.Prize != "" || f.Status != "":
		ids, err := f.newestIDs(tx, c, pools)
		return query.Where("id IN ?", ids).Order("id DESC"), err
	}
	for column, value := range map[string]string{"pool": f.Pool, "prize": f.Prize, "status": string(f.Status)} {
		if value != "" {
			query = query.Where(column+" = ?", value)
		}
	}
	if f.Before > 0 {
		query = query.Where("id < ?", int64(f.Before))
	}
	return query.Order("id DESC").Limit(f.Limit), nil
}

// Awards lists one page of a campaign's awards.
func (s *Pools) Awards(ctx context.Context, c *campaign.Campaign, filter Filter) ([]Award, error) {
	pools, err := s.List(ctx, c)
	if err != nil {
		return nil, err
	}
	query, err := filter.query(s.store.Read(ctx), c, pools)
	if err != nil {
		return nil, err
	}
	var rows []awardRow
	if err := query.Select(awardsTable.Columns).Find(&rows).Error; err != nil {
		return nil, err
	}
	return s.describe(ctx, c, rows)
}

// lanesAtOnce is well below the 500 parts that SQLite allows a union.
const lanesAtOnce = 50

// newestIDs reads the end of each prize and status that the filter leaves in. An index in each column's order would
// cost every win more, and with none a rare prize is sought among all the others.
func (f Filter) newestIDs(tx *gorm.DB, c *campaign.Campaign, pools []*Pool) (ids []int64, err error) {
	var lanes [][]any
	for _, pool := range pools {
		for _, prize := range pool.Prizes {
			for _, status := range Statuses() {
				if cmp.Or(f.Pool, pool.Key) == pool.Key && cmp.Or(f.Prize, prize.Key) == prize.Key && cmp.Or(f.Status, status) == status {
					lanes = append(lanes, []any{c.ID, pool.Key, prize.Key, string(status), int64(cmp.Or(f.Before, ledger.LastID)), f.Limit})
				}
			}
		}
	}
	lane := "SELECT id FROM (SELECT id FROM " + through(tx, "awards_prize") +
		" WHERE campaign_id = ? AND pool = ? AND prize = ? AND status = ? AND id < ? ORDER BY id DESC LIMIT ?) lane"
	for some := range slices.Chunk(lanes, lanesAtOnce) {
		var found []int64
		if err := tx.Raw(lane+strings.Repeat(" UNION ALL "+lane, len(some)-1), slices.Concat(some...)...).Scan(&found).Error; err != nil {
			return nil, err
		}
		ids = append(ids, found...)
	}
	slices.Sort(ids)
	return ids[max(0, len(ids)-f.Limit):], nil
}
