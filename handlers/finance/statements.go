package finance

import (
	"context"
	"errors"
	"io"
	"net/http"
	"strconv"
	"time"

	screens "waggle/components/finance"
	"waggle/components/form"
	"waggle/components/ui"
	"waggle/handlers/route"
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/models/identity"
	"waggle/models/pricing"
	"waggle/models/statement"
)

const entriesListed = 50

type statementList struct {
	Statements []statement.Statement `json:"statements" doc:"Without their lines."`
}

func (h Handlers) mountStatements(r *route.Router) {
	const books, all, one = identity.KeepBooks, screens.Path, screens.Path + "/:statement"
	const numbered = "A statement is named by its number, and the open period by 0."
	csv := []string{"text/csv"}
	r.API(http.MethodGet, all, books, h.listStatements, route.Operation{ID: "listStatements", Tag: tag, Summary: "List the closed statements", Answer: statementList{}})
	r.API(http.MethodPost, all, books, h.postStatement, route.Operation{
		ID: "closePeriod", Tag: tag, Summary: "Close a period into a statement", Body: statement.Closing{}, Answer: statement.Statement{}, Status: http.StatusCreated,
	})
	r.API(http.MethodGet, one, books, h.within(sendStatement), route.Operation{ID: "getStatement", Tag: tag, Summary: "Read a statement", Description: numbered, Answer: statement.Statement{}})
	r.API(http.MethodGet, one+"/entries.csv", books, h.within(h.exportEntries), route.Operation{
		ID: "exportStatementEntries", Tag: tag, Summary: "Export what a statement adds up, with the orders", Description: numbered, AnswerTypes: csv,
	})
	r.Nav(ui.NavItem{Group: "nav.finance", Label: "statement.all", Icon: "file", Href: all}, books)
	r.Console(http.MethodGet, all, books, func(c *route.Call) error { return h.showStatements(c, nil, nil) })
	r.Console(http.MethodPost, all, books, h.closePeriod)
	r.Console(http.MethodGet, one, books, h.within(h.showStatement))
	r.Console(http.MethodGet, one+"/lines.csv", books, h.within(exportLines))
	r.Console(http.MethodGet, one+"/entries", books, h.within(h.showEntries))
	r.Console(http.MethodGet, one+"/entries.csv", books, h.within(h.exportEntries))
}

func (h Handlers) within(handle func(*route.Call, statement.Statement) error) route.Handler {
	return func(c *route.Call) error {
		number, err := c.ID("statement")
		if err != nil {
			return err
		}
		found, err := h.Statements.Get(c.UserContext(), c.Actor.Workspace, number)
		if err != nil {
			return err
		}
		return handle(c, found)
	}
}

func (h Handlers) fundersIn(c *route.Call, found statement.Statement) (map[string]string, error) {
	ids := make([]string, len(found.Lines))
	for i, line := range found.Lines {
		ids[i] = line.Funder
	}
	return h.Catalog.Desk(c.Actor).ShopNames(c.UserContext(), ids)
}

func (h Handlers) showStatement(c *route.Call, found statement.Statement) error {
	shops, err := h.fundersIn(c, found)
	if err != nil {
		return err
	}
	return c.Show(screens.Statement(c.Actor, found, shops))
}

func sendStatement(c *route.Call, found statement.Statement) error { return c.JSON(found) }

func (h Handlers) listStatements(c *route.Call) error {
	closed, err := h.Statements.List(c.UserContext(), c.Actor.Workspace.ID)
	if err != nil {
		return err
	}
	return c.JSON(statementList{closed})
}

func (h Handlers) close(c *route.Call) (statement.Statement, *doc.Node, error) {
	typed, err := c.Input()
	if err != nil {
		return statement.Statement{}, nil, err
	}
	closed, err := h.Statements.Close(c.UserContext(), c.Actor, typed)
	return closed, typed, err
}

func (h Handlers) postStatement(c *route.Call) error {
	closed, _, err := h.close(c)
	if err != nil {
		return err
	}
	return c.Status(http.StatusCreated).JSON(closed)
}

func (h Handlers) closePeriod(c *route.Call) error {
	closed, typed, err := h.close(c)
	if err != nil {
		return h.showStatements(c, typed, err)
	}
	return c.Done(c.Href(screens.PathOf(closed)), "statement.done")
}

func (h Handlers) showStatements(c *route.Call, typed *doc.Node, refusal error) error {
	open, noOpen := h.Statements.Get(c.UserContext(), c.Actor.Workspace, 0)
	closed, err := h.Statements.List(c.UserContext(), c.Actor.Workspace.ID)
	if err = errors.Join(noOpen, err); err != nil {
		return err
	}
	zone := c.Actor.Workspace.Zone()
	if typed == nil {
		typed = doc.From(statement.Closing{Until: field.LocalTimeOf(time.Now().In(zone))})
	}
	fields := form.Props{Schema: statement.ClosingSchema().Schema, Values: typed, Err: refusal, Zone: zone}
	return c.Present(refusal, screens.Statements(c.Actor, append([]statement.Statement{open}, closed...), fields))
}

func (h Handlers) showEntries(c *route.Call, found statement.Statement) error {
	filter := statement.Filter{
		CampaignID: int64(c.QueryInt("campaign")), Funder: c.Query("funder"), Source: pricing.Source(c.Query("source")),
		Before: int64(c.QueryInt(ui.CursorParam)), Limit: entriesListed + 1,
	}
	entries, err := h.Statements.Entries(c.UserContext(), c.Actor.Workspace.ID, found.Number, filter)
	if err != nil {
		return err
	}
	entries, next := route.Page(entries, entriesListed, func(each statement.Entry) int64 { return each.ID })
	shops, err := h.fundersIn(c, found)
	refs, unread := h.refsOf(c.UserContext(), entries)
	if err = errors.Join(err, unread); err != nil {
		return err
	}
	return c.Show(screens.Entries(c.Actor, found, entries, shops, refs, next))
}

// refsOf names the parts of the entries' campaigns, by campaign.
func (h Handlers) refsOf(ctx context.Context, entries []statement.Entry) (map[int64]field.Refs, error) {
	refs := map[int64]field.Refs{}
	for _, each := range entries {
		if _, isRead := refs[each.CampaignID]; isRead {
			continue
		}
		var scope field.Scope
		in, err := h.Campaigns.ByID(ctx, each.CampaignID)
		if err == nil {
			scope, err = h.Campaigns.Scope(ctx, in)
		}
		if refs[each.CampaignID] = scope.Refs; err != nil && !fault.Is(err, fault.NotFound) {
			return nil, err
		}
	}
	return refs, nil
}

func fileName(of statement.Statement, what string) string {
	return "statement-" + strconv.FormatInt(of.Number, 10) + what + ".csv"
}

func exportLines(c *route.Call, found statement.Statement) error {
	return c.Download(fileName(found, ""), csvType, found.Write)
}

func (h Handlers) exportEntries(c *route.Call, found statement.Statement) error {
	ctx, workspace := c.UserContext(), c.Actor.Workspace
	return c.Download(fileName(found, "-entries"), csvType, func(out io.Writer) error { return h.Statements.WriteEntries(ctx, workspace, found.Number, out) })
}
