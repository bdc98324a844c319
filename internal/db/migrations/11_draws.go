package migrations

import (
	"errors"

	"gorm.io/gorm"
)

func draws(store *gorm.DB) error {
	return errors.Join(memberTables(store), lotteryTables(store), luckyTables(store))
}

func memberTables(store *gorm.DB) error {
	type member struct {
		Holder      exact  `gorm:"size:20;primaryKey"`
		Membership  exact  `gorm:"size:64;primaryKey;index:memberships_ends,priority:2"`
		WorkspaceID int64  `gorm:"not null;index:memberships_ends,priority:1"`
		Participant exact  `gorm:"size:512;not null"`
		Guest       bool   `gorm:"not null"`
		Name        string `gorm:"size:64;not null"`
		SinceUnix   int64  `gorm:"not null"`
		EndsUnix    int64  `gorm:"not null;index:memberships_ends,priority:3"`
	}
	return createTable(clustered(store), "memberships_held", &member{})
}

func lotteryTables(store *gorm.DB) error {
	type lottery struct {
		CampaignID int64  `gorm:"primaryKey;autoIncrement:false"`
		Lottery    exact  `gorm:"size:64;primaryKey"`
		Terms      string `gorm:"not null"`
		Seed       exact  `gorm:"size:64;not null"`
		DueMilli   int64  `gorm:"not null;index:lotteries_due"`
		DrawnMilli int64  `gorm:"not null"`
	}
	type tickets struct {
		CampaignID  int64 `gorm:"primaryKey;autoIncrement:false"`
		Lottery     exact `gorm:"size:64;primaryKey"`
		Number      int64 `gorm:"primaryKey;autoIncrement:false"`
		Amount      int64 `gorm:"not null"`
		Entrant     int64 `gorm:"not null"`
		Holder      exact `gorm:"size:20;not null;index:lottery_tickets_holder"`
		Participant exact `gorm:"size:512;not null"`
		Guest       bool  `gorm:"not null"`
		Void        bool  `gorm:"not null"`
		AtMilli     int64 `gorm:"not null"`
	}
	type winner struct {
		CampaignID  int64 `gorm:"primaryKey;autoIncrement:false"`
		Lottery     exact `gorm:"size:64;primaryKey"`
		Place       int64 `gorm:"primaryKey;autoIncrement:false"`
		Ticket      int64 `gorm:"not null"`
		Prize       exact `gorm:"size:64;not null"`
		Holder      exact `gorm:"size:20;not null;index:lottery_winners_holder"`
		Participant exact `gorm:"size:512;not null"`
		Guest       bool  `gorm:"not null"`
		AwardID     int64 `gorm:"not null"`
	}
	type proof struct {
		CampaignID int64  `gorm:"primaryKey;autoIncrement:false"`
		Lottery    exact  `gorm:"size:64;primaryKey"`
		Gzipped    []byte `gorm:"not null"`
	}
	return errors.Join(
		createTables(clustered(store), table{"lotteries", &lottery{}}, table{"lottery_tickets", &tickets{}}, table{"lottery_winners", &winner{}}),
		createTable(store, "lottery_proofs", &proof{}),
	)
}

func luckyTables(store *gorm.DB) error {
	type series struct {
		CampaignID  int64 `gorm:"primaryKey;autoIncrement:false"`
		Series      exact `gorm:"size:64;primaryKey"`
		FromMilli   int64 `gorm:"not null"`
		UntilMilli  int64 `gorm:"not null"`
		DueMilli    int64 `gorm:"not null"`
		Participant exact `gorm:"size:512;not null"`
		Guest       bool  `gorm:"not null"`
	}
	type entry struct {
		CampaignID  int64 `gorm:"primaryKey;autoIncrement:false"`
		Series      exact `gorm:"size:64;primaryKey"`
		AtMilli     int64 `gorm:"primaryKey;autoIncrement:false"`
		Holder      exact `gorm:"size:20;primaryKey"`
		Participant exact `gorm:"size:512;not null"`
		Guest       bool  `gorm:"not null"`
	}
	type win struct {
		CampaignID  int64 `gorm:"primaryKey;autoIncrement:false;index:lucky_wins_holder,priority:1"`
		Series      exact `gorm:"size:64;primaryKey;index:lucky_wins_holder,priority:2"`
		DueMilli    int64 `gorm:"primaryKey;autoIncrement:false"`
		Holder      exact `gorm:"size:20;not null;index:lucky_wins_holder,priority:3"`
		Participant exact `gorm:"size:512;not null"`
		Guest       bool  `gorm:"not null"`
		AwardID     int64 `gorm:"not null"`
		Pool        exact `gorm:"size:64;not null"`
		Prize       exact `gorm:"size:64;not null"`
	}
	return createTables(clustered(store), table{"lucky_series", &series{}}, table{"lucky_entries", &entry{}}, table{"lucky_wins", &win{}})
}
