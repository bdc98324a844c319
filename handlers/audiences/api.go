package audiences

import (
	"maps"
	"net/http"

	"waggle/handlers/route"
	"waggle/internal/field"
	"waggle/models/audience"
	"waggle/models/people"
)

const (
	tag       = "Audiences"
	fileParts = "Multipart `file` is CSV or XLSX. Optional `column` is the header or letter of its ids, and `encoding` that of CSV."
)

type audienceList struct {
	Audiences []audience.Audience `json:"audiences"`
}

type counted struct {
	Count int64 `json:"count"`
}

type memberPage struct {
	Members []string `json:"members"`
	Next    string   `json:"next,omitempty"`
}

type membership struct {
	Member bool `json:"member"`
}

type paging struct {
	Limit int `json:"limit" field:"min=1,max=10000,default=1000,hidden"`
}

func parameterDocs() map[string]string {
	return map[string]string{
		"days": "For a rule that takes it: the period.", "radius": "For a rule that takes it: the distance from each store, in metres.",
		"stores[0].lat": "For a rule that takes stores. Each also has lon, and may have meters.",
	}
}

func (h Handlers) mountAPI(r *route.Router) {
	const one = "/audiences/:audience"
	r.API(http.MethodGet, "/audiences", needs, func(c *route.Call) error {
		all, err := h.Audiences.List(c.UserContext(), c.Actor.Workspace.ID)
		return send(c, audienceList{all}, err)
	}, route.Operation{ID: "listAudiences", Tag: tag, Summary: "List saved audiences", Answer: audienceList{}})
	r.API(http.MethodGet, one, needs, h.with(func(c *route.Call, found audience.Audience) error { return c.JSON(found) }),
		route.Operation{ID: "getAudience", Tag: tag, Summary: "Read an audience", Answer: audience.Audience{}})
	r.API(http.MethodPut, one, needs, h.put, route.Operation{
		ID: "putAudience", Tag: tag, Summary: "Add or replace a rule or a look-alike audience, or rename a list", Body: audience.Settings{}, Answer: audience.Audience{},
		Description: "New `lookalike` settings start a search, which is the job `build.job`.",
	})
	r.API(http.MethodDelete, one, needs, func(c *route.Call) error {
		c.Status(http.StatusNoContent)
		return h.Audiences.Delete(c.UserContext(), c.Actor, c.Params("audience"))
	}, route.Operation{ID: "deleteAudience", Tag: tag, Summary: "Delete an audience that nothing uses", Status: http.StatusNoContent})
	r.API(http.MethodPost, one+"/searches", needs, func(c *route.Call) error {
		started, err := h.Audiences.Refresh(c.UserContext(), c.Actor, c.Params("audience"))
		if err != nil {
			return err
		}
		return c.Started(started)
	}, route.Operation{ID: "searchLookalikes", Tag: tag, Summary: "Find a look-alike audience's members again", Answer: route.Started{}, Status: http.StatusAccepted})
	h.mountMembers(r, one)
}

func (h Handlers) mountMembers(r *route.Router, one string) {
	pageDocs := map[string]string{"after": "The previous page's `next`.", "limit": "1 to 10,000. The default is 1,000."}
	maps.Copy(pageDocs, parameterDocs())
	r.API(http.MethodGet, one+"/count", needs, h.withRule(func(c *route.Call, rule people.Rule) error {
		count, err := h.People.Count(c.UserContext(), c.Actor.Workspace.ID, rule)
		return send(c, counted{count}, err)
	}), route.Operation{ID: "countAudienceMembers", Tag: tag, Summary: "Count an audience's members", Answer: counted{}, Query: parameterDocs()})
	r.API(http.MethodGet, one+"/members", needs, h.withRule(h.members),
		route.Operation{ID: "listAudienceMembers", Tag: tag, Summary: "List an audience's members, by id", Answer: memberPage{}, Query: pageDocs})
	r.API(http.MethodGet, one+"/members.csv", needs, h.export,
		route.Operation{ID: "exportAudience", Tag: tag, Summary: "Export the members with their features", AnswerTypes: []string{"text/csv"}, Query: parameterDocs()})
	r.API(http.MethodPut, one+"/members", needs, func(c *route.Call) error {
		saved, err := withFile(c, func(file audience.File) (audience.Audience, error) {
			return h.Audiences.Upload(c.UserContext(), c.Actor, c.Params("audience"), nil, file, false)
		})
		return send(c, saved, err)
	}, route.Operation{
		ID: "uploadAudience", Tag: tag, Summary: "Add a list, or replace its members", Description: fileParts, BodyTypes: []string{"multipart/form-data"}, Answer: audience.Audience{},
	})
	r.API(http.MethodGet, one+"/membership", needs, h.withRule(func(c *route.Call, rule people.Rule) error {
		who, err := c.RequiredParticipant()
		if err != nil {
			return err
		}
		belongs, err := h.People.Match(c.UserContext(), c.Actor.Workspace.ID, rule, who.ID)
		return send(c, membership{belongs}, err)
	}), route.Operation{ID: "getAudienceMembership", Tag: tag, Summary: "Ask whether a participant belongs", Answer: membership{}, Headers: route.ForParticipant(), Query: parameterDocs()})
}

func (h Handlers) put(c *route.Call) error {
	input, err := c.Input()
	if err != nil {
		return err
	}
	saved, err := h.Audiences.Put(c.UserContext(), c.Actor, c.Params("audience"), input, false)
	return send(c, saved, err)
}

func (h Handlers) withRule(handle func(*route.Call, people.Rule) error) route.Handler {
	return func(c *route.Call) error {
		with, err := parametersOf(c)
		if err != nil {
			return err
		}
		rule, err := h.Audiences.Rule(c.UserContext(), c.Actor.Workspace.ID, c.Params("audience"), with)
		if err != nil {
			return err
		}
		return handle(c, rule)
	}
}

func (h Handlers) members(c *route.Call, rule people.Rule) error {
	query, _ := c.QueryInput() // withRule has read it
	asked, err := field.For[paging]("audience").Read(query.Only("limit"), field.Scope{})
	if err != nil {
		return err
	}
	ids, next, err := h.Audiences.Matching(c.UserContext(), c.Actor.Workspace.ID, rule, c.Query("after"), asked.Limit)
	return send(c, memberPage{ids, next}, err)
}
