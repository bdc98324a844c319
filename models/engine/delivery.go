package engine

import (
	"time"

	"gorm.io/gorm"

	"waggle/models/campaign"
	"waggle/models/checkout"
	"waggle/models/code"
	"waggle/models/delivery"
	"waggle/models/form"
	"waggle/models/grab"
	"waggle/models/grant"
	"waggle/models/lottery"
	"waggle/models/membership"
	"waggle/models/notify"
	"waggle/models/pool"
	"waggle/models/privacy"
	"waggle/models/referral"
	"waggle/models/reminder"
	"waggle/models/risk"
	"waggle/models/sale"
	"waggle/models/score"
	"waggle/models/signin"
	"waggle/models/support"
	"waggle/models/trigger"
	"waggle/models/wallet"
	"waggle/models/webhook"
)

// DeliveryParts holds the domains that take a campaign to people, and the one that forgets them.
type DeliveryParts struct {
	Channels   *delivery.Section[delivery.Channel]
	Placements *delivery.Placements
	Pushes     *delivery.Pushes
	OptOuts    *delivery.OptOuts
	Privacy    *privacy.Privacy
}

func (e *Engine) addDelivery(g Ground) {
	on := delivery.Ground{
		Store: g.Store, Ledger: e.Ledger, Events: e.Events, Kinds: e.Kinds, Campaigns: e.Campaigns,
		People: e.People, Audiences: e.Audiences, Notices: e.Notices, Secret: g.Secret, Now: g.Now,
	}
	e.Channels, e.Placements, e.Pushes, e.OptOuts = delivery.NewChannels(g.Store), delivery.NewPlacements(on), delivery.NewPushes(on), delivery.NewOptOuts(on)
	e.Campaigns.Register(e.Channels)
	e.Campaigns.Register(e.Placements)
	e.Audiences.OnUse(e.Pushes.Using)
	e.Results.ChannelNames = e.sourceNames
	e.Jobs.Every("pushes.send", time.Second, e.Pushes.Advance)
	e.Jobs.Every("pushes.measure", time.Second, e.Pushes.Measure)
	e.addPrivacy(g)
}

// sourceNames labels the sources that a campaign's own links carry.
func (e *Engine) sourceNames(tx *gorm.DB, campaignID int64) (map[string]string, error) {
	return delivery.SourceNames(tx, &campaign.Campaign{ID: campaignID}, e.Channels, e.Placements)
}

func (e *Engine) addPrivacy(g Ground) {
	e.Privacy = privacy.New(privacy.Ground{Store: g.Store, Events: e.Events, Profiles: e.Profiles, Now: g.Now})
	e.Privacy.Register(
		pool.PersonalRecords(), grant.PersonalRecords(), code.PersonalRecords(), membership.PersonalRecords(), lottery.PersonalRecords(),
		form.PersonalRecords(), referral.PersonalRecords(), score.PersonalRecords(), trigger.PersonalRecords(),
		wallet.PersonalRecords(), checkout.PersonalRecords(), sale.PersonalRecords(), risk.PersonalRecords(), grab.PersonalRecords(),
		notify.PersonalRecords(), webhook.PersonalRecords(), reminder.PersonalRecords(), signin.PersonalRecords(), delivery.PersonalRecords(),
		support.PersonalRecords(),
	)
	e.Privacy.Add("people", e.People, "people_events", "people_list_entries", "people_chunks")
	e.Privacy.Add("scoresOfModels", e.Audiences, "audience_scores")
	e.Privacy.Add("experiments", e.Experiments, "experiment_members")
	e.Privacy.Add("results", e.Results, "result_people", "result_orders")
}
