// Package hosting owns where a workspace's pages are opened: its own domain, the sites that may
// embed them, and what they do inside WeChat.
package hosting

import (
	"context"
	"log/slog"
	"net"
	"sync"
	"sync/atomic"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"waggle/internal/db"
	"waggle/models/identity"
)

// followEvery is how long a change on another node may take to count on this one.
const followEvery = time.Second

// Site is one workspace's hosting. The zero value has none of it.
type Site struct {
	WorkspaceID int64 `gorm:"primaryKey;autoIncrement:false"`
	// Workspace is its slug.
	Workspace string
	Domain
	Embedding Embedding `gorm:"serializer:json"`
	WeChat    WeChat    `gorm:"column:wechat;serializer:json"`
	// Revision grows with each change. Rows are never deleted, so their sum tells of any.
	Revision int64
}

// TableName is GORM's hook.
func (Site) TableName() string { return "hosting_sites" }

// Sites keeps every site in memory, because each request must know whose host it came to.
type Sites struct {
	// LookUpTXT reads DNS.
	LookUpTXT func(ctx context.Context, name string) ([]string, error)

	store   *db.DB
	loading sync.Mutex
	known   atomic.Pointer[directory]
	none    Site
}

type directory struct {
	revisions   int64
	byWorkspace map[int64]*Site
	byHost      map[string]*Site
}

// Open loads the sites in store.
func Open(ctx context.Context, store *db.DB) (*Sites, error) {
	sites := &Sites{LookUpTXT: net.DefaultResolver.LookupTXT, store: store}
	return sites, sites.Refresh(ctx)
}

// Of is a workspace's site, which is shared and must not be changed.
func (s *Sites) Of(workspace int64) *Site {
	if site := s.known.Load().byWorkspace[workspace]; site != nil {
		return site
	}
	return &s.none
}

// At is the site that has proved a host name to be its own, or nil.
func (s *Sites) At(name []byte) *Site { return s.known.Load().byHost[string(name)] }

// Get is a workspace's site as it is stored now.
func (s *Sites) Get(ctx context.Context, workspace int64) (site Site, err error) {
	err = s.store.Read(ctx).Limit(1).Find(&site, "workspace_id = ?", workspace).Error
	return site, err
}

// Follow takes up other nodes' changes until ctx ends. While the store is away, what is known stays.
func (s *Sites) Follow(ctx context.Context, log *slog.Logger) {
	for tick := time.Tick(followEvery); ; {
		select {
		case <-ctx.Done():
			return
		case <-tick:
			if err := s.Refresh(ctx); err != nil && ctx.Err() == nil && !db.IsUnavailable(err) {
				log.Warn("cannot read the workspaces' domains", "error", err)
			}
		}
	}
}

// Refresh reads the sites again if any has changed.
func (s *Sites) Refresh(ctx context.Context) error {
	s.loading.Lock()
	defer s.loading.Unlock()
	next := &directory{byWorkspace: map[int64]*Site{}, byHost: map[string]*Site{}}
	err := s.store.Read(ctx).Model(&Site{}).Select("COALESCE(SUM(revision), 0)").Scan(&next.revisions).Error
	if known := s.known.Load(); err != nil || known != nil && known.revisions == next.revisions {
		return err
	}
	var all []*Site
	if err := s.store.Read(ctx).Find(&all).Error; err != nil {
		return err
	}
	for _, site := range all {
		if next.byWorkspace[site.WorkspaceID] = site; site.Holds != nil {
			next.byHost[*site.Holds] = site
		}
	}
	s.known.Store(next)
	return nil
}

// change edits the actor's site under its lock.
func (s *Sites) change(ctx context.Context, actor identity.Actor, edit func(*gorm.DB, *Site) error) (site Site, err error) {
	err = s.store.Write(ctx, func(tx *gorm.DB) error {
		site = Site{WorkspaceID: actor.Workspace.ID, Workspace: actor.Workspace.Slug}
		if err := tx.Clauses(clause.OnConflict{DoNothing: true}).Create(&site).Error; err != nil {
			return err
		}
		if err := db.ForUpdate(tx).Take(&site).Error; err != nil {
			return err
		}
		if err := edit(tx, &site); err != nil {
			return err
		}
		site.Revision++
		return tx.Save(&site).Error
	})
	if err != nil {
		return site, err
	}
	return site, s.Refresh(ctx)
}
