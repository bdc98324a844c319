package trips

import (
	"cmp"
	"errors"
	"net/http"
	"strings"

	screens "waggle/components/trips"
	"waggle/components/ui"
	"waggle/handlers/route"
	"waggle/models/identity"
	"waggle/models/supplier"
)

const suppliersPath = "/trips/suppliers"

// managing finds the supplier of the manager who is signed in.
func (h *Handlers) managing(handle func(call, *supplier.Supplier) error) route.Handler {
	return h.at(func(c call) error {
		of, err := c.desk.ManagedBy(c.Session.Email)
		if err != nil {
			return err
		}
		return handle(c, of)
	})
}

func (h *Handlers) named(handle func(call, *supplier.Supplier) error) route.Handler {
	return h.at(func(c call) error {
		of, err := c.desk.Supplier(c.Params("supplier"))
		if err != nil {
			return err
		}
		return handle(c, of)
	})
}

// teamPath is the console path of the supplier's screen, for whoever is calling.
func (c call) teamPath(of *supplier.Supplier) string {
	if c.Actor.Can(view) {
		return suppliersPath + "/" + of.Slug
	}
	return "/supplier"
}

func (h *Handlers) mountSuppliers(r *route.Router) {
	const one = suppliersPath + "/:supplier"
	show := func(c call, of *supplier.Supplier) error { return h.showTeam(c, of, screens.Attempt{}) }
	r.Nav(ui.NavItem{Label: "supplier.team", Icon: "team", Href: "/supplier"}, identity.RunSupplier)
	r.Console(http.MethodGet, "/supplier", identity.RunSupplier, h.managing(show))
	r.Console(http.MethodGet, one, view, h.named(show))
	for _, change := range h.teamChanges() {
		handle := func(c call, of *supplier.Supplier) error { return h.changeTeam(c, of, change) }
		if r.Console(http.MethodPost, one+"/"+change.path, manage, h.named(handle)); !change.staffOnly {
			r.Console(http.MethodPost, "/supplier/"+change.path, identity.RunSupplier, h.managing(handle))
		}
	}
	r.Console(http.MethodGet, suppliersPath, view, h.at(func(c call) error { return h.showSuppliers(c, screens.Attempt{}) }))
	r.Console(http.MethodPost, suppliersPath, manage, h.at(func(c call) error {
		typed, err := c.Input()
		if err != nil {
			return err
		}
		slug := strings.TrimSpace(typed.Get("slug").Scalar())
		if err := h.Trips.Suppliers.Create(c.UserContext(), c.Actor, slug, typed.Without("slug")); err != nil {
			return h.showSuppliers(c, screens.Attempt{Action: "new", Typed: typed, Err: err})
		}
		return c.Done(c.Href(suppliersPath+"/"+slug), "account.saved")
	}))
}

func (h *Handlers) showSuppliers(c call, attempt screens.Attempt) error {
	cards, err := c.desk.Scorecards(c.UserContext(), nil)
	return cmp.Or(err, c.Present(attempt.Err, screens.Suppliers(c.desk, cards, h.Presence.Online(c.UserContext(), c.Actor.Workspace.ID), attempt)))
}

func (h *Handlers) showTeam(c call, of *supplier.Supplier, attempt screens.Attempt) error {
	emails := append([]string{}, of.Managers...)
	for _, who := range of.Team {
		emails = append(emails, who.Email)
	}
	accounts, unknown := h.Staff.Accounts(c.UserContext(), of.WorkspaceID, emails)
	cards, err := c.desk.Scorecards(c.UserContext(), of)
	if err = errors.Join(unknown, err); err != nil {
		return err
	}
	team := screens.Team{
		Desk: c.desk, Of: of, Path: c.teamPath(of), Records: cards, Accounts: accounts, Online: h.Presence.Online(c.UserContext(), of.WorkspaceID), Attempt: attempt,
	}
	team.Link, team.Invited = c.Revealed(h.Secret, team.Path)
	return c.Present(attempt.Err, screens.TeamScreen(team))
}
