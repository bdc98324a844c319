package task

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/models/campaign"
	"waggle/models/ledger"
	"waggle/models/step"
)

// MaxTasks bounds one campaign's tasks, and its drafts.
const MaxTasks = 200

// row is a task's published version.
type row struct {
	ID         int64
	CampaignID int64
	Slug       string
	Position   int
	Source     string
	Version    int64
}

func (row) TableName() string { return "tasks" }

// Tasks keeps and runs every campaign's tasks. It is the campaign file's section "tasks".
type Tasks struct {
	// Observe, if set, hears how each play of a known task ended, replays aside. The error is nil for success.
	Observe func(*step.Play, error)
	// Random is set in a rehearsal, which starts all plays from one goroutine.
	Random *rand.Rand

	store     *db.DB
	ledger    *ledger.Ledger
	campaigns *campaign.Campaigns
	kinds     *step.Registry
	now       func() time.Time
	schema    field.Typed[definition]
	compiled  *campaign.Memo[[]*Task]
}

// New returns the tasks in store, which may use the kinds.
func New(store *db.DB, books *ledger.Ledger, campaigns *campaign.Campaigns, kinds *step.Registry, now func() time.Time) *Tasks {
	s := &Tasks{store: store, ledger: books, campaigns: campaigns, kinds: kinds, now: now, schema: field.For[definition]("task")}
	s.compiled = campaign.NewSharedMemo(s.Key(), func(ctx context.Context, c *campaign.Campaign) (found sources, err error) {
		// One snapshot, or an edit could come between the tasks and what they refer to.
		err = store.Snapshot(ctx, func(tx *gorm.DB) error {
			found, err = s.sourcesOf(tx, c)
			return err
		})
		return found, err
	}, func(_ context.Context, c *campaign.Campaign, found sources) ([]*Task, error) {
		return s.compileAll(c, found)
	})
	return s
}

// Kinds are the steps that tasks may use.
func (s *Tasks) Kinds() *step.Registry { return s.kinds }

// List gives the campaign's published tasks in order.
func (s *Tasks) List(ctx context.Context, c *campaign.Campaign) ([]*Task, error) {
	return s.compiled.Get(ctx, c)
}

// Get finds one published task, or is NotFound.
func (s *Tasks) Get(ctx context.Context, c *campaign.Campaign, key string) (*Task, error) {
	tasks, err := s.List(ctx, c)
	if err != nil {
		return nil, err
	}
	if found := find(tasks, key); found != nil {
		return found, nil
	}
	return nil, fault.New(fault.NotFound, "task.error.missing", "task", key)
}

func find(tasks []*Task, key string) *Task {
	if at := slices.IndexFunc(tasks, func(task *Task) bool { return task.Key == key }); at >= 0 {
		return tasks[at]
	}
	return nil
}

func rowsOf(tx *gorm.DB, c *campaign.Campaign) (rows []row, err error) {
	err = tx.Where("campaign_id = ?", c.ID).Order("position, id").Find(&rows).Error
	return rows, err
}

// sources are all that a campaign's tasks are compiled from.
type sources struct {
	Rows []row
	Refs field.Refs
}

func (s *Tasks) sourcesOf(tx *gorm.DB, c *campaign.Campaign) (sources, error) {
	rows, err := rowsOf(tx, c)
	scope, unread := s.campaigns.ScopeIn(tx, c)
	return sources{rows, scope.Refs}, cmp.Or(err, unread)
}

func (s *Tasks) load(tx *gorm.DB, c *campaign.Campaign) ([]*Task, error) {
	found, err := s.sourcesOf(tx, c)
	if err != nil {
		return nil, err
	}
	return s.compileAll(c, found)
}

func (s *Tasks) compileAll(c *campaign.Campaign, found sources) (_ []*Task, err error) {
	tasks, scope := make([]*Task, len(found.Rows)), field.Scope{Zone: c.Zone(), Currency: c.Currency, Refs: found.Refs}
	for i, stored := range found.Rows {
		if tasks[i], err = s.Compile(stored.Slug, stored.Source, scope); err != nil {
			return nil, fault.New(fault.Invalid, "task.error.wouldBreak", "task", stored.Slug, "reason", fault.All(err)[0].Message)
		}
		tasks[i].Version = stored.Version
	}
	return tasks, nil
}

// Save publishes a task's YAML, comments included, and creates the task if it is new.
// YAML that differs from the last becomes a new version. Faults name their lines.
func (s *Tasks) Save(edit *campaign.Edit, key, source string) error {
	if !field.IsSlug(key) {
		return fault.InField("key", "field.error.slug")
	}
	rows, err := rowsOf(edit.Tx, edit.Campaign)
	if err != nil {
		return err
	}
	scope, err := edit.Scope()
	if err != nil {
		return err
	}
	if _, err := s.Compile(key, source, scope); err != nil {
		return err
	}
	stored := row{Slug: key}
	if at := indexOf(rows, key); at >= 0 {
		stored = rows[at]
	} else if len(rows) >= MaxTasks {
		return fault.InField("key", "field.error.tooManyItems", "limit", MaxTasks)
	} else if len(rows) > 0 {
		stored.Position = rows[len(rows)-1].Position + 1
	}
	return write(edit, stored, source)
}

// Create is Save for a key that must not be taken.
func (s *Tasks) Create(edit *campaign.Edit, key, source string) error {
	rows, err := rowsOf(edit.Tx, edit.Campaign)
	if err != nil {
		return err
	}
	if indexOf(rows, key) >= 0 {
		return fault.InField("key", "task.error.taken", "task", key)
	}
	return s.Save(edit, key, source)
}

// Schema describes a task, apart from its steps.
func (s *Tasks) Schema() field.Schema { return s.schema.Schema }

func indexOf(rows []row, key string) int {
	return slices.IndexFunc(rows, func(stored row) bool { return stored.Slug == key })
}

type logged struct {
	Version int64  `json:"version"`
	Name    string `json:"name,omitempty"`
	YAML    string `json:"yaml"`
}

func logOf(version int64, source string) logged {
	settings, _ := doc.ParseYAML([]byte(source)) // a draft that cannot be read has no name
	return logged{version, settings.Get("name").Scalar(), source}
}

func write(edit *campaign.Edit, stored row, source string) (err error) {
	if stored.ID == 0 || stored.Source != source {
		before := logOf(stored.Version, stored.Source)
		if stored.Version, err = addVersion(edit, stored.Slug, source); err != nil {
			return err
		}
		if after := logOf(stored.Version, source); stored.ID == 0 {
			err = edit.Record("task.created", stored.Slug, nil, after)
		} else {
			err = edit.Record("task.changed", stored.Slug, before, after)
		}
	}
	stored.CampaignID, stored.Source = edit.Campaign.ID, source
	return errors.Join(err, edit.Tx.Save(&stored).Error)
}

// Remove deletes a task and its draft. Its versions stay, and so does what its participants have used of their limits.
func (s *Tasks) Remove(edit *campaign.Edit, key string) error {
	var stored row
	if err := edit.Tx.Take(&stored, "campaign_id = ? AND slug = ?", edit.Campaign.ID, key).Error; err != nil {
		return db.Found(err)
	}
	return errors.Join(edit.Tx.Delete(&stored).Error, ofTask(edit.Tx, edit.Campaign, key).Delete(&Draft{}).Error,
		edit.Record("task.deleted", key, logOf(stored.Version, stored.Source), nil))
}

func ofTask(tx *gorm.DB, c *campaign.Campaign, key string) *gorm.DB {
	return tx.Where("campaign_id = ? AND slug = ?", c.ID, key)
}
