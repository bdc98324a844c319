package campaign

import (
	"context"
	"slices"

	"gorm.io/gorm"
)

// Reader reads some of a campaign through its memos.
type Reader func(context.Context, *Campaign) error

// verification is set on a campaign whose shared memos compare what they hold with SQL.
type verification struct{ seen, stale []string }

// Verify names the shared memos, of those that the readers and the parts use, whose copy in Redis or on this node is not what SQL has.
func (s *Campaigns) Verify(ctx context.Context, c *Campaign, readers ...Reader) (stale []string, compared int, err error) {
	probe := *c
	s.share(&probe)
	probe.verifying = &verification{}
	for _, section := range s.PartSections() {
		readers = append(slices.Clip(readers), func(ctx context.Context, c *Campaign) error {
			_, err := section.Summaries(ctx, c)
			return err
		})
	}
	for _, read := range readers {
		if err := read(ctx, &probe); err != nil && probe.verifying.stale == nil { // a wrong copy may not even build
			return nil, 0, err
		}
	}
	return probe.verifying.stale, len(probe.verifying.seen), nil
}

// Refresh has every node read the campaign from SQL again.
func (s *Campaigns) Refresh(ctx context.Context, c *Campaign) error {
	defer s.cache.forget(ctx, c.WorkspaceID, c.Slug)
	return s.store.Write(ctx, func(tx *gorm.DB) error {
		return tx.Exec("UPDATE campaigns SET revision = revision + 1 WHERE id = ?", c.ID).Error
	})
}
