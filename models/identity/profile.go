package identity

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"maps"
	"slices"
	"strings"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"waggle/internal/db"
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
)

// Profile is what the host site has said about one of its users. Playing needs none.
type Profile struct {
	ID           int64      `json:"-"`
	Holder       string     `json:"-"`
	WorkspaceID  int64      `json:"-"`
	Participant  string     `json:"id"`
	Nickname     string     `json:"nickname,omitempty"`
	Email        string     `json:"email,omitempty"`
	Phone        string     `json:"phone,omitempty"`
	RegisteredAt *time.Time `json:"registeredAt,omitempty"`
	Groups       Groups     `json:"groups,omitempty" gorm:"column:group_names;type:text"`
	DeviceID     string     `json:"deviceId,omitempty"`
	CreatedAt    time.Time  `json:"createdAt"`
	UpdatedAt    time.Time  `json:"updatedAt"`
}

// Groups are the host's own labels for a participant. They are stored a line each, so that a search finds any of them.
type Groups []string

// Value is database/sql's hook.
func (g Groups) Value() (driver.Value, error) { return strings.Join(g, "\n"), nil }

// Scan is database/sql's hook.
func (g *Groups) Scan(stored any) error {
	var text sql.NullString
	err := text.Scan(stored)
	*g = strings.FieldsFunc(text.String, func(c rune) bool { return c == '\n' })
	return err
}

// ProfileFields are the parts of a profile that a host sets, by the API or as a token's claims.
type ProfileFields struct {
	Nickname     string          `json:"nickname"`
	Email        string          `json:"email" field:"email"`
	Phone        string          `json:"phone" field:"max=40"`
	RegisteredAt field.LocalTime `json:"registeredAt" doc:"When the user registered with the host. Without an offset it is UTC."`
	Groups       []string        `json:"groups" field:"max=50"`
	DeviceID     string          `json:"deviceId"`
}

// Masked hides most of the contacts, for staff who do not deliver prizes.
func (p Profile) Masked() Profile {
	const hidden = "•••"
	if at := strings.LastIndex(p.Email, "@"); at > 0 {
		p.Email = string([]rune(p.Email)[:1]) + hidden + p.Email[at:]
	}
	if digits := []rune(p.Phone); len(digits) > 0 {
		p.Phone = hidden + string(digits[len(digits)-min(4, len(digits)/3):])
	}
	return p
}

// Profiles keeps every workspace's profiles.
type Profiles struct {
	store  *db.DB
	schema field.Typed[ProfileFields]
}

// NewProfiles returns the profiles in store.
func NewProfiles(store *db.DB) *Profiles {
	return &Profiles{store, field.For[ProfileFields]("profile")}
}

// Get reads a participant's profile.
func (s *Profiles) Get(ctx context.Context, workspace int64, who Participant) (found Profile, err error) {
	err = s.store.Read(ctx).Where("holder = ?", who.Holder(workspace)).Take(&found).Error
	return found, db.Found(err)
}

// Put replaces a participant's profile with fields, which have the shape of ProfileFields.
func (s *Profiles) Put(ctx context.Context, workspace int64, who Participant, fields *doc.Node) error {
	return s.write(ctx, workspace, who, fields, s.schema.Schema.Keys())
}

// Merge sets the ProfileFields that are among claims, and keeps the others.
func (s *Profiles) Merge(ctx context.Context, workspace int64, who Participant, claims *doc.Node) error {
	fields := doc.NewMap()
	var given []string
	for _, key := range s.schema.Schema.Keys() {
		if claim := claims.Get(key); claim != nil {
			fields.Set(key, claim.Clone())
			given = append(given, key)
		}
	}
	return s.write(ctx, workspace, who, fields, given)
}

func (s *Profiles) write(ctx context.Context, workspace int64, who Participant, fields *doc.Node, keys []string) error {
	read, err := s.schema.Read(fields, field.Scope{})
	if err != nil {
		return err
	}
	if at := slices.IndexFunc(read.Groups, func(name string) bool { return strings.Contains(name, "\n") }); at >= 0 {
		return fault.InField(doc.Index("groups", at), "field.error.control")
	}
	row := Profile{
		Holder: who.Holder(workspace), WorkspaceID: workspace, Participant: who.ID,
		Nickname: read.Nickname, Email: read.Email, Phone: read.Phone, Groups: read.Groups, DeviceID: read.DeviceID,
	}
	if read.RegisteredAt != "" {
		row.RegisteredAt = new(read.RegisteredAt.In(time.UTC))
	}
	columnOf := map[string]string{
		"nickname": "nickname", "email": "email", "phone": "phone", "registeredAt": "registered_at", "groups": "group_names", "deviceId": "device_id",
	}
	columns := []string{"updated_at"}
	for _, key := range keys {
		columns = append(columns, columnOf[key])
	}
	upsert := clause.OnConflict{Columns: []clause.Column{{Name: "holder"}}, DoUpdates: clause.AssignmentColumns(columns)}
	return s.store.Write(ctx, func(tx *gorm.DB) error { return tx.Clauses(upsert).Create(new(row)).Error })
}

// Delete forgets a participant's profile. Their plays and awards stay.
func (s *Profiles) Delete(ctx context.Context, workspace int64, who Participant) error {
	return s.store.Write(ctx, func(tx *gorm.DB) error {
		return tx.Where("holder = ?", who.Holder(workspace)).Delete(&Profile{}).Error
	})
}

// Nicknames finds the nicknames of those participants who have one.
func (s *Profiles) Nicknames(ctx context.Context, workspace int64, people []Participant) (map[Participant]string, error) {
	const holdersPerQuery = 1000
	byHolder := make(map[string]Participant, len(people))
	for _, who := range people {
		byHolder[who.Holder(workspace)] = who
	}
	nicknames := map[Participant]string{}
	for holders := range slices.Chunk(slices.Collect(maps.Keys(byHolder)), holdersPerQuery) {
		var rows []Profile
		if err := s.store.Read(ctx).Select("holder", "nickname").Where("holder IN ? AND nickname <> ''", holders).Find(&rows).Error; err != nil {
			return nil, err
		}
		for _, row := range rows {
			nicknames[byHolder[row.Holder]] = row.Nickname
		}
	}
	return nicknames, nil
}

// ProfilesOf finds those of the holders that have one, by holder.
func ProfilesOf(tx *gorm.DB, holders []string) (map[string]Profile, error) {
	var rows []Profile
	err := tx.Where("holder IN ?", holders).Find(&rows).Error
	found := make(map[string]Profile, len(rows))
	for _, row := range rows {
		found[row.Holder] = row
	}
	return found, err
}

// List finds up to limit profiles in the actor's workspace, newest first, with ids below before unless that is 0.
// An actor who may not see contacts gets them masked and cannot search them, which would give them away bit by bit.
func (s *Profiles) List(ctx context.Context, actor Actor, search string, before int64, limit int) ([]Profile, error) {
	columns := []string{"participant", "nickname", "group_names"}
	if actor.SeesContacts() {
		columns = append(columns, "email", "phone")
	}
	query := db.Containing(s.store.Read(ctx).Where("workspace_id = ?", actor.Workspace.ID), search, columns...)
	if before > 0 {
		query = query.Where("id < ?", before)
	}
	found := []Profile{}
	err := query.Order("id DESC").Limit(limit).Find(&found).Error
	if !actor.SeesContacts() {
		for i := range found {
			found[i] = found[i].Masked()
		}
	}
	return found, err
}

// ByPhone finds up to limit profiles whose phone number ends in the digits.
func (s *Profiles) ByPhone(ctx context.Context, workspace int64, digits string, limit int) (found []Profile, err error) {
	err = db.PhoneEndingIn(s.store.Read(ctx).Where("workspace_id = ?", workspace), "phone", digits).Limit(limit).Find(&found).Error
	return found, err
}

// SeesContacts is true of those who deliver prizes or give support, and of the host site that the contacts came from.
func (a Actor) SeesContacts() bool {
	return a.Can(FulfilAwards) || a.Can(SupportParticipants) || a.Can(ActForParticipants)
}
