package task

import (
	"context"
	"errors"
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

// MaxTasks bounds one campaign's tasks.
const MaxTasks = 200

type row struct {
	ID         int64
	CampaignID int64
	Slug       string
	Position   int
	Source     string
}

func (row) TableName() string { return "tasks" }

// Tasks keeps and runs every campaign's tasks. It is the campaign file's section "tasks".
type Tasks struct {
	// Observe, if set, hears how each play of a known task ended. The code is empty for success.
	Observe func(c *campaign.Campaign, task string, code fault.Code)

	ledger   *ledger.Ledger
	kinds    *step.Registry
	now      func() time.Time
	schema   field.Typed[definition]
	compiled *campaign.Memo[[]*Task]
}

// New returns the tasks in store, which may use the kinds.
func New(store *db.DB, books *ledger.Ledger, kinds *step.Registry, now func() time.Time) *Tasks {
	s := &Tasks{ledger: books, kinds: kinds, now: now, schema: field.For[definition]("task")}
	s.compiled = campaign.NewMemo(func(ctx context.Context, c *campaign.Campaign) ([]*Task, error) {
		return s.load(store.Read(ctx), c, field.Scope{Zone: c.Zone()})
	})
	return s
}

// Kinds are the steps that tasks may use.
func (s *Tasks) Kinds() *step.Registry { return s.kinds }

// List gives the campaign's tasks in order.
func (s *Tasks) List(ctx context.Context, c *campaign.Campaign) ([]*Task, error) {
	return s.compiled.Get(ctx, c)
}

// Get finds one task, or is NotFound.
func (s *Tasks) Get(ctx context.Context, c *campaign.Campaign, key string) (*Task, error) {
	tasks, err := s.List(ctx, c)
	if err != nil {
		return nil, err
	}
	if at := slices.IndexFunc(tasks, func(task *Task) bool { return task.Key == key }); at >= 0 {
		return tasks[at], nil
	}
	return nil, fault.New(fault.NotFound, "task.error.missing", "task", key)
}

func rowsOf(tx *gorm.DB, c *campaign.Campaign) (rows []row, err error) {
	err = tx.Where("campaign_id = ?", c.ID).Order("position, id").Find(&rows).Error
	return rows, err
}

func (s *Tasks) load(tx *gorm.DB, c *campaign.Campaign, scope field.Scope) ([]*Task, error) {
	rows, err := rowsOf(tx, c)
	if err != nil {
		return nil, err
	}
	tasks := make([]*Task, len(rows))
	for i, stored := range rows {
		node, err := doc.ParseYAML([]byte(stored.Source))
		if err == nil {
			tasks[i], err = s.compile(stored.Slug, node, scope)
		}
		if err != nil {
			return nil, fault.New(fault.Invalid, "task.error.wouldBreak", "task", stored.Slug, "reason", fault.All(err)[0].Message)
		}
		tasks[i].Source = stored.Source
	}
	return tasks, nil
}

// Save stores one task from its YAML, comments included, and creates it if it is new. Faults name their lines.
func (s *Tasks) Save(edit *campaign.Edit, key, source string) error {
	if !field.IsSlug(key) {
		return fault.InField("key", "field.error.slug")
	}
	node, err := doc.ParseYAML([]byte(source))
	if err != nil {
		return err
	}
	rows, err := rowsOf(edit.Tx, edit.Campaign)
	if err != nil {
		return err
	}
	scope, err := edit.Scope()
	if err != nil {
		return err
	}
	if _, err := s.compile(key, node, scope); err != nil {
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

func indexOf(rows []row, key string) int {
	return slices.IndexFunc(rows, func(stored row) bool { return stored.Slug == key })
}

func write(edit *campaign.Edit, stored row, source string) error {
	var logged error
	if stored.ID == 0 {
		logged = edit.Record("task.created", stored.Slug, nil, map[string]string{"yaml": source})
	} else if stored.Source != source {
		logged = edit.Record("task.changed", stored.Slug, map[string]string{"yaml": stored.Source}, map[string]string{"yaml": source})
	}
	stored.CampaignID, stored.Source = edit.Campaign.ID, source
	return errors.Join(logged, edit.Tx.Save(&stored).Error)
}

// Remove deletes a task. What its participants have used of their limits stays in the ledger.
func (s *Tasks) Remove(edit *campaign.Edit, key string) error {
	var stored row
	if err := edit.Tx.Take(&stored, "campaign_id = ? AND slug = ?", edit.Campaign.ID, key).Error; err != nil {
		return db.Found(err)
	}
	return errors.Join(edit.Tx.Delete(&stored).Error, edit.Record("task.deleted", key, map[string]string{"yaml": stored.Source}, nil))
}
