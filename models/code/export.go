package code

import (
	"cmp"
	"context"
	"io"
	"slices"
	"time"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/sheet"
	"waggle/models/campaign"
	"waggle/models/identity"
	"waggle/models/ledger"
	"waggle/models/step"
)

// Code is one code, and who got it if it has gone out.
type Code struct {
	Code         string    `json:"code"`
	Issued       bool      `json:"issued"`
	Participant  string    `json:"participant,omitempty"`
	Guest        bool      `json:"guest,omitempty"`
	Campaign     string    `json:"campaign,omitempty" doc:"The campaign's slug."`
	CampaignName string    `json:"campaignName,omitempty"`
	IssuedAt     time.Time `json:"issuedAt,omitzero"`
}

// describe adds the issues to the codes numbered from first.
func describe(tx *gorm.DB, list List, first int64, codes []string) ([]Code, error) {
	described := make([]Code, len(codes))
	for i, code := range codes {
		described[i].Code = code
	}
	var issues []struct {
		Number, CampaignID, AtMilli int64
		Participant                 string
	}
	err := tx.Table(issuesTable.Name).Where("list_id = ? AND number >= ? AND number < ?", list.ID, first, first+int64(len(codes))).Find(&issues).Error
	if err != nil || len(issues) == 0 {
		return described, err
	}
	// Issues have no index by participant, so a merge leaves them, and a guest's heir is looked up here.
	asGuests := make([]string, len(issues))
	for i, each := range issues {
		asGuests[i] = identity.Participant{ID: each.Participant, Guest: true}.Holder(list.WorkspaceID)
	}
	heirs, err := ledger.Heirs(tx, list.WorkspaceID, asGuests...)
	if err != nil {
		return nil, err
	}
	slugs, err := campaign.Slugs(tx, list.WorkspaceID)
	for i, each := range issues {
		each.Participant = cmp.Or(heirs[asGuests[i]], each.Participant)
		at := each.Number - first
		described[at] = Code{Code: codes[at], Issued: true, Participant: each.Participant, Campaign: slugs[each.CampaignID], IssuedAt: time.UnixMilli(each.AtMilli).UTC()}
	}
	return described, err
}

// describeFully also names the campaigns and marks the guests, for a screenful of codes.
// An issue keeps only an id, so a guest is known by the holder of the grant.
func describeFully(tx *gorm.DB, list List, first int64, codes []string) ([]Code, error) {
	described, err := describe(tx, list, first, codes)
	if err != nil || len(described) == 0 {
		return described, err
	}
	var slugs, asGuests, guests []string
	for _, each := range described {
		slugs = append(slugs, each.Campaign)
		asGuests = append(asGuests, identity.Participant{ID: each.Participant, Guest: true}.Holder(list.WorkspaceID))
	}
	var campaigns []campaign.Campaign
	if err := tx.Select("slug", "name").Find(&campaigns, "workspace_id = ? AND slug IN ?", list.WorkspaceID, slugs).Error; err != nil {
		return nil, err
	}
	names := map[string]string{}
	for _, each := range campaigns {
		names[each.Slug] = each.Name
	}
	err = tx.Table(step.GrantsTable.Name).Where("holder IN ? AND kind = ?", asGuests, GrantKind).Distinct().Pluck("holder", &guests).Error
	for i, each := range described {
		described[i].Guest, described[i].CampaignName = slices.Contains(guests, asGuests[i]), names[each.Campaign]
	}
	return described, err
}

// Latest are the codes that went out last, newest first.
func (s *Lists) Latest(ctx context.Context, list List, limit int64) ([]Code, error) {
	tx, first := s.store.Read(ctx), max(0, list.Issued-limit)
	codes, err := readCodes(tx, list.ID, first, list.Issued)
	if err != nil {
		return nil, err
	}
	latest, err := describeFully(tx, list, first, codes)
	slices.Reverse(latest)
	return latest, err
}

// Find looks one whole code up, and gives none when the list lacks it. It reads through the list.
func (s *Lists) Find(ctx context.Context, list List, code string) ([]Code, error) {
	tx := s.store.Read(ctx)
	holds := "INSTR(CAST(? || codes AS BLOB), ?) > 0"
	if db.IsMySQL(tx) {
		holds = "INSTR(CONCAT(?, codes), ?) > 0"
	}
	var found page
	err := tx.Where("list_id = ? AND start < ?", list.ID, list.Total).Where(holds, lineEnd, []byte(lineEnd+code+lineEnd)).Limit(1).Find(&found).Error
	if at := slices.Index(found.codes(), code); err == nil && at >= 0 && code != "" {
		return describeFully(tx, list, found.Start+int64(at), []string{code})
	}
	return []Code{}, err
}

// Export notes in the audit log that the list is leaving, and gives what writes it as CSV.
// Status is "issued", "remaining", or empty for both.
func (s *Lists) Export(ctx context.Context, actor identity.Actor, list List, status string) (write func(io.Writer) error, err error) {
	start, end := int64(0), list.Total
	switch status {
	case "issued":
		end = list.Issued
	case "remaining":
		start = list.Issued
	}
	err = s.store.Write(ctx, func(tx *gorm.DB) error {
		return actor.Record(tx, "codes.exported", list.Name, nil, map[string]int64{"codes": end - start})
	})
	return func(out io.Writer) error {
		tx, rows := s.store.Read(context.WithoutCancel(ctx)), sheet.NewWriter(out)
		if err := rows.Write("code", "status", "participant", "campaign", "issuedAt"); err != nil {
			return err
		}
		err := walk(tx, list.ID, start, end, func(first int64, codes []string) error {
			described, err := describe(tx, list, first, codes)
			for i := 0; i < len(described) && err == nil; i++ {
				err = rows.Write(described[i].cells()...)
			}
			return err
		})
		if err != nil {
			return err
		}
		return rows.Flush()
	}, err
}

func (c Code) cells() []string {
	if !c.Issued {
		return []string{c.Code, "remaining", "", "", ""}
	}
	return []string{c.Code, "issued", c.Participant, c.Campaign, c.IssuedAt.Format(time.RFC3339)}
}

// EachIssued visits the codes that have gone out, in order.
func EachIssued(tx *gorm.DB, list List, visit func(Code) error) error {
	return walk(tx, list.ID, 0, list.Issued, func(first int64, codes []string) error {
		described, err := describe(tx, list, first, codes)
		for i := 0; i < len(described) && err == nil; i++ {
			err = visit(described[i])
		}
		return err
	})
}
