package trips

import (
	"cmp"
	"errors"
	"net/http"

	"waggle/handlers/route"
	"waggle/models/grab"
	"waggle/models/identity"
	"waggle/models/supplier"
)

type (
	namedSupplier struct {
		Slug string `json:"slug"`
		supplier.Terms
	}
	supplierList struct {
		Suppliers []namedSupplier `json:"suppliers"`
	}
	scorecard struct {
		Customizer    string `json:"customizer"`
		Online        bool   `json:"online"`
		SuggestedTier int64  `json:"suggestedTier,omitempty"`
		grab.Scorecard
	}
	scorecardList struct {
		Scorecards []scorecard `json:"scorecards"`
	}
)

func (h *Handlers) mountNetworkAPI(r *route.Router) {
	const tag = "Suppliers"
	get := func(path, id, summary string, answer any, handle func(call) error) {
		r.API(http.MethodGet, path, view, h.at(handle), route.Operation{ID: id, Tag: tag, Summary: summary, Answer: answer})
	}
	// A change answers with what then stands.
	put := func(path, id, summary string, body any, save func(*route.Call) error, show func(call) error) {
		r.API(http.MethodPut, path, manage, func(c *route.Call) error {
			if err := save(c); err != nil {
				return err
			}
			return h.at(show)(c)
		}, route.Operation{ID: id, Tag: tag, Summary: summary, Body: body, Answer: body})
	}
	places := func(c call) error { return c.JSON(supplier.PlaceList{Places: c.desk.Atlas.Places}) }
	policy := func(c call) error { return c.JSON(c.desk.Policy) }

	get("/suppliers", "listSuppliers", "List the suppliers", supplierList{}, listSuppliers)
	get("/suppliers/:supplier", "getSupplier", "See a supplier and its customizers", supplier.File{}, getSupplier)
	put("/suppliers/:supplier", "putSupplier", "Create or change a supplier and its customizers", supplier.File{}, h.putSupplier, getSupplier)
	get("/suppliers/:supplier/scorecards", "listScorecards", "See its customizers' last 90 days", scorecardList{}, h.listScorecards)
	get("/trip-places", "getPlaces", "See the list of places", supplier.PlaceList{}, places)
	put("/trip-places", "putPlaces", "Replace the list of places", supplier.PlaceList{}, h.putPlaces, places)
	get("/trip-settings", "getTripSettings", "See the rules for routing, tiers, caps and deadlines", supplier.Policy{}, policy)
	put("/trip-settings", "putTripSettings", "Replace those rules. What is left out takes its default.", supplier.Policy{}, h.putPolicy, policy)
}

func listSuppliers(c call) error {
	list := supplierList{[]namedSupplier{}}
	for _, each := range c.desk.Suppliers {
		list.Suppliers = append(list.Suppliers, namedSupplier{each.Slug, each.Terms})
	}
	return c.JSON(list)
}

func getSupplier(c call) error {
	found, err := c.desk.Supplier(c.Params("supplier"))
	if err != nil {
		return err
	}
	file := found.File()
	for i := 0; i < len(file.Customizers) && !c.Actor.Can(manage); i++ {
		file.Customizers[i].Email, file.Customizers[i].Phone = "", ""
	}
	return c.JSON(file)
}

func (h *Handlers) putSupplier(c *route.Call) error {
	input, err := c.Input()
	if err != nil {
		return err
	}
	ctx, suppliers := c.UserContext(), h.Trips.Suppliers
	before, err := suppliers.Directory(ctx, c.Actor.Workspace.ID)
	if err != nil {
		return err
	}
	if err := suppliers.Put(ctx, c.Actor, c.Params("supplier"), input); err != nil {
		return err
	}
	earlier, isNew := before.Supplier(c.Params("supplier"))
	after, err := suppliers.Directory(ctx, c.Actor.Workspace.ID)
	if isNew != nil || err != nil {
		return err
	}
	// An account that outlived its address here would see the work of whichever supplier gets the address next.
	for _, who := range earlier.Team {
		if _, gone := after.SignedInAs(who.Email); gone != nil && who.Email != "" {
			err = errors.Join(err, h.Staff.Dismiss(ctx, c.Actor, who.Email, identity.Customizer))
		}
	}
	return err
}

func (h *Handlers) putPlaces(c *route.Call) error {
	list, input, err := route.Read(c, supplier.PlaceListSchema())
	if err == nil && input.Get("places") == nil {
		err = input.FaultAt("places", "field.error.required")
	}
	if err != nil {
		return err
	}
	return h.Trips.Suppliers.SavePlaces(c.UserContext(), c.Actor, list.Places)
}

func (h *Handlers) putPolicy(c *route.Call) error {
	input, err := c.Input()
	if err != nil {
		return err
	}
	return h.Trips.Suppliers.SavePolicy(c.UserContext(), c.Actor, input)
}

func (h *Handlers) listScorecards(c call) error {
	of, err := c.desk.Supplier(c.Params("supplier"))
	if err != nil {
		return err
	}
	cards, err := c.desk.Scorecards(c.UserContext(), of)
	list, online := scorecardList{[]scorecard{}}, h.Presence.Online(c.UserContext(), of.WorkspaceID)
	for _, who := range of.Team {
		list.Scorecards = append(list.Scorecards, scorecard{who.Key, online[who.ID], cards[who.ID].SuggestedTier(), cards[who.ID]})
	}
	return cmp.Or(err, c.JSON(list))
}
