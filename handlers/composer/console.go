// Package composer owns the console and API routes that compose, try, check and publish tasks.
package composer

import (
	"cmp"
	"net/http"
	"slices"
	"strings"

	"waggle/components/campaigns"
	"waggle/components/composer"
	console "waggle/handlers/campaigns"
	"waggle/handlers/route"
	"waggle/internal/doc"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/models/campaign"
	"waggle/models/campaignfile"
	"waggle/models/code"
	"waggle/models/compose"
	"waggle/models/identity"
	"waggle/models/recipe"
	"waggle/models/step"
	"waggle/models/task"
)

const view, edit = identity.ViewCampaigns, identity.EditCampaigns

// Handlers are the routes.
type Handlers struct {
	compose.Composer
	Files *campaignfile.Files
	Codes *code.Lists
}

// Register adds the routes of the console and of the API.
func (h Handlers) Register(r *route.Router) {
	inside := console.Inside(r, h.Campaigns)
	inside(http.MethodGet, campaigns.CheckPath, view, h.showCheck)
	inside(http.MethodGet, "/tasks", view, h.list)
	inside(http.MethodGet, campaigns.NewTaskPath, edit, func(c *route.Call, place campaigns.Place) error { return h.showRecipes(c, place, nil) })
	inside(http.MethodPost, campaigns.NewTaskPath, edit, h.start)
	inside(http.MethodGet, "/tasks/:task", view, h.opened(h.show))
	inside(http.MethodGet, "/tasks/:task/view", view, h.opened(h.sendView))
	inside(http.MethodPost, "/tasks/:task/actions", edit, h.act)
	inside(http.MethodPost, "/tasks/:task/trial", edit, h.opened(h.try))
	inside(http.MethodGet, "/tasks/:task/publish", edit, h.opened(h.showPublishing))
	inside(http.MethodPost, "/tasks/:task/publish", edit, h.opened(h.publish))
	inside(http.MethodPost, "/tasks/:task/discard", edit, h.opened(h.discard))
	inside(http.MethodPost, "/tasks/:task/delete", edit, h.opened(h.remove))
	inside(http.MethodGet, "/tasks/:task/versions", view, h.opened(h.showHistory))
	inside(http.MethodPost, "/tasks/:task/rollback", edit, h.opened(h.rollBack))
	h.registerAPI(r)
}

func (h Handlers) kitchen() recipe.Kitchen {
	return recipe.Kitchen{Campaigns: h.Campaigns, Tasks: h.Tasks, Codes: h.Codes}
}

func (h Handlers) list(c *route.Call, place campaigns.Place) error {
	tasks, err := h.listed(c, place.Campaign)
	if err != nil {
		return err
	}
	return c.Show(composer.Tasks(place, tasks))
}

// listed has the published tasks, and then those that are only drafts.
func (h Handlers) listed(c *route.Call, in *campaign.Campaign) (tasks []composer.Listed, err error) {
	published, err := h.Tasks.List(c.UserContext(), in)
	if err != nil {
		return nil, err
	}
	for _, each := range published {
		tasks = append(tasks, composer.Listed{Key: each.Key, Label: each.Label(), Task: each})
	}
	drafts, err := h.Tasks.Drafts(c.UserContext(), in)
	if err != nil {
		return nil, err
	}
	scope, err := h.Campaigns.Scope(c.UserContext(), in)
	for _, draft := range drafts {
		if at := slices.IndexFunc(tasks, func(each composer.Listed) bool { return each.Key == draft.Slug }); at >= 0 {
			tasks[at].Drafted = true
			continue
		}
		root, _ := doc.ParseYAML([]byte(draft.Source)) // a draft need not be valid
		tasks = append(tasks, composer.Listed{Key: draft.Slug, Label: cmp.Or(root.Get("name").Scalar(), draft.Slug), Task: h.compiled(draft.Slug, draft.Source, scope), Drafted: true})
	}
	return tasks, err
}

// compiled is nil for YAML that cannot be used.
func (h Handlers) compiled(key, source string, scope field.Scope) *task.Task {
	if compiled, err := h.Tasks.Compile(key, source, scope); err == nil {
		return compiled
	}
	return nil
}

func (h Handlers) showRecipes(c *route.Call, place campaigns.Place, refusal error) error {
	scope, err := h.Campaigns.Scope(c.UserContext(), place.Campaign)
	switch {
	case err != nil:
		return err
	case refusal != nil:
		return c.ShowAgain(refusal, composer.Recipes(place, scope.Refs, c.FormValue("key"), refusal))
	}
	return c.Show(composer.Recipes(place, scope.Refs, "", nil))
}

func (h Handlers) start(c *route.Call, place campaigns.Place) error {
	started, err := h.kitchen().Start(c.UserContext(), c.Actor, place.Campaign, recipe.Order{Recipe: c.FormValue("recipe"), Key: strings.TrimSpace(c.FormValue("key"))}, c.Lang())
	if err != nil {
		return h.showRecipes(c, place, err)
	}
	return c.Done(place.Href("/tasks/"+started.Key), "")
}

// review is the campaign's check, with a word about each draft that is waiting.
func (h Handlers) review(c *route.Call, in *campaign.Campaign) (step.Review, error) {
	review, err := h.Files.Review(c.UserContext(), in)
	if err != nil {
		return review, err
	}
	drafts, err := h.Tasks.Drafts(c.UserContext(), in)
	for _, draft := range drafts {
		review.Findings = append(review.Findings, step.Finding{Place: step.Place{Section: "tasks", Key: draft.Slug}, Message: i18n.M("check.draft")})
	}
	return review, err
}

func (h Handlers) showCheck(c *route.Call, place campaigns.Place) (err error) {
	screen := composer.CheckProps{Place: place, Labels: field.Refs{}}
	if screen.Review, err = h.review(c, place.Campaign); err != nil {
		return err
	}
	scope, err := h.Campaigns.Scope(c.UserContext(), place.Campaign)
	if err != nil {
		return err
	}
	screen.Labels["pools"] = scope.Refs["pool"]
	for _, section := range h.Campaigns.Sections() {
		if parts, ok := section.(campaign.PartSection); ok {
			screen.Labels[parts.Key()] = scope.Refs[parts.Ref()]
		}
	}
	tasks, err := h.listed(c, place.Campaign)
	if err != nil {
		return err
	}
	for _, each := range tasks {
		screen.Labels["tasks"] = append(screen.Labels["tasks"], field.Option{Value: each.Key, Label: each.Label})
	}
	if c.Query("part") == "summary" {
		return c.Show(composer.CheckSummary(screen))
	}
	return c.Show(composer.Check(screen))
}
