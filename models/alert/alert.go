// Package alert owns alerts: conditions that have lasted, of which the right people have been told once.
// It knows nothing of what they are about.
package alert

import (
	"context"
	"errors"
	"time"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/doc"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/models/identity"
	"waggle/models/notify"
)

// Kind is a sort of trouble. The string "alert.kind.<kind>" names it.
type Kind string

// The kinds.
const (
	RunningOut Kind = "runningOut"
	WinRate    Kind = "winRate"
	Backlog    Kind = "backlog"
	Trips      Kind = "trips"
	Difference Kind = "difference"
	DeadLetter Kind = "deadLetter"
	Node       Kind = "node"
)

// Kinds lists them all.
func Kinds() []Kind { return []Kind{RunningOut, WinRate, Backlog, Trips, Difference, DeadLetter, Node} }

// Concerns is the permission of those who are told, and who can act.
func (k Kind) Concerns() identity.Permission {
	switch k {
	case RunningOut, WinRate:
		return identity.EditCampaigns
	case Trips:
		return identity.ManageTrips
	case Difference:
		return identity.KeepBooks
	default:
		return identity.ManageWorkspace
	}
}

// Condition is something that is wrong now.
type Condition struct {
	Kind Kind
	// Subject tells it from the others of its kind.
	Subject string
	Words   i18n.Text
	// Path, in the console, is where it is dealt with.
	Path string
}

// Source finds some of a workspace's conditions.
type Source func(context.Context, identity.Workspace, Settings) ([]Condition, error)

// State is how far an alert has come.
type State string

// A condition that has been seen only once is a Suspicion, which nobody sees.
const (
	Suspicion State = "suspicion"
	Open      State = "open"
	Over      State = "over"
)

// Alert is a condition from its start to its end.
type Alert struct {
	ID, WorkspaceID        int64
	State                  State
	Kind                   Kind
	Subject                string
	Words                  i18n.Said `gorm:"serializer:json"`
	Path                   string
	OpenedMilli, SeenMilli int64
	// TakenBy is who has said that they are dealing with it.
	TakenBy string
}

// Settings say when a workspace's alerts open.
type Settings struct {
	RunOutWithin field.Duration `json:"runOutWithin" field:"default=6h" doc:"How far ahead a prize or a budget that would run out is announced."`
	TripWait     field.Duration `json:"tripWait" field:"default=15m" doc:"How long a trip request may go without a seat."`
	EventLag     field.Duration `json:"eventLag" field:"default=1m" doc:"How far the subscribers to events may fall behind."`
	Muted        []Kind         `json:"muted" field:"options=runningOut|winRate|backlog|trips|difference|deadLetter|node" doc:"Kinds that are shown but not sent."`
}

// SettingsSchema describes Settings.
func SettingsSchema() field.Typed[Settings] { return field.For[Settings]("alert") }

type settingsRow struct {
	WorkspaceID int64    `gorm:"primaryKey;autoIncrement:false"`
	Settings    Settings `gorm:"serializer:json"`
}

func (settingsRow) TableName() string { return "alert_settings" }

// Alerts keeps every workspace's.
type Alerts struct {
	Store   *db.DB
	Notices *notify.Notices
	Now     func() time.Time
	Sources []Source
}

// Settings are a workspace's.
func (s *Alerts) Settings(ctx context.Context, workspace int64) (Settings, error) {
	row := settingsRow{Settings: SettingsSchema().Defaults()}
	err := s.Store.Read(ctx).Find(&row, "workspace_id = ?", workspace).Error
	row.Settings.Muted = append([]Kind{}, row.Settings.Muted...)
	return row.Settings, err
}

// SaveSettings reads Settings.
func (s *Alerts) SaveSettings(ctx context.Context, actor identity.Actor, input *doc.Node) error {
	wanted, err := SettingsSchema().Read(input, field.Scope{})
	if err != nil {
		return err
	}
	before, err := s.Settings(ctx, actor.Workspace.ID)
	if err != nil {
		return err
	}
	return s.Store.Write(ctx, func(tx *gorm.DB) error {
		return errors.Join(db.Put(tx, &settingsRow{actor.Workspace.ID, wanted}), actor.Record(tx, "alert.settings", actor.Workspace.Name, before, wanted))
	})
}

// List gives up to limit of a workspace's alerts in a state, newest first.
func (s *Alerts) List(ctx context.Context, workspace int64, state State, limit int) (found []Alert, err error) {
	err = s.Store.Read(ctx).Where("workspace_id = ? AND state = ?", workspace, state).Order("id DESC").Limit(limit).Find(&found).Error
	return found, err
}

// Take says that the actor is dealing with an alert. It stays open for as long as its condition lasts.
func (s *Alerts) Take(ctx context.Context, actor identity.Actor, id int64) error {
	return s.Store.Write(ctx, func(tx *gorm.DB) error {
		var found Alert
		if err := tx.Take(&found, "workspace_id = ? AND id = ? AND state <> ?", actor.Workspace.ID, id, Suspicion).Error; err != nil {
			return db.Found(err)
		}
		return errors.Join(tx.Model(&found).Update("taken_by", actor.Name).Error, actor.Record(tx, "alert.taken", found.Subject, nil, map[string]string{"alert": found.Words[i18n.English]}))
	})
}
