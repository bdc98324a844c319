// Package approvals owns the routes of requests for approval, and of freezes.
package approvals

import (
	"errors"
	"net/http"
	"time"

	screens "waggle/components/approvals"
	"waggle/components/ui"
	"waggle/handlers/route"
	"waggle/internal/fault"
	"waggle/models/approval"
	"waggle/models/identity"
	"waggle/models/trail"
	"waggle/models/wording"
)

const (
	tag                = "Approvals and freezes"
	view, edit, manage = identity.ViewCampaigns, identity.EditCampaigns, identity.ManageWorkspace
	pageSize           = 50
)

// Handlers are the routes.
type Handlers struct {
	Approvals *approval.Approvals
	Glossary  *wording.Glossary
}

type requestAnswer struct {
	ID        int64          `json:"id"`
	State     approval.State `json:"state" doc:"waiting, approved, rejected, withdrawn or outdated."`
	Campaign  string         `json:"campaign"`
	GoesLive  bool           `json:"goesLive"`
	Cost      approval.Cost  `json:"cost"`
	AskedBy   string         `json:"askedBy"`
	AskedAt   time.Time      `json:"askedAt"`
	DecidedBy string         `json:"decidedBy,omitempty"`
	Note      string         `json:"note,omitempty"`
	Changes   []trail.Change `json:"changes,omitempty" doc:"In the campaign's file. A list leaves them out."`
}

type requestList struct {
	Requests []requestAnswer `json:"requests"`
	Next     string          `json:"next,omitempty" doc:"Pass it as after for the next page."`
}

func answerOf(r approval.Request) requestAnswer {
	return requestAnswer{r.ID, r.State, r.Slug, r.GoesLive, r.Cost, r.AskerName, time.UnixMilli(r.AskedMilli).UTC(), r.Decider, r.Note, r.Changes()}
}

// Mount registers the routes.
func (h Handlers) Mount(r *route.Router) {
	const all, one, policy = approval.Path, approval.Path + "/:approval", "/approval-policy"
	r.Nav(ui.NavItem{Label: "approval.all", Icon: "check-circle", Href: all}, identity.ApproveChanges)
	h.mountFreezes(r) // first, or their path would pass for a request's
	r.Console(http.MethodGet, all, view, h.showList)
	r.Console(http.MethodPost, all, manage, func(c *route.Call) error {
		if _, err := h.setPolicy(c); err != nil {
			return err
		}
		return c.Done(c.Href(all), "campaigns.done.saved")
	})
	r.Console(http.MethodGet, one, view, func(c *route.Call) error { return h.show(c, nil) })
	r.Console(http.MethodPost, one+"/approve", identity.ApproveChanges, h.deciding("approval.done.approved", func(c *route.Call, id int64) error {
		return h.Approvals.Approve(c.UserContext(), c.Actor, id)
	}))
	r.Console(http.MethodPost, one+"/decline", identity.ApproveChanges, h.deciding("approval.done.declined", h.decline))

	r.API(http.MethodGet, all, view, h.sendList, route.Operation{
		ID: "listApprovals", Tag: tag, Summary: "List requests for approval, newest first", Answer: requestList{},
		Description: "A change that needs one answers 409 `awaiting_approval`, with its request's address in Location. Only a person can approve, in the console.",
		Query:       map[string]string{"state": "Such as waiting.", "after": "The previous page's next."},
	})
	r.API(http.MethodGet, one, view, h.send, route.Operation{ID: "getApproval", Tag: tag, Summary: "Read a request, with what it would change", Answer: requestAnswer{}})
	r.API(http.MethodPost, one+"/decline", edit, func(c *route.Call) error {
		id, err := c.ID("approval")
		if err == nil {
			err = h.decline(c, id)
		}
		if err != nil {
			return err
		}
		return h.send(c)
	}, route.Operation{ID: "declineApproval", Tag: tag, Summary: "Withdraw this key's request, or reject another", Body: approval.Verdict{}, Answer: requestAnswer{}})
	r.API(http.MethodGet, policy, view, func(c *route.Call) error { return c.Reply(h.Approvals.Policy(c.UserContext(), c.Actor.Workspace.ID)) }, route.Operation{
		ID: "getApprovalPolicy", Tag: tag, Summary: "See whether changes need a second person", Answer: approval.Policy{},
	})
	r.API(http.MethodPut, policy, manage, func(c *route.Call) error { return c.Reply(h.setPolicy(c)) }, route.Operation{
		ID: "putApprovalPolicy", Tag: tag, Summary: "Turn approvals on or off", Body: approval.Policy{}, Answer: approval.Policy{},
	})
}

func (h Handlers) setPolicy(c *route.Call) (approval.Policy, error) {
	input, err := c.Input()
	if err != nil {
		return approval.Policy{}, err
	}
	return h.Approvals.SetPolicy(c.UserContext(), c.Actor, input)
}

func (h Handlers) list(c *route.Call) (found []approval.Request, next string, err error) {
	filter := approval.Filter{State: approval.State(c.Query("state")), Before: int64(c.QueryInt(ui.CursorParam)), Limit: pageSize + 1}
	found, err = h.Approvals.List(c.UserContext(), c.Actor.Workspace.ID, filter)
	found, next = route.Page(found, pageSize, func(each approval.Request) int64 { return each.ID })
	return found, next, err
}

func (h Handlers) showList(c *route.Call) error {
	found, next, unlisted := h.list(c)
	policy, err := h.Approvals.Policy(c.UserContext(), c.Actor.Workspace.ID)
	if err = errors.Join(err, unlisted); err != nil {
		return err
	}
	return c.Show(screens.Requests(c.Actor, policy, found, next))
}

func (h Handlers) sendList(c *route.Call) error {
	found, next, err := h.list(c)
	answer := requestList{Requests: make([]requestAnswer, len(found)), Next: next}
	for i, each := range found {
		answer.Requests[i] = answerOf(each)
	}
	return c.Reply(answer, err)
}

func (h Handlers) find(c *route.Call) (approval.Request, error) {
	id, err := c.ID("approval")
	if err != nil {
		return approval.Request{}, err
	}
	return h.Approvals.Get(c.UserContext(), c.Actor.Workspace.ID, id)
}

func (h Handlers) send(c *route.Call) error {
	found, err := h.find(c)
	return c.Reply(answerOf(found), err)
}

func (h Handlers) show(c *route.Call, refusal error) error {
	found, err := h.find(c)
	if err != nil {
		return err
	}
	_, err = h.Approvals.Campaigns.Get(c.UserContext(), found.WorkspaceID, found.Slug)
	if err != nil && !fault.Is(err, fault.NotFound) {
		return err
	}
	exists := err == nil
	reader, err := h.Glossary.For(c.UserContext(), c.Actor, c.Lang(), found.Name)
	if err != nil {
		return err
	}
	return c.Present(refusal, screens.Request(c.Actor, found, h.Glossary.Files(reader, found.FileBefore, found.FileAfter), exists, refusal))
}

func (h Handlers) decline(c *route.Call, id int64) error {
	input, err := c.Input()
	if err != nil {
		return err
	}
	return h.Approvals.Decline(c.UserContext(), c.Actor, id, input)
}

func (h Handlers) deciding(flash string, decide func(*route.Call, int64) error) route.Handler {
	return func(c *route.Call) error {
		id, err := c.ID("approval")
		if err == nil {
			err = decide(c, id)
		}
		if err != nil {
			return h.show(c, err)
		}
		return c.Done(c.Href(approval.Request{ID: id}.Path()), flash)
	}
}
