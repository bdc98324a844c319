package alert

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"time"

	"gorm.io/gorm"

	"waggle/internal/i18n"
	"waggle/models/identity"
	"waggle/models/notify"
)

const (
	// WatchEvery is how often the sources are asked. An alert opens at the second sighting in a row.
	WatchEvery = 5 * time.Second
	// CalmFor keeps a condition that comes and goes to one alert.
	CalmFor = time.Minute
	// KeptFor is how long an alert that is over stays listed.
	KeptFor = 90 * 24 * time.Hour
	// MaxOpen bounds the conditions of one kind that a workspace is told of at once.
	MaxOpen = 20
)

// Watch brings every workspace's alerts up to date. One node runs it at a time.
func (s *Alerts) Watch(ctx context.Context) error {
	workspaces, err := identity.AllWorkspaces(s.Store.Read(ctx))
	for _, each := range workspaces {
		err = errors.Join(err, s.watch(ctx, each))
	}
	return err
}

func (s *Alerts) watch(ctx context.Context, workspace identity.Workspace) error {
	settings, err := s.Settings(ctx, workspace.ID)
	var known []Alert
	if err = errors.Join(err, s.Store.Read(ctx).Find(&known, "workspace_id = ? AND state IN ?", workspace.ID, []State{Suspicion, Open}).Error); err != nil {
		return err
	}
	var conditions []Condition
	var blind error
	for _, source := range s.Sources {
		found, err := source(ctx, workspace, settings)
		conditions, blind = append(conditions, found...), errors.Join(blind, err)
	}
	if len(known)+len(conditions) == 0 {
		return blind
	}
	return errors.Join(blind, s.Store.Write(ctx, func(tx *gorm.DB) (err error) {
		unseen, counts := slices.Clone(known), map[Kind]int{}
		for _, each := range conditions {
			alert := Alert{WorkspaceID: workspace.ID, Kind: each.Kind, Subject: each.Subject}
			if at := slices.IndexFunc(unseen, func(a Alert) bool { return a.Kind == each.Kind && a.Subject == each.Subject }); at >= 0 {
				alert = unseen[at]
				unseen = slices.Delete(unseen, at, at+1)
			}
			if counts[each.Kind]++; counts[each.Kind] <= MaxOpen || alert.ID != 0 {
				err = errors.Join(err, s.see(tx, alert, each, settings))
			}
		}
		for i := 0; i < len(unseen) && blind == nil; i++ { // a source that failed has not said that anything is over
			err = errors.Join(err, s.miss(tx, unseen[i]))
		}
		return err
	}))
}

func (s *Alerts) see(tx *gorm.DB, alert Alert, condition Condition, settings Settings) error {
	was := alert.State
	alert.Words, alert.Path, alert.SeenMilli = condition.Words.Said(), condition.Path, s.Now().UnixMilli()
	if was == "" {
		alert.State, alert.OpenedMilli = Suspicion, alert.SeenMilli
		return tx.Create(&alert).Error
	}
	alert.State = Open
	if err := tx.Select("state", "words", "path", "seen_milli").Updates(&alert).Error; err != nil || was == Open || slices.Contains(settings.Muted, alert.Kind) {
		return err
	}
	return s.Notices.Send(tx, notify.Notice{
		Workspace: alert.WorkspaceID, Key: "alert/" + strconv.FormatInt(alert.ID, 10), Kind: "alert." + string(alert.Kind), To: notify.Recipient{Can: alert.Kind.Concerns()},
		Title: i18n.M("alert.kind." + string(alert.Kind)), Body: condition.Words, Path: alert.Path,
	})
}

func (s *Alerts) miss(tx *gorm.DB, alert Alert) error {
	switch {
	case alert.State == Suspicion:
		return tx.Delete(&alert).Error
	case s.Now().Sub(time.UnixMilli(alert.SeenMilli)) >= CalmFor:
		return tx.Model(&alert).Update("state", Over).Error
	}
	return nil
}

// Prune deletes the alerts that are long over.
func (s *Alerts) Prune(ctx context.Context) error {
	return s.Store.Write(ctx, func(tx *gorm.DB) error {
		return tx.Where("state = ? AND seen_milli < ?", Over, s.Now().Add(-KeptFor).UnixMilli()).Delete(&Alert{}).Error
	})
}
