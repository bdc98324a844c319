package delivery

import (
	"errors"
	"slices"
	"time"

	"waggle/internal/doc"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/models/campaign"
	"waggle/models/people"
)

// The goals that are Waggle's own events. Any other is the name of one of the host's.
const (
	GoalPlay  = people.Play
	GoalOrder = people.Order
)

// Settings say whom a push sends what, and how it is judged.
type Settings struct {
	Name     string          `json:"name" field:"required,max=120"`
	Audience string          `json:"audience" field:"required,ref=audience"`
	Page     string          `json:"page,omitempty" field:"ref=page" doc:"Where the notice's link leads."`
	Language i18n.Lang       `json:"language" field:"options=en|zh,default=en" doc:"Of the words that Waggle adds."`
	StartsAt field.LocalTime `json:"startsAt,omitempty" doc:"In the campaign's time zone. Left out, it begins once it is started."`

	Variants []Variant `json:"variants" field:"required,min=1,max=4" doc:"Two or more make an experiment."`
	Holdout  int64     `json:"holdout,omitempty" field:"max=50" doc:"The percent who get nothing, and are measured."`

	Goal   string         `json:"goal" field:"ref=goal,default=play" doc:"play (in this campaign), order (paid), or the name of any event."`
	Within field.Duration `json:"within" field:"default=1d" doc:"How long after someone's turn a conversion counts."`

	Trial     int64   `json:"trial,omitempty" field:"max=99" doc:"The percent of the audience that comes first. 0 sends to all."`
	Threshold float64 `json:"threshold,omitempty" field:"max=100" doc:"The percent of the trial's recipients who must convert for it to widen."`

	Pace
}

// Variant is what one arm gets: a notice, a reward or both.
type Variant struct {
	Title  string `json:"title,omitempty" field:"max=120" doc:"{name} stands for the nickname, here and in the body."`
	Body   string `json:"body,omitempty" field:"long,max=2000"`
	Reward string `json:"reward,omitempty" field:"ref=gift" doc:"points, chances, or one of coupon, redPacket, code, membership, ticket and draw with a colon and a key."`
	Amount int64  `json:"amount,omitempty" field:"max=1000000" doc:"Of points, chances or tickets, or a membership's days."`
	Weight int64  `json:"weight" field:"min=1,max=100,default=1"`
}

// Pace is what can still be changed once a push has started.
type Pace struct {
	PerMinute  int64       `json:"perMinute" field:"min=1,max=60000,default=600"`
	QuietFrom  field.Clock `json:"quietFrom,omitempty" doc:"In the campaign's time zone."`
	QuietUntil field.Clock `json:"quietUntil,omitempty"`
}

// Schema describes Settings.
func Schema() field.Typed[Settings] { return field.For[Settings]("push") }

// PaceSchema describes Pace.
func PaceSchema() field.Typed[Pace] { return field.For[Pace]("push") }

func (p Pace) check(node *doc.Node) error {
	return checkHours(node, "quietFrom", "quietUntil", p.QuietFrom, p.QuietUntil)
}

func (p Pace) isQuiet(local time.Time) bool {
	return p.QuietFrom != "" && isWithin(local, p.QuietFrom, p.QuietUntil)
}

// onlyTells reports whether some variant is worth nothing to a person who cannot be told.
func (s Settings) onlyTells() bool {
	return slices.ContainsFunc(s.Variants, func(each Variant) bool { return each.Reward == "" })
}

// IsExperiment reports whether there are groups to compare.
func (s Settings) IsExperiment() bool { return len(s.Variants) > 1 || s.Holdout > 0 }

func (s *Pushes) read(c *campaign.Campaign, node *doc.Node, scope field.Scope) (Settings, error) {
	const longestWindow = 30 * 24 * time.Hour
	settings, err := Schema().Read(node, scope)
	if err != nil {
		return settings, err
	}
	refuse := func(at *doc.Node, key, message string) { err = errors.Join(err, at.FaultAt(key, message)) }
	for i, each := range settings.Variants {
		switch at := node.Get("variants").Elements()[i]; {
		case each.Title == "" && (each.Reward == "" || each.Body != ""):
			refuse(at, "title", "push.error.empty")
		case each.Reward != "":
			if _, unfit := s.compile(each, scope); unfit != nil {
				err = errors.Join(err, giftFault(at, unfit))
			}
		}
	}
	if settings.Trial > 0 && settings.Threshold == 0 {
		refuse(node, "threshold", "push.error.threshold")
	}
	if window := settings.Within.Value(); window <= 0 || window > longestWindow {
		refuse(node, "within", "push.error.within")
	}
	if !settings.StartsAt.In(c.Zone()).Before(c.Ends) {
		refuse(node, "startsAt", "push.error.afterEnd")
	}
	return settings, errors.Join(err, settings.check(node))
}
