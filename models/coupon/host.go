package coupon

import (
	"cmp"
	"context"
	"errors"

	"gorm.io/gorm"

	"waggle/internal/fault"
	"waggle/internal/i18n"
	"waggle/models/campaign"
	"waggle/models/ledger"
	"waggle/models/step"
	"waggle/models/webhook"
)

// HostGrant is the kind of the grant of a coupon that the host site keeps.
const HostGrant = "hostCoupon"

// IssueType is the type of the message that asks the host's coupon centre for a coupon.
const IssueType = "coupon.issue"

// fromHost is the reward "hostCoupon". The grant commits first, and the webhook is sent until the host takes it.
type fromHost struct {
	Name     string `json:"name" field:"max=60"`
	Endpoint string `json:"endpoint" field:"required,ref=endpoint,open"`
	Serial   string `json:"serial" field:"required"`
	Channel  string `json:"channel"`
	// Stock of 0 leaves it to the host.
	Stock int64 `json:"stock"`
}

func hostKind() step.Kind {
	return step.Plain[fromHost](step.Kind{
		Name: "hostCoupon", Stage: step.Reward, Icon: "globe", Example: "hostCoupon: {endpoint: host, serial: SPRING, channel: waggle}", Grants: "hostCoupon",
	})
}

func (r fromHost) label() string { return cmp.Or(r.Name, r.Serial) }

func (r fromHost) Phrase(lang i18n.Lang) string {
	return lang.T("step.coupon.phrase", "name", r.label())
}

func (r fromHost) Doubt(tx *gorm.DB, c *campaign.Campaign) (i18n.Text, error) {
	return webhook.Doubt(tx, c, r.Endpoint, i18n.M("step.sendWebhook.unreachable", "endpoint", r.Endpoint))
}

func (r fromHost) Prepare(_ context.Context, play *step.Play) error {
	if play.Holder == "" || play.Participant.Guest { // the host would not know whose it is
		return fault.Of(fault.NotSignedIn)
	}
	given := step.BookOf(play.Campaign).Shared("hostCoupons", campaign.Digest(r.Serial))
	play.Lock(given)
	play.Decide(func(turn *ledger.Turn) error {
		if r.Stock > 0 && turn.Balance(given) >= r.Stock {
			return fault.Of(fault.SoldOut)
		}
		return errors.Join(
			turn.Move(given, 1), play.Grant(turn, step.Granted{Kind: HostGrant, Key: r.Serial, Name: r.label()}),
			webhook.Send(turn, play, r.Endpoint, IssueType, map[string]any{"serial": r.Serial, "channel": r.Channel}),
		)
	})
	return nil
}
