// Package campaign owns a campaign's name, zone, window and status, and the one way in which
// anything inside a campaign is changed.
package campaign

import (
	"time"

	"waggle/internal/cache"
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/money"
)

// Status is what staff have chosen. The string "campaign.status.<status>" names it.
type Status string

// A campaign takes plays only while it is live.
const (
	Draft  Status = "draft"
	Live   Status = "live"
	Paused Status = "paused"
)

// Phase is the status as people meet it, with the clock taken into account.
// The string "campaign.phase.<phase>" names it.
type Phase string

// The phases, in the order of a campaign's life.
const (
	PhaseDraft     Phase = "draft"
	PhaseScheduled Phase = "scheduled"
	PhaseLive      Phase = "live"
	PhasePaused    Phase = "paused"
	PhaseEnded     Phase = "ended"
)

// Campaign is a stored campaign. One that comes from Campaigns.Cached is shared: do not change it.
type Campaign struct {
	ID           int64
	WorkspaceID  int64
	Slug, Name   string
	Timezone     string
	Begins, Ends time.Time
	Status       Status
	Guests       bool
	// Currency is the workspace's.
	Currency money.Currency
	// Archived campaigns are left out of lists. None takes plays.
	Archived bool
	// Revision rises with every change to the campaign or to anything in it.
	Revision             int64
	CreatedAt, UpdatedAt time.Time

	zone *time.Location
	// tiers is nil within an edit, whose reads must not be shared.
	tiers     *cache.Tiers
	verifying *verification
}

// Zone is where the campaign's days and windows are counted.
func (c *Campaign) Zone() *time.Location {
	if c.zone != nil {
		return c.zone
	}
	zone, err := field.LoadZone(c.Timezone)
	if err != nil { // it was checked when it was stored, against the zones built into the program
		return time.UTC
	}
	return zone
}

// PhaseAt is the campaign's phase at a moment.
func (c *Campaign) PhaseAt(now time.Time) Phase {
	switch {
	case c.Status == Draft:
		return PhaseDraft
	case !now.Before(c.Ends):
		return PhaseEnded
	case c.Status == Paused:
		return PhasePaused
	case now.Before(c.Begins):
		return PhaseScheduled
	}
	return PhaseLive
}

// Refusal is the fault that a play gets in this phase, or nil when the campaign is open.
func (p Phase) Refusal() error {
	switch p {
	case PhaseLive:
		return nil
	case PhasePaused:
		return fault.Of(fault.Paused)
	case PhaseEnded:
		return fault.Of(fault.Ended)
	default:
		return fault.Of(fault.NotStarted)
	}
}

// Settings are a campaign's own keys in its file and its form.
type Settings struct {
	Name     string          `json:"name" field:"required,max=120"`
	Timezone string          `json:"timezone" field:"zone"`
	Begins   field.LocalTime `json:"begins" field:"required"`
	Ends     field.LocalTime `json:"ends" field:"required"`
	// Status is left as it is when a form does not send it. A new campaign starts as a draft.
	Status Status `json:"status" field:"options=draft|live|paused,hidden"`
	Guests bool   `json:"guests"`
}

// SettingsSchema describes Settings.
func SettingsSchema() field.Typed[Settings] { return field.For[Settings]("campaign") }

// Settings are the campaign's settings as they stand.
func (c *Campaign) Settings() Settings {
	zone := c.Zone()
	return Settings{
		Name: c.Name, Timezone: c.Timezone, Status: c.Status, Guests: c.Guests,
		Begins: field.LocalTimeOf(c.Begins.In(zone)), Ends: field.LocalTimeOf(c.Ends.In(zone)),
	}
}

// configure reads settings into c. An absent time zone or status stays as it is.
func (c *Campaign) configure(node *doc.Node) error {
	zone, err := field.LoadZone(node.Get("timezone").Scalar())
	if err != nil { // reading reports it
		zone = c.Zone()
	}
	settings, err := SettingsSchema().Read(node, field.Scope{Zone: zone})
	if err != nil {
		return err
	}
	if settings.Timezone != "" {
		c.Timezone, c.zone = settings.Timezone, nil
	}
	if settings.Status != "" {
		c.Status = settings.Status
	}
	c.Name, c.Guests, c.zone = settings.Name, settings.Guests, c.Zone()
	c.Begins, c.Ends = settings.Begins.In(c.zone).UTC(), settings.Ends.In(c.zone).UTC()
	if !c.Ends.After(c.Begins) {
		return node.FaultAt("ends", "campaign.error.endsFirst")
	}
	return nil
}
