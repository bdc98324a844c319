package score

import (
	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"waggle/models/identity"
	"waggle/models/ledger"
)

// passToHeirs makes the events of guests who have signed in their heirs'. A guest's last events may arrive after that of the merge.
func passToHeirs(tx *gorm.DB, events []ledger.Event) error {
	guests := map[int64][]string{}
	for _, event := range events {
		if event.Guest {
			guests[event.Workspace] = append(guests[event.Workspace], event.Holder)
		}
	}
	for workspace, holders := range guests {
		heirs, err := ledger.Heirs(tx, workspace, holders...)
		if err != nil {
			return err
		}
		for i, event := range events {
			if heir := heirs[event.Holder]; heir != "" {
				events[i].Holder, events[i].Participant, events[i].Guest = identity.Participant{ID: heir}.Holder(workspace), heir, false
			}
		}
	}
	return nil
}

// fold adds a guest's scores to their heir's, on the event of the merge.
func fold(tx *gorm.DB, merged ledger.Event) error {
	guest := identity.Participant{ID: merged.Subject, Guest: true}.Holder(merged.Workspace)
	var rows []row
	ofWorkspace := tx.Table("campaigns").Select("id").Where("workspace_id = ?", merged.Workspace) // scores are keyed by campaign and board first
	err := tx.Where("campaign_id IN (?) AND board IN ? AND holder = ?", ofWorkspace, Boards(), guest).Find(&rows).Error
	for i := 0; i < len(rows) && err == nil; i++ {
		err = foldRow(tx, rows[i], merged)
	}
	return err
}

func foldRow(tx *gorm.DB, guests row, merged ledger.Event) error {
	heirs := row{CampaignID: guests.CampaignID, Board: guests.Board, Holder: merged.Holder, Participant: merged.Participant}
	if err := (boardName{guests.CampaignID, guests.Board}).rows(tx).Where("holder = ?", merged.Holder).Find(&heirs).Error; err != nil {
		return err
	}
	if heirs.Board != Streak {
		heirs.Score, heirs.Earliness = heirs.Score+guests.Score, min(heirs.Earliness, guests.Earliness)
	} else if guests.Score > heirs.Score {
		heirs.Score, heirs.Earliness = guests.Score, guests.Earliness
	}
	if err := tx.Delete(&guests).Error; err != nil {
		return err
	}
	return tx.Clauses(clause.OnConflict{UpdateAll: true}).Create(&heirs).Error
}
