package delivery

import (
	"context"
	"io"
	"net/http"
	"strconv"
	"strings"
	"time"

	screens "waggle/components/delivery"
	"waggle/components/ui"
	"waggle/handlers/route"
	"waggle/internal/fault"
	"waggle/internal/sheet"
	"waggle/models/delivery"
	"waggle/models/identity"
)

// maxTyped bounds the ids that staff add at once.
const maxTyped = 1000

// OptOutPath is where a workspace's people opt out, but for their token.
func OptOutPath(workspace string) string { return "/v/" + workspace + "/opt-out/" }

type standing struct {
	OptedOut bool           `json:"optedOut"`
	By       delivery.Asker `json:"by,omitempty" doc:"person, host or staff."`
	At       time.Time      `json:"at,omitzero"`
	URL      string         `json:"url" doc:"The page on which the participant can change it."`
}

func (h Handlers) mountOptOuts(r *route.Router) {
	own := OptOutPath(":workspace") + ":token"
	r.Public(http.MethodGet, own, h.choose)
	r.Public(http.MethodPost, own, h.choose)
	r.Console(http.MethodGet, screens.OptOutsPath, knows, func(c *route.Call) error { return h.showOptOuts(c, nil) })
	r.Console(http.MethodGet, screens.OptOutsPath+".csv", knows, h.exportOptOuts)
	r.Console(http.MethodPost, screens.OptOutsPath, knows, h.addOptOuts)
	r.Console(http.MethodPost, screens.OptOutsPath+"/delete", knows, func(c *route.Call) error {
		if err := h.OptOuts.Set(c.UserContext(), c.Actor, identity.Participant{ID: c.Query("id")}, false, delivery.ByStaff); err != nil {
			return err
		}
		return c.Done(c.Href(screens.OptOutsPath), "campaigns.done.saved")
	})
	r.API(http.MethodGet, "/opt-outs.csv", knows, h.exportOptOuts, route.Operation{ID: "exportOptOuts", Tag: tag, Summary: "Export everyone who has opted out", AnswerTypes: []string{"text/csv"}})
	for _, each := range [][3]string{
		{http.MethodGet, "getOptOut", "See whether a participant refuses pushes"},
		{http.MethodPut, "optOut", "Record that a participant refuses pushes"},
		{http.MethodDelete, "optIn", "Record that a participant takes pushes again"},
	} {
		r.API(each[0], "/opt-out", acts, h.hostChooses, route.Operation{ID: each[1], Tag: tag, Summary: each[2], Headers: route.ForParticipant(), Answer: standing{}})
	}
}

func (h Handlers) hostChooses(c *route.Call) error {
	ctx, workspace := c.UserContext(), c.Actor.Workspace
	who, err := c.RequiredParticipant()
	if err == nil && (c.Method() == http.MethodPut || c.Method() == http.MethodDelete) {
		err = h.OptOuts.Set(ctx, c.Actor, who, c.Method() == http.MethodPut, delivery.ByHost)
	}
	if err != nil {
		return err
	}
	answer := standing{URL: c.PagesOrigin(workspace) + OptOutPath(workspace.Slug) + h.OptOuts.Token(workspace.ID, who)}
	found, err := h.OptOuts.Get(ctx, workspace.ID, who)
	if found != nil {
		answer.OptedOut, answer.By, answer.At = true, found.By, found.At()
	}
	return send(c, answer, err)
}

// choose changes nothing on a GET, which mail scanners make. It answers a POST itself, since a mailbox's one click must not be redirected.
func (h Handlers) choose(c *route.Call) error {
	ctx := c.UserContext()
	workspace, err := h.Workspaces.Cached(ctx, c.Params("workspace"))
	if err != nil {
		return err
	}
	who, err := h.OptOuts.Open(workspace.ID, c.Params("token"))
	if err == nil && c.Method() == http.MethodPost {
		err = h.OptOuts.Set(ctx, identity.System(workspace), who, c.Query("again") == "", delivery.ByPerson)
	}
	if err != nil {
		return err
	}
	found, err := h.OptOuts.Get(ctx, workspace.ID, who)
	if err != nil {
		return err
	}
	return c.Show(screens.OwnChoice(workspace.Name, OptOutPath(workspace.Slug)+c.Params("token"), found != nil))
}

func (h Handlers) showOptOuts(c *route.Call, refusal error) error {
	before, _ := strconv.ParseInt(c.Query(ui.CursorParam), 10, 64) // no cursor is the first page
	found, err := h.OptOuts.List(c.UserContext(), c.Actor.Workspace.ID, strings.TrimSpace(c.Query("q")), before, pageSize+1)
	if err != nil {
		return err
	}
	found, next := route.Page(found, pageSize, func(each delivery.OptOut) int64 { return each.ID })
	return c.Present(refusal, screens.OptOuts(c.Actor, found, next, c.FormValue("ids"), refusal))
}

func (h Handlers) addOptOuts(c *route.Call) error {
	var named []identity.Participant
	for number, line := range strings.Split(c.FormValue("ids"), "\n") {
		if line = strings.TrimSpace(line); line == "" {
			continue
		}
		who, err := identity.HostParticipant(line)
		if err != nil {
			return h.showOptOuts(c, fault.InField("ids", "optOut.error.line", "line", number+1, "limit", identity.MaxParticipantChars))
		}
		named = append(named, who)
	}
	if len(named) == 0 || len(named) > maxTyped {
		return h.showOptOuts(c, fault.InField("ids", "optOut.error.count", "limit", maxTyped))
	}
	for _, who := range named {
		if err := h.OptOuts.Set(c.UserContext(), c.Actor, who, true, delivery.ByStaff); err != nil {
			return err
		}
	}
	return c.Done(c.Href(screens.OptOutsPath), "campaigns.done.saved")
}

func (h Handlers) exportOptOuts(c *route.Call) error {
	ctx, workspace := context.WithoutCancel(c.UserContext()), c.Actor.Workspace.ID
	return c.Download("opt-outs.csv", "text/csv; charset=utf-8", func(out io.Writer) error {
		return sheet.WritePages(out, []string{"participant", "by", "at"}, func(before int64) (lines [][]string, last int64, err error) {
			found, err := h.OptOuts.List(ctx, workspace, "", before, sheet.PageRows)
			for _, each := range found {
				last, lines = each.ID, append(lines, []string{each.Participant, string(each.By), each.At().Format(time.RFC3339)})
			}
			return lines, last, err
		})
	})
}
