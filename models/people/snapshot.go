package people

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/fault"
	"waggle/internal/i18n"
	"waggle/internal/job"
	"waggle/internal/sheet"
	"waggle/models/identity"
)

const (
	pieceBytes = 1 << 20
	// maxWaiting bounds the files of one workspace that wait in SQL for their turn.
	maxWaiting = 10
)

// Stage is how far a snapshot has come.
type Stage string

// A Draft is a file that waits for its options. A Failed import keeps its file for a day, to be started again with others.
const (
	Draft    Stage = "draft"
	Queued   Stage = "queued"
	Building Stage = "building"
	Live     Stage = "live"
	Replaced Stage = "replaced"
	Failed   Stage = "failed"
)

// Priorities lists those of a build, the lowest first.
func Priorities() []string { return []string{"low", "normal", "high"} }

// ImportOptions say how to read a file.
type ImportOptions struct {
	IDColumn string `json:"idColumn"`
	Encoding string `json:"encoding,omitempty"`
	// Formats overrule what the import would find, by column.
	Formats  map[string]Format `json:"formats,omitempty"`
	Priority string            `json:"priority,omitempty"`
}

// Snapshot is one import of features.
type Snapshot struct {
	ID      int64         `json:"id"`
	Stage   Stage         `json:"stage"`
	File    string        `json:"file"`
	Author  string        `json:"author"`
	Added   time.Time     `json:"added"`
	Options ImportOptions `json:"options"`
	// People counts the rows read so far while the snapshot is Building, of about Estimate.
	People   int64    `json:"people"`
	Estimate int64    `json:"estimate"`
	Columns  []Column `json:"columns"`
	Bytes    int64    `json:"bytes"`
	Millis   int64    `json:"millis"`
	// Detail says why it Failed.
	Detail string `json:"detail,omitempty"`
}

// snapshotRow is also a place in the queue of builds. With Reindex it is only that, for an OpenSearch index of the live snapshot.
type snapshotRow struct {
	ID, WorkspaceID int64
	Stage           Stage
	Reindex         bool
	Urgency         int
	JobID           int64
	// SinceSeq is the workspace's Seq when the file came. Whoever was erased after that is left out of it.
	SinceSeq int64
	// Attempt rises with each holder of the job, and only the latest may write.
	Attempt                 int64
	File, Author, Zone      string
	Options                 ImportOptions        `gorm:"serializer:json"`
	Features                []Column             `gorm:"serializer:json"`
	Reasons                 map[i18n.Lang]string `gorm:"serializer:json"`
	Estimate, People, Bytes int64
	Chunks                  int
	AddedMilli, TookMilli   int64
}

func (snapshotRow) TableName() string { return "people_snapshots" }

func (r *snapshotRow) public(ctx context.Context) Snapshot {
	return Snapshot{
		ID: r.ID, Stage: r.Stage, File: r.File, Author: r.Author, Added: time.UnixMilli(r.AddedMilli).UTC(), Options: r.Options, People: r.People,
		Estimate: r.Estimate, Columns: append([]Column{}, r.Features...), Bytes: r.Bytes, Millis: r.TookMilli, Detail: r.Reasons[i18n.Of(ctx)],
	}
}

type pieceRow struct {
	SnapshotID int64 `gorm:"primaryKey;autoIncrement:false"`
	Number     int   `gorm:"primaryKey;autoIncrement:false"`
	Content    []byte
}

func (pieceRow) TableName() string { return "people_uploads" }

func (s *People) addSnapshot(ctx context.Context, actor identity.Actor, row snapshotRow) (snapshotRow, error) {
	row.WorkspaceID, row.Author, row.Zone, row.AddedMilli = actor.Workspace.ID, clipped(actor.Name), actor.Workspace.Timezone, s.on.Now().UnixMilli()
	row.File, row.Features, row.Reasons = clipped(strings.ToValidUTF8(row.File, "?")), []Column{}, map[i18n.Lang]string{}
	err := s.change(ctx, row.WorkspaceID, func(tx *gorm.DB, at *state) error {
		var waiting int64
		if err := tx.Model(&snapshotRow{}).Where("workspace_id = ? AND stage = ?", row.WorkspaceID, Queued).Count(&waiting).Error; err != nil {
			return err
		} else if waiting >= maxWaiting {
			return fault.New(fault.RateLimited, "people.error.tooManyWaiting", "limit", maxWaiting).After(time.Minute)
		}
		row.ID, row.SinceSeq = 0, at.Seq
		return tx.Create(&row).Error
	})
	return row, err
}

// Upload keeps a file as a Draft, in SQL, so that any node can preview and import it.
func (s *People) Upload(ctx context.Context, actor identity.Actor, name string, content []byte) (int64, error) {
	if len(content) == 0 {
		return 0, fault.InField("file", "sheet.empty")
	} else if len(content) > sheet.MaxTableBytes {
		return 0, fault.New(fault.TooLarge, "sheet.tableTooLarge", "limit", sheet.MaxTableBytes>>20)
	}
	row, err := s.addSnapshot(ctx, actor, snapshotRow{Stage: Draft, File: name, Bytes: int64(len(content))})
	for number := 0; number*pieceBytes < len(content) && err == nil; number++ { // plays commit in between
		piece := pieceRow{row.ID, number, content[number*pieceBytes : min((number+1)*pieceBytes, len(content))]}
		err = s.on.Store.Write(ctx, func(tx *gorm.DB) error { return tx.Create(&piece).Error })
	}
	return row.ID, err
}

func (s *People) fileOf(ctx context.Context, row *snapshotRow) ([]byte, error) {
	content := make([]byte, 0, row.Bytes)
	for number := 0; int64(len(content)) < row.Bytes; number++ {
		var piece pieceRow
		if err := s.on.Store.Read(ctx).Where("snapshot_id = ? AND number = ?", row.ID, number).Find(&piece).Error; err != nil {
			return nil, err
		} else if len(piece.Content) == 0 {
			return nil, fault.New(fault.Invalid, "people.error.fileGone")
		}
		content = append(content, piece.Content...)
	}
	return content, nil
}

func findSnapshot(tx *gorm.DB, workspace, id int64) (row snapshotRow, err error) {
	err = tx.Take(&row, "id = ? AND workspace_id = ? AND reindex = ?", id, workspace, false).Error
	return row, db.Found(err)
}

func (o ImportOptions) check() error {
	for column, format := range o.Formats {
		if !slices.Contains(Formats(), format) {
			return fault.InField("formats."+column, "people.error.choice", "choices", strings.Join(Rule{Value: Formats()}.Values(), ", "))
		}
	}
	if o.Priority != "" && !slices.Contains(Priorities(), o.Priority) {
		return fault.InField("priority", "people.error.choice", "choices", strings.Join(Priorities(), ", "))
	}
	return sheet.CheckEncoding(o.Encoding)
}

// Start queues the import of a Draft, or of a file that Failed, and gives its job.
func (s *People) Start(ctx context.Context, actor identity.Actor, id int64, options ImportOptions) (jobID int64, err error) {
	if options.IDColumn == "" {
		return 0, fault.InField("idColumn", "people.error.noIDColumn")
	} else if err := options.check(); err != nil {
		return 0, err
	}
	err = s.on.Store.Write(ctx, func(tx *gorm.DB) error {
		row, err := findSnapshot(db.ForUpdate(tx), actor.Workspace.ID, id)
		if err != nil {
			return err
		} else if row.Stage != Draft && row.Stage != Failed {
			return fault.New(fault.Conflict, "people.error.started")
		}
		row.Options, row.Reasons, row.People = options, map[i18n.Lang]string{}, 0
		if err := s.enqueue(tx, &row, slices.Index(Priorities(), cmp.Or(options.Priority, "normal"))); err != nil {
			return err
		}
		jobID = row.JobID
		return actor.Record(tx, "people.imported", row.File, nil, options)
	})
	return jobID, err
}

func (s *People) enqueue(tx *gorm.DB, row *snapshotRow, urgency int) (err error) {
	if row.JobID, err = s.on.Jobs.Enqueue(tx, job.Spec{Workspace: row.WorkspaceID, Kind: buildJob, Payload: row.ID}); err != nil {
		return err
	}
	row.Stage, row.Urgency = Queued, urgency
	return tx.Save(row).Error
}

// Import is Upload and Start. A file without the id column is refused at once.
func (s *People) Import(ctx context.Context, actor identity.Actor, name string, content []byte, options ImportOptions) (jobID int64, err error) {
	if options.IDColumn == "" {
		return 0, fault.InField("idColumn", "people.error.noIDColumn")
	} else if _, _, err := open(content, options, time.UTC); err != nil {
		return 0, err
	}
	id, err := s.Upload(ctx, actor, name, content)
	if err != nil {
		return 0, err
	}
	return s.Start(ctx, actor, id, options)
}

// Discard deletes a Draft or a Failed import.
func (s *People) Discard(ctx context.Context, workspace, id int64) error {
	err := s.on.Store.Write(ctx, func(tx *gorm.DB) error {
		row, err := findSnapshot(db.ForUpdate(tx), workspace, id)
		if err != nil {
			return err
		} else if row.Stage != Draft && row.Stage != Failed {
			return fault.New(fault.Conflict, "people.error.started")
		}
		return tx.Delete(&row).Error
	})
	if err != nil {
		return err
	}
	return s.dropParts(ctx, &pieceRow{}, id)
}

// dropParts deletes a snapshot's chunks or its file, a few megabytes at a time.
func (s *People) dropParts(ctx context.Context, table any, snapshot int64) error {
	var numbers []int
	err := s.on.Store.Read(ctx).Model(table).Where("snapshot_id = ?", snapshot).Distinct().Pluck("number", &numbers).Error
	for some := range slices.Chunk(numbers, 4) {
		if err == nil {
			err = s.on.Store.Write(ctx, func(tx *gorm.DB) error {
				return tx.Where("snapshot_id = ? AND number IN ?", snapshot, some).Delete(table).Error
			})
		}
	}
	return err
}

// Snapshot finds one of the workspace's.
func (s *People) Snapshot(ctx context.Context, workspace, id int64) (Snapshot, error) {
	row, err := findSnapshot(s.on.Store.Read(ctx), workspace, id)
	return row.public(ctx), err
}

// Snapshots lists the latest imports, newest first, and the live one however old it is.
func (s *People) Snapshots(ctx context.Context, workspace int64, limit int) ([]Snapshot, error) {
	var rows, live []snapshotRow
	err := s.on.Store.Read(ctx).Where("workspace_id = ? AND reindex = ?", workspace, false).Order("id DESC").Limit(limit).Find(&rows).Error
	if err == nil && len(rows) == limit {
		err = s.on.Store.Read(ctx).Where("workspace_id = ? AND stage = ? AND id < ?", workspace, Live, rows[limit-1].ID).Find(&live).Error
	}
	found := []Snapshot{}
	for _, row := range slices.Concat(rows, live) {
		found = append(found, row.public(ctx))
	}
	return found, err
}
