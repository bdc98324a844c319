package delivery

import (
	"context"
	"io"
	"strconv"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"waggle/internal/fault"
	"waggle/internal/i18n"
	"waggle/internal/sheet"
	"waggle/models/experiment"
	"waggle/models/identity"
)

// Fate is what has become of one person in a push. The string "push.fate.<fate>" names it.
type Fate string

// Those who are OptedOut or Unreachable are passed over before they get an arm, so every arm lacks them alike.
const (
	waiting     Fate = "waiting"
	claimed     Fate = "claimed"
	Sent        Fate = "sent"
	HeldOut     Fate = "heldOut"
	Refused     Fate = "refused"
	OptedOut    Fate = "optedOut"
	Unreachable Fate = "unreachable"
)

// pageRows keeps each transaction short beside the plays.
const pageRows = 1000

// recipient's key is what keeps a push to once for each person, over all its rounds.
type recipient struct {
	PushID              int64
	Holder, Participant string
	Fate                Fate
	// Lot is random, and orders the turns. So a trial, which is the first of them, is a fair sample.
	Lot        int64
	Round, Arm int
	Trial      bool
	// AtMilli is their turn.
	AtMilli, ConvertedMilli int64
}

func (recipient) TableName() string { return "push_recipients" }

func (p *Push) recipients(tx *gorm.DB) *gorm.DB {
	return tx.Model(&recipient{}).Where("push_id = ?", p.ID)
}

func (p *Push) salt() string {
	return "push/" + strconv.FormatInt(p.WorkspaceID, 10) + "/" + strconv.FormatInt(p.ID, 10)
}

// gather adds the audience's next page. Those who have had their turn in an earlier round are already there.
func (s *Pushes) gather(ctx context.Context, p *Push) error {
	from, round := p.Progress.Cursor, p.Round()
	ids, next, unread := s.on.Audiences.Members(ctx, p.WorkspaceID, p.Settings.Audience, from, pageRows)
	if code := fault.CodeOf(unread); code == fault.Internal || code.IsTransient() {
		return unread
	}
	rows := make([]recipient, len(ids))
	for i, id := range ids {
		who := identity.Participant{ID: id}
		rows[i] = recipient{PushID: p.ID, Holder: who.Holder(p.WorkspaceID), Participant: id, Fate: waiting, Round: round, Lot: int64(experiment.Point(p.salt(), id) * (1 << 53))}
	}
	return s.change(ctx, p, func(tx *gorm.DB, p *Push) error {
		if p.State != Gathering || p.Progress.Cursor != from || p.Round() != round {
			return nil
		}
		if unread != nil {
			p.halt(i18n.M("push.trouble.audience", "reason", fault.All(unread)[0].Message))
			return nil
		}
		if len(rows) > 0 {
			if err := tx.Clauses(clause.OnConflict{DoUpdates: clause.AssignmentColumns([]string{"participant"}), Columns: []clause.Column{{Name: "push_id"}, {Name: "holder"}}}).CreateInBatches(rows, 50).Error; err != nil {
				return err
			}
		}
		if p.Progress.Cursor = next; next != "" {
			return nil
		}
		err := p.recipients(tx).Where("fate = ?", waiting).Count(&p.Progress.People).Error
		if p.State, p.Progress.PacedMicro = Sending, s.on.Now().UnixMicro(); p.Settings.Trial > 0 {
			p.State, p.Progress.TrialLeft = Trying, (p.Progress.People*p.Settings.Trial+99)/100
		}
		return err
	})
}

// sweep deletes some of those who were still waiting when a round ended.
func (s *Pushes) sweep(ctx context.Context, p *Push) error {
	return s.change(ctx, p, func(tx *gorm.DB, p *Push) error {
		if !p.Progress.Leftovers {
			return nil
		}
		var holders []string
		if err := p.recipients(tx).Where("fate = ?", waiting).Limit(pageRows).Pluck("holder", &holders).Error; err != nil {
			return err
		}
		p.Progress.Leftovers = len(holders) == pageRows
		return p.recipients(tx).Where("holder IN ?", holders).Delete(&recipient{}).Error
	})
}

// ArmName is a variant's letter, from A.
func ArmName(arm int) string { return string(rune('A' + arm)) }

// WriteRecipients exports everyone who has had their turn, as CSV.
func (s *Pushes) WriteRecipients(ctx context.Context, p *Push, out io.Writer) error {
	moment := func(milli int64) string {
		if milli == 0 {
			return ""
		}
		return time.UnixMilli(milli).UTC().Format(time.RFC3339)
	}
	header := []string{"participant", "round", "trial", "variant", "outcome", "at", "converted"}
	return sheet.WritePages(out, header, func(after string) (lines [][]string, last string, err error) {
		var rows []recipient
		err = p.recipients(s.on.Store.Read(ctx)).Where("holder > ? AND fate NOT IN ?", after, []Fate{waiting, claimed}).Order("holder").Limit(sheet.PageRows).Find(&rows).Error
		for _, row := range rows {
			variant := ""
			if row.Fate == Sent || row.Fate == Refused {
				variant = ArmName(row.Arm)
			}
			last, lines = row.Holder, append(lines, []string{
				row.Participant, strconv.Itoa(row.Round), strconv.FormatBool(row.Trial), variant, string(row.Fate), moment(row.AtMilli), moment(row.ConvertedMilli),
			})
		}
		return lines, last, err
	})
}
