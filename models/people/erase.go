package people

import (
	"context"
	"errors"
	"slices"

	"gorm.io/gorm"

	"waggle/models/identity"
)

// erasure tells OpenSearch, and an import that was under way, whom to forget.
type erasure struct {
	WorkspaceID, Seq int64
	Digest           string
	AtMilli          int64
}

func (erasure) TableName() string { return "people_erasures" }

func erasuresAfter(tx *gorm.DB, workspace, seq int64) (found []erasure, err error) {
	err = tx.Where("workspace_id = ? AND seq > ?", workspace, seq).Order("seq").Find(&found).Error
	return found, err
}

// locate gives the rows whose id is wanted, by chunk.
func locate(tx *gorm.DB, snapshot int64, chunks int, wanted func(id string) bool) (map[int][]int, error) {
	found := map[int][]int{}
	for number := range chunks {
		ids, err := readChunks(tx, snapshot, number, 1)
		if err != nil {
			return nil, err
		}
		for row := range ids[0].codes {
			if id := ids[0].cell(row); id != "" && wanted(id) {
				found[number] = append(found[number], row)
			}
		}
	}
	return found, nil
}

// blank rewrites the chunks without these rows, and counts those that were still someone's.
func blank(tx *gorm.DB, snapshot int64, columns int, rows map[int][]int) (blanked int64, err error) {
	for number, some := range rows {
		chunks, err := readChunks(tx, snapshot, number, columns+1)
		if err != nil {
			return 0, err
		}
		for _, row := range some {
			if chunks[0].cell(row) != "" {
				blanked++
			}
		}
		for place, each := range chunks {
			where := tx.Model(&chunkRow{}).Where("snapshot_id = ? AND number = ? AND place = ?", snapshot, number, place)
			if err := where.Update("content", each.without(some).encode()).Error; err != nil {
				return 0, err
			}
		}
	}
	return blanked, nil
}

func scrubErased(tx *gorm.DB, row *snapshotRow, since int64) error {
	erased, err := erasuresAfter(tx, row.WorkspaceID, since)
	if err != nil || len(erased) == 0 {
		return err
	}
	digests := map[string]bool{}
	for _, each := range erased {
		digests[each.Digest] = true
	}
	rows, err := locate(tx, row.ID, row.Chunks, func(id string) bool { return digests[digestOf(row.WorkspaceID, id)] })
	if err != nil {
		return err
	}
	blanked, err := blank(tx, row.ID, len(row.Features), rows)
	row.People -= blanked
	return err
}

// withPerson looks the person up in the live snapshot, and again if that is replaced meanwhile.
func (s *People) withPerson(ctx context.Context, workspace int64, id string, work func(v *view, rows map[int][]int) error) error {
	for {
		v, err := s.describe(ctx, workspace, nil)
		if err != nil || v.Token == "" {
			return err
		}
		rows, err := locate(s.on.Store.Read(ctx), v.SnapshotID, v.chunks, func(each string) bool { return each == id })
		if err == nil {
			err = work(v, rows)
		}
		if !errors.Is(err, errRetired) {
			return err
		}
		if now, unread := readState(s.on.Store.Read(ctx), workspace); unread != nil || now.SnapshotID == v.SnapshotID {
			return errors.Join(err, unread)
		}
	}
}

// ErasePerson deletes someone's features, events and places on lists, from SQL and from every index. It is safe to repeat.
func (s *People) ErasePerson(ctx context.Context, workspace int64, who identity.Participant) error {
	if who.Guest || who.ID == "" {
		return nil
	}
	err := s.withPerson(ctx, workspace, who.ID, func(v *view, rows map[int][]int) error {
		return s.change(ctx, workspace, func(tx *gorm.DB, at *state) error {
			if at.SnapshotID != v.SnapshotID {
				return errRetired
			}
			blanked, err := blank(tx, v.SnapshotID, len(v.columns), rows)
			if err != nil {
				return err
			}
			at.ErasedSeq = at.next()
			const onLists = "participant = ? AND list_id IN (SELECT id FROM people_lists WHERE workspace_id = ?)"
			var lists []int64
			if err := tx.Table(entriesTable).Where(onLists, who.ID, workspace).Pluck("list_id", &lists).Error; err != nil {
				return err
			}
			return errors.Join(
				tx.Model(&snapshotRow{}).Where("id = ?", v.SnapshotID).Update("people", gorm.Expr("people - ?", blanked)).Error,
				tx.Model(&listRow{}).Where("id IN ?", lists).Update("size", gorm.Expr("size - 1")).Error,
				tx.Exec("DELETE FROM "+entriesTable+" WHERE participant = ? AND list_id IN ?", who.ID, lists).Error,
				tx.Where("workspace_id = ? AND participant = ?", workspace, who.ID).Delete(&eventRow{}).Error,
				tx.Create(&erasure{workspace, at.ErasedSeq, digestOf(workspace, who.ID), s.on.Now().UnixMilli()}).Error,
			)
		})
	})
	if err != nil || s.on.Search == nil {
		return err
	}
	return s.Warm(ctx, workspace)
}

// Dossier is all that is stored about one person.
type Dossier struct {
	Features map[string]any `json:"features"`
	// Lists has the person's score on each list, by its key.
	Lists  map[string]float64 `json:"lists"`
	Events []Event            `json:"events"`
}

// IsEmpty reports whether nothing is known.
func (d Dossier) IsEmpty() bool { return d.Features == nil && len(d.Lists)+len(d.Events) == 0 }

// Dossier reads SQL, and needs no index. Features is nil for someone who is not in the snapshot.
func (s *People) Dossier(ctx context.Context, workspace int64, id string) (found Dossier, err error) {
	err = s.withPerson(ctx, workspace, id, func(v *view, rows map[int][]int) error {
		found = Dossier{Lists: map[string]float64{}, Events: []Event{}}
		for number, some := range rows {
			chunks, err := readChunks(s.on.Store.Read(ctx), v.SnapshotID, number, len(v.columns)+1)
			if err != nil {
				return err
			}
			found.Features = map[string]any{}
			for i := range v.columns {
				if value := v.columns[i].read(chunks[i+1].cell(some[0]), v); value != nil {
					found.Features[v.columns[i].Name] = value
				}
			}
		}
		entries, err := entriesOf(s.on.Store.Read(ctx), v.lists, []string{id})
		for key, list := range v.lists {
			if at := slices.IndexFunc(entries, func(each listed) bool { return each.ListID == list.ID }); at >= 0 {
				found.Lists[key] = entries[at].Score
			}
		}
		events, unread := eventsOf(s.on.Store.Read(ctx), workspace, []string{id})
		for i := range events {
			found.Events = append(found.Events, events[i].event())
		}
		slices.SortStableFunc(found.Events, func(a, b Event) int { return b.At.Compare(a.At) })
		return errors.Join(err, unread)
	})
	return found, err
}

// ExportPerson is the Dossier, or nil when nothing is stored.
func (s *People) ExportPerson(ctx context.Context, workspace int64, who identity.Participant) (any, error) {
	if who.Guest {
		return nil, nil
	}
	found, err := s.Dossier(ctx, workspace, who.ID)
	if err != nil || found.IsEmpty() {
		return nil, err
	}
	return found, nil
}

// read gives nil for a cell that has no value.
func (c *Column) read(cell string, v *view) any {
	if c.Kind == Text && cell != "" {
		return cell
	} else if number, ok := c.Format.read(cell, v.zone); ok {
		return c.valueOf(number, v.zone)
	}
	return nil
}
