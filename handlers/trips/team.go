package trips

import (
	"cmp"
	"slices"

	screens "waggle/components/trips"
	"waggle/handlers/account"
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/models/identity"
	"waggle/models/supplier"
)

// teamChange is one form of a supplier's screen. It gives the address of whomever it has invited, with their link's token.
type teamChange struct {
	path      string
	staffOnly bool
	make      func(c call, of *supplier.Supplier, typed *doc.Node) (invited, error)
}

type invited struct{ email, token string }

func (h *Handlers) teamChanges() []teamChange {
	return []teamChange{
		{"people", false, h.addPerson},
		{"people/invite", false, h.inviteAgain},
		{"people/change", false, h.changePerson},
		{"people/remove", false, h.removePerson},
		{"managers", true, h.addManager},
		{"managers/remove", true, h.removeManager},
		{"terms", true, func(c call, of *supplier.Supplier, typed *doc.Node) (invited, error) {
			return invited{}, h.Trips.Suppliers.Put(c.UserContext(), c.Actor, of.Slug, typed.Without("customizers"))
		}},
	}
}

func (h *Handlers) changeTeam(c call, of *supplier.Supplier, change teamChange) error {
	typed, err := c.Input()
	if err != nil {
		return err
	}
	link, err := change.make(c, of, typed)
	switch {
	case err != nil:
		return h.showTeam(c, of, screens.Attempt{Action: change.path, Typed: typed, Err: err})
	case link.token != "":
		return c.Reveal(h.Secret, c.teamPath(of), c.Origin()+account.JoinPath+link.token, link.email)
	}
	return c.Done(c.Href(c.teamPath(of)), "account.saved")
}

type address struct {
	Email string `json:"email" field:"required,email"`
}

// newAddress reads an e-mail address that no supplier has yet. It ends any account that the address
// has kept from an earlier one, so that only the new link lets its owner in.
func (h *Handlers) newAddress(c call, typed *doc.Node, role identity.Role) (link invited, err error) {
	read, err := field.For[address]("supplier.customizers").Read(doc.NewMap().Set("email", typed.Get("email").Clone()), field.Scope{})
	if err != nil {
		return link, err
	}
	_, noCustomizer := c.desk.SignedInAs(read.Email)
	if _, noManager := c.desk.ManagedBy(read.Email); noCustomizer == nil || noManager == nil {
		return link, fault.InField("email", "supplier.error.emailTaken", "email", read.Email)
	}
	for _, earlier := range []identity.Role{identity.Customizer, identity.SupplierManager} {
		if err := h.Staff.Dismiss(c.UserContext(), c.Actor, read.Email, earlier); err != nil {
			return link, err
		}
	}
	return h.invite(c, read.Email, role)
}

func (h *Handlers) invite(c call, email string, role identity.Role) (invited, error) {
	token, err := h.Staff.Invite(c.UserContext(), c.Actor, identity.Invitee{Email: email, RoleChoice: identity.RoleChoice{Role: role}})
	return invited{email, token}, err
}

// allowed keeps what the caller may set for a customizer. Only staff choose tiers.
func (c call) allowed(typed *doc.Node, keys ...string) *doc.Node {
	if c.Actor.Can(manage) {
		keys = append(keys, "tier")
	}
	kept := doc.NewMap()
	for _, key := range keys {
		kept.Set(key, typed.Get(key).Clone())
	}
	return kept
}

func (h *Handlers) addPerson(c call, of *supplier.Supplier, typed *doc.Node) (invited, error) {
	person := c.allowed(typed, "name", "phone", "email").Set("id", doc.Text(cmp.Or(typed.Get("email").Scalar(), "-")))
	if person.Get("tier") == nil {
		person.Set("tier", doc.From(c.desk.Policy.NewTier))
	}
	if _, err := supplier.PersonSchema().Read(person, field.Scope{}); err != nil {
		return invited{}, err
	}
	link, err := h.newAddress(c, typed, identity.Customizer)
	if err != nil {
		return link, err
	}
	return link, h.Trips.Suppliers.SavePerson(c.UserContext(), c.Actor, of.Slug, person.Set("id", doc.Text(link.email)))
}

func member(of *supplier.Supplier, typed *doc.Node) (*supplier.Customizer, error) {
	if at := slices.IndexFunc(of.Team, func(who *supplier.Customizer) bool { return who.Key == typed.Get("id").Scalar() }); at >= 0 {
		return of.Team[at], nil
	}
	return nil, fault.Of(fault.NotFound)
}

// inviteAgain also gives a first address to someone who came by the API.
func (h *Handlers) inviteAgain(c call, of *supplier.Supplier, typed *doc.Node) (invited, error) {
	who, err := member(of, typed)
	if err != nil {
		return invited{}, err
	}
	if who.Email != "" {
		return h.invite(c, who.Email, identity.Customizer)
	}
	link, err := h.newAddress(c, typed, identity.Customizer)
	if err != nil {
		return link, err
	}
	return link, h.Trips.Suppliers.SavePerson(c.UserContext(), c.Actor, of.Slug, doc.From(map[string]string{"id": who.Key, "email": link.email}))
}

func (h *Handlers) changePerson(c call, of *supplier.Supplier, typed *doc.Node) (invited, error) {
	if _, err := member(of, typed); err != nil {
		return invited{}, err
	}
	return invited{}, h.Trips.Suppliers.SavePerson(c.UserContext(), c.Actor, of.Slug, c.allowed(typed, "id", "name", "phone", "paused"))
}

func (h *Handlers) removePerson(c call, of *supplier.Supplier, typed *doc.Node) (invited, error) {
	who, err := member(of, typed)
	if err == nil {
		err = h.Trips.Suppliers.Remove(c.UserContext(), c.Actor, who)
	}
	if err != nil {
		return invited{}, err
	}
	return invited{}, h.Staff.Dismiss(c.UserContext(), c.Actor, who.Email, identity.Customizer)
}

// addManager gives one who is listed already a new link.
func (h *Handlers) addManager(c call, of *supplier.Supplier, typed *doc.Node) (invited, error) {
	if email := typed.Get("email").Scalar(); slices.Contains(of.Managers, email) {
		return h.invite(c, email, identity.SupplierManager)
	}
	link, err := h.newAddress(c, typed, identity.SupplierManager)
	if err != nil {
		return link, err
	}
	return link, h.Trips.Suppliers.ChangeManagers(c.UserContext(), c.Actor, of.Slug, func(all []string) []string { return append(all, link.email) })
}

func (h *Handlers) removeManager(c call, of *supplier.Supplier, typed *doc.Node) (invited, error) {
	email := typed.Get("email").Scalar()
	if !slices.Contains(of.Managers, email) {
		return invited{}, fault.Of(fault.NotFound)
	}
	err := h.Trips.Suppliers.ChangeManagers(c.UserContext(), c.Actor, of.Slug, func(all []string) []string {
		return slices.DeleteFunc(all, func(each string) bool { return each == email })
	})
	if err != nil {
		return invited{}, err
	}
	return invited{}, h.Staff.Dismiss(c.UserContext(), c.Actor, email, identity.SupplierManager)
}
