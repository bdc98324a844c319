package people

import (
	"net/http"

	"waggle/handlers/route"
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/models/people"
)

const tag = "People"

type (
	countRequest struct {
		Rule *doc.Node `json:"rule" field:"required" doc:"One of all, any, not, feature, event, list and audience. docs/people.md has each form."`
	}
	countAnswer struct {
		Count int64 `json:"count"`
	}
	featureList struct {
		Features []people.Column `json:"features"`
	}
	snapshotList struct {
		Imports []people.Snapshot `json:"imports"`
	}
	eventList struct {
		Events []people.Event `json:"events"`
		Next   string         `json:"next,omitempty"`
	}
	previewAnswer struct {
		people.Preview
		Problems []string `json:"problems" doc:"What would fail the import, as far as these rows show."`
	}
)

func send(c *route.Call, value any, err error) error {
	if err != nil {
		return err
	}
	return c.JSON(value)
}

func (h Handlers) mountAPI(r *route.Router) {
	const parts = "Parts: `file` (CSV, XLSX or Parquet, each perhaps under gzip) and `idColumn`. Optional: `encoding`, `priority` (low, normal or high), " +
		"and `formats`, a JSON object that gives some columns one of text, number, commaNumber, date, dayFirst, monthFirst, boolean and skip."
	multipart := []string{"multipart/form-data"}
	r.API(http.MethodPost, "/profiles/imports", needs, h.startImport, route.Operation{
		ID: "importProfiles", Tag: tag, Summary: "Replace the workspace's features", Description: parts, BodyTypes: multipart, Answer: route.Started{}, Status: http.StatusAccepted,
	})
	r.API(http.MethodPost, "/profiles/previews", needs, previewFile, route.Operation{
		ID: "previewProfiles", Tag: tag, Summary: "See how a file's first rows would be read", Description: parts, BodyTypes: multipart, Answer: previewAnswer{},
	})
	r.API(http.MethodGet, "/profiles/imports", needs, func(c *route.Call) error {
		found, err := h.People.Snapshots(c.UserContext(), c.Actor.Workspace.ID, pageSize)
		return send(c, snapshotList{found}, err)
	}, route.Operation{ID: "listProfileImports", Tag: tag, Summary: "List the latest imports", Answer: snapshotList{}})
	r.API(http.MethodGet, "/profiles/features", needs, func(c *route.Call) error {
		found, err := h.People.Columns(c.UserContext(), c.Actor.Workspace.ID)
		return send(c, featureList{found}, err)
	}, route.Operation{ID: "listFeatures", Tag: tag, Summary: "List the live snapshot's features", Answer: featureList{}})
	r.API(http.MethodGet, "/events", needs, func(c *route.Call) error {
		list, err := h.events(c)
		return send(c, list, err)
	}, route.Operation{
		ID: "listEvents", Tag: tag, Summary: "List events, the last to arrive first", Answer: eventList{},
		Query: map[string]string{"q": "A participant's whole id.", "name": "Only events of this name.", "after": "The previous page's `next`."},
	})
	r.API(http.MethodPost, "/audiences/count", needs, h.count, route.Operation{
		ID: "countAudience", Tag: tag, Summary: "Count the people whom a rule picks", Body: countRequest{}, Answer: countAnswer{},
	})
	h.mountIndexAPI(r)
}

func (h Handlers) mountIndexAPI(r *route.Router) {
	usage := func(c *route.Call) error {
		found, err := h.People.Usage(c.UserContext(), c.Actor.Workspace.ID)
		return send(c, found, err)
	}
	r.API(http.MethodGet, "/people/usage", needs, usage, route.Operation{ID: "getPeopleUsage", Tag: tag, Summary: "See what the workspace's people cost", Answer: people.Usage{}})
	r.API(http.MethodPost, "/people/warm", needs, func(c *route.Call) error {
		if err := h.People.Warm(c.UserContext(), c.Actor.Workspace.ID); err != nil {
			return err
		}
		return usage(c)
	}, route.Operation{ID: "warmPeople", Tag: tag, Summary: "Make the index ready on the node that answers", Answer: people.Usage{}})
	r.API(http.MethodGet, "/people/settings", needs, func(c *route.Call) error {
		found, err := h.People.Settings(c.UserContext(), c.Actor.Workspace.ID)
		return send(c, found, err)
	}, route.Operation{ID: "getPeopleSettings", Tag: tag, Summary: "Get the settings of events", Answer: people.Settings{}})
	r.API(http.MethodPut, "/people/settings", needs, func(c *route.Call) error {
		settings, _, err := h.configure(c)
		return send(c, settings, err)
	}, route.Operation{ID: "putPeopleSettings", Tag: tag, Summary: "Replace the settings of events", Body: people.Settings{}, Answer: people.Settings{}})
}

func (h Handlers) startImport(c *route.Call) error {
	u, err := readUpload(c)
	if err != nil {
		return err
	}
	job, err := h.People.Import(c.UserContext(), c.Actor, u.name, u.content, u.options)
	if err != nil {
		return err
	}
	return c.Started(job)
}

func previewFile(c *route.Call) error {
	u, err := readUpload(c)
	if err != nil {
		return err
	}
	preview, err := people.PreviewFile(u.content, u.options, c.Actor.Workspace.Timezone)
	answer := previewAnswer{preview, []string{}}
	for _, problem := range preview.Problems() {
		answer.Problems = append(answer.Problems, problem.Detail(c.Lang()))
	}
	return send(c, answer, err)
}

func (h Handlers) count(c *route.Call) error {
	input, err := c.Input()
	if err != nil {
		return err
	} else if input.Get("rule").IsEmpty() {
		return fault.InField("rule", "people.error.required")
	}
	rule, err := people.ParseRule(input.Get("rule"))
	if err != nil {
		return err
	}
	count, err := h.People.Count(c.UserContext(), c.Actor.Workspace.ID, rule)
	return send(c, countAnswer{count}, err)
}
