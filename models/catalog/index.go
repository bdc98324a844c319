package catalog

import (
	"context"
	"crypto/rand"
	"errors"
	"net/http"
	"strconv"
	"strings"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"waggle/internal/search"
)

const (
	// markID is the document that says up to which batch the index is whole. It is written last to the one shard,
	// so a search that finds it sees all that it speaks for.
	markID = "mark"
	// maxCandidates is more than a page holds by far. Words that are more common fill a page early in SQL's own scan.
	maxCandidates = 1000
	searchTimeout = time.Second
	// gramRunes keeps ten words' grams under OpenSearch's 1,024 clauses.
	gramRunes = 30
	// keepNewer stops a node that was paused from writing old words over new ones.
	keepNewer = "if (ctx._source.batch < params.batch) { ctx._source.putAll(params) } else { ctx.op = 'none' }"
)

// index is a workspace's copy of its products' words in OpenSearch. Changed products are sent in numbered batches.
type index struct {
	WorkspaceID int64 `gorm:"primaryKey"`
	Alias       string
	Batches     int64
}

func (index) TableName() string { return "product_indexes" }

type indexed struct {
	Batch int64  `json:"batch"`
	Words string `json:"words,omitempty"`
}

// Index sends OpenSearch the products that have changed, or all of them if it has lost its copy.
func (s *Catalog) Index(ctx context.Context) error {
	var workspaces []int64
	err := s.on.Store.Read(ctx).Model(&stamp{}).Pluck("workspace_id", &workspaces).Error
	for _, workspace := range workspaces {
		err = errors.Join(err, s.indexWorkspace(ctx, workspace))
	}
	return err
}

func (s *Catalog) indexWorkspace(ctx context.Context, workspace int64) error {
	own, mark, err := s.openIndex(ctx, workspace)
	if err == nil {
		err = s.closeBatch(ctx, &own)
	}
	if err != nil || mark == own.Batches {
		return err
	}
	bulk := s.on.Search.BulkToAlias(own.Alias)
	put := func(id string, document indexed) error {
		return bulk.Update(ctx, id, search.Map{"script": search.Map{"source": keepNewer, "params": document}, "upsert": document})
	}
	var rows []ProductRow
	changed := s.on.Store.Read(ctx).Select("id", "batch", "words").Where("workspace_id = ? AND batch > ?", workspace, mark)
	if err = changed.FindInBatches(&rows, 5000, func(*gorm.DB, int) (err error) {
		for i := 0; i < len(rows) && err == nil; i++ {
			err = put(strconv.FormatInt(rows[i].ID, 10), indexed{rows[i].Batch, rows[i].Words})
		}
		return errors.Join(err, bulk.Flush(ctx))
	}).Error; err != nil {
		return err
	}
	return errors.Join(put(markID, indexed{Batch: own.Batches}), bulk.Flush(ctx))
}

// openIndex starts a new one when there is none, or when it is ahead of a database that was restored.
func (s *Catalog) openIndex(ctx context.Context, workspace int64) (own index, mark int64, err error) {
	if err = s.on.Store.Read(ctx).Limit(1).Find(&own, "workspace_id = ?", workspace).Error; err != nil {
		return own, 0, err
	}
	if own.Alias != "" {
		_, mark, err = s.ask(ctx, own.Alias, search.Map{"match_none": search.Map{}})
		if !search.Is(err, search.NoIndex) && mark <= own.Batches {
			return own, mark, err
		}
		_ = s.on.Search.Do(ctx, http.MethodDelete, "/"+own.Alias+"-1", nil, nil) // it is usually gone
	}
	own.WorkspaceID, own.Alias = workspace, "waggle-products-"+strings.ToLower(rand.Text())
	if err = s.on.Search.Do(ctx, http.MethodPut, "/"+own.Alias+"-1", indexSettings(own.Alias), nil); err != nil {
		return own, 0, err
	}
	return own, 0, s.on.Store.Write(ctx, func(tx *gorm.DB) error {
		return tx.Clauses(clause.OnConflict{DoUpdates: clause.AssignmentColumns([]string{"alias"})}).Create(&own).Error
	})
}

// indexSettings cut words into runs of one to three characters, so any part of a word is found, in any script.
func indexSettings(alias string) search.Map {
	return search.Map{
		"aliases": search.Map{alias: search.Map{}},
		"settings": search.Map{"number_of_shards": 1, "auto_expand_replicas": "0-1", "max_ngram_diff": 2, "analysis": search.Map{
			"tokenizer": search.Map{"grams": search.Map{"type": "ngram", "min_gram": 1, "max_gram": 3}},
			"analyzer":  search.Map{"grams": search.Map{"tokenizer": "grams"}},
		}},
		"mappings": search.Map{"dynamic": false, "properties": search.Map{"words": search.Map{"type": "text", "analyzer": "grams", "index_options": "docs", "norms": false}}},
	}
}

// closeBatch numbers the products that were saved since the last one, which have batch 0.
func (s *Catalog) closeBatch(ctx context.Context, own *index) error {
	unsent := func(tx *gorm.DB) *gorm.DB {
		return tx.Model(&ProductRow{}).Where("workspace_id = ? AND batch = 0", own.WorkspaceID)
	}
	var some []int64
	if err := unsent(s.on.Store.Read(ctx)).Limit(1).Pluck("id", &some).Error; err != nil || len(some) == 0 {
		return err
	}
	return s.on.Store.Write(ctx, func(tx *gorm.DB) error {
		if err := errors.Join(tx.Model(own).Update("batches", gorm.Expr("batches + 1")).Error, tx.Take(own).Error); err != nil {
			return err
		}
		return unsent(tx).Update("batch", own.Batches).Error
	})
}

// ask gives the numbers of the products that match, and the mark, which is 0 if it was not among the hits.
func (s *Catalog) ask(ctx context.Context, alias string, query search.Map) (numbers []int64, mark int64, err error) {
	var answer struct {
		Hits struct {
			Hits []struct {
				ID     string  `json:"_id"`
				Source indexed `json:"_source"`
			}
		}
	}
	err = s.on.Search.Search(ctx, alias, search.Map{
		"size": maxCandidates + 2, "_source": "batch", "track_total_hits": false,
		"query": search.Map{"bool": search.Map{"should": []search.Map{query, {"ids": search.Map{"values": []string{markID}}}}}},
	}, &answer)
	for _, hit := range answer.Hits.Hits {
		if number, notOne := strconv.ParseInt(hit.ID, 10, 64); notOne == nil {
			numbers = append(numbers, number)
		} else {
			mark = hit.Source.Batch
		}
	}
	return numbers, mark, err
}

// narrow spares SQL the rows that cannot match a search. It adds what OpenSearch has yet to be sent, and SQL still tests
// each row, so the answer is the same with OpenSearch, without it, and while it is away. The product's number is in column.
func (d Desk) narrow(ctx context.Context, query *gorm.DB, column, words string) *gorm.DB {
	var own index
	var all []search.Map
	for _, word := range wordsOf(words) {
		runes := []rune(word)
		all = append(all, search.Map{"match": search.Map{"words": search.Map{"query": string(runes[:min(len(runes), gramRunes)]), "operator": "and"}}})
	}
	if d.catalog.on.Search == nil || all == nil || d.read(ctx).Take(&own, "workspace_id = ?", d.Actor.Workspace.ID).Error != nil {
		return query
	}
	brief, cancel := context.WithTimeout(ctx, searchTimeout)
	defer cancel()
	numbers, mark, err := d.catalog.ask(brief, own.Alias, search.Map{"bool": search.Map{"filter": all}})
	var late []int64
	if err == nil && mark <= own.Batches {
		err = d.read(ctx).Model(&ProductRow{}).Where("workspace_id = ? AND (batch = 0 OR batch > ?)", own.WorkspaceID, mark).Limit(maxCandidates+1).Pluck("id", &late).Error
	}
	if numbers = append(numbers, late...); err != nil || mark > own.Batches || len(numbers) > maxCandidates {
		return query
	}
	return query.Where(column+" IN ?", numbers)
}
