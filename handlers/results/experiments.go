package results

import (
	"cmp"
	"net/http"
	"slices"
	"time"

	frame "waggle/components/campaigns"
	"waggle/components/form"
	screens "waggle/components/results"
	"waggle/handlers/campaigns"
	"waggle/handlers/route"
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/models/campaign"
	"waggle/models/experiment"
)

func (h Handlers) mountExperiments(r *route.Router) {
	const all, one = screens.ExperimentsPath, screens.ExperimentsPath + "/:experiment"
	inside := campaigns.Inside(r, h.Campaigns)
	inside(http.MethodGet, all, view, h.list)
	inside(http.MethodGet, all+"/_new", edit, showNew)
	inside(http.MethodPost, all+"/_new", edit, h.create)
	inside(http.MethodGet, one, view, h.showOne)
	inside(http.MethodGet, one+"/edit", edit, h.showEdit)
	inside(http.MethodPost, one+"/edit", edit, h.save)
	inside(http.MethodPost, one+"/start", edit, h.setStatus(experiment.Running))
	inside(http.MethodPost, one+"/stop", edit, h.setStatus(experiment.Stopped))
	inside(http.MethodPost, one+"/delete", edit, h.remove)
}

func (h Handlers) reports(c *route.Call, in *campaign.Campaign) ([]experiment.Report, error) {
	all, err := h.Experiments.Parts.List(c.UserContext(), in)
	reports := make([]experiment.Report, len(all))
	for i := 0; i < len(all) && err == nil; i++ {
		reports[i], err = h.Experiments.Report(c.UserContext(), in, all[i], c.Lang(), time.Now())
	}
	return reports, err
}

func (h Handlers) reportInPath(c *route.Call, in *campaign.Campaign) (experiment.Report, error) {
	found, err := h.Experiments.Parts.Get(c.UserContext(), in, c.Params("experiment"))
	if err != nil {
		return experiment.Report{}, err
	}
	return h.Experiments.Report(c.UserContext(), in, found, c.Lang(), time.Now())
}

func (h Handlers) list(c *route.Call, place frame.Place) error {
	reports, err := h.reports(c, place.Campaign)
	if err != nil {
		return err
	}
	return c.Show(screens.Experiments(place, reports))
}

func (h Handlers) showOne(c *route.Call, place frame.Place) error {
	report, err := h.reportInPath(c, place.Campaign)
	if err != nil {
		return err
	}
	return c.Show(screens.Experiment(place, report))
}

type newExperiment struct {
	Key string `json:"key" field:"slug,required"`
}

// showForm is for a new experiment when the path names none.
func showForm(c *route.Call, place frame.Place, values *doc.Node, refusal error) error {
	schema, key := field.For[experiment.Settings]("experiment").Schema, c.Params("experiment")
	// Starting and stopping have their own buttons, which a form that was open meanwhile must not undo.
	schema = slices.DeleteFunc(schema, func(f field.Field) bool { return f.Hidden })
	if key == "" { // after the name, from which the form suggests it
		schema = slices.Insert(schema, 1, field.For[newExperiment]("parts").Schema...)
	}
	return c.Present(refusal, screens.ExperimentForm(place, key, form.Props{Schema: schema, Values: values, Err: refusal}))
}

func showNew(c *route.Call, place frame.Place) error {
	arms := []experiment.Arm{{Name: c.T("experiment.sample.control"), Weight: 1}, {Name: c.T("experiment.sample.variant"), Weight: 1}}
	return showForm(c, place, doc.From(experiment.Settings{Goal: experiment.Play, Arms: arms, Traffic: 100, Lift: 100 * experiment.UsualLift}), nil)
}

func (h Handlers) showEdit(c *route.Call, place frame.Place) error {
	found, err := h.Experiments.Parts.Get(c.UserContext(), place.Campaign, c.Params("experiment"))
	if err != nil {
		return err
	}
	return showForm(c, place, doc.From(found.Settings), nil)
}

func (h Handlers) create(c *route.Call, place frame.Place) error {
	posted, err := c.Input()
	if err != nil {
		return err
	}
	key := posted.Get("key").Scalar()
	if _, err = h.Campaigns.Change(c.UserContext(), c.Actor, place.Campaign.Slug, func(change *campaign.Edit) error {
		return h.Experiments.Parts.Create(change, key, posted.Without("key"))
	}); err != nil {
		return showForm(c, place, posted, err)
	}
	return c.Done(screens.ExperimentHref(place, key), "campaigns.done.saved")
}

// revise saves what rewrite makes of the stored settings of the experiment in the path.
func (h Handlers) revise(c *route.Call, rewrite func(stored *doc.Node) *doc.Node) error {
	key := c.Params("experiment")
	_, err := h.Campaigns.Change(c.UserContext(), c.Actor, c.Params("campaign"), func(change *campaign.Edit) error {
		all, err := h.Experiments.Export(change.Tx, change.Campaign)
		if all.Get(key) == nil {
			return cmp.Or[error](err, fault.Of(fault.NotFound))
		}
		return h.Experiments.Parts.Save(change, key, rewrite(all.Get(key).Clone()))
	})
	return err
}

func (h Handlers) save(c *route.Call, place frame.Place) error {
	posted, err := c.Input()
	if err != nil {
		return err
	}
	if err := h.revise(c, func(stored *doc.Node) *doc.Node {
		settings := doc.NewMap()
		for _, entry := range posted.Entries() {
			settings.Set(entry.Key, entry.Clone())
		}
		return settings.Set("status", stored.Get("status").Clone()).Set("keep", doc.Text(stored.Get("keep").Scalar()))
	}); err != nil {
		return showForm(c, place, posted, err)
	}
	return c.Done(screens.ExperimentHref(place, c.Params("experiment")), "campaigns.done.saved")
}

func (h Handlers) setStatus(status experiment.Status) campaigns.Handler {
	return func(c *route.Call, place frame.Place) error {
		if err := h.revise(c, func(stored *doc.Node) *doc.Node {
			return stored.Set("status", doc.Text(string(status))).Set("keep", doc.Text(c.FormValue("keep")))
		}); err != nil {
			return err
		}
		return c.Done(screens.ExperimentHref(place, c.Params("experiment")), "experiment.done."+string(status))
	}
}

func (h Handlers) removeInPath(c *route.Call) error {
	_, err := h.Campaigns.Change(c.UserContext(), c.Actor, c.Params("campaign"), func(change *campaign.Edit) error {
		return h.Experiments.Parts.Remove(change, c.Params("experiment"))
	})
	return err
}

func (h Handlers) remove(c *route.Call, place frame.Place) error {
	refusal := h.removeInPath(c)
	if refusal == nil {
		return c.Done(place.Href(screens.ExperimentsPath), "parts.done.deleted")
	}
	found, err := h.Experiments.Parts.Get(c.UserContext(), place.Campaign, c.Params("experiment"))
	if err != nil {
		return err
	}
	return showForm(c, place, doc.From(found.Settings), refusal)
}
