// Package people owns the routes of people's features and events, and of what their index costs.
package people

import (
	"context"
	"io"
	"net/http"
	"strconv"
	"strings"

	"waggle/components/form"
	screens "waggle/components/people"
	"waggle/components/ui"
	"waggle/handlers/route"
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/models/identity"
	"waggle/models/people"
)

const (
	needs    = identity.ManagePeople
	pageSize = 50
	csvType  = "text/csv; charset=utf-8"
)

// Handlers are the routes.
type Handlers struct{ People *people.People }

func (h Handlers) export(c *route.Call, name string, write func(io.Writer) error) error {
	if err := h.People.RecordExport(c.UserContext(), c.Actor, name); err != nil {
		return err
	}
	return c.Download(name, csvType, write)
}

// Mount registers the routes.
func (h Handlers) Mount(r *route.Router) {
	r.Nav(ui.NavItem{Group: "nav.people", Label: "people.title", Icon: "user", Href: screens.Path}, needs)
	r.Console(http.MethodGet, screens.Path, needs, h.showFeatures)
	r.Console(http.MethodGet, screens.ChartPath, needs, h.showChart)
	r.Console(http.MethodGet, screens.Path+"/features.csv", needs, func(c *route.Call) error {
		workspace := c.Actor.Workspace.ID
		return h.export(c, "people.csv", func(out io.Writer) error { return h.People.WriteFeatures(context.Background(), workspace, out) })
	})
	r.Console(http.MethodGet, screens.PersonPath, needs, h.showPerson)
	r.Console(http.MethodGet, screens.EventsPath, needs, h.showEvents)
	r.Console(http.MethodGet, screens.EventsPath+".csv", needs, func(c *route.Call) error {
		workspace, filter := c.Actor.Workspace.ID, eventFilter(c)
		return h.export(c, "events.csv", func(out io.Writer) error { return h.People.WriteEvents(context.Background(), workspace, filter, out) })
	})
	r.Console(http.MethodGet, screens.UsagePath, needs, func(c *route.Call) error { return h.showUsage(c, nil, nil) })
	r.Console(http.MethodPost, screens.UsagePath, needs, func(c *route.Call) error {
		if _, typed, err := h.configure(c); err != nil {
			return h.showUsage(c, typed, err)
		}
		return c.Done(c.Href(screens.UsagePath), "campaigns.done.saved")
	})
	r.Console(http.MethodPost, screens.UsagePath+"/warm", needs, func(c *route.Call) error {
		if err := h.People.Warm(c.UserContext(), c.Actor.Workspace.ID); err != nil {
			return h.showUsage(c, nil, err)
		}
		return c.Done(c.Href(screens.UsagePath), "")
	})
	h.mountImports(r)
	h.mountAPI(r)
}

func (h Handlers) showFeatures(c *route.Call) error {
	snapshots, err := h.People.Snapshots(c.UserContext(), c.Actor.Workspace.ID, pageSize)
	if err != nil {
		return err
	}
	return c.Show(screens.Features(snapshots, c.Actor.Workspace.Zone()))
}

// showChart is loaded when it comes into view, so the screen around it never waits for a cold index.
func (h Handlers) showChart(c *route.Call) error {
	found, err := h.People.Breakdown(c.UserContext(), c.Actor.Workspace.ID, people.Rule{}, c.Query("feature"))
	if code := fault.CodeOf(err); code == fault.Internal {
		return err
	}
	return c.Show(screens.Chart(found, err))
}

func (h Handlers) showPerson(c *route.Call) error {
	id := strings.TrimSpace(c.Query("q"))
	found, err := h.People.Dossier(c.UserContext(), c.Actor.Workspace.ID, id)
	if err != nil {
		return err
	}
	return c.Show(screens.Person(id, found, c.Actor.Workspace.Zone()))
}

func eventFilter(c *route.Call) people.EventFilter {
	before, _ := strconv.ParseInt(c.Query(ui.CursorParam), 10, 64) // no cursor is the first page
	return people.EventFilter{Participant: strings.TrimSpace(c.Query("q")), Name: c.Query("name"), Before: before, Limit: pageSize}
}

func (h Handlers) events(c *route.Call) (list eventList, err error) {
	var next int64
	if list.Events, next, err = h.People.Events(c.UserContext(), c.Actor.Workspace.ID, eventFilter(c)); next != 0 {
		list.Next = strconv.FormatInt(next, 10)
	}
	return list, err
}

func (h Handlers) showEvents(c *route.Call) error {
	list, err := h.events(c)
	if err != nil {
		return err
	}
	// The list comes from SQL, so it is still worth showing while the index is away.
	names, away := h.People.EventNames(c.UserContext(), c.Actor.Workspace.ID)
	if fault.Is(away, fault.Internal) {
		return away
	}
	return c.Show(screens.Events(screens.EventsProps{Events: list.Events, Next: list.Next, Names: names, Zone: c.Actor.Workspace.Zone(), Err: away}))
}

func settingsSchema() field.Typed[people.Settings] {
	return field.For[people.Settings]("people.settings")
}

func (h Handlers) configure(c *route.Call) (people.Settings, *doc.Node, error) {
	settings, typed, err := route.Read(c, settingsSchema())
	if err == nil {
		err = h.People.Configure(c.UserContext(), c.Actor, settings)
	}
	return settings, typed, err
}

func (h Handlers) showUsage(c *route.Call, typed *doc.Node, refusal error) error {
	usage, err := h.People.Usage(c.UserContext(), c.Actor.Workspace.ID)
	if err != nil {
		return err
	}
	settings, err := h.People.Settings(c.UserContext(), c.Actor.Workspace.ID)
	if err != nil {
		return err
	} else if typed == nil {
		typed = doc.From(settings)
	}
	return c.Present(refusal, screens.Usage(usage, form.Props{Schema: settingsSchema().Schema, Values: typed, Err: refusal}))
}
