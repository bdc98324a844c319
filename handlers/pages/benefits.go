package pages

import (
	"context"
	"errors"

	"waggle/components/blocks"
	"waggle/internal/fault"
	"waggle/internal/i18n"
	"waggle/models/campaign"
	"waggle/models/ledger"
	"waggle/models/pricing"
	"waggle/models/step"
	"waggle/models/wallet"
)

func (h *handlers) benefitLoaders() blocks.Loaders {
	return blocks.Loaders{
		blocks.Supplies().LoadedBy(h.loadSupply),
		blocks.SharedPackets().LoadedBy(h.loadPots),
		blocks.Carts().LoadedBy(h.loadCart),
		blocks.Unpaid().LoadedBy(func(ctx context.Context, v blocks.Viewer, _ string) (map[ledger.ID]int64, error) {
			return h.Checkout.Unpaid(ctx, v.Workspace.ID, v.Who)
		}),
		blocks.Holdings().LoadedBy(func(ctx context.Context, v blocks.Viewer, _ string) (wallet.Wallet, error) {
			return h.Wallets.Of(ctx, v.Workspace.ID, v.Who)
		}),
	}
}

// benefits are a stage's.
func (h *handlers) benefits(ctx context.Context, c *campaign.Campaign) (map[string]blocks.Benefit, error) {
	packets, noPackets := h.Packets.List(ctx, c)
	coupons, noCoupons := h.Coupons.List(ctx, c)
	all := map[string]blocks.Benefit{}
	for _, part := range packets {
		own := &part.Settings
		all[blocks.BenefitKey(h.Packets.Ref(), part.Key)] = blocks.Benefit{
			Kind: wallet.RedPacket, Name: part.Label, Worth: own.Worth(c.Currency), Conditions: own.Conditions, Validity: own.Validity,
		}
	}
	for _, part := range coupons {
		if deal, isKnown := part.Own.(pricing.Deal); isKnown {
			worth := i18n.Lazy(func(lang i18n.Lang) string { return deal.Phrase(lang, c.Currency) })
			all[blocks.BenefitKey(h.Coupons.Ref(), part.Key)] = blocks.Benefit{
				Kind: wallet.Coupon, Name: part.Label, Worth: worth, Conditions: part.Settings.Conditions, Validity: part.Settings.Validity,
			}
		}
	}
	return all, errors.Join(noPackets, noCoupons)
}

// loadSupply gives the first refusal among the task's rewards. One with a condition may not be given at all, so it does not count.
func (h *handlers) loadSupply(ctx context.Context, v blocks.Viewer, key string) (fault.Code, error) {
	played, err := h.Tasks.Get(ctx, v.Campaign, key)
	if err != nil {
		return "", err
	}
	play := step.NewPlay(v.Campaign, key, v.Who, v.Now)
	for _, each := range played.Steps {
		if limited, ok := each.Step.(step.Limited); ok && each.IsCertain() {
			if refusal, err := limited.Shortage(ctx, play); refusal != "" || err != nil {
				return refusal, err
			}
		}
	}
	return "", nil
}

func (h *handlers) loadPots(ctx context.Context, v blocks.Viewer, key string) (pots blocks.Pots, err error) {
	play := step.NewPlay(v.Campaign, "", v.Who, v.Now)
	if pots.Own, err = h.Packets.PotOf(ctx, play, v.Who, key); err != nil || v.Friend == "" {
		return pots, err
	}
	sender, err := h.Referrals.Find(ctx, v.Workspace.ID, v.Friend)
	if fault.Is(err, fault.Invalid) || sender == v.Who {
		return pots, nil
	} else if err == nil {
		pots.Sent, err = h.Packets.PotOf(ctx, play, sender, key)
	}
	return pots, err
}

// loadCart shows nothing for a cart that can no longer be priced, as when its presale has ended.
func (h *handlers) loadCart(ctx context.Context, v blocks.Viewer, _ string) (shown blocks.Cart, err error) {
	kept, err := h.Checkout.KeptCart(ctx, v.Workspace.ID, v.Who)
	if err != nil || len(kept.Lines) == 0 {
		return shown, err
	}
	if shown.Quote, err = h.Checkout.Quote(ctx, v.Workspace, v.Who, kept); fault.Is(err, fault.Invalid) {
		return blocks.Cart{}, nil
	}
	for _, line := range kept.Lines {
		shown.Units += line.Quantity
	}
	return shown, err
}
