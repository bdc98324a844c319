package webhook

import (
	"cmp"
	"slices"
	"time"

	"gorm.io/gorm"
)

// NoticeType is the type of the messages that pass on a notice, and the name by which an endpoint chooses them.
const NoticeType = "notice"

// NoticeTakers are the workspace's endpoints that are on and chose notices.
func NoticeTakers(tx *gorm.DB, workspace int64) (takers []Endpoint, err error) {
	err = tx.Select("id", "name", "events", "origin").Order("name").Find(&takers, "workspace_id = ? AND off = ''", workspace).Error
	return slices.DeleteFunc(takers, func(e Endpoint) bool { return !slices.Contains(e.Events, NoticeType) }), err
}

// Notice is one notice for one endpoint.
type Notice struct {
	Endpoint Endpoint
	// ID is the same for every endpoint that gets it.
	ID string
	// Type is NoticeType when it is empty.
	Type string
	Data map[string]any
}

// QueueNotices stores deliveries, which are then sent, retried and logged like any other.
func (s *Webhooks) QueueNotices(tx *gorm.DB, notices []Notice) error {
	if len(notices) == 0 {
		return nil
	}
	now := s.Now().UnixMilli()
	deliveries := make([]Delivery, len(notices))
	for i, notice := range notices {
		kind := cmp.Or(notice.Type, NoticeType)
		body, err := message{kind, time.UnixMilli(now).UTC(), notice.Data}.encode()
		if err != nil {
			return err
		}
		deliveries[i] = Delivery{EndpointID: notice.Endpoint.ID, State: Pending, DueMilli: &now, MessageID: "msg_" + notice.ID, Type: kind, Body: body, CreatedMilli: now}
	}
	return tx.CreateInBatches(deliveries, 25).Error
}
