// Package support owns the help desk: finding a participant, their timeline, and putting things right within a cap.
package support

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"
	"unicode"

	"waggle/internal/db"
	"waggle/internal/fault"
	"waggle/models/campaign"
	"waggle/models/checkout"
	"waggle/models/grant"
	"waggle/models/identity"
	"waggle/models/ledger"
	"waggle/models/pool"
	"waggle/models/sale"
	"waggle/models/task"
	"waggle/models/wallet"
)

// Desk is what support works with.
type Desk struct {
	Store     *db.DB
	Ledger    *ledger.Ledger
	Campaigns *campaign.Campaigns
	Profiles  *identity.Profiles
	Tasks     *task.Tasks
	Pools     *pool.Pools
	Grants    *grant.Grants
	Wallets   *wallet.Wallets
	Checkout  *checkout.Checkout
	Sales     *sale.Sales
	Now       func() time.Time
}

// Person is a participant, with a profile that is empty unless the host has sent one.
type Person struct {
	identity.Participant
	Profile identity.Profile
}

// Person looks a participant's profile up.
func (d *Desk) Person(ctx context.Context, workspace int64, who identity.Participant) (Person, error) {
	profile, err := d.Profiles.Get(ctx, workspace, who)
	if fault.Is(err, fault.NotFound) {
		err = nil
	}
	return Person{who, profile}, err
}

// phoneTail is the end of a phone number, which is the same with a country code or without. It is empty for other text.
func phoneTail(text string) string {
	const shortest, longest = 7, 9
	digits := strings.Map(func(letter rune) rune {
		if strings.ContainsRune(db.PhoneSeparators, letter) {
			return -1
		}
		return letter
	}, text)
	if len(digits) < shortest || strings.ContainsFunc(digits, func(letter rune) bool { return letter > unicode.MaxASCII || !unicode.IsDigit(letter) }) {
		return ""
	}
	return digits[max(0, len(digits)-longest):]
}

// Find lists those whose id is the text or was as a guest, whose profile holds it, or whose profile or delivery has it as a phone number.
func (d *Desk) Find(ctx context.Context, actor identity.Actor, text string) ([]Person, error) {
	const most = 20
	workspace := actor.Workspace.ID
	var found []identity.Participant
	guest := identity.Participant{ID: text, Guest: true}
	heirs, err := ledger.Heirs(d.Store.Read(ctx), workspace, guest.Holder(workspace))
	if err != nil {
		return nil, err
	}
	if heir := heirs[guest.Holder(workspace)]; heir != "" {
		guest = identity.Participant{ID: heir}
	}
	for _, who := range []identity.Participant{{ID: text}, guest} {
		items, _, err := d.Timeline(ctx, workspace, who, 0, 1)
		if err != nil {
			return nil, err
		}
		if len(items) > 0 {
			found = append(found, who)
		}
	}
	profiles, err := d.Profiles.List(ctx, actor, text, 0, most)
	if tail := phoneTail(text); err == nil && tail != "" {
		byPhone, failed := d.Profiles.ByPhone(ctx, workspace, tail, most)
		winners, alsoFailed := d.Pools.WinnersByPhone(ctx, workspace, tail, most)
		profiles, found, err = append(byPhone, profiles...), append(found, winners...), errors.Join(failed, alsoFailed)
	}
	for _, profile := range profiles {
		found = append(found, identity.Participant{ID: profile.Participant})
	}
	var people []Person
	for i := 0; i < len(found) && len(people) < most && err == nil; i++ {
		if !slices.Contains(found[:i], found[i]) {
			people = append(people, Person{})
			people[len(people)-1], err = d.Person(ctx, workspace, found[i])
		}
	}
	return people, err
}
