package sale

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"time"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/models/budget"
	"waggle/models/campaign"
	"waggle/models/ledger"
	"waggle/models/step"
)

// GrantKind is the Kind of what the reward gives. Its id is the token's.
const GrantKind = "saleToken"

// Reward is the reward "saleToken".
type Reward struct {
	Sale  string `json:"sale" field:"required,ref=sale"`
	label string
	sales *Sales
}

// Kind is that of Reward.
func (s *Sales) Kind() step.Kind {
	kind := step.Kind{Name: GrantKind, Stage: step.Reward, Icon: "bolt", Once: true, Example: "saleToken: gold-card", Grants: GrantKind, Revoke: s.revoke}
	return step.Define(kind, func(reward Reward, _ *doc.Node, scope field.Scope) (step.Step, error) {
		reward.label, reward.sales = scope.Refs.Label(s.Ref(), reward.Sale), s
		return reward, nil
	})
}

// Phrase names the sale.
func (r Reward) Phrase(lang i18n.Lang) string {
	return lang.T("step.saleToken.phrase", "name", r.label)
}

// Stock is the sale's own.
func (r Reward) Stock() (kind, key string) { return "sale", r.Sale }

// RefusalAt is why the sale's own window takes nobody, or nil.
func (s Settings) RefusalAt(c *campaign.Campaign, now time.Time) error {
	switch begins, ends := s.Window(c); {
	case now.Before(begins):
		return fault.Of(fault.NotStarted)
	case !now.Before(ends):
		return fault.Of(fault.Ended)
	}
	return nil
}

// Prepare wants somebody who is signed in, since only they can have an order.
func (r Reward) Prepare(ctx context.Context, play *step.Play) error {
	part, err := r.sales.Get(ctx, play.Campaign, r.Sale)
	if err = cmp.Or(err, part.Settings.RefusalAt(play.Campaign, play.Now)); err != nil {
		return err
	} else if play.Holder == "" || play.Participant.Guest {
		return fault.Of(fault.NotSignedIn)
	}
	count := budget.CountOf(play.Campaign, r.sales.Key(), part, play.Holder)
	play.Lock(count.Accounts()...)
	play.Decide(func(turn *ledger.Turn) error {
		if err := count.Take(turn); err != nil {
			return err
		}
		own := &part.Settings
		token := Token{
			ID: turn.NewID(), Workspace: play.Campaign.WorkspaceID, Campaign: play.Campaign.ID, Sale: part.Key, Name: part.Label, Participant: play.Participant.ID,
			Product: cmp.Or(own.Product, part.Key), Price: int64(own.Price), ListPrice: int64(max(own.ListPrice, own.Price)), Task: own.Task,
			Expires: play.Now.Add(own.Hold.Value()).UTC().Truncate(time.Millisecond), Count: count,
		}
		terms, err := json.Marshal(token)
		turn.Insert(tokensTable, int64(token.ID), token.Workspace, token.Campaign, token.Sale, play.Holder, token.Participant, held, token.Expires.UnixMilli(), string(terms))
		return errors.Join(err, play.Grant(turn, step.Granted{Kind: GrantKind, ID: token.ID, Key: part.Key, Name: part.Label, Expires: token.Expires}))
	})
	return nil
}

func (s *Sales) revoke(ctx context.Context, play *step.Play, granted step.Granted) (func(*ledger.Turn) (int64, error), error) {
	found, err := s.Find(ctx, play.Campaign.WorkspaceID, granted.ID.String())
	if err != nil {
		return nil, err
	}
	play.Lock(found.Token.Accounts()...)
	return found.Token.returnIfHeld, nil
}
