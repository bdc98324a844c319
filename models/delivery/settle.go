package delivery

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"strconv"
	"strings"

	"gorm.io/gorm"

	"waggle/internal/fault"
	"waggle/internal/i18n"
	"waggle/models/campaign"
	"waggle/models/identity"
	"waggle/models/ledger"
	"waggle/models/notify"
	"waggle/models/step"
)

// GrantKind is the kind, in the journal, of what a push grants. Its target is the push's key.
const GrantKind = "push"

// outcome is how one claimed person's reward went.
type outcome struct {
	rewards []step.Granted
	refusal error
}

// fate puts someone back in line when the refusal is not about them, as when a budget has run out.
func (o outcome) fate() Fate {
	switch fault.CodeOf(o.refusal) {
	case "":
		return Sent
	case fault.LimitReached, fault.NotEligible:
		return Refused
	default:
		return waiting
	}
}

// settle rewards the claimed batch, and then queues its notices in the transaction that closes it.
// Rewards are keyed, so whoever takes over after a crash finds those that were given.
func (s *Pushes) settle(ctx context.Context, c *campaign.Campaign, p *Push) error {
	var batch []recipient
	err := s.on.Store.Snapshot(ctx, func(tx *gorm.DB) error {
		current, err := findPush(tx, p.CampaignID, p.Slug)
		if err != nil {
			return err
		}
		*p = *current
		return p.recipients(tx).Where("fate = ?", claimed).Order("lot").Find(&batch).Error
	})
	if err != nil {
		return err
	}
	outcomes, err := s.reward(ctx, c, p, batch)
	if err != nil {
		return err
	}
	number := p.Progress.Batch
	return s.change(ctx, p, func(tx *gorm.DB, p *Push) (err error) {
		if !p.Progress.InFlight || p.Progress.Batch != number { // another node was quicker
			return nil
		}
		p.Progress.InFlight = false
		byFate := map[Fate][]string{}
		for i, each := range batch {
			fate := outcomes[i].fate()
			if byFate[fate] = append(byFate[fate], each.Holder); fate == waiting {
				p.putBack(each, outcomes[i].refusal)
			}
		}
		for fate, holders := range byFate {
			err = errors.Join(err, p.recipients(tx).Where("holder IN ?", holders).Update("fate", fate).Error)
		}
		return errors.Join(err, s.tell(tx, c, p, batch, outcomes))
	})
}

func (p *Push) putBack(who recipient, refusal error) {
	if p.Progress.Handled--; who.Trial {
		p.Progress.TrialLeft++
	}
	if p.State.IsUnderWay() {
		p.halt(i18n.M("push.trouble.reward", "reason", fault.All(refusal)[0].Message))
	} else {
		p.Progress.Leftovers = true
	}
}

// reward fails only on what may pass.
func (s *Pushes) reward(ctx context.Context, c *campaign.Campaign, p *Push, batch []recipient) ([]outcome, error) {
	scope, err := s.on.Campaigns.Scope(ctx, c)
	if err != nil {
		return nil, err
	}
	steps, unfit := make([][]step.Placed, len(p.Settings.Variants)), make([]error, len(p.Settings.Variants))
	for arm, each := range p.Settings.Variants {
		steps[arm], unfit[arm] = s.compile(each, scope)
	}
	outcomes, plays, started := make([]outcome, len(batch)), make([]*step.Play, len(batch)), make([]ledger.Started, len(batch))
	for i, each := range batch {
		if p.Settings.Variants[each.Arm].Reward == "" {
			continue
		}
		play := step.NewPlay(c, p.Source(), identity.Participant{ID: each.Participant}, s.on.Now())
		play.Key, play.Cause = strconv.FormatInt(p.ID, 10), step.Cause{Depth: 1}
		refusal := unfit[each.Arm]
		if refusal == nil {
			refusal = step.PrepareAll(ctx, play, steps[each.Arm])
		}
		// Even a refused one goes to the ledger, where a reward that was given before a crash outranks the refusal.
		play.Decide(func(*ledger.Turn) error { return refusal })
		op := play.Op(GrantKind, 0)
		op.Target = p.Slug
		plays[i], started[i] = play, s.on.Ledger.Start(op)
	}
	for i, play := range plays {
		if play == nil {
			continue
		}
		decided, refusal := started[i].Wait()
		play.End(refusal == nil && !decided.Replayed)
		var result step.Result
		if refusal == nil {
			refusal = json.Unmarshal(decided.Result, &result)
		}
		if code := fault.CodeOf(refusal); code == fault.Internal || code.IsTransient() {
			err = cmp.Or(err, refusal)
		}
		outcomes[i] = outcome{result.Rewards, refusal}
	}
	return outcomes, err
}

// tell asks about opt-outs again, since a batch may be settled long after it was claimed.
func (s *Pushes) tell(tx *gorm.DB, c *campaign.Campaign, p *Push, batch []recipient, outcomes []outcome) error {
	outlets, err := notify.OutletsOf(tx, p.WorkspaceID)
	if err != nil || !outlets.Any() {
		return err
	}
	refusing, err := optedOut(tx, holdersOf(batch))
	profiles, unread := identity.ProfilesOf(tx, holdersOf(batch))
	var notices []notify.Push
	for i, each := range batch {
		if outcomes[i].fate() == Sent && p.Settings.Variants[each.Arm].Title != "" && !refusing[each.Holder] {
			notices = append(notices, s.notice(c, p, each, profiles[each.Holder], outcomes[i].rewards))
		}
	}
	return errors.Join(err, unread, s.on.Notices.QueuePushes(tx, outlets, notices))
}

// Greeting is a title or a body as someone with that nickname, which may be empty, reads it.
func (s Settings) Greeting(text, nickname string) string {
	return strings.ReplaceAll(text, "{name}", cmp.Or(nickname, s.Language.T("push.noName")))
}

func (s *Pushes) notice(c *campaign.Campaign, p *Push, to recipient, profile identity.Profile, rewards []step.Granted) notify.Push {
	variant := p.Settings.Variants[to.Arm]
	notice := notify.Push{
		Key: "push_" + strconv.FormatInt(p.ID, 10) + "_" + to.Holder, Participant: to.Participant, Email: profile.Email, Lang: p.Settings.Language,
		Title: p.Settings.Greeting(variant.Title, profile.Nickname), Body: p.Settings.Greeting(variant.Body, profile.Nickname),
		OptOut: p.Progress.OptOut + optOutToken(s.on, p.WorkspaceID, to.Participant), Expires: s.on.Now().Add(notify.Lifetime),
		Data: map[string]any{"campaign": c.Slug, "push": p.Slug, "variant": ArmName(to.Arm), "rewards": append([]step.Granted{}, rewards...)},
	}
	if c.Ends.Before(notice.Expires) {
		notice.Expires = c.Ends
	}
	if p.Progress.Page != "" {
		notice.Link = WithSource(p.Progress.Page, p.Source())
	}
	return notice
}
