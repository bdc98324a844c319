package packet

import (
	"context"
	"errors"
	"slices"
	"time"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/models/campaign"
	"waggle/models/identity"
	"waggle/models/ledger"
	"waggle/models/referral"
	"waggle/models/step"
	"waggle/models/wallet"
)

// Share is the reward "sharedPacket": one packet's money, for some friends to open in random shares.
type Share struct {
	Packet  string `json:"packet" field:"required,ref=redPacket"`
	Shares  int64  `json:"shares" field:"min=2,max=100,default=5"`
	label   string
	packets *Packets
}

func (s *Packets) shareKind() step.Kind {
	kind := step.Kind{
		Name: "sharedPacket", Stage: step.Reward, Icon: "team", Example: "sharedPacket: {packet: lucky, shares: 5}", Grants: wallet.SharedPacket, Revoke: s.on.Wallets.Revoke,
	}
	return step.Define(kind, func(share Share, _ *doc.Node, scope field.Scope) (step.Step, error) {
		share.label, share.packets = scope.Refs.Label(s.Ref(), share.Packet), s
		return share, nil
	})
}

// Phrase counts the shares.
func (r Share) Phrase(lang i18n.Lang) string {
	return lang.T("step.sharedPacket.phrase", "count", r.Shares, "name", r.label)
}

// Stock is the packet's own.
func (r Share) Stock() (kind, key string) { return r.packets.Ref(), r.Packet }

// Shortage is as for a Reward.
func (r Share) Shortage(ctx context.Context, play *step.Play) (fault.Code, error) {
	return Reward{Packet: r.Packet, packets: r.packets}.Shortage(ctx, play)
}

// Prepare draws the whole amount, which the budget pays at once. A very small one has fewer shares.
func (r Share) Prepare(ctx context.Context, play *step.Play) error {
	from, err := r.packets.open(ctx, play, r.Packet)
	if err != nil {
		return err
	}
	bands, err := r.packets.bandsFor(ctx, play, &from.Settings)
	least, _ := rangeOf(bands)
	amount := roll(play, bands)
	play.Decide(func(turn *ledger.Turn) error { return from.give(turn, wallet.SharedPacket, amount, least, r.Shares) })
	return err
}

// Open is the reward "packetShare": a share of the packet that the request's friend is sharing, or else of one's own.
type Open struct {
	Packet  string `json:"packet" field:"required,ref=redPacket"`
	label   string
	packets *Packets
}

func (s *Packets) openKind() step.Kind {
	kind := step.Kind{Name: "packetShare", Stage: step.Reward, Icon: "gift", Once: true, Example: "packetShare: lucky"}
	return step.Define(kind, func(open Open, _ *doc.Node, scope field.Scope) (step.Step, error) {
		open.label, open.packets = scope.Refs.Label(s.Ref(), open.Packet), s
		return open, nil
	})
}

// Phrase names the packet.
func (r Open) Phrase(lang i18n.Lang) string {
	return lang.T("step.packetShare.phrase", "name", r.label)
}

// Stock is the packet's own, which has paid already.
func (r Open) Stock() (kind, key string) { return r.packets.Ref(), r.Packet }

// Asks for the friend's code.
func (Open) Asks() []step.Ask {
	return []step.Ask{{Field: referral.FriendField, Label: i18n.M("referral.friend"), Sample: "a-friend", Friend: true}}
}

// Cap says that each play uses up a share.
func (Open) Cap(*campaign.Campaign) step.Cap { return step.Cap{Earned: true} }

// Pot is a shared packet, as one participant meets it.
type Pot struct {
	wallet.Benefit
	// Opened counts the shares that are taken, and Own is set if one of them is the participant's.
	Opened int64
	Own    bool
}

func (p *Pot) accounts(play *step.Play) (opened, own ledger.Account) {
	return step.BookOf(play.Campaign).Personal("potOpened", p.ID.String()), play.Own("potShare", p.ID.String())
}

// PotOf finds the owner's packet with that key: the first to expire that the participant can open, or else any. It is nil if there is none.
func (s *Packets) PotOf(ctx context.Context, play *step.Play, owner identity.Participant, key string) (*Pot, error) {
	held, err := s.on.Wallets.Of(ctx, play.Campaign.WorkspaceID, owner)
	var pots []*Pot
	var accounts []ledger.Account
	for _, b := range held {
		if b.Kind == wallet.SharedPacket && b.CampaignID == play.Campaign.ID && b.Part == key {
			pot := &Pot{Benefit: b}
			opened, own := pot.accounts(play)
			pots, accounts = append(pots, pot), append(accounts, opened, own)
		}
	}
	if err != nil || len(pots) == 0 {
		return nil, err
	}
	states, err := s.on.Ledger.Read(ctx, accounts...)
	for i, pot := range pots {
		pot.Opened, pot.Own = states[accounts[2*i]].Balance, states[accounts[2*i+1]].Balance > 0
	}
	return pots[max(0, slices.IndexFunc(pots, func(pot *Pot) bool { return pot.CanOpen(play.Now) }))], err
}

// IsOpen reports whether any share is left. One may be opened before its money can be spent.
func (p *Pot) IsOpen(now time.Time) bool { return p.Left() > 0 && now.Before(p.Ends()) }

// CanOpen is IsOpen for a participant who has had no share yet.
func (p *Pot) CanOpen(now time.Time) bool { return p.IsOpen(now) && !p.Own }

// Prepare gives a share of at least one minor unit and less than twice the mean of those left, so that the order of opening favours nobody.
func (r Open) Prepare(ctx context.Context, play *step.Play) (err error) {
	owner := play.Participant
	if code := play.Field(referral.FriendField); code != "" {
		if owner, err = r.packets.on.Referrals.Find(ctx, play.Campaign.WorkspaceID, code); err != nil {
			return err
		}
	}
	part, err := r.packets.Get(ctx, play.Campaign, r.Packet)
	if err != nil {
		return err
	}
	giver, err := r.packets.on.Wallets.Giver(play, part.Settings.Validity)
	if err != nil {
		return err
	}
	pot, err := r.packets.PotOf(ctx, play, owner, r.Packet)
	if err != nil {
		return err
	} else if pot == nil {
		return fault.New(fault.NotEligible, "packet.refusal.noPot")
	}
	play.For(owner) // it fences an owner who is a guest
	opened, own := pot.accounts(play)
	claim, luck := pot.Claim(), play.Roll()
	play.Lock(append(claim.Accounts(), opened, own)...)
	play.Decide(func(turn *ledger.Turn) error {
		amount := claim.Left(turn)
		switch shares := min(pot.Shares-turn.Balance(opened), amount); {
		case turn.Balance(own) > 0:
			return fault.New(fault.LimitReached, "packet.refusal.opened")
		case shares == 0 || !pot.IsOpen(play.Now):
			return fault.New(fault.SoldOut, "packet.refusal.allGone")
		case shares > 1:
			amount = between(luck, 1, 2*amount/shares-1)
		}
		share := wallet.Benefit{Kind: wallet.RedPacket, Part: pot.Part, Digest: pot.Digest, Terms: pot.Terms, Amount: amount}
		return errors.Join(claim.Spend(turn, amount), turn.Move(opened, 1), turn.Move(own, 1), giver.Give(turn, share))
	})
	return nil
}

// MergePart holds a guest who signs in to one share of each packet.
func MergePart() step.MergePart {
	return step.MergePart{Quotas: map[string]step.Quota{"potShare": func(context.Context, *campaign.Campaign, []string) (int64, error) { return 1, nil }}}
}
