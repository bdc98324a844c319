package delivery

import (
	"context"
	"errors"
	"slices"

	"waggle/internal/field"
	"waggle/models/campaign"
	"waggle/models/page"
	"waggle/models/step"
)

// Placement offers a campaign for one of the host's slots, such as the banner of its home screen.
type Placement struct {
	Name  string `json:"name" field:"required,max=120"`
	Text  string `json:"text,omitempty" field:"max=300"`
	Image string `json:"image,omitempty" field:"image"`
	Page  string `json:"page" field:"required,ref=page"`

	Slot     string `json:"slot" field:"required,slug,max=50"`
	Audience string `json:"audience,omitempty" field:"ref=audience,open"`
	Priority int64  `json:"priority" field:"min=1,max=100,default=50"`
	// Cap of 0 is none.
	Cap    int64       `json:"cap,omitempty" field:"max=1000"`
	Per    step.Period `json:"per" field:"options=hour|day|week|campaign,default=day"`
	Paused bool        `json:"paused,omitempty"`

	Begins field.LocalTime `json:"begins,omitempty"`
	Ends   field.LocalTime `json:"ends,omitempty"`
	From   field.Clock     `json:"from,omitempty"`
	Until  field.Clock     `json:"until,omitempty"`
}

// Source is what its links carry.
func (p Placement) Source() string { return slotSource + p.Slot }

// Placements keeps every campaign's, and fills slots with them.
type Placements struct {
	*Section[Placement]
	// Site, if set, gives a campaign's published pages. A placement that leads to another is passed over.
	Site func(context.Context, *campaign.Campaign) (page.Site, error)

	on Ground
}

// NewPlacements makes the section "placements".
func NewPlacements(on Ground) *Placements {
	s := &Placements{Section: newSection(on.Store, "placements", "placement", func(each Placement) string { return each.Page }), on: on}
	s.Parts.OnChange = func(_ *campaign.Edit, change campaign.PartChange[Placement]) (err error) {
		p := change.After
		if p == nil {
			return nil
		}
		if p.Begins != "" && p.Ends != "" && p.Ends <= p.Begins {
			err = change.Node.FaultAt("ends", "campaign.error.endsFirst")
		}
		return errors.Join(err, checkHours(change.Node, "from", "until", p.From, p.Until))
	}
	return s
}

// Slots lists, in order, those that the placements of a workspace's campaigns name.
func (s *Placements) Slots(ctx context.Context, workspace int64) ([]string, error) {
	campaigns, err := s.on.Campaigns.List(ctx, workspace, campaign.Filter{})
	slots := []string{}
	for _, c := range campaigns {
		parts, unread := s.Parts.List(ctx, c)
		for _, part := range parts {
			slots = append(slots, part.Settings.Slot)
		}
		err = errors.Join(err, unread)
	}
	slices.Sort(slots)
	return slices.Compact(slots), err
}
