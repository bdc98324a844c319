package engine

import (
	"waggle/models/checkin"
	"waggle/models/checkout"
	"waggle/models/form"
	"waggle/models/grant"
	"waggle/models/lottery"
	"waggle/models/pool"
	"waggle/models/referral"
	"waggle/models/step"
	"waggle/models/task"
	"waggle/models/wallet"
	"waggle/models/webhook"
)

// topics are the events that webhooks can carry. Their names and fields are part of the API.
func topics() []webhook.Topic {
	const award, seat = "pool/prize/award", "trip/supplier/customizer"
	return []webhook.Topic{
		{Name: task.Played, Subject: "task"},
		{Name: step.RewardGranted, Data: "reward"},
		{Name: grant.Revoked, Data: "revocation"},
		{Name: pool.AwardIssued, Subject: award},
		{Name: pool.AwardClaimed, Subject: award},
		{Name: pool.AwardExpired, Subject: award},
		{Name: checkin.StreakReported, Subject: "task", Amount: "streak"},
		{Name: form.Submitted, Subject: "task", Data: "answers"},
		{Name: referral.Invited, Subject: "task"},
		{Name: referral.Helped, Subject: "task"},
		{Name: referral.Gave, Subject: "task"},
		{Name: lottery.Drawn, Subject: "lottery", Amount: "winners"},
		{Name: step.GuestMerged, Subject: "guestId"},
		{Name: wallet.Lapsed, Amount: "left", Data: "reward"},
		{Name: checkout.Expired.Event(), Subject: "order"},
		{Name: checkout.Forfeited.Event(), Subject: "order"},
		{Name: "trip.submitted", Subject: "trip", Data: "request"},
		{Name: "trip.planned", Subject: seat, Amount: "price"},
		{Name: "trip.confirmed", Subject: seat, Amount: "price", Data: "plan"},
		{Name: "trip.cancelled", Subject: "trip"},
	}
}
