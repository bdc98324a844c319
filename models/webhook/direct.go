package webhook

import (
	"context"
	"crypto/rand"
	"time"

	"gorm.io/gorm"
)

// Working is the endpoint with that name if it is on, or else the zero Endpoint.
func Working(tx *gorm.DB, workspace int64, name string) (found Endpoint, err error) {
	err = tx.Limit(1).Find(&found, "workspace_id = ? AND name = ? AND off = ''", workspace, name).Error
	return found, err
}

// CallNow tries once and stores nothing, for a message that holds a secret.
func (s *Webhooks) CallNow(ctx context.Context, workspace int64, name, kind string, data map[string]any) (Attempt, error) {
	endpoint, err := Working(s.Store.Read(ctx), workspace, name)
	if err != nil || endpoint.ID == 0 {
		return Attempt{Failure: "connection"}, err
	}
	body, err := message{kind, s.Now().UTC().Truncate(time.Millisecond), data}.encode()
	if err != nil {
		return Attempt{}, err
	}
	return s.call(ctx, endpoint, "msg_"+rand.Text(), body, SendTimeout), nil
}
