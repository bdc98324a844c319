package checkout

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/models/budget"
	"waggle/models/campaign"
	"waggle/models/coupon"
	"waggle/models/identity"
	"waggle/models/ledger"
	"waggle/models/pricing"
	"waggle/models/sale"
	"waggle/models/wallet"
)

// maxHeld is how many of a participant's coupons, and of their red packets, a price considers: those that expire first.
const maxHeld = 200

// shopper is whom a menu is made for, and when.
type shopper struct {
	workspace int64
	// who may be nobody, who stands where a newcomer would.
	who       identity.Participant
	at        time.Time
	campaigns []*campaign.Campaign
	// lent are coupons, as "<campaign>/<key>", that a simulation takes for held.
	lent      []string
	simulated bool
}

// menu is every offer that a shopper might get, with what using each would take.
type menu struct {
	shopper
	offers  []pricing.Offer
	sources []source
	budgets map[string]int64
	// token is nil for most carts.
	token *sale.Token
}

// source is what stands behind the offer in the same place.
type source struct {
	Hold
	purse   budget.Purse
	presale *Presale
}

func (m *menu) add(offer pricing.Offer, from source) {
	from.Source, from.ID, from.Charge, offer.Budget = offer.Source, offer.ID, from.purse.Charge, string(from.purse.Spent)
	m.offers, m.sources = append(m.offers, offer), append(m.sources, from)
}

// sourceOf is that of an offer that was used. A barred one may have any id, such as a coupon's that was typed as a code.
func (m *menu) sourceOf(verdict pricing.Verdict) *source {
	return &m.sources[slices.IndexFunc(m.offers, func(each pricing.Offer) bool {
		return each.Barred == "" && each.ID == verdict.ID && each.Source == verdict.Source
	})]
}

func (s *Checkout) menuFor(ctx context.Context, who shopper, cart Cart) (*menu, error) {
	m := &menu{shopper: who, budgets: map[string]int64{}}
	for _, add := range []func(context.Context, *menu, Cart) error{s.addApproved, s.addToken, s.addPromotions, s.addCodes, s.addWallet, s.barOutsiders, s.barWhatIsSpent} {
		if err := add(ctx, m, cart); err != nil {
			return nil, err
		}
	}
	return m, nil
}

func (m *menu) isOpen(c *campaign.Campaign) bool {
	return !m.at.Before(c.Begins) && m.at.Before(c.Ends)
}

func (s *Checkout) addPromotions(ctx context.Context, m *menu, cart Cart) error {
	holder := m.who.Holder(m.workspace)
	for _, c := range m.campaigns {
		parts, err := s.on.Promotions.List(ctx, c)
		joined, unread := s.on.Catalog.Allowances(ctx, c)
		local, err := field.LocalTimeOf(m.at.In(c.Zone())), cmp.Or(err, unread)
		for i := 0; i < len(parts) && err == nil && m.isOpen(c); i++ {
			part, own := &parts[i], &parts[i].Settings
			deal, isKnown := part.Own.(pricing.Deal)
			presale, isPresale := deal.(pricing.Presale)
			if !isKnown || !own.RunsAt(local) || isPresale && (!cart.Presale || !m.at.Before(presale.BalanceEnds.In(c.Zone()))) {
				continue
			}
			offer := pricing.Offer{ID: c.Slug + "/" + part.Key, Name: part.Label, Source: pricing.Promotion, Deal: deal, Conditions: own.Conditions, Stacking: own.Stacking}
			from := source{Hold: Hold{Campaign: c.ID, Part: part.Key, Count: budget.CountOf(c, s.on.Promotions.Key(), *part, holder)}}
			if shops, isAllowance := joined[part.Key]; isAllowance {
				if offer.Scope.Shops = slices.Concat(own.Scope.Shops, shops); len(offer.Scope.Shops) == 0 {
					continue
				}
			}
			if isPresale {
				offer.Chosen = true
				from.presale = &Presale{int64(presale.Deposit), presale.BalanceBegins.In(c.Zone()), presale.BalanceEnds.In(c.Zone())}
			}
			from.purse, err = s.on.Budgets.Purse(ctx, c, own.Budget, holder, m.at)
			m.add(offer, from)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (s *Checkout) addCodes(ctx context.Context, m *menu, cart Cart) error {
	if len(cart.Codes)+len(m.lent) == 0 {
		return nil
	}
	unknown := slices.Clone(cart.Codes)
	for _, c := range m.campaigns {
		parts, err := s.on.Coupons.List(ctx, c)
		if err != nil {
			return err
		}
		for _, part := range parts {
			own, id := &part.Settings, c.Slug+"/"+part.Key
			deal, isKnown := part.Own.(pricing.Deal)
			isOwn := func(code string) bool { return own.Code != "" && coupon.SameCode(code, own.Code) }
			if !isKnown || !slices.ContainsFunc(cart.Codes, isOwn) && !slices.Contains(m.lent, id) {
				continue
			}
			unknown = slices.DeleteFunc(unknown, isOwn)
			offer := pricing.Offer{ID: id, Name: part.Label, Source: pricing.Coupon, Deal: deal, Conditions: own.Conditions, Stacking: coupon.Stacked(&own.Conditions, own.Stacking)}
			from := source{Hold: Hold{Campaign: c.ID, Part: part.Key}}
			if !slices.Contains(m.lent, id) {
				offer.Barred, from.Count = m.codeRefusal(c, own.Validity), budget.CountOf(c, s.on.Coupons.Key(), part, m.who.Holder(m.workspace))
			}
			m.add(offer, from)
		}
	}
	for _, code := range unknown {
		m.add(pricing.Offer{ID: code, Source: pricing.Coupon, Barred: pricing.UnknownCode}, source{})
	}
	return nil
}

func (m *menu) codeRefusal(c *campaign.Campaign, validity wallet.Validity) pricing.Reason {
	switch starts, ends := validity.Span(m.at, c.Zone()); {
	case m.at.Before(c.Begins) || starts.After(m.at):
		return pricing.NotStarted
	case !m.isOpen(c) || !ends.After(m.at):
		return pricing.Ended
	}
	return ""
}

func (s *Checkout) addWallet(ctx context.Context, m *menu, cart Cart) error {
	held, err := s.on.Wallets.Of(ctx, m.workspace, m.who)
	m.addHeld(held, pricing.Coupon, cart.Coupons)
	m.addHeld(held, pricing.RedPacket, cart.RedPackets)
	return err
}

// addHeld adds one kind of benefit. Chosen is nil when the participant leaves it to Waggle.
func (m *menu) addHeld(held wallet.Wallet, kind pricing.Source, chosen []string) {
	missing, versions, count := slices.Clone(chosen), map[string]bool{}, 0
	for i := range held {
		b := &held[i]
		isIt := func(id string) bool { return strings.EqualFold(id, b.ID.String()) }
		state, isChosen := b.StateAt(m.at), slices.ContainsFunc(chosen, isIt)
		if b.Kind != string(kind) || state == wallet.Used || !isChosen && (state == wallet.Expired || count >= maxHeld) {
			continue
		}
		offer := offerOf(b)
		switch offer.Chosen, missing, count = isChosen, slices.DeleteFunc(missing, isIt), count+1; {
		case state == wallet.Upcoming:
			offer.Barred = pricing.NotStarted
		case state == wallet.Expired || offer.Deal == nil:
			offer.Barred = pricing.Ended
		case chosen != nil && !isChosen:
			offer.Barred = pricing.NotChosen
		case kind == pricing.Coupon && versions[b.Digest]: // its twin expires sooner
			offer.Barred = pricing.BetterOffer
		default:
			versions[b.Digest] = true
		}
		m.add(offer, source{Hold: Hold{Campaign: b.CampaignID, Part: b.Part, Claim: new(b.Claim())}})
	}
	for _, id := range missing {
		m.add(pricing.Offer{ID: id, Source: kind, Barred: pricing.NotHeld}, source{})
	}
}

func offerOf(b *wallet.Benefit) pricing.Offer {
	offer := pricing.Offer{ID: b.ID.String(), Name: b.Label(), Source: pricing.Source(b.Kind), Deal: b.Deal(), Conditions: b.Terms.Conditions, Funder: b.Terms.Funder}
	if b.Kind == wallet.Coupon {
		offer.Stacking = coupon.Stacked(&b.Terms.Conditions, b.Terms.Stacking)
	}
	return offer
}

// barOutsiders asks about each audience once. Those of a lent coupon count too, so that a simulation shows who would be refused.
func (s *Checkout) barOutsiders(ctx context.Context, m *menu, _ Cart) error {
	belongs := s.on.Audiences.Asker(m.workspace, m.who)
	for i := range m.offers {
		if offer := &m.offers[i]; offer.Scope.Audience != "" && offer.Barred == "" {
			if isMember, err := belongs(ctx, offer.Scope.Audience); err != nil {
				return err
			} else if !isMember {
				offer.Barred = pricing.NotInAudience
			}
		}
	}
	return nil
}

// barWhatIsSpent reads the budgets and counts as they are. Placing the order checks them again, under their locks.
func (s *Checkout) barWhatIsSpent(ctx context.Context, m *menu, _ Cart) error {
	var accounts []ledger.Account
	for i := range m.sources {
		accounts = append(append(accounts, m.sources[i].Charge.Accounts()...), m.sources[i].Count.Accounts()...)
	}
	state, err := budget.Read(ctx, s.on.Ledger, accounts)
	for i := range m.sources {
		offer, from := &m.offers[i], &m.sources[i]
		if offer.Budget != "" {
			m.budgets[offer.Budget] = from.purse.Left(state)
		}
		if offer.Barred == "" {
			offer.Barred = pricing.Reason(fault.CodeOf(from.Count.Refusal(state)))
		}
	}
	return err
}
