package people

import (
	"cmp"
	"context"
	"math"
	"slices"

	"gorm.io/gorm"

	"waggle/internal/doc"
	"waggle/internal/fault"
)

// MaxListEntries bounds one list.
const MaxListEntries = 2_000_000

// ListEntry is one person on a list. They need not be in the snapshot.
type ListEntry struct {
	Participant string  `json:"participant"`
	Score       float64 `json:"score"`
}

// List is a stored list of people.
type List struct {
	Key  string `json:"key"`
	Size int64  `json:"size"`
}

// listRow has no key while it is being written, and none once it has been replaced. Its entries only ever change by erasure.
type listRow struct {
	ID, WorkspaceID       int64
	ListKey               *string
	Seq, Size, AddedMilli int64
}

func (listRow) TableName() string { return "people_lists" }

const entriesTable = "people_list_entries"

// PutList makes or replaces a list, at one stroke. Someone who is named twice keeps the higher score.
func (s *People) PutList(ctx context.Context, workspace int64, key string, entries []ListEntry) error {
	if key == "" || !isText(key, maxTextChars) {
		return fault.InField("list", "people.error.id", "limit", maxTextChars)
	} else if len(entries) > MaxListEntries {
		return fault.New(fault.TooLarge, "people.error.listTooLong", "limit", MaxListEntries)
	}
	for i, each := range entries {
		if each.Participant == "" || !isText(each.Participant, maxTextChars) {
			return fault.InField(doc.Join(doc.Index("entries", i), "participant"), "people.error.id", "limit", maxTextChars)
		} else if !(math.Abs(each.Score) < highest) {
			return fault.InField(doc.Join(doc.Index("entries", i), "score"), "people.rule.number")
		}
	}
	entries = slices.SortedFunc(slices.Values(entries), func(a, b ListEntry) int {
		return cmp.Or(cmp.Compare(a.Participant, b.Participant), cmp.Compare(b.Score, a.Score))
	})
	entries = slices.CompactFunc(entries, func(a, b ListEntry) bool { return a.Participant == b.Participant })

	list := listRow{WorkspaceID: workspace, Size: int64(len(entries)), AddedMilli: s.on.Now().UnixMilli()}
	err := s.on.Store.Write(ctx, func(tx *gorm.DB) error { return tx.Create(&list).Error })
	for some := range slices.Chunk(entries, MaxBatch) {
		values := make([]any, 0, 3*len(some))
		for _, each := range some {
			values = append(values, list.ID, each.Participant, each.Score)
		}
		if err == nil {
			err = s.on.Store.Write(ctx, func(tx *gorm.DB) error { return insert(tx, entriesTable, "list_id, participant, score", values) })
		}
	}
	if err != nil {
		return err
	}
	return s.change(ctx, workspace, func(tx *gorm.DB, at *state) error {
		if err := s.retireList(tx, at, key); err != nil {
			return err
		}
		return tx.Model(&list).Updates(map[string]any{"list_key": key, "seq": at.ListsSeq}).Error
	})
}

// retireList leaves the entries for Tidy, because another node may be reading them.
func (s *People) retireList(tx *gorm.DB, at *state, key string) error {
	at.ListsSeq = at.next()
	return tx.Model(&listRow{}).Where("workspace_id = ? AND list_key = ?", at.WorkspaceID, key).
		Updates(map[string]any{"list_key": nil, "added_milli": s.on.Now().UnixMilli()}).Error
}

// DeleteList does nothing if there is no such list.
func (s *People) DeleteList(ctx context.Context, workspace int64, key string) error {
	return s.change(ctx, workspace, func(tx *gorm.DB, at *state) error { return s.retireList(tx, at, key) })
}

func readLists(tx *gorm.DB, workspace int64) (lists []listRow, err error) {
	err = tx.Where("workspace_id = ? AND list_key IS NOT NULL", workspace).Order("list_key").Find(&lists).Error
	return lists, err
}

// Lists names the workspace's lists.
func (s *People) Lists(ctx context.Context, workspace int64) ([]List, error) {
	rows, err := readLists(s.on.Store.Read(ctx), workspace)
	lists := make([]List, len(rows))
	for i, row := range rows {
		lists[i] = List{*row.ListKey, row.Size}
	}
	return lists, err
}

// ListEntries gives a whole list, the highest score first.
func (s *People) ListEntries(ctx context.Context, workspace int64, key string) ([]ListEntry, error) {
	var list listRow
	if err := s.on.Store.Read(ctx).Where("workspace_id = ? AND list_key = ?", workspace, key).Find(&list).Error; err != nil {
		return nil, err
	} else if list.ID == 0 {
		return nil, fault.Of(fault.NotFound)
	}
	entries, err := readEntries(s.on.Store.Read(ctx), list.ID)
	slices.SortStableFunc(entries, func(a, b ListEntry) int { return cmp.Compare(b.Score, a.Score) })
	return entries, err
}

func readEntries(tx *gorm.DB, list int64) (entries []ListEntry, err error) {
	rows, err := tx.Table(entriesTable).Select("participant, score").Where("list_id = ?", list).Order("participant").Rows()
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	for rows.Next() {
		var entry ListEntry
		if err := rows.Scan(&entry.Participant, &entry.Score); err != nil {
			return nil, err
		}
		entries = append(entries, entry)
	}
	return entries, rows.Err()
}

// listed is a person's entry on one list.
type listed struct {
	ListID int64
	ListEntry
}

func entriesOf(tx *gorm.DB, lists map[string]listRow, people []string) (found []listed, err error) {
	var ids []int64
	for _, each := range lists {
		ids = append(ids, each.ID)
	}
	if len(ids) > 0 {
		err = tx.Table(entriesTable).Where("list_id IN ? AND participant IN ?", ids, people).Order("list_id").Find(&found).Error
	}
	return found, err
}
