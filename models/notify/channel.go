package notify

import "waggle/internal/i18n"

// Medium is a kind of channel. The string "notice.channel.<medium>" names it.
type Medium string

// Webhook has no Channel of its own: it is every endpoint that chose notices.
const (
	Email   Medium = "email"
	WeChat  Medium = "wechat"
	Webhook Medium = "webhook"
)

// Channel is a workspace's mail server or official account.
type Channel struct {
	WorkspaceID int64    `gorm:"primaryKey;autoIncrement:false"`
	Kind        Medium   `gorm:"primaryKey"`
	Settings    Settings `gorm:"serializer:json"`
}

// TableName is GORM's hook.
func (Channel) TableName() string { return "notice_channels" }

// Settings has those of the channel's kind. Its JSON is a stored format.
type Settings struct {
	Email struct {
		Language i18n.Lang `json:"language"`
	} `json:"email,omitzero"`
	WeChat struct {
		AppID string `json:"appId"`
	} `json:"wechat,omitzero"`
}
