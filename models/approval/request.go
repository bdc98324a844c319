package approval

import (
	"context"
	"encoding/json"
	"errors"
	"strconv"
	"time"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/fault"
	"waggle/internal/i18n"
	"waggle/models/campaign"
	"waggle/models/identity"
	"waggle/models/notify"
	"waggle/models/trail"
)

const (
	// MaxWaiting bounds a workspace's open requests.
	MaxWaiting = 200
	// KeptFor is how long a request is kept after its decision. The audit log has that for good.
	KeptFor = 90 * 24 * time.Hour
)

// State is how far a request has come. The string "approval.state.<state>" names it.
type State string

// A request is Outdated when what it would change has changed since.
const (
	Waiting   State = "waiting"
	Approved  State = "approved"
	Rejected  State = "rejected"
	Withdrawn State = "withdrawn"
	Outdated  State = "outdated"
)

// Request is a change that has not been made, as the campaign's file before it and after it.
type Request struct {
	ID, WorkspaceID       int64
	State                 State
	Slug, Name            string
	GoesLive              bool
	Cost                  Cost `gorm:"serializer:json"`
	FileBefore, FileAfter string
	// Digest makes the same change, asked for again, the same request.
	Digest       string
	AskerKind    string
	AskerID      int64
	AskerName    string
	AskedMilli   int64
	Decider      string
	DecidedMilli int64
	Note         string
}

// TableName is GORM's hook.
func (Request) TableName() string { return "approval_requests" }

// Path is the request's, in the console and in the API.
func (r Request) Path() string { return Path + "/" + strconv.FormatInt(r.ID, 10) }

// Title says what is asked for.
func (r Request) Title() i18n.Text {
	if r.GoesLive {
		return i18n.M("approval.title.live", "campaign", r.Name)
	}
	return i18n.M("approval.title.cost", "campaign", r.Name)
}

// Changes is the difference between the two files.
func (r Request) Changes() []trail.Change {
	return trail.Entry{Before: r.FileBefore, After: r.FileAfter}.Changes()
}

// IsBy reports whether the actor asked for it.
func (r Request) IsBy(actor identity.Actor) bool {
	return r.AskerKind == actor.Kind && r.AskerID == actor.ID
}

// propose is nil for an edit that needs no approval.
func propose(edit *campaign.Edit, before, after standing) (*Request, error) {
	request := Request{
		WorkspaceID: edit.Campaign.WorkspaceID, State: Waiting, Slug: edit.Campaign.Slug, Name: edit.Campaign.Name, GoesLive: goesLive(edit),
		Cost: Cost{worstOf(before.review), worstOf(after.review), risesIn(edit, before.review, after.review)}, AskedMilli: edit.Now.UnixMilli(),
	}
	if !request.GoesLive && len(request.Cost.Rises) == 0 {
		return nil, nil
	}
	was, unwritten := json.Marshal(before.file)
	would, err := json.Marshal(after.file)
	if err = errors.Join(err, unwritten); err != nil {
		return nil, err
	}
	request.FileBefore, request.FileAfter = string(was), string(would)
	request.Digest = campaign.Digest(request.Slug + request.FileBefore + request.FileAfter)
	return &request, nil
}

func waitingIn(tx *gorm.DB, workspace int64) *gorm.DB {
	return tx.Model(&Request{}).Where("workspace_id = ? AND state = ?", workspace, Waiting)
}

// ask stores the request, and gives the fault that tells the asker so.
func (s *Approvals) ask(ctx context.Context, actor identity.Actor, request *Request) error {
	request.AskerKind, request.AskerID, request.AskerName = actor.Kind, actor.ID, actor.Name
	err := s.Store.Write(ctx, func(tx *gorm.DB) error {
		var open int64
		request.ID = 0
		err := errors.Join(waitingIn(tx, request.WorkspaceID).Count(&open).Error,
			waitingIn(tx, request.WorkspaceID).Where("digest = ? AND asker_kind = ? AND asker_id = ?", request.Digest, actor.Kind, actor.ID).Select("id").Scan(&request.ID).Error)
		switch {
		case err != nil || request.ID != 0:
			return err
		case open >= MaxWaiting:
			return fault.New(fault.Conflict, "approval.error.tooMany", "limit", MaxWaiting)
		}
		if err := tx.Create(request).Error; err != nil {
			return err
		}
		return errors.Join(actor.Record(tx, "approval.asked", request.Name, nil, request.Cost.After), s.Notices.Send(tx, notify.Notice{
			Workspace: request.WorkspaceID, Key: request.Path(), Kind: "approval.asked", To: notify.Recipient{Can: identity.ApproveChanges},
			Title: request.Title(), Body: i18n.M("approval.notice.asked", "name", actor.Name), Path: request.Path(),
		}))
	})
	if err != nil {
		return err
	}
	waiting := fault.New(fault.AwaitingApproval, "approval.error.waiting", "number", strconv.FormatInt(request.ID, 10))
	waiting.Sequel = request.Path()
	return waiting
}

// Filter narrows a list of requests, newest first.
type Filter struct {
	State State
	// Before is the id at which the previous page ended.
	Before int64
	Limit  int
}

// List gives a workspace's requests without their files.
func (s *Approvals) List(ctx context.Context, workspace int64, filter Filter) (found []Request, err error) {
	query := s.Store.Read(ctx).Omit("file_before", "file_after").Where("workspace_id = ?", workspace)
	if filter.State != "" {
		query = query.Where("state = ?", filter.State)
	}
	if filter.Before > 0 {
		query = query.Where("id < ?", filter.Before)
	}
	err = query.Order("id DESC").Limit(filter.Limit).Find(&found).Error
	return found, err
}

// Get finds one request, or is NotFound.
func (s *Approvals) Get(ctx context.Context, workspace, id int64) (found Request, err error) {
	err = s.Store.Read(ctx).Take(&found, "workspace_id = ? AND id = ?", workspace, id).Error
	return found, db.Found(err)
}

// Prune deletes the requests and freezes that are long over.
func (s *Approvals) Prune(ctx context.Context) error {
	before := s.Now().Add(-KeptFor).UnixMilli()
	return s.Store.Write(ctx, func(tx *gorm.DB) error {
		return errors.Join(tx.Where("state <> ? AND decided_milli < ?", Waiting, before).Delete(&Request{}).Error, tx.Where("ends_milli < ?", before).Delete(&Freeze{}).Error)
	})
}
