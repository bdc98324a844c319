// Package engine wires the domains that decide plays. A server, a rehearsal and a test each make
// one on their own store, and hand its parts out. Nothing below them sees it.
package engine

import (
	"context"
	"errors"
	"log/slog"
	"math/rand/v2"
	"net/netip"
	"time"

	"waggle/internal/db"
	"waggle/internal/hot"
	"waggle/internal/job"
	"waggle/internal/search"
	"waggle/internal/secret"
	"waggle/models/balance"
	"waggle/models/budget"
	"waggle/models/campaign"
	"waggle/models/campaignfile"
	"waggle/models/checkin"
	"waggle/models/checkout"
	"waggle/models/code"
	"waggle/models/form"
	"waggle/models/grab"
	"waggle/models/grant"
	"waggle/models/identity"
	"waggle/models/ledger"
	"waggle/models/lottery"
	"waggle/models/membership"
	"waggle/models/merge"
	"waggle/models/notify"
	"waggle/models/packet"
	"waggle/models/pool"
	"waggle/models/pricing"
	"waggle/models/referral"
	"waggle/models/sale"
	"waggle/models/score"
	"waggle/models/step"
	"waggle/models/task"
	"waggle/models/trigger"
	"waggle/models/wallet"
	"waggle/models/webhook"
)

// Ground is what an engine stands on.
type Ground struct {
	Store *db.DB
	Hot   *hot.Store
	Log   *slog.Logger
	Now   func() time.Time
	// Search is nil unless WAGGLE_OPENSEARCH is set, and on a scratch store.
	Search *search.Client
	// Secret seals the endpoints' secrets, and AllowPrivate are the networks that may be called although they are not public.
	Secret       *secret.Secret
	AllowPrivate []netip.Prefix
	// Offline is for a scratch store: nothing is called or sent, callHost passes, and no Secret is needed.
	Offline bool
	// Extra are the steps that a program has added.
	Extra []step.Kind
	// Deals are the kinds of discount that it has added.
	Deals []pricing.Kind
}

// Engine holds the domains. Its owner runs Jobs, Events and Webhooks, and closes Ledger.
type Engine struct {
	Jobs      *job.Runner
	Ledger    *ledger.Ledger
	Events    *ledger.Events
	Kinds     *step.Registry
	Campaigns *campaign.Campaigns
	Files     *campaignfile.Files
	Profiles  *identity.Profiles
	Balances  *balance.Balances
	Referrals *referral.Referrals
	Entries   *form.Entries
	Pools     *pool.Pools
	Tasks     *task.Tasks
	Scores    *score.Scores
	Grants    *grant.Grants
	Codes     *code.Lists
	Webhooks  *webhook.Webhooks
	Notices   *notify.Notices
	Triggers  *trigger.Triggers
	Guests    *merge.Guests

	Memberships *membership.Memberships
	Lotteries   *lottery.Lotteries
	Moments     *lottery.Moments
	Money
	SaleDay
	PeopleParts
	AudiencesParts
	ResultsParts
	DeliveryParts
}

// New wires an engine. The order here is that of the composer's palette, and of the campaign
// file's sections, each of which may refer to those before it.
func New(g Ground) *Engine {
	e := &Engine{
		Jobs: job.NewRunner(g.Store, g.Log), Ledger: ledger.Open(g.Store, g.Log), Events: ledger.NewEvents(g.Store, g.Log), Kinds: &step.Registry{},
		Campaigns: campaign.New(g.Store, g.Hot.Bus, g.Now), Profiles: identity.NewProfiles(g.Store), Entries: form.NewEntries(g.Store),
	}
	e.Files = campaignfile.New(g.Store, e.Campaigns)
	e.Pools = pool.New(g.Store, e.Ledger, e.Campaigns, e.Kinds, g.Hot.Gates, g.Now)
	e.Tasks = task.New(g.Store, e.Ledger, e.Campaigns, e.Kinds, g.Now)
	e.Grants = grant.New(g.Store, e.Ledger, e.Kinds, g.Now)
	e.Kinds.Add(task.Kinds(e.Kinds, g.Hot, e.Profiles)...)
	e.Kinds.Add(e.Pools.DrawKind())
	e.Kinds.Add(checkin.Kinds()...)

	e.Balances = balance.New(g.Store, e.Ledger, g.Now)
	e.Balances.Register(e.Kinds)
	e.Campaigns.Register(e.Balances.Cards)

	e.Referrals = referral.New(g.Store, e.Balances.Cards)
	e.Kinds.Add(e.Referrals.Kinds()...)
	e.Kinds.Add(form.Kinds()...)

	e.Codes = code.New(g.Store, e.Ledger, e.Jobs, g.Now)
	e.Webhooks = webhook.New(webhook.Config{Store: g.Store, Secret: g.Secret, Log: g.Log, Now: g.Now, AllowPrivate: g.AllowPrivate, Offline: g.Offline})
	e.Webhooks.Subscribe(e.Events, topics()...)
	e.Jobs.Every("webhooks.prune", time.Minute, e.Webhooks.Prune)
	e.Notices = notify.New(notify.Config{Store: g.Store, Secret: g.Secret, Webhooks: e.Webhooks, Limiter: g.Hot.Limiter, Log: g.Log, Now: g.Now, AllowPrivate: g.AllowPrivate, Offline: g.Offline})
	e.Kinds.Add(append(e.Webhooks.Kinds(), code.Kind())...)
	e.Campaigns.Share(e.Codes, e.Webhooks)
	e.addPeople(g)
	e.addAudiences(g)
	e.addMoney(g)
	e.addDraws(g)
	e.addCaches(g)
	e.addResults(g)

	e.Kinds.Add(g.Extra...)
	e.Campaigns.Register(e.Pools)
	e.Campaigns.Register(e.Tasks)

	e.Triggers = &trigger.Triggers{Store: g.Store, Jobs: e.Jobs, Ledger: e.Ledger, Campaigns: e.Campaigns, Tasks: e.Tasks, Grants: e.Grants, People: e.People, Now: g.Now}
	e.Triggers.Register(e.Events)
	e.Guests = merge.New(merge.Ground{Store: g.Store, Ledger: e.Ledger, Campaigns: e.Campaigns, Tasks: e.Tasks, Grants: e.Grants, Now: g.Now})
	e.Guests.Register(e.mergeParts()...)
	e.addDelivery(g)
	e.Scores = score.New(g.Store, e.Events)
	e.Jobs.Every("awards.expire", 2*time.Second, e.Pools.Expire)
	e.Jobs.Every("events.prune", time.Minute, e.Events.Prune)
	return e
}

// Rehearse takes all luck from one source. Only one goroutine may then use the engine.
func (e *Engine) Rehearse(luck *rand.Rand) {
	e.Tasks.Random = luck
	e.Pools.Seed, e.Lotteries.Seed, e.Moments.Seed = luck.Uint64, luck.Uint64, luck.Uint64
}

// RunDue does the scheduled draws whose time has come, for an owner who runs no jobs.
func (e *Engine) RunDue(ctx context.Context) error {
	return errors.Join(e.Lotteries.RunDue(ctx), e.Moments.RunDue(ctx))
}

func (e *Engine) addDraws(g Ground) {
	e.Memberships = membership.New(g.Store, e.Ledger, g.Now)
	e.Memberships.Register(e.Kinds)
	e.Campaigns.Register(e.Memberships)

	on := lottery.Ground{Store: g.Store, Ledger: e.Ledger, Campaigns: e.Campaigns, Pools: e.Pools, Now: g.Now}
	e.Lotteries, e.Moments = lottery.New(on), lottery.NewMoments(on)
	e.Lotteries.Register(e.Kinds)
	e.Kinds.Add(e.Moments.Kind())
	e.Campaigns.Register(e.Lotteries)
	e.Campaigns.Register(e.Moments)
	e.Jobs.Every("lotteries.draw", time.Second, e.Lotteries.RunDue)
	e.Jobs.Every("luckyMoments.draw", time.Second, e.Moments.RunDue)
}

// mergeParts are the domains' shares when a guest signs in.
func (e *Engine) mergeParts() []step.MergePart {
	return []step.MergePart{
		task.MergePart(),
		e.Pools.MergePart(),
		balance.MergePart(),
		checkin.MergePart(),
		referral.MergePart(),
		form.MergePart(),
		membership.MergePart(),
		lottery.MergePart(),
		grab.MergePart(),
		wallet.MergePart(),
		packet.MergePart(),
		budget.MergePart(e.Packets.Parts),
		budget.MergePart(e.Coupons.Parts),
		grant.MergePart(),
	}
}

// Checks are the domains' parts of the audit.
func Checks() []ledger.Check {
	return []ledger.Check{
		pool.Audit,
		referral.Audit,
		code.Audit,
		membership.Audit,
		lottery.Audit,
		grab.Audit,
		wallet.Audit,
		checkout.Audit,
		sale.Audit,
	}
}
