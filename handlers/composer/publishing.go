package composer

import (
	"strconv"

	"waggle/components/composer"
	"waggle/handlers/route"
	"waggle/internal/fault"
	"waggle/models/campaign"
	"waggle/models/task"
)

func (h Handlers) change(c *route.Call, change func(*campaign.Edit) error) error {
	_, err := h.Campaigns.Change(c.UserContext(), c.Actor, c.Params("campaign"), change)
	return err
}

// settle makes a change that ends the editing, and leads to next. A refusal shows the composer again.
func (h Handlers) settle(c *route.Call, screen composer.Props, next, flash string, change func(*campaign.Edit) error) error {
	if screen.Err = h.change(c, change); screen.Err == nil {
		return c.Done(next, flash)
	}
	if fault.Is(screen.Err, fault.Conflict) {
		screen.Err = fault.New(fault.Conflict, "composer.publish.stale")
	}
	return c.ShowAgain(screen.Err, composer.Composer(screen))
}

func (h Handlers) showPublishing(c *route.Call, screen composer.Props) error {
	latest, err := h.Tasks.Versions(c.UserContext(), screen.Campaign, screen.Working.Key, 1)
	if err != nil {
		return err
	}
	var published *task.Task
	if screen.Working.Version > 0 {
		published = h.compiled(screen.Working.Key, screen.Working.Published, screen.Board.Scope)
	}
	return c.Show(composer.Publishing(screen, published, append(latest, task.Version{})[0].Number+1))
}

func (h Handlers) publish(c *route.Call, screen composer.Props) error {
	return h.settle(c, screen, screen.Path(""), "tasks.done.published", func(edit *campaign.Edit) error {
		return h.Tasks.Publish(edit, screen.Working.Key, c.FormValue("seen"))
	})
}

func (h Handlers) discard(c *route.Call, screen composer.Props) error {
	next := screen.Path("")
	if screen.Working.Version == 0 {
		next = screen.Href("/tasks")
	}
	return h.settle(c, screen, next, "tasks.done.discarded", func(edit *campaign.Edit) error {
		return h.Tasks.Discard(edit, screen.Working.Key, c.FormValue("seen"))
	})
}

func (h Handlers) remove(c *route.Call, screen composer.Props) error {
	return h.settle(c, screen, screen.Href("/tasks"), "tasks.done.deleted", func(edit *campaign.Edit) error {
		return h.Tasks.Remove(edit, screen.Working.Key)
	})
}

// numberIn is the version that the query names, or 0.
func numberIn(c *route.Call) int64 {
	number, _ := strconv.ParseInt(c.Query("number"), 10, 64)
	return number
}

func (h Handlers) history(c *route.Call, opened composer.Props) (screen composer.HistoryProps, err error) {
	ctx, in, key, number := c.UserContext(), opened.Campaign, opened.Working.Key, numberIn(c)
	screen.Props = opened
	if screen.Versions, err = h.Tasks.Versions(ctx, in, key, composer.HistoryLength); err != nil || len(screen.Versions) == 0 {
		return screen, err
	}
	if number == 0 {
		number = screen.Versions[0].Number
	}
	if screen.Shown, err = h.Tasks.Version(ctx, in, key, number); err == nil && number > 1 {
		screen.Previous, err = h.Tasks.Version(ctx, in, key, number-1)
		screen.PreviousTask = h.compiled(key, screen.Previous.Source, opened.Board.Scope)
	}
	screen.ShownTask = h.compiled(key, screen.Shown.Source, opened.Board.Scope)
	return screen, err
}

func (h Handlers) showHistory(c *route.Call, opened composer.Props) error {
	screen, err := h.history(c, opened)
	if err != nil {
		return err
	}
	return c.Show(composer.History(screen))
}

func (h Handlers) rollBack(c *route.Call, opened composer.Props) error {
	opened.Err = h.change(c, func(edit *campaign.Edit) error { return h.Tasks.RollBack(edit, opened.Working.Key, numberIn(c)) })
	if opened.Err == nil {
		return c.Done(opened.Path("/versions"), "tasks.done.rolledBack")
	}
	screen, err := h.history(c, opened)
	if err != nil {
		return err
	}
	return c.ShowAgain(opened.Err, composer.History(screen))
}
