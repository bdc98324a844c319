package people

import (
	"context"
	"net/http"
	"slices"

	"gorm.io/gorm"

	"waggle/internal/i18n"
	"waggle/internal/search"
)

// checkedEvents is how many of the latest events a check looks for in the index.
const checkedEvents = 500

// CheckIndex compares a workspace's OpenSearch index with SQL: the number of imported people, and the latest events.
// The difference is the zero Text when they agree, or when the index is closed or being built.
func (s *People) CheckIndex(ctx context.Context, workspace int64) (difference i18n.Text, compared int64, err error) {
	v, err := s.describe(ctx, workspace, nil)
	if err != nil || v.SearchIndex == "" || v.SearchEdition != v.Edition || v.UsedMilli == 0 {
		return difference, 0, err
	}
	var imported int64
	if _, err := locate(s.on.Store.Read(ctx), v.SnapshotID, v.chunks, func(string) bool { imported++; return false }); err != nil {
		return difference, 0, err
	}
	var indexed struct{ Count int64 }
	err = s.on.Search.Do(ctx, http.MethodPost, "/"+v.alias()+"/_count", object{"query": object{"term": object{"imported": true}}}, &indexed)
	switch {
	case search.Is(err, search.IndexClosed):
		return difference, 0, nil
	case err != nil && !search.Is(err, search.NoIndex):
		return difference, 0, err
	case err != nil || indexed.Count != imported && v.ErasedSeq <= v.SearchSeq:
		return i18n.M("reconcile.people.count", "indexed", indexed.Count, "stored", imported), imported, nil
	}
	lost, events, err := s.lostEvents(ctx, v)
	if lost > 0 {
		difference = i18n.M("reconcile.people.events", "lost", lost, "checked", events)
	}
	return difference, imported + events, err
}

func (s *People) lostEvents(ctx context.Context, v *view) (lost, checked int64, err error) {
	var rows []eventRow
	err = s.on.Store.Read(ctx).Where("workspace_id = ? AND seq <= ? AND seq > ? AND at_milli >= ?", v.WorkspaceID, v.SearchSeq, v.SearchSeq-checkedEvents, v.cutoff(s.on.Now())).Find(&rows).Error
	if err != nil || len(rows) == 0 {
		return 0, 0, err
	}
	ids := make([]string, len(rows))
	for i, row := range rows {
		ids[i] = digestOf(v.WorkspaceID, row.Participant)
	}
	var answer struct {
		Docs []struct {
			Source struct {
				Imported bool
				Events   []eventDocument
			} `json:"_source"`
		}
	}
	err = s.on.Search.Do(ctx, http.MethodPost, "/"+v.alias()+"/_mget?_source_includes=imported,events.name,events.at", object{"ids": ids}, &answer)
	for i, found := range answer.Docs {
		isSame := func(event eventDocument) bool { return event.Name == rows[i].Name && event.At == rows[i].AtMilli }
		if (found.Source.Imported || !v.ImportedOnly) && !slices.ContainsFunc(found.Source.Events, isSame) {
			lost++
		}
	}
	return lost, int64(len(rows)), err
}

// RebuildIndex has the workspace's index made again from SQL.
func (s *People) RebuildIndex(ctx context.Context, workspace int64) error {
	at, err := readState(s.on.Store.Read(ctx), workspace)
	if err == nil {
		err = s.disown(ctx, &at)
	}
	if err != nil {
		return err
	}
	return s.awaitIndex(ctx, workspace)
}

// ForgetIndexes is for a store that was restored. Its old indexes are ahead of it, and may still serve the store that it was copied from.
func ForgetIndexes(tx *gorm.DB) error {
	return tx.Model(&state{}).Where("search_index <> ''").Updates(map[string]any{"token": newToken(), "search_index": "", "search_edition": 0, "search_seq": 0}).Error
}
