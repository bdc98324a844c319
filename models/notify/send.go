package notify

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"strings"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"waggle/internal/excerpt"
	"waggle/internal/i18n"
	"waggle/models/identity"
	"waggle/models/webhook"
)

// Lifetime is how long a notice is tried for, unless it expires sooner.
const Lifetime = 3 * 24 * time.Hour

// atOnce bounds the values of one IN, and so stays far below either database's limit on parameters.
const atOnce = 500

// Send queues the notices in tx, once for each channel that reaches their recipients. It calls nobody.
func (s *Notices) Send(tx *gorm.DB, notices ...Notice) error {
	if s.Offline {
		return nil
	}
	byWorkspace := map[int64][]Notice{}
	for _, notice := range notices {
		if notice.Key == "" { // all such notices would count as one
			return fmt.Errorf("a notice of the kind %q has no key", notice.Kind)
		}
		byWorkspace[notice.Workspace] = append(byWorkspace[notice.Workspace], notice)
	}
	for workspace, all := range byWorkspace {
		ways, err := openWays(tx, workspace)
		if err != nil {
			return err
		} else if ways == nil {
			continue
		}
		for some := range slices.Chunk(all, atOnce) {
			if err := s.queue(tx, ways, some); err != nil {
				return err
			}
		}
	}
	return nil
}

// ways are those by which a workspace's notices go out now.
type ways struct {
	workspace identity.Workspace
	channels  []Channel
	endpoints []webhook.Endpoint
}

// HasWay reports whether a notice of the workspace would go anywhere.
func (s *Notices) HasWay(ctx context.Context, workspace int64) (bool, error) {
	open, err := openWays(s.Store.Read(ctx), workspace)
	return open != nil, err
}

// openWays is nil when there is none.
func openWays(tx *gorm.DB, workspace int64) (_ *ways, err error) {
	var open ways
	if err := tx.Select("kind", "settings").Order("kind").Find(&open.channels, "workspace_id = ? AND NOT paused", workspace).Error; err != nil {
		return nil, err
	}
	if open.endpoints, err = webhook.NoticeTakers(tx, workspace); err != nil || len(open.channels)+len(open.endpoints) == 0 {
		return nil, err
	}
	open.workspace, err = identity.WorkspaceByID(tx, workspace)
	return &open, err
}

// letter is a delivery with what it was made from.
type letter struct {
	Delivery
	notice Notice
	reader reader
}

func (s *Notices) queue(tx *gorm.DB, open *ways, notices []Notice) error {
	readers, err := findReaders(tx, open.workspace.ID, notices)
	if err != nil {
		return err
	}
	var letters []letter
	for _, notice := range notices {
		for _, to := range readers.of(notice.To) {
			for _, channel := range open.channels {
				if to.takes(channel) {
					letters = append(letters, s.write(open.workspace, channel, notice, to))
				}
			}
			if len(open.endpoints) > 0 {
				letters = append(letters, s.write(open.workspace, Channel{Kind: Webhook}, notice, to))
			}
		}
	}
	for some := range slices.Chunk(letters, atOnce) {
		if err := s.store(tx, open, some); err != nil {
			return err
		}
	}
	return nil
}

func (s *Notices) write(workspace identity.Workspace, channel Channel, notice Notice, to reader) letter {
	now, lang := s.Now(), cmp.Or(to.Language, channel.Settings.Email.Language, i18n.English)
	who := cmp.Or(to.email, to.hostID)
	sum := sha256.Sum256(fmt.Appendf(nil, "%d %s %q %t %q", workspace.ID, channel.Kind, notice.Key, to.email == "", who))
	delivery := Delivery{
		WorkspaceID: workspace.ID, Channel: channel.Kind, State: Pending, DueMilli: new(now.UnixMilli()), MessageID: hex.EncodeToString(sum[:16]),
		Kind: excerpt.Of(notice.Kind, 64), Recipient: excerpt.Of(who, 320), UserID: to.UserID, Language: lang,
		Title: excerpt.Of(oneLine(notice.Title.In(lang)), maxTitleChars), Body: excerpt.Of(plain(notice.Body.In(lang)), maxBodyChars),
		ExpiresMilli: now.Add(Lifetime).UnixMilli(), CreatedMilli: now.UnixMilli(),
	}
	if notice.Path != "" {
		delivery.Path = "/w/" + workspace.Slug + "/" + strings.TrimPrefix(notice.Path, "/")
	}
	if !notice.Expires.IsZero() {
		delivery.ExpiresMilli = min(delivery.ExpiresMilli, notice.Expires.UnixMilli())
	}
	if delivery.ExpiresMilli <= now.UnixMilli() {
		delivery.State, delivery.DueMilli = Expired, nil
	} else if channel.Kind == Webhook {
		delivery.State, delivery.DueMilli = Forwarded, nil
	}
	return letter{delivery, notice, to}
}

// store leaves out the letters that the log already has.
func (s *Notices) store(tx *gorm.DB, open *ways, letters []letter) error {
	ids := make([]string, len(letters))
	for i, each := range letters {
		ids[i] = each.MessageID
	}
	var known []string
	if err := tx.Model(&Delivery{}).Where("message_id IN ?", ids).Pluck("message_id", &known).Error; err != nil {
		return err
	}
	seen := map[string]bool{}
	for _, id := range known {
		seen[id] = true
	}
	var rows []Delivery
	var forwarded []webhook.Notice
	for _, each := range letters {
		if seen[each.MessageID] {
			continue
		}
		seen[each.MessageID], rows = true, append(rows, each.Delivery)
		if each.State == Forwarded {
			forwarded = append(forwarded, s.forward(each, open.endpoints)...)
		}
	}
	if len(rows) == 0 {
		return nil
	}
	// Two transactions may meet with one notice. A host then gets it twice, under one webhook-id.
	if err := tx.Clauses(clause.OnConflict{DoNothing: true}).CreateInBatches(rows, 25).Error; err != nil {
		return err
	}
	return s.Webhooks.QueueNotices(tx, forwarded)
}
