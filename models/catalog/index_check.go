package catalog

import (
	"context"
	"net/http"
	"strconv"

	"gorm.io/gorm"

	"waggle/internal/search"
)

// CheckIndex counts the products that OpenSearch has been sent, and those of them whose words it lacks or has wrong.
func (s *Catalog) CheckIndex(ctx context.Context, workspace int64) (wrong, compared int64, err error) {
	var own index
	if err := s.on.Store.Read(ctx).Find(&own, "workspace_id = ?", workspace).Error; err != nil || own.Alias == "" {
		return 0, 0, err
	}
	_, mark, err := s.ask(ctx, own.Alias, search.Map{"match_none": search.Map{}})
	if search.Is(err, search.NoIndex) { // Index sees that by itself
		return 0, 0, nil
	} else if err != nil {
		return 0, 0, err
	}
	var rows []ProductRow
	sent := s.on.Store.Read(ctx).Select("id", "words").Where("workspace_id = ? AND batch > 0 AND batch <= ?", workspace, mark)
	err = sent.FindInBatches(&rows, maxCandidates, func(*gorm.DB, int) error {
		ids := make([]string, len(rows))
		for i, row := range rows {
			ids[i] = strconv.FormatInt(row.ID, 10)
		}
		var answer struct {
			Docs []struct {
				Source indexed `json:"_source"`
			}
		}
		err := s.on.Search.Do(ctx, http.MethodPost, "/"+own.Alias+"/_mget", search.Map{"ids": ids}, &answer)
		for i, found := range answer.Docs {
			if compared++; found.Source.Words != rows[i].Words {
				wrong++
			}
		}
		return err
	}).Error
	return wrong, compared, err
}

// RebuildIndex sends OpenSearch all of the workspace's products again, into a new index.
func (s *Catalog) RebuildIndex(ctx context.Context, workspace int64) error {
	var own index
	if err := s.on.Store.Read(ctx).Take(&own, "workspace_id = ?", workspace).Error; err != nil {
		return err
	}
	if err := s.on.Search.Do(ctx, http.MethodDelete, "/"+own.Alias+"-1", nil, nil); err != nil {
		return err
	}
	return s.indexWorkspace(ctx, workspace)
}

// ForgetIndexes is for a store that was restored, whose old indexes may still serve the store that it was copied from.
func ForgetIndexes(tx *gorm.DB) error {
	return tx.Model(&index{}).Where("alias <> ''").Update("alias", "").Error
}
