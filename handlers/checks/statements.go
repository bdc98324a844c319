package checks

import (
	"net/http"
	"time"

	screens "waggle/components/checks"
	"waggle/components/form"
	"waggle/handlers/route"
	"waggle/internal/doc"
	"waggle/models/reconcile"
)

type statementAnswer struct {
	Name    string    `json:"name"`
	Source  string    `json:"source" doc:"Its key in a comparison."`
	File    string    `json:"file"`
	Columns []string  `json:"columns"`
	Rows    int64     `json:"rows"`
	AddedAt time.Time `json:"addedAt"`
}

type statementList struct {
	Statements []statementAnswer `json:"statements"`
}

func statementOf(s reconcile.Statement) statementAnswer {
	return statementAnswer{s.Slug, s.Source(), s.File, s.Header, s.RowCount, time.UnixMilli(s.AddedMilli).UTC()}
}

func (h Handlers) mountStatements(r *route.Router) {
	const statements = "/partner-statements"
	remove := func(c *route.Call) error {
		return h.Reconciler.DeleteStatement(c.UserContext(), c.Actor, c.Params("partnerStatement"))
	}
	r.Console(http.MethodGet, screens.StatementsPath, needs, func(c *route.Call) error { return h.showStatements(c, nil, nil) })
	r.Console(http.MethodPost, screens.StatementsPath+"/imports", needs, func(c *route.Call) error {
		if _, typed, err := h.upload(c); err != nil {
			return h.showStatements(c, typed, err)
		}
		return c.Done(c.Href(screens.StatementsPath), "partnerStatement.done")
	})
	r.Console(http.MethodPost, screens.StatementsPath+"/:partnerStatement/delete", needs, func(c *route.Call) error {
		if err := remove(c); err != nil {
			return err
		}
		return c.Done(c.Href(screens.StatementsPath), "parts.done.deleted")
	})
	r.API(http.MethodGet, statements, needs, func(c *route.Call) error {
		found, err := h.Reconciler.Statements(c.UserContext(), c.Actor.Workspace.ID)
		answer := statementList{make([]statementAnswer, len(found))}
		for i, each := range found {
			answer.Statements[i] = statementOf(each)
		}
		return c.Reply(answer, err)
	}, route.Operation{ID: "listPartnerStatements", Tag: tag, Summary: "List partners' statements", Answer: statementList{}})
	r.API(http.MethodPost, statements+"/imports", needs, func(c *route.Call) error {
		added, _, err := h.upload(c)
		c.Status(http.StatusCreated)
		return c.Reply(statementOf(added), err)
	}, route.Operation{
		ID: "uploadPartnerStatement", Tag: tag, Summary: "Upload a partner's statement", BodyTypes: []string{"multipart/form-data"}, Answer: statementAnswer{}, Status: http.StatusCreated,
		Description: "Multipart `file` and `name`, and optional `keyColumn` and `encoding`. It replaces one of that name, and starts the comparisons that use it.",
	})
	r.API(http.MethodDelete, statements+"/:partnerStatement", needs, func(c *route.Call) error { return c.NoContent(remove(c)) }, route.Operation{
		ID: "deletePartnerStatement", Tag: tag, Summary: "Delete a partner's statement", Status: http.StatusNoContent,
	})
}

func (h Handlers) upload(c *route.Call) (added reconcile.Statement, typed *doc.Node, err error) {
	if typed, err = c.Input(); err != nil {
		return added, nil, err
	}
	file, name, err := c.Upload()
	if err != nil {
		return added, typed, err
	}
	defer file.Close()
	added, err = h.Reconciler.AddStatement(c.UserContext(), c.Actor, typed, name, file)
	return added, typed, err
}

func (h Handlers) showStatements(c *route.Call, typed *doc.Node, refusal error) error {
	found, err := h.Reconciler.Statements(c.UserContext(), c.Actor.Workspace.ID)
	if err != nil {
		return err
	}
	return c.Present(refusal, screens.Statements(c.Actor, found, form.Props{Schema: reconcile.UploadSchema().Schema, Values: typed, Err: refusal}))
}
