package campaigns

import (
	"net/http"
	"slices"
	"strconv"
	"strings"

	"waggle/components/campaigns"
	"waggle/handlers/route"
	"waggle/models/campaign"
	"waggle/models/identity"
	"waggle/models/task"
)

// Tasks serves a campaign's Tasks tab.
type Tasks struct {
	Campaigns *campaign.Campaigns
	Tasks     *task.Tasks
}

// Register adds the routes.
func (h Tasks) Register(r *route.Router) {
	const view, edit = identity.ViewCampaigns, identity.EditCampaigns
	inside := Inside(r, h.Campaigns)
	inside(http.MethodGet, "/tasks", view, h.list)
	inside(http.MethodGet, campaigns.NewTaskPath, edit, h.showNew)
	inside(http.MethodPost, campaigns.NewTaskPath, edit, h.create)
	inside(http.MethodGet, "/tasks/:task", view, h.show)
	inside(http.MethodPost, "/tasks/:task", edit, h.save)
	inside(http.MethodPost, "/tasks/:task/delete", edit, h.remove)
}

func (h Tasks) list(c *route.Call, place campaigns.Place) error {
	tasks, err := h.Tasks.List(c.UserContext(), place.Campaign)
	if err != nil {
		return err
	}
	return c.Show(campaigns.Tasks(place, tasks))
}

// editor is the screen of the task in the path, or of a new one.
func (h Tasks) editor(c *route.Call, place campaigns.Place) (campaigns.TaskProps, error) {
	screen := campaigns.TaskProps{Place: place, Kinds: h.Tasks.Kinds(), Key: c.Params("task")}
	scope, err := h.Campaigns.Scope(c.UserContext(), place.Campaign)
	if pools := scope.Refs["pool"]; len(pools) > 0 {
		screen.Pool = pools[len(pools)-1].Value
	}
	if err != nil || screen.Key == "" {
		return screen, err
	}
	if screen.Saved, err = h.Tasks.Get(c.UserContext(), place.Campaign, screen.Key); err == nil {
		screen.Source, screen.Seen = screen.Saved.Source, version([]byte(screen.Saved.Source))
	}
	return screen, err
}

func (h Tasks) showNew(c *route.Call, place campaigns.Place) error {
	screen, err := h.editor(c, place)
	if err != nil {
		return err
	}
	tasks, err := h.Tasks.List(c.UserContext(), place.Campaign)
	if err != nil {
		return err
	}
	screen.Key = freeKey("spin", func(key string) bool {
		return slices.ContainsFunc(tasks, func(each *task.Task) bool { return each.Key == key })
	})
	screen.Source = c.T("tasks.example")
	if screen.Pool != "" {
		screen.Source += c.T("tasks.example.reward", "pool", screen.Pool)
	}
	return c.Show(campaigns.Task(screen))
}

// freeKey is wanted, with a number after it if it is taken.
func freeKey(wanted string, taken func(string) bool) string {
	key := wanted
	for number := 2; taken(key); number++ {
		key = wanted + "-" + strconv.Itoa(number)
	}
	return key
}

func (h Tasks) create(c *route.Call, place campaigns.Place) error {
	screen, err := h.editor(c, place)
	if err != nil {
		return err
	}
	screen.Key, screen.Source = strings.TrimSpace(c.FormValue("key")), typedSource(c)
	_, screen.Err = h.Campaigns.Change(c.UserContext(), c.Actor, place.Campaign.Slug, func(edit *campaign.Edit) error {
		return h.Tasks.Create(edit, screen.Key, screen.Source)
	})
	if screen.Err != nil {
		return c.ShowAgain(screen.Err, campaigns.Task(screen))
	}
	return c.Done(place.Href("/tasks"), "tasks.done.created")
}

func (h Tasks) show(c *route.Call, place campaigns.Place) error {
	screen, err := h.editor(c, place)
	if err != nil {
		return err
	}
	return c.Show(campaigns.Task(screen))
}

func (h Tasks) save(c *route.Call, place campaigns.Place) error {
	screen, err := h.editor(c, place)
	if err != nil {
		return err
	}
	screen.Source = typedSource(c)
	if screen.Err = requireSeen(c, []byte(screen.Saved.Source)); screen.Err == nil {
		_, screen.Err = h.Campaigns.Change(c.UserContext(), c.Actor, place.Campaign.Slug, func(edit *campaign.Edit) error {
			return h.Tasks.Save(edit, screen.Key, screen.Source)
		})
	}
	if screen.Err != nil {
		return c.ShowAgain(screen.Err, campaigns.Task(screen))
	}
	return c.Done(place.Href("/tasks/"+screen.Key), "campaigns.done.saved")
}

func (h Tasks) remove(c *route.Call, place campaigns.Place) error {
	screen, err := h.editor(c, place)
	if err != nil {
		return err
	}
	_, screen.Err = h.Campaigns.Change(c.UserContext(), c.Actor, place.Campaign.Slug, func(edit *campaign.Edit) error {
		return h.Tasks.Remove(edit, screen.Key)
	})
	if screen.Err != nil {
		return c.ShowAgain(screen.Err, campaigns.Task(screen))
	}
	return c.Done(place.Href("/tasks"), "tasks.done.deleted")
}
