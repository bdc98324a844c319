package people

import (
	"context"
	_ "embed"
	"encoding/hex"
	"errors"
	"net/http"
	"strconv"
	"time"

	"gorm.io/gorm"

	"waggle/internal/fault"
	"waggle/internal/i18n"
	"waggle/internal/search"
)

const (
	indexFamily = "waggle-people"
	// shardChunks puts about five million people in a shard.
	shardChunks = 300
)

// indexTemplate maps features by the object that they are in, so a new column needs no change to it.
//
//go:embed opensearch_template.json
var indexTemplate []byte

type object = search.Map

func (at *state) alias() string {
	return indexFamily + "-" + strconv.FormatInt(at.WorkspaceID, 10) + "-" + at.Token
}

// field is where a document has the column. Hex keeps a dot in a name from making an object of it.
func (c *Column) field() (group, key string) {
	if group = "numbers"; c.Kind == Text {
		group = "texts"
	}
	return group, hex.EncodeToString([]byte(c.Name))
}

func (c *Column) path() string {
	group, key := c.field()
	return group + "." + key
}

// buildIndex makes a new index of the view beside the old one, and moves the alias to it.
func (s *People) buildIndex(ctx context.Context, v *view) (index string, err error) {
	client := s.on.Search
	index = v.alias() + "-" + newToken()
	if err := client.PutTemplate(ctx, indexFamily, indexTemplate); err != nil {
		return "", err
	}
	if err := client.Do(ctx, http.MethodPut, "/"+index, object{"settings": object{"number_of_shards": v.chunks/shardChunks + 1}}, nil); err != nil {
		return "", err
	}
	bulk, r := client.Bulk(index), &remote{people: s, view: v}
	for number := 0; number < v.chunks && err == nil; number++ {
		err = s.indexChunk(ctx, bulk, v, number)
	}
	if err == nil {
		err = bulk.Flush(ctx)
	}
	if err == nil {
		err = r.follow(ctx, bulk, 0)
	}
	if err == nil {
		err = client.Refresh(ctx, index)
	}
	if err != nil { // if this fails too, the next switch deletes it
		return "", errors.Join(err, client.Do(ctx, http.MethodDelete, "/"+index, nil, nil))
	}
	return index, client.Switch(ctx, v.alias(), index)
}

func (s *People) indexChunk(ctx context.Context, bulk *search.Bulk, v *view, number int) error {
	chunks, err := readChunks(s.on.Store.Read(ctx), v.SnapshotID, number, len(v.columns)+1)
	if err != nil {
		return err
	}
	values, keys := make([][]any, len(v.columns)), make([][2]string, len(v.columns))
	for i, column := range v.columns {
		keys[i][0], keys[i][1] = column.field()
		values[i] = make([]any, len(chunks[i+1].cells))
		for code, cell := range chunks[i+1].cells {
			if column.Kind == Text && cell != "" {
				values[i][code] = cell
			} else if value, ok := column.Format.read(cell, v.zone); ok {
				values[i][code] = value
			}
		}
	}
	for row := 0; row < len(chunks[0].codes) && err == nil; row++ {
		groups := map[string]object{"numbers": {}, "texts": {}}
		for i, key := range keys {
			if value := values[i][chunks[i+1].codes[row]]; value != nil {
				groups[key[0]][key[1]] = value
			}
		}
		if id := chunks[0].cell(row); id != "" {
			err = bulk.Index(ctx, digestOf(v.WorkspaceID, id), object{"id": id, "shuffle": shuffleOf(id), "imported": true, "numbers": groups["numbers"], "texts": groups["texts"]})
		}
	}
	return err
}

// onSearch gives the view its engine, once the index has all that the view has.
func (s *People) onSearch(ctx context.Context, h *handle, v, old *view) (_ *view, err error) {
	for v.SearchEdition != v.Edition {
		if err := s.awaitIndex(ctx, v.WorkspaceID); err != nil {
			return nil, err
		} else if v, err = s.describe(ctx, v.WorkspaceID, v); err != nil {
			return nil, err
		}
	}
	r := &remote{people: s, view: v}
	if v.engine = r; old != nil && old.Edition == v.Edition {
		r.imported = old.engine.(*remote).imported
	}
	if v.UsedMilli == 0 {
		if err := errors.Join(r.lost(ctx, r.open(ctx)), s.markUsed(ctx, v.WorkspaceID, s.on.Now().UnixMilli())); err != nil {
			return nil, err
		}
	}
	if v.SearchSeq >= v.Seq {
		return v, nil
	}
	defer func() { h.buildMicros.Add(time.Since(v.checked).Microseconds()) }()
	if err := r.call(ctx, func() error { return r.catchUp(ctx) }); err != nil {
		return nil, err
	}
	return v, s.on.Store.Write(ctx, func(tx *gorm.DB) error {
		return tx.Model(&state{}).Where("workspace_id = ? AND search_index = ? AND search_seq < ?", v.WorkspaceID, v.SearchIndex, v.Seq).Update("search_seq", v.Seq).Error
	})
}

func (s *People) markUsed(ctx context.Context, workspace, milli int64) error {
	return s.on.Store.Write(ctx, func(tx *gorm.DB) error {
		return tx.Model(&state{}).Where("workspace_id = ?", workspace).Update("used_milli", milli).Error
	})
}

// awaitIndex queues a build ahead of all imports, since somebody is waiting for it, and waits a moment.
func (s *People) awaitIndex(ctx context.Context, workspace int64) error {
	if err := s.on.Search.Do(ctx, http.MethodGet, "/", nil, nil); err != nil { // a build could only hold the queue up
		return err
	}
	err := s.on.Store.Write(ctx, func(tx *gorm.DB) error {
		return withState(tx, workspace, func(at *state) error {
			var queued int64
			err := tx.Model(&snapshotRow{}).Where("workspace_id = ? AND reindex = ?", workspace, true).Count(&queued).Error
			if err != nil || queued > 0 || at.SearchEdition == at.Edition {
				return err
			}
			row := snapshotRow{WorkspaceID: workspace, Reindex: true, Features: []Column{}, Reasons: map[i18n.Lang]string{}, AddedMilli: s.on.Now().UnixMilli()}
			if err := tx.Create(&row).Error; err != nil {
				return err
			}
			return s.enqueue(tx, &row, len(Priorities()))
		})
	})
	if err == nil {
		time.Sleep(followEvery / 2)
	}
	return err
}

// disown has the next query build the index again.
func (s *People) disown(ctx context.Context, at *state) error {
	return s.on.Store.Write(ctx, func(tx *gorm.DB) error {
		return tx.Model(&state{}).Where("workspace_id = ? AND search_index = ?", at.WorkspaceID, at.SearchIndex).Update("search_edition", 0).Error
	})
}

// tidyIndex notices an index that is not the one that SQL names, drops expired events from it, and closes it when it is idle.
func (s *People) tidyIndex(ctx context.Context, at state, pruned bool) error {
	client, now := s.on.Search, s.on.Now()
	_, aliased, err := client.Indexes(ctx, at.alias())
	waiting, unread := waitingBuilds(s.on.Store.Read(ctx))
	if err = errors.Join(err, unread); err != nil {
		return err
	} else if aliased != at.SearchIndex && nextBuild(waiting).WorkspaceID != at.WorkspaceID {
		return s.disown(ctx, &at)
	} else if aliased != at.SearchIndex || at.UsedMilli == 0 { // a build is switching it, or it is closed
		return nil
	}
	idle := now.Sub(time.UnixMilli(at.UsedMilli)) > IdleAfter+time.Minute // by then, every node has let go
	if pruned || idle {
		err = client.Do(ctx, http.MethodPost, "/"+at.alias()+"/_update_by_query?conflicts=proceed&refresh=true", object{
			"query":  nested("events", object{"range": object{"events.at": object{"lt": at.cutoff(now)}}}),
			"script": object{"source": "long cutoff = params.cutoff; ctx._source.events.removeIf(event -> event.at < cutoff)", "params": object{"cutoff": at.cutoff(now)}},
		}, nil)
	}
	if !idle || err != nil && !search.Is(err, search.IndexClosed) {
		return err
	}
	return errors.Join(client.Do(ctx, http.MethodPost, "/"+at.SearchIndex+"/_close", nil, nil), s.markUsed(ctx, at.WorkspaceID, 0))
}

// measureIndex leaves usage as it is for an index that is closed, gone or out of reach.
func (s *People) measureIndex(ctx context.Context, workspace int64, usage *Usage) error {
	at, err := readState(s.on.Store.Read(ctx), workspace)
	if err != nil || at.SearchIndex == "" {
		return err
	}
	var stats struct {
		All struct {
			Total struct {
				Store struct {
					Bytes int64 `json:"size_in_bytes"`
				}
			}
		} `json:"_all"`
	}
	err = s.on.Search.Do(ctx, http.MethodGet, "/"+at.SearchIndex+"/_stats/store", nil, &stats)
	if search.Is(err, search.IndexClosed) || search.Is(err, search.NoIndex) || fault.Is(err, fault.Overloaded) {
		return nil
	}
	usage.Warm, usage.IndexBytes = true, stats.All.Total.Store.Bytes
	return err
}
