package packet

import (
	"context"
	"errors"
	"slices"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/models/budget"
	"waggle/models/campaign"
	"waggle/models/identity"
	"waggle/models/ledger"
	"waggle/models/step"
	"waggle/models/wallet"
)

// Reward is the reward "redPacket". It gives from Count to UpTo packets, or as many of them as are left.
type Reward struct {
	Packet string `json:"packet" field:"ref=redPacket"`
	Count  int64  `json:"count" field:"min=1,max=20,default=1"`
	UpTo   int64  `json:"upTo" field:"max=20"`
	// Budget, Min and Max stand for a Packet that has no other settings.
	Budget  string      `json:"budget" field:"ref=budget"`
	Min     field.Money `json:"min"`
	Max     field.Money `json:"max"`
	label   i18n.Text
	packets *Packets
}

func (r Reward) check(node *doc.Node) error {
	switch isPlain := r.Budget != "" || r.Min+r.Max > 0; {
	case r.UpTo != 0 && r.UpTo < r.Count:
		return node.FaultAt("upTo", "packet.error.upTo")
	case isPlain == (r.Packet != ""), isPlain && r.Budget == "":
		return node.FaultAt("packet", "packet.error.packetOrBudget")
	case isPlain && (r.Min == 0 || r.Min > r.Max):
		return node.FaultAt("min", "packet.error.range")
	}
	return nil
}

func (r Reward) plain() campaign.Part[Settings] {
	return campaign.Part[Settings]{Key: r.Budget, Digest: wallet.PlainTerms, Settings: Settings{Min: r.Min, Max: r.Max, Budget: r.Budget}}
}

func (r Reward) part(ctx context.Context, c *campaign.Campaign) (campaign.Part[Settings], error) {
	if r.Packet == "" {
		return r.plain(), nil
	}
	return r.packets.Get(ctx, c, r.Packet)
}

func (s *Packets) rewardKind() step.Kind {
	kind := step.Kind{Name: "redPacket", Stage: step.Reward, Icon: "wallet", Example: "redPacket: lucky", Grants: wallet.RedPacket, Revoke: s.on.Wallets.Revoke}
	return step.Define(kind, func(reward Reward, node *doc.Node, scope field.Scope) (step.Step, error) {
		if err := reward.check(node); err != nil {
			return nil, err
		}
		reward.UpTo, reward.label, reward.packets = max(reward.UpTo, reward.Count), i18n.Verbatim(scope.Refs.Label(s.Ref(), reward.Packet)), s
		if plain := reward.plain().Settings; reward.Packet == "" {
			reward.label = plain.Worth(scope.Currency)
		}
		return reward, nil
	})
}

// Phrase names the packet.
func (r Reward) Phrase(lang i18n.Lang) string {
	if r.UpTo > r.Count {
		return lang.T("step.redPacket.phrase.some", "least", r.Count, "most", r.UpTo, "name", r.label)
	}
	return lang.T("step.redPacket.phrase", "count", r.Count, "name", r.label)
}

// Stock is the packet's own.
func (r Reward) Stock() (kind, key string) { return r.packets.Ref(), r.Packet }

// source is one kind of packet, made ready for one play.
type source struct {
	campaign.Part[Settings]
	terms *wallet.Terms
	giver wallet.Giver
	count budget.Count
	purse budget.Purse
}

// countOf is empty for a plain packet, which only its budget bounds.
func (s *Packets) countOf(play *step.Play, part campaign.Part[Settings]) budget.Count {
	if part.Digest == wallet.PlainTerms {
		return budget.Count{}
	}
	return budget.CountOf(play.Campaign, s.Key(), part, play.Holder)
}

func (s *Packets) open(ctx context.Context, play *step.Play, key string) (source, error) {
	part, err := s.Get(ctx, play.Campaign, key)
	if err != nil {
		return source{}, err
	}
	return s.ready(ctx, play, part)
}

func (s *Packets) ready(ctx context.Context, play *step.Play, part campaign.Part[Settings]) (from source, err error) {
	from.Part = part
	if from.giver, err = s.on.Wallets.Giver(play, from.Settings.Validity); err != nil {
		return from, err
	}
	from.terms, from.count = &wallet.Terms{Name: from.Settings.Name, Funder: from.Settings.Funder}, s.countOf(play, part)
	from.purse, err = s.on.Budgets.Purse(ctx, play.Campaign, from.Settings.Budget, play.Holder, play.Now)
	play.Lock(from.count.Accounts()...)
	play.Lock(from.purse.Accounts()...)
	return from, err
}

// give lets the last packet be smaller than was drawn, down to least, so that a budget is spent to the end.
func (from *source) give(turn *ledger.Turn, kind string, amount, least, shares int64) error {
	if err := from.count.Refusal(turn.State); err != nil {
		return err
	}
	if amount = min(amount, from.purse.Left(turn.State)); amount < least {
		return fault.New(fault.SoldOut, "packet.refusal.allGone")
	}
	given := wallet.Benefit{Kind: kind, Part: from.Key, Digest: from.Digest, Terms: from.terms, Amount: amount, Shares: shares}
	return errors.Join(from.count.Take(turn), from.purse.Spend(turn, amount), from.giver.Give(turn, given))
}

// bandsFor gives the participant's own bands, or else the common ones. It gives some even with an error.
func (s *Packets) bandsFor(ctx context.Context, play *step.Play, settings *Settings) (own []Band, err error) {
	var profile identity.Profile
	if settings.hasGroups() {
		if profile, err = s.on.Profiles.Get(ctx, play.Campaign.WorkspaceID, play.Participant); fault.Is(err, fault.NotFound) {
			err = nil
		}
	}
	belongs := s.on.Audiences.Asker(play.Campaign.WorkspaceID, play.Participant)
	for _, band := range settings.Bands {
		isOwn := !band.isForAll() && (band.Group == "" || slices.Contains(profile.Groups, band.Group))
		if isOwn && band.Audience != "" && err == nil {
			isOwn, err = belongs(ctx, band.Audience)
		}
		if isOwn {
			own = append(own, band)
		}
	}
	if len(own) == 0 {
		own = settings.commonBands()
	}
	return own, err
}

// Prepare draws the count and the amounts.
func (r Reward) Prepare(ctx context.Context, play *step.Play) error {
	part, err := r.part(ctx, play.Campaign)
	if err != nil {
		return err
	}
	from, err := r.packets.ready(ctx, play, part)
	if err != nil {
		return err
	}
	bands, err := r.packets.bandsFor(ctx, play, &from.Settings)
	least, _ := rangeOf(bands)
	amounts := make([]int64, between(play.Roll(), r.Count, r.UpTo))
	for i := range amounts {
		amounts[i] = roll(play, bands)
	}
	play.Decide(func(turn *ledger.Turn) error {
		for i, amount := range amounts {
			// A refusal comes before anything is moved.
			if err := from.give(turn, wallet.RedPacket, amount, least, 0); i > 0 && fault.CodeOf(err).IsRefusal() {
				break
			} else if err != nil {
				return err
			}
		}
		return nil
	})
	return err
}

// Shortage looks at the packet's dates, stock and budget.
func (r Reward) Shortage(ctx context.Context, play *step.Play) (fault.Code, error) {
	part, err := r.part(ctx, play.Campaign)
	if err != nil {
		return "", err
	}
	s := r.packets
	if part.Settings.IsOver(play.Now, play.Campaign.Zone()) {
		return fault.Ended, nil
	}
	count := s.countOf(play, part)
	purse, noPurse := s.on.Budgets.Purse(ctx, play.Campaign, part.Settings.Budget, play.Holder, play.Now)
	state, err := budget.Read(ctx, s.on.Ledger, append(count.Accounts(), purse.Charge.Accounts()...))
	refusal := fault.CodeOf(count.Refusal(state))
	if least, _ := part.Settings.Range(); refusal == "" && purse.Left(state) < least {
		refusal = fault.SoldOut
	}
	return refusal, errors.Join(noPurse, err)
}
