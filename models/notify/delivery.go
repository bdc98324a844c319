package notify

import "waggle/internal/i18n"

// State is how far a delivery has come. The string "notice.state.<state>" names it.
type State string

// Sent means that WeChat or the mail server took it, and Forwarded that the endpoints' own logs have the rest.
const (
	Pending   State = "pending"
	Sent      State = "sent"
	Failed    State = "failed"
	Expired   State = "expired"
	Forwarded State = "forwarded"
)

// States lists them all.
func States() []State { return []State{Pending, Sent, Failed, Expired, Forwarded} }

// Delivery is one notice for one person by one channel.
type Delivery struct {
	ID          int64  `json:"id"`
	WorkspaceID int64  `json:"-"`
	Channel     Medium `json:"channel" doc:"email, wechat or webhook."`
	State       State  `json:"state" doc:"pending, sent, failed, expired or forwarded."`
	// DueMilli is when any node may send it: its first try, its retry, or the end of a sender's hold. It is nil unless Pending.
	DueMilli  *int64    `json:"-"`
	MessageID string    `json:"messageId" doc:"The same in every attempt."`
	Kind      string    `json:"kind"`
	Recipient string    `json:"to" doc:"An e-mail address, or else the host's id."`
	UserID    int64     `json:"-"`
	Language  i18n.Lang `json:"language"`
	Title     string    `json:"title"`
	Body      string    `json:"body"`
	Path      string    `json:"path,omitempty" doc:"Where its link leads."`
	// OptOut is where the recipient of a push can refuse further ones.
	OptOut string `json:"-"`
	// Failures counts since it was queued or sent again, and so places it in the schedule.
	Failures     int64     `json:"-"`
	Attempts     []Attempt `json:"attempts,omitempty" gorm:"serializer:json" doc:"The latest ones, oldest first."`
	ExpiresMilli int64     `json:"-"`
	CreatedMilli int64     `json:"-"`
}

// TableName is GORM's hook.
func (Delivery) TableName() string { return "notice_deliveries" }

// Resendable is false once it has been taken. A mailbox and WeChat would drop it as a repeat.
func (d Delivery) Resendable() bool { return d.State != Sent && d.State != Forwarded }
