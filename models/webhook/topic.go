package webhook

import (
	"encoding/json"
	"slices"
	"strings"
	"time"

	"gorm.io/gorm"

	"waggle/models/campaign"
	"waggle/models/ledger"
)

// Topic is an event of the ledger that endpoints may choose. The string "webhook.event.<name>" says when it happens.
type Topic struct {
	Name string
	// Subject, Amount and Data are what those fields of the event are called in a message, which leaves out any without a name.
	// A subject of several parts has a name for each, as in "pool/prize/award".
	Subject, Amount, Data string
}

// message is the body of every call.
type message struct {
	Type      string         `json:"type"`
	Timestamp time.Time      `json:"timestamp"`
	Data      map[string]any `json:"data"`
}

func (m message) encode() (string, error) {
	body, err := json.Marshal(m)
	return string(body), err
}

// Topics are the names that an endpoint may choose.
func (s *Webhooks) Topics() []string {
	var names []string
	for _, topic := range s.topics {
		names = append(names, topic.Name)
	}
	return append(names, NoticeType)
}

// Subscribe offers the topics, and turns their events into deliveries.
func (s *Webhooks) Subscribe(events *ledger.Events, topics ...Topic) {
	s.topics = topics
	events.Subscribe("webhooks", interest, s.queue)
}

func active(tx *gorm.DB) (endpoints []Endpoint, err error) {
	err = tx.Select("id", "workspace_id", "name", "events").Find(&endpoints, "off = ''").Error
	return endpoints, err
}

// interest is empty while no endpoint is on, so that no event is even read.
func interest(tx *gorm.DB) (names []string, err error) {
	endpoints, err := active(tx)
	for _, endpoint := range endpoints {
		names = append(append(names, requested), endpoint.Events...)
	}
	slices.Sort(names)
	return slices.Compact(names), err
}

func (s *Webhooks) queue(tx *gorm.DB, events []ledger.Event) error {
	endpoints, err := active(tx)
	if err != nil {
		return err
	}
	slugs, now := map[int64]map[int64]string{}, s.Now().UnixMilli()
	var deliveries []Delivery
	for _, event := range events {
		for _, endpoint := range endpoints {
			if !endpoint.wants(event) {
				continue
			}
			if slugs[event.Workspace] == nil {
				if slugs[event.Workspace], err = campaign.Slugs(tx, event.Workspace); err != nil {
					return err
				}
			}
			told, err := s.messageOf(event, slugs[event.Workspace][event.Campaign])
			if err != nil {
				return err
			}
			body, err := told.encode()
			if err != nil {
				return err
			}
			deliveries = append(deliveries, Delivery{
				EndpointID: endpoint.ID, State: Pending, DueMilli: &now, MessageID: "msg_" + event.ID.String(), Type: told.Type, Body: body, CreatedMilli: now,
			})
		}
	}
	if len(deliveries) == 0 {
		return nil
	}
	return tx.CreateInBatches(deliveries, 25).Error
}

func (e Endpoint) wants(event ledger.Event) bool {
	return e.WorkspaceID == event.Workspace && (slices.Contains(e.Events, event.Name) || event.Name == requested && event.Subject == e.Name)
}

func (s *Webhooks) messageOf(event ledger.Event, slug string) (message, error) {
	told := message{event.Name, time.UnixMilli(event.AtMilli).UTC(), map[string]any{"campaign": slug, "operation": event.Op}}
	if event.Participant != "" {
		told.Data["participant"], told.Data["guest"] = event.Participant, event.Guest
	}
	if event.Name == requested {
		var asked request
		err := json.Unmarshal(event.Data, &asked)
		told.Type = asked.Type
		for name, value := range asked.Data {
			told.Data[name] = value
		}
		return told, err
	}
	at := slices.IndexFunc(s.topics, func(topic Topic) bool { return topic.Name == event.Name })
	if at < 0 { // an endpoint chose it on a node that knows more topics
		return told, nil
	}
	topic := s.topics[at]
	names := strings.Split(topic.Subject, "/")
	for i, part := range strings.SplitN(event.Subject, "/", len(names)) {
		told.Data[names[i]] = part
	}
	told.Data[topic.Amount], told.Data[topic.Data] = event.Amount, event.Data
	delete(told.Data, "")
	if event.Campaign == 0 {
		delete(told.Data, "campaign")
	}
	return told, nil
}
