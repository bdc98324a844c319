// Package code owns partner codes: a workspace's lists, their imports, and the reward that gives each code out once.
//
// A list's codes are numbered densely from 0. Its account's balance is the next number to go out, and its
// ceiling is how many codes the list has. An import writes beyond the ceiling, and then raises it in one step.
package code

import (
	"context"
	"errors"
	"strconv"
	"time"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/job"
	"waggle/models/campaign"
	"waggle/models/identity"
	"waggle/models/ledger"
)

const (
	// RefKind is how settings refer to a list.
	RefKind = "codeList"
	// MaxLists bounds a workspace's lists, MaxCodes one list, and MaxCodeChars one code.
	MaxLists     = 500
	MaxCodes     = 10_000_000
	MaxCodeChars = 200
)

// List is a stock of codes.
type List struct {
	ID          int64  `json:"-"`
	WorkspaceID int64  `json:"-"`
	Name        string `json:"name"`
	Title       string `json:"title" doc:"What participants see beside a code. May be empty."`
	// Writer names the one run of an import that may write beyond the ceiling.
	Writer    string    `json:"-"`
	CreatedAt time.Time `json:"createdAt"`

	Total     int64 `json:"total" gorm:"-"`
	Issued    int64 `json:"issued" gorm:"-"`
	Remaining int64 `json:"remaining" gorm:"-"`
}

// TableName is GORM's hook.
func (List) TableName() string { return "code_lists" }

// Label is the list's title, or its name when it has none.
func (l List) Label() string {
	if l.Title != "" {
		return l.Title
	}
	return l.Name
}

func accountOf(workspace int64, name string) ledger.Account {
	return ledger.Book{Workspace: workspace}.Shared("codes", name)
}

func (l List) account() ledger.Account { return accountOf(l.WorkspaceID, l.Name) }

// Settings are what staff choose about a list.
type Settings struct {
	Title string `json:"title" field:"max=120"`
}

// Schema describes Settings.
func Schema() field.Typed[Settings] { return field.For[Settings]("code") }

// Lists keeps every workspace's lists.
type Lists struct {
	store  *db.DB
	ledger *ledger.Ledger
	jobs   *job.Runner
	now    func() time.Time
	// importing and previewing each admit one file at a time, which bounds a node's memory.
	importing, previewing chan struct{}
}

// New registers the lists' jobs.
func New(store *db.DB, books *ledger.Ledger, jobs *job.Runner, now func() time.Time) *Lists {
	s := &Lists{store, books, jobs, now, make(chan struct{}, 1), make(chan struct{}, 1)}
	jobs.Handle(importJob, s.runImport)
	jobs.Every("codes.sweep", time.Minute, s.Sweep)
	return s
}

// Offer lets a campaign's settings pick the workspace's lists.
func (*Lists) Offer(tx *gorm.DB, c *campaign.Campaign, refs field.Refs) error {
	var lists []List
	err := tx.Where("workspace_id = ?", c.WorkspaceID).Order("name").Find(&lists).Error
	refs[RefKind] = make([]field.Option, len(lists))
	for i, list := range lists {
		refs[RefKind][i] = field.Option{Value: list.Name, Label: list.Label()}
	}
	return err
}

// All gives a workspace's lists by name, with their counts. Search may be empty.
func (s *Lists) All(ctx context.Context, workspace int64, search string) ([]List, error) {
	tx, lists := s.store.Read(ctx), []List{}
	if err := db.Containing(tx.Where("workspace_id = ?", workspace), search, "name", "title").Order("name").Find(&lists).Error; err != nil {
		return nil, err
	}
	return lists, count(tx, lists)
}

// Get is one list with its counts, or NotFound.
func (s *Lists) Get(ctx context.Context, workspace int64, name string) (List, error) {
	return find(s.store.Read(ctx), workspace, name)
}

func find(tx *gorm.DB, workspace int64, name string) (List, error) {
	found := make([]List, 1)
	if err := tx.Take(&found[0], "workspace_id = ? AND name = ?", workspace, name).Error; err != nil {
		return List{}, db.Found(err)
	}
	err := count(tx, found)
	return found[0], err
}

func count(tx *gorm.DB, lists []List) error {
	accounts := make([]ledger.Account, len(lists))
	for i, list := range lists {
		accounts[i] = list.account()
	}
	states, err := ledger.Read(tx, accounts...)
	for i, account := range accounts {
		state := states[account]
		lists[i].Total, lists[i].Issued, lists[i].Remaining = state.Ceiling, state.Balance, state.Ceiling-state.Balance
	}
	return err
}

// Change gives a list other settings.
func (s *Lists) Change(ctx context.Context, actor identity.Actor, name string, settings Settings) (List, error) {
	list, err := s.Get(ctx, actor.Workspace.ID, name)
	if err != nil || list.Title == settings.Title {
		return list, err
	}
	before := Settings{list.Title}
	list.Title = settings.Title
	return list, s.store.Write(ctx, func(tx *gorm.DB) error {
		return errors.Join(tx.Model(&list).Update("title", list.Title).Error, actor.Record(tx, "codes.changed", name, before, settings))
	})
}

// Create makes a list, and refuses a name that is taken.
func (s *Lists) Create(ctx context.Context, actor identity.Actor, name string, settings Settings) (List, error) {
	if !field.IsSlug(name) {
		return List{}, fault.InField("name", "field.error.slug")
	}
	list := List{WorkspaceID: actor.Workspace.ID, Name: name, Title: settings.Title}
	err := s.store.Write(ctx, func(tx *gorm.DB) error {
		var lists int64
		if err := tx.Model(&List{}).Where("workspace_id = ?", list.WorkspaceID).Count(&lists).Error; err != nil {
			return err
		}
		if lists >= MaxLists {
			return fault.New(fault.Conflict, "code.error.tooManyLists", "limit", MaxLists)
		}
		list.ID = 0
		if err := tx.Create(&list).Error; err != nil {
			return err
		}
		return actor.Record(tx, "codes.created", name, nil, settings)
	})
	if db.IsDuplicate(err) {
		return List{}, fault.InField("name", "code.error.nameTaken", "name", name).Because(err)
	}
	return list, err
}

func (s *Lists) ensure(ctx context.Context, actor identity.Actor, name string) (List, error) {
	list, err := s.Get(ctx, actor.Workspace.ID, name)
	if fault.Is(err, fault.NotFound) {
		if list, err = s.Create(ctx, actor, name, Settings{}); db.IsDuplicate(err) { // another node made it just now
			return s.Get(ctx, actor.Workspace.ID, name)
		}
	}
	return list, err
}

// resize sets how many codes the list has, from how many have gone out. The account's terms are the list's id,
// so a play needs to look nothing up.
func (s *Lists) resize(tx *gorm.DB, list List, size func(issued int64) int64) error {
	account := list.account()
	return s.ledger.Within(tx, ledger.Op{
		Book: ledger.Book{Workspace: list.WorkspaceID}, Kind: "codes", Target: list.Name, At: s.now(), Accounts: []ledger.Account{account},
		Decide: func(turn *ledger.Turn) ([]byte, error) {
			return nil, turn.Bound(account, size(turn.Balance(account)), strconv.FormatInt(list.ID, 10))
		},
	})
}

// Withdraw removes the codes that have not gone out, and says how many they were.
func (s *Lists) Withdraw(ctx context.Context, actor identity.Actor, name string) (removed int64, err error) {
	err = s.store.Write(ctx, func(tx *gorm.DB) error {
		list, err := s.emptied(tx, actor.Workspace.ID, name)
		if removed = list.Remaining; err != nil {
			return err
		}
		return actor.Record(tx, "codes.withdrawn", name, map[string]int64{"remaining": removed}, map[string]int64{"remaining": 0})
	})
	return removed, err
}

// Delete removes a list of which no code has gone out.
func (s *Lists) Delete(ctx context.Context, actor identity.Actor, name string) error {
	return s.store.Write(ctx, func(tx *gorm.DB) error {
		list, err := s.emptied(tx, actor.Workspace.ID, name)
		if err != nil {
			return err
		}
		if list.Issued > 0 {
			return fault.New(fault.Conflict, "code.error.issued")
		}
		imports := tx.Model(&Import{}).Select("id").Where("list_id = ?", list.ID)
		return errors.Join(
			tx.Table(filesTable).Where("import_id IN (?)", imports).Delete(&piece{}).Error,
			tx.Table(rejectionsTable).Where("import_id IN (?)", imports).Delete(&piece{}).Error,
			tx.Delete(&Import{}, "list_id = ?", list.ID).Error, tx.Delete(&list).Error,
			actor.Record(tx, "codes.deleted", name, map[string]int64{"remaining": list.Remaining}, nil),
		)
	})
}

// emptied drops a list's remaining codes, and gives the list as it was just before.
func (s *Lists) emptied(tx *gorm.DB, workspace int64, name string) (List, error) {
	list, err := find(db.ForUpdate(tx), workspace, name)
	if err != nil {
		return list, err
	}
	var running int64
	if err := tx.Model(&Import{}).Where("list_id = ? AND state = ?", list.ID, Running).Count(&running).Error; err != nil {
		return list, err
	}
	if running > 0 {
		return list, fault.New(fault.Conflict, "code.error.importing")
	}
	err = s.resize(tx, list, func(issued int64) int64 {
		list.Issued, list.Remaining = issued, list.Total-issued
		return issued
	})
	if err != nil {
		return list, err
	}
	return list, cutPages(tx, list.ID, list.Issued)
}

// Fill adds count made-up codes to a list, which it creates if it is new. It is for demos and scratch stores.
func (s *Lists) Fill(ctx context.Context, workspace identity.Workspace, name string, count int64) error {
	list, err := s.ensure(ctx, identity.System(workspace), name)
	if err != nil {
		return err
	}
	return s.store.Write(ctx, func(tx *gorm.DB) error {
		pages := pager{list: list.ID, next: list.Total, save: func(full []page) error { return tx.Create(full).Error }}
		for number := range count {
			if err := pages.add([]byte(madeUp(list.Total + number))); err != nil {
				return err
			}
		}
		if err := pages.flush(); err != nil {
			return err
		}
		return s.resize(tx, list, func(int64) int64 { return list.Total + count })
	})
}
