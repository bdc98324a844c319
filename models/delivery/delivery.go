// Package delivery owns how a campaign reaches people: the links of its channels,
// its placements in the host's slots, and its pushes.
package delivery

import (
	"errors"
	"net/url"
	"slices"
	"strings"
	"time"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/internal/secret"
	"waggle/models/audience"
	"waggle/models/campaign"
	"waggle/models/ledger"
	"waggle/models/notify"
	"waggle/models/page"
	"waggle/models/people"
	"waggle/models/step"
)

// Ground is what delivery stands on.
type Ground struct {
	Store     *db.DB
	Ledger    *ledger.Ledger
	Events    *ledger.Events
	Kinds     *step.Registry
	Campaigns *campaign.Campaigns
	People    *people.People
	Audiences *audience.Audiences
	Notices   *notify.Notices
	Secret    *secret.Secret
	Now       func() time.Time
}

// WithSource is a page's address as one source hands it out. Results count by the source.
func WithSource(address, source string) string { return address + "?src=" + url.QueryEscape(source) }

// Section is a part of the campaign file whose entries lead to pages.
// It is no campaign.PartSection, because it has screens of its own.
type Section[T any] struct {
	Parts *campaign.Parts[T]
	page  func(T) string
}

func newSection[T any](store *db.DB, key, ref string, pageOf func(T) string) *Section[T] {
	s := &Section[T]{campaign.NewParts[T](store, key, ref), pageOf}
	s.Parts.Later = []string{page.RefKind}
	return s
}

// Key is the section's key in the campaign file.
func (s *Section[T]) Key() string { return s.Parts.Key() }

// Apply makes the campaign's entries those of node.
func (s *Section[T]) Apply(edit *campaign.Edit, node *doc.Node) error {
	return s.Parts.Apply(edit, node)
}

// Export gives the entries as the file has them.
func (s *Section[T]) Export(tx *gorm.DB, c *campaign.Campaign) (*doc.Node, error) {
	return s.Parts.Export(tx, c)
}

// Describe gives the section's JSON Schema.
func (s *Section[T]) Describe(field.Definitions) field.JSONSchema {
	return field.NamedJSON(s.Parts.Schema("").JSONSchema(), campaign.MaxParts)
}

// Offer adds nothing, since nothing refers to an entry.
func (*Section[T]) Offer(*gorm.DB, *campaign.Campaign, field.Refs) error { return nil }

// Shift moves the entries' dates.
func (s *Section[T]) Shift(node *doc.Node, shift field.Shift) { s.Parts.Shift(node, shift) }

// Settle refuses an edit that leaves an entry without its page. A rehearsal's engine has no pages to check.
func (s *Section[T]) Settle(edit *campaign.Edit) error {
	parts, err := s.Parts.Load(edit.Tx, edit.Campaign)
	if err != nil || len(parts) == 0 {
		return err
	}
	scope, err := edit.Scope()
	pages, known := scope.Refs[page.RefKind]
	for _, part := range parts {
		wanted := s.page(part.Settings)
		if known && !slices.ContainsFunc(pages, func(each field.Option) bool { return each.Value == wanted }) {
			err = errors.Join(err, fault.New(fault.Invalid, "delivery.error.noPage", "kind", i18n.M("field.ref."+s.Parts.Ref()), "key", part.Key, "page", wanted))
		}
	}
	return err
}

// Channel is one place where a campaign's link is handed out, such as a poster. Its key is the link's source.
type Channel struct {
	Name string `json:"name" field:"required,max=80"`
	Page string `json:"page" field:"required,ref=page"`
}

// NewChannels makes the section "channels".
func NewChannels(store *db.DB) *Section[Channel] {
	s := newSection(store, "channels", "channel", func(each Channel) string { return each.Page })
	s.Parts.OnChange = func(_ *campaign.Edit, change campaign.PartChange[Channel]) error {
		isOwn := change.Key == "direct" || change.Key == "other" || strings.HasPrefix(change.Key, slotSource) || strings.HasPrefix(change.Key, pushSource)
		if change.After != nil && isOwn {
			return fault.InField("key", "channel.error.reserved", "key", change.Key)
		}
		return nil
	}
	return s
}

// A placement's and a push's sources start with these. Their own keys are shorter than others, so that the whole is a key too.
const (
	slotSource, pushSource = "slot-", "push-"
	maxKeyChars            = 50
)

// SourceNames labels the sources of a campaign's channels, slots and pushes, by key.
func SourceNames(tx *gorm.DB, c *campaign.Campaign, channels *Section[Channel], placements *Placements) (map[string]string, error) {
	names := map[string]string{}
	links, err := channels.Parts.Load(tx, c)
	for _, each := range links {
		names[each.Key] = each.Label
	}
	placed, unread := placements.Parts.Load(tx, c)
	for _, each := range placed {
		names[each.Settings.Source()] = each.Settings.Slot
	}
	var pushes []Push
	err = errors.Join(err, unread, tx.Select("slug", "settings").Find(&pushes, "campaign_id = ?", c.ID).Error)
	for _, each := range pushes {
		names[each.Source()] = each.Settings.Name
	}
	return names, err
}

// isWithin reports whether local's time of day is from one time until another, which may be on the next day.
func isWithin(local time.Time, from, until field.Clock) bool {
	minute := local.Hour()*60 + local.Minute()
	if from.Minutes() <= until.Minutes() {
		return minute >= from.Minutes() && minute < until.Minutes()
	}
	return minute >= from.Minutes() || minute < until.Minutes()
}

// checkHours wants both ends of a part of the day, or neither.
func checkHours(node *doc.Node, fromKey, untilKey string, from, until field.Clock) error {
	switch {
	case from == "" && until != "":
		return node.FaultAt(fromKey, "delivery.error.oneEnd")
	case from != "" && until == "":
		return node.FaultAt(untilKey, "delivery.error.oneEnd")
	case from != "" && from.Minutes()%(24*60) == until.Minutes()%(24*60):
		return node.FaultAt(untilKey, "delivery.error.sameHours")
	}
	return nil
}
