// Package people owns what a workspace knows about people: imported features, events and stored lists,
// and the rules that pick people by them.
//
// SQL holds it all. An index, in the node's memory or in OpenSearch, answers rules, and can be built again from SQL.
package people

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"log/slog"
	"strconv"
	"strings"
	"sync"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"waggle/internal/db"
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/job"
	"waggle/internal/search"
	"waggle/models/identity"
)

const (
	DefaultRetentionDays = 365
	MaxRetentionDays     = 36_500
	day                  = 24 * time.Hour
	// valuesAtOnce bounds the values of one statement. The embedded store binds them in quadratic time.
	valuesAtOnce = 500
	pageRows     = 10_000
)

// Ground is what People stands on.
type Ground struct {
	Store *db.DB
	Jobs  *job.Runner
	// Search is nil unless OpenSearch holds the indexes.
	Search *search.Client
	Log    *slog.Logger
	Now    func() time.Time
}

// People answers for every workspace. Its owner runs Run on each node.
type People struct {
	// Expand gives the rule of a saved audience. It is asked on every query that names one, plays included.
	Expand func(ctx context.Context, workspace int64, audience string, with *doc.Node) (Rule, error)

	on      Ground
	mu      sync.Mutex
	handles map[int64]*handle
}

// New registers the jobs.
func New(on Ground) *People {
	s := &People{on: on, handles: map[int64]*handle{}}
	on.Jobs.Handle(buildJob, s.runBuild)
	on.Jobs.Every("people.tidy", time.Minute, s.Tidy)
	return s
}

// Settings are a workspace's choices.
type Settings struct {
	RetentionDays int  `json:"retentionDays" field:"required,min=1,max=36500" doc:"Older events match no rule, and are deleted."`
	OwnEvents     bool `json:"ownEvents" doc:"Record Waggle's own plays and paid orders as events."`
	ImportedOnly  bool `json:"importedOnly" doc:"Index only the events of people in the live snapshot. The others are still stored."`
}

// state is a workspace's row. Every change locks it and takes the next Seq, so changes commit in the order of their numbers.
type state struct {
	WorkspaceID int64 `gorm:"primaryKey;autoIncrement:false"`
	// Token keeps the workspace's OpenSearch indexes apart from those of another installation.
	Token      string
	SnapshotID int64
	// Edition rises when an index cannot follow by catching up, and has to be built again.
	Edition                  int64
	Seq, ListsSeq, ErasedSeq int64
	Settings
	// SearchIndex is the OpenSearch index behind the alias, built for SearchEdition and caught up to SearchSeq.
	SearchIndex              string
	SearchEdition, SearchSeq int64
	// UsedMilli is when any node last used the index, and 0 once it has been released.
	UsedMilli int64
}

func (state) TableName() string { return "people_states" }

func newState(workspace int64) state {
	return state{WorkspaceID: workspace, Edition: 1, Settings: Settings{RetentionDays: DefaultRetentionDays, OwnEvents: true}}
}

// readState has no Token for a workspace that has never used people's data.
func readState(tx *gorm.DB, workspace int64) (state, error) {
	found := newState(workspace)
	err := tx.Where("workspace_id = ?", workspace).Find(&found).Error
	return found, err
}

func (at *state) next() int64 {
	at.Seq++
	return at.Seq
}

func (at *state) cutoff(now time.Time) int64 {
	return now.Add(-time.Duration(at.RetentionDays) * day).UnixMilli()
}

// withState runs work while it holds the workspace's row, and stores what work made of it.
func withState(tx *gorm.DB, workspace int64, work func(at *state) error) error {
	at, err := readState(db.ForUpdate(tx), workspace)
	if err == nil && at.Token == "" {
		at.Token = newToken()
		if err = tx.Clauses(clause.OnConflict{DoNothing: true}).Create(&at).Error; err == nil {
			at, err = readState(db.ForUpdate(tx), workspace)
		}
	}
	if err != nil {
		return err
	}
	before := at
	if err := work(&at); err != nil || at == before {
		return err
	}
	return tx.Model(&state{}).Where("workspace_id = ?", workspace).Select("*").Updates(&at).Error
}

func newToken() string { return strings.ToLower(rand.Text()[:12]) }

// change is withState in a transaction of its own. This node's next query sees the change.
func (s *People) change(ctx context.Context, workspace int64, work func(tx *gorm.DB, at *state) error) error {
	defer func() { s.handleOf(workspace).changed.Store(new(time.Now())) }()
	return s.on.Store.Write(ctx, func(tx *gorm.DB) error {
		return withState(tx, workspace, func(at *state) error { return work(tx, at) })
	})
}

// Settings gives the workspace's choices.
func (s *People) Settings(ctx context.Context, workspace int64) (Settings, error) {
	at, err := readState(s.on.Store.Read(ctx), workspace)
	return at.Settings, err
}

// Configure replaces the workspace's choices.
func (s *People) Configure(ctx context.Context, actor identity.Actor, settings Settings) error {
	if settings.RetentionDays < 1 || settings.RetentionDays > MaxRetentionDays {
		return fault.InField("retentionDays", "people.error.retention", "limit", MaxRetentionDays)
	}
	return s.change(ctx, actor.Workspace.ID, func(tx *gorm.DB, at *state) error {
		before := at.Settings
		// With a longer retention, an index that still holds deleted events would show them again.
		if settings.ImportedOnly != before.ImportedOnly || settings.RetentionDays > before.RetentionDays {
			at.Edition++
		}
		at.Settings = settings
		return actor.Record(tx, "people.configured", actor.Workspace.Name, before, settings)
	})
}

// digestOf names a person where their id must not stay: in the record of an erasure, and as a document's key.
func digestOf(workspace int64, id string) string {
	sum := sha256.Sum256([]byte(strconv.FormatInt(workspace, 10) + "/" + id))
	return base64.RawURLEncoding.EncodeToString(sum[:18])
}

// shuffleOf is a person's place in the order that samples follow. It is FNV-1a, mixed so that near ids land far apart.
func shuffleOf[Text string | []byte](id Text) int64 {
	hash := uint64(14695981039346656037)
	for i := range len(id) {
		hash = (hash ^ uint64(id[i])) * 1099511628211
	}
	hash = (hash ^ hash>>32) * 0x9e3779b97f4a7c15
	return int64((hash ^ hash>>29) >> 1)
}
