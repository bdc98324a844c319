package composer

import (
	"cmp"
	"net/http"
	"time"

	"waggle/components/composer"
	"waggle/handlers/route"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/models/campaign"
	"waggle/models/compose"
	"waggle/models/recipe"
	"waggle/models/task"
)

type draftChange struct {
	YAML string `json:"yaml" field:"required,hidden" doc:"The task's YAML. It need not be valid."`
	Seen string `json:"seen" doc:"From the last answer. With it, a task that has changed since is refused with 409."`
}

type seenOnly struct {
	Seen string `json:"seen" field:"hidden" doc:"From the last answer. With it, a task that has changed since is refused with 409."`
}

type versionChoice struct {
	Version int64 `json:"version" field:"required,min=1,hidden"`
}

func (h Handlers) registerAPI(r *route.Router) {
	const tag, tasks, one = "Tasks", "/campaigns/:campaign/tasks", "/campaigns/:campaign/tasks/:task"
	r.API(http.MethodGet, "/steps", view, h.listSteps, route.Operation{ID: "listSteps", Tag: tag, Summary: "List the kinds of step, with their settings", Answer: stepList{}})
	r.API(http.MethodGet, "/recipes", view, listRecipes, route.Operation{ID: "listRecipes", Tag: tag, Summary: "List the recipes", Answer: recipeList{}})
	r.API(http.MethodGet, "/campaigns/:campaign/check", view, h.within(h.getCheck), route.Operation{
		ID: "checkCampaign", Tag: tag, Summary: "Check a campaign, and add up its worst-case cost", Answer: check{},
	})
	r.API(http.MethodGet, tasks, view, h.within(h.listTasks), route.Operation{ID: "listTasks", Tag: tag, Summary: "List tasks, drafts included", Answer: taskList{}})
	r.API(http.MethodPost, tasks, edit, h.within(h.postRecipe), route.Operation{
		ID: "startRecipe", Tag: tag, Summary: "Start a draft from a recipe", Description: "Adds the pools, cards and so on that the recipe needs and the campaign lacks.",
		Body: recipe.Order{}, Answer: workingTask{}, Status: http.StatusCreated,
	})
	r.API(http.MethodGet, one, view, h.within(h.getTask), route.Operation{ID: "getTask", Tag: tag, Summary: "Get a task with its draft and its check", Answer: workingTask{}})
	r.API(http.MethodDelete, one, edit, h.deleteTask, route.Operation{ID: "deleteTask", Tag: tag, Summary: "Delete a published task", Status: http.StatusNoContent})
	r.API(http.MethodPut, one+"/draft", edit, h.within(h.putDraft), route.Operation{
		ID: "putDraft", Tag: tag, Summary: "Save a task's draft", Description: "Creates the task if it is new.", Body: draftChange{}, Answer: workingTask{},
	})
	r.API(http.MethodDelete, one+"/draft", edit, h.within(h.deleteDraft), route.Operation{
		ID: "discardDraft", Tag: tag, Summary: "Discard a task's draft", Status: http.StatusNoContent,
	})
	r.API(http.MethodPost, one+"/trials", edit, h.within(h.postTrial), route.Operation{
		ID: "tryTask", Tag: tag, Summary: "Try a task's draft, storing nothing", Description: "Tries the published version when there is no draft.",
		Body: compose.Trial{}, Answer: trialAnswer{},
	})
	r.API(http.MethodPost, one+"/versions", edit, h.within(h.postVersion), route.Operation{
		ID: "publishTask", Tag: tag, Summary: "Publish a task's draft", Body: seenOnly{}, Answer: workingTask{},
	})
	r.API(http.MethodGet, one+"/versions", view, h.within(h.listVersions), route.Operation{
		ID: "listTaskVersions", Tag: tag, Summary: "List a task's latest 100 versions, newest first", Answer: versionList{},
	})
	r.API(http.MethodGet, one+"/versions/:number", view, h.within(h.getVersion), route.Operation{
		ID: "getTaskVersion", Tag: tag, Summary: "Get one version's YAML", Answer: task.Version{},
	})
	r.API(http.MethodPost, one+"/rollbacks", edit, h.postRollback, route.Operation{
		ID: "rollBackTask", Tag: tag, Summary: "Publish an earlier version again", Body: versionChoice{}, Answer: workingTask{},
	})
}

func (h Handlers) within(handle func(*route.Call, *campaign.Campaign) error) route.Handler {
	return func(c *route.Call) error {
		found, err := h.Campaigns.Get(c.UserContext(), c.Actor.Workspace.ID, c.Params("campaign"))
		if err != nil {
			return err
		}
		return handle(c, found)
	}
}

func listRecipes(c *route.Call) error {
	var answer recipeList
	for _, each := range recipe.All() {
		answer.Recipes = append(answer.Recipes, described{each.Name, c.T("recipe." + each.Name), c.T("recipe." + each.Name + ".help")})
	}
	return c.JSON(answer)
}

func (h Handlers) listSteps(c *route.Call) error { return c.JSON(stepsOf(c.Lang(), h.Tasks.Kinds())) }

func (h Handlers) getCheck(c *route.Call, in *campaign.Campaign) error {
	review, err := h.review(c, in)
	if err != nil {
		return err
	}
	return c.JSON(checkOf(c.Lang(), review))
}

func (h Handlers) listTasks(c *route.Call, in *campaign.Campaign) error {
	tasks, err := h.listed(c, in)
	if err != nil {
		return err
	}
	answer := taskList{make([]taskSummary, len(tasks))}
	for i, each := range tasks {
		if answer.Tasks[i] = (taskSummary{Key: each.Key, Name: each.Label, HasDraft: each.Drafted}); each.Task != nil {
			answer.Tasks[i].Version, answer.Tasks[i].Sentence = each.Task.Version, each.Task.Sentence(in, c.Lang())
		}
	}
	return c.JSON(answer)
}

func (h Handlers) getTask(c *route.Call, in *campaign.Campaign) error {
	return h.sendTask(c, in, c.Params("task"))
}

func (h Handlers) read(c *route.Call, in *campaign.Campaign, key string) (task.Working, compose.Board, error) {
	working, err := h.Tasks.Working(c.UserContext(), in, key)
	if err != nil {
		return working, compose.Board{}, err
	}
	board, err := h.Read(c.UserContext(), in, key, working.Source)
	return working, board, err
}

func (h Handlers) sendTask(c *route.Call, in *campaign.Campaign, key string) error {
	working, board, err := h.read(c, in, key)
	if err != nil {
		return err
	}
	answer := workingTask{
		taskSummary: taskSummary{Key: key, Name: composer.Props{Board: &board}.Label(), Version: working.Version, HasDraft: working.HasDraft()},
		YAML:        working.Source, Published: working.Published, Seen: working.Seen(), Check: checkOf(c.Lang(), board.Review),
	}
	if board.Task != nil {
		answer.Sentence = board.Task.Sentence(in, c.Lang())
	}
	return c.JSON(answer)
}

// changeTask answers with the task as the change leaves it.
func (h Handlers) changeTask(c *route.Call, change func(*campaign.Edit) error) error {
	changed, err := h.Campaigns.Change(c.UserContext(), c.Actor, c.Params("campaign"), change)
	if err != nil {
		return err
	}
	return h.getTask(c, changed)
}

func (h Handlers) postRecipe(c *route.Call, in *campaign.Campaign) error {
	chosen, _, err := route.Read(c, field.For[recipe.Order]("tasks"))
	if err != nil {
		return err
	}
	started, err := h.kitchen().Start(c.UserContext(), c.Actor, in, chosen, c.Lang())
	if err != nil {
		return err
	}
	c.Status(http.StatusCreated)
	return h.sendTask(c, in, started.Key)
}

func (h Handlers) putDraft(c *route.Call, in *campaign.Campaign) error {
	// A schema would trim the text, so the YAML is taken as it was sent.
	sent, _, err := route.Read(c, field.For[seenOnly]("tasks"), "yaml")
	if err != nil {
		return err
	}
	input, err := c.Input()
	if err != nil {
		return err
	}
	if !input.Get("yaml").IsScalar() {
		return input.FaultAt("yaml", "field.error.required")
	}
	working, err := h.Tasks.Working(c.UserContext(), in, c.Params("task"))
	if err == nil || fault.Is(err, fault.NotFound) {
		_, err = h.Tasks.SaveDraft(c.UserContext(), c.Actor, in, working.Key, input.Get("yaml").Text, cmp.Or(sent.Seen, working.Seen()))
	}
	if err != nil {
		return err
	}
	return h.getTask(c, in)
}

func (h Handlers) deleteDraft(c *route.Call, in *campaign.Campaign) error {
	working, err := h.Tasks.Working(c.UserContext(), in, c.Params("task"))
	if err == nil {
		err = h.change(c, func(edit *campaign.Edit) error { return h.Tasks.Discard(edit, working.Key, working.Seen()) })
	}
	if err != nil {
		return err
	}
	return c.SendStatus(http.StatusNoContent)
}

func (h Handlers) deleteTask(c *route.Call) error {
	if err := h.change(c, func(edit *campaign.Edit) error { return h.Tasks.Remove(edit, c.Params("task")) }); err != nil {
		return err
	}
	return c.SendStatus(http.StatusNoContent)
}

func (h Handlers) postTrial(c *route.Call, in *campaign.Campaign) error {
	settings, err := c.Input()
	if err != nil {
		return err
	}
	_, board, err := h.read(c, in, c.Params("task"))
	if err != nil {
		return err
	}
	traces, err := h.Try(c.UserContext(), in, board, settings, time.Now())
	if err != nil {
		return err
	}
	return c.JSON(trialOf(c.Lang(), &board, traces))
}

func (h Handlers) postVersion(c *route.Call, in *campaign.Campaign) error {
	sent, _, err := route.Read(c, field.For[seenOnly]("tasks"))
	if err != nil {
		return err
	}
	working, err := h.Tasks.Working(c.UserContext(), in, c.Params("task"))
	if err != nil {
		return err
	}
	return h.changeTask(c, func(edit *campaign.Edit) error {
		return h.Tasks.Publish(edit, working.Key, cmp.Or(sent.Seen, working.Seen()))
	})
}

func (h Handlers) listVersions(c *route.Call, in *campaign.Campaign) error {
	versions, err := h.Tasks.Versions(c.UserContext(), in, c.Params("task"), composer.HistoryLength)
	if err == nil && len(versions) == 0 {
		_, err = h.Tasks.Working(c.UserContext(), in, c.Params("task"))
	}
	if err != nil {
		return err
	}
	return c.JSON(versionList{append([]task.Version{}, versions...)})
}

func (h Handlers) getVersion(c *route.Call, in *campaign.Campaign) error {
	number, err := c.ID("number")
	if err != nil {
		return err
	}
	version, err := h.Tasks.Version(c.UserContext(), in, c.Params("task"), number)
	if err != nil {
		return err
	}
	return c.JSON(version)
}

func (h Handlers) postRollback(c *route.Call) error {
	chosen, _, err := route.Read(c, field.For[versionChoice]("tasks"))
	if err != nil {
		return err
	}
	return h.changeTask(c, func(edit *campaign.Edit) error { return h.Tasks.RollBack(edit, c.Params("task"), chosen.Version) })
}
