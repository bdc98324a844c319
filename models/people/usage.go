package people

import (
	"context"
	"errors"
	"time"
)

// UsageDays is how far back Usage goes.
const UsageDays = 14

// Usage is what a workspace's people cost.
type Usage struct {
	Engine string `json:"engine" doc:"embedded or opensearch"`
	// Warm and IndexBytes are about the node that answers, on the embedded engine.
	Warm          bool       `json:"warm"`
	IndexBytes    int64      `json:"indexBytes" doc:"This node's memory, or OpenSearch's disk."`
	Imported      int64      `json:"imported"`
	SnapshotBytes int64      `json:"snapshotBytes"`
	Events        int64      `json:"events"`
	ListEntries   int64      `json:"listEntries"`
	Days          []DayUsage `json:"days" doc:"In UTC, the oldest first."`
}

// DayUsage is the time that all nodes spent on the workspace in one day.
type DayUsage struct {
	Day         string `json:"day"`
	Queries     int64  `json:"queries"`
	QueryMicros int64  `json:"queryMicros"`
	BuildMicros int64  `json:"buildMicros" doc:"Imports, loading indexes and keeping them up to date."`
}

type usageRow struct {
	WorkspaceID                       int64
	Day                               string
	Queries, QueryMicros, BuildMicros int64
}

func (usageRow) TableName() string { return "people_usage" }

// Usage neither warms the index nor keeps it warm.
func (s *People) Usage(ctx context.Context, workspace int64) (usage Usage, err error) {
	h := s.handleOf(workspace)
	var live snapshotRow
	var days []usageRow
	read := s.on.Store.Read
	err = errors.Join(
		s.storeUsage(ctx, h),
		read(ctx).Select("people", "bytes").Where("workspace_id = ? AND stage = ?", workspace, Live).Find(&live).Error,
		read(ctx).Model(&eventRow{}).Where("workspace_id = ?", workspace).Count(&usage.Events).Error,
		read(ctx).Model(&listRow{}).Where("workspace_id = ? AND list_key IS NOT NULL", workspace).Select("COALESCE(SUM(size), 0)").Scan(&usage.ListEntries).Error,
		read(ctx).Where("workspace_id = ?", workspace).Order("day DESC").Limit(UsageDays).Find(&days).Error,
	)
	usage.Engine, usage.Imported, usage.SnapshotBytes = "embedded", live.People, live.Bytes
	for ago := UsageDays - 1; ago >= 0; ago-- {
		spent := DayUsage{Day: s.on.Now().UTC().AddDate(0, 0, -ago).Format(time.DateOnly)}
		for _, each := range days {
			if each.Day == spent.Day {
				spent = DayUsage{each.Day, each.Queries, each.QueryMicros, each.BuildMicros}
			}
		}
		usage.Days = append(usage.Days, spent)
	}
	if s.on.Search != nil {
		usage.Engine = "opensearch"
		return usage, errors.Join(err, s.measureIndex(ctx, workspace, &usage))
	}
	if v := h.view.Load(); v != nil {
		usage.Warm, usage.IndexBytes = true, int64(v.engine.(embedded).bytes())
	}
	return usage, err
}
