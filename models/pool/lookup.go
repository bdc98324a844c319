package pool

import (
	"context"

	"waggle/internal/db"
	"waggle/models/identity"
	"waggle/models/ledger"
)

// Win is an award, as far as it can be told without its campaign.
type Win struct {
	CampaignID  int64
	ID          ledger.ID
	Pool, Prize string
	WonMilli    int64
}

// Wins lists up to limit of a holder's awards in any campaign, newest first, from before an id.
func (s *Pools) Wins(ctx context.Context, holder string, before ledger.ID, limit int) (wins []Win, err error) {
	err = s.store.Read(ctx).Table(awardsTable.Name).Where("holder = ? AND id < ?", holder, int64(before)).Order("id DESC").Limit(limit).Find(&wins).Error
	return wins, err
}

// WinnersByPhone finds who has claimed a prize with a phone number that ends in the digits.
func (s *Pools) WinnersByPhone(ctx context.Context, workspace int64, digits string, limit int) (winners []identity.Participant, err error) {
	query := s.store.Read(ctx).Table("deliveries d").Select("DISTINCT a.participant AS id, a.guest").
		Joins("JOIN campaigns c ON c.id = d.campaign_id JOIN awards a ON a.campaign_id = d.campaign_id AND a.id = d.award_id").
		Where("c.workspace_id = ?", workspace)
	err = db.PhoneEndingIn(query, "d.phone", digits).Limit(limit).Scan(&winners).Error
	return winners, err
}
