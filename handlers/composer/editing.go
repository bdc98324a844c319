package composer

import (
	"encoding/json"
	"strings"
	"time"

	"github.com/a-h/templ"

	"waggle/components/campaigns"
	"waggle/components/composer"
	console "waggle/handlers/campaigns"
	"waggle/handlers/route"
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/models/compose"
	"waggle/models/task"
)

// opened reads the task in the path as it is saved.
func (h Handlers) opened(handle func(*route.Call, composer.Props) error) console.Handler {
	return func(c *route.Call, place campaigns.Place) error {
		working, err := h.Tasks.Working(c.UserContext(), place.Campaign, c.Params("task"))
		if err != nil {
			return err
		}
		screen, err := h.screen(c, place, working, c.Query("card"))
		if err != nil {
			return err
		}
		return handle(c, screen)
	}
}

func (h Handlers) screen(c *route.Call, place campaigns.Place, working task.Working, selected string) (composer.Props, error) {
	board, err := h.Read(c.UserContext(), place.Campaign, working.Key, working.Source)
	return composer.Props{Place: place, Working: working, Board: &board, Selected: selected}, err
}

func (Handlers) show(c *route.Call, screen composer.Props) error {
	return c.Show(composer.Composer(screen))
}

// update is what the browser needs to show a task as it now stands.
type update struct {
	Source string `json:"source"`
	Seen   string `json:"seen"`
	// Regions is HTML, by the region's name.
	Regions map[string]string `json:"regions"`
}

func (Handlers) sendView(c *route.Call, screen composer.Props) error { return send(c, screen, nil) }

func send(c *route.Call, screen composer.Props, trialRefusal error) error {
	answer := update{screen.Working.Source, screen.Working.Seen(), map[string]string{}}
	for name, region := range map[string]templ.Component{
		"title": composer.Title(screen), "menu": composer.Menu(screen), "dialogs": composer.Dialogs(screen),
		"sentence": composer.Sentence(screen), "pipeline": composer.Pipeline(screen), "faults": composer.Faults(screen),
		"inspector": composer.Inspector(screen), "asks": composer.Asks(screen), "outcome": composer.Outcome(screen, trialRefusal),
	} {
		var html strings.Builder
		if err := region.Render(c.RenderContext(), &html); err != nil {
			return err
		}
		answer.Regions[name] = html.String()
	}
	return c.JSON(answer)
}

// change is an edit as the browser posts it. With no action, Source itself is saved.
type change struct {
	Source, Seen       string
	Action, Card, Kind string
	Index              int
	// Before and After are a form's names and values.
	Before, After [][2]string
	// Overwrite is the user's answer to a conflict.
	Overwrite bool
}

func treeOf(pairs [][2]string) (*doc.Node, error) {
	return doc.FromForm(func(yield func(string, string) bool) {
		for _, pair := range pairs {
			if !yield(pair[0], pair[1]) {
				return
			}
		}
	})
}

func (h Handlers) applied(c *route.Call, place campaigns.Place, posted change) (source, selected string, err error) {
	if posted.Action == "" {
		return posted.Source, posted.Card, nil
	}
	action := compose.Action{Name: posted.Action, Card: posted.Card, Kind: posted.Kind, Index: posted.Index}
	if action.Before, err = treeOf(posted.Before); err != nil {
		return "", "", err
	}
	if action.After, err = treeOf(posted.After); err != nil {
		return "", "", err
	}
	return h.Apply(c.UserContext(), place.Campaign, c.Params("task"), posted.Source, action)
}

func (h Handlers) act(c *route.Call, place campaigns.Place) error {
	working, err := h.Tasks.Working(c.UserContext(), place.Campaign, c.Params("task"))
	if err != nil {
		return err
	}
	var posted change
	if err := json.Unmarshal(c.BodyRaw(), &posted); err != nil {
		return fault.New(fault.Invalid, "doc.badJSON", "reason", err.Error())
	}
	source, selected, err := h.applied(c, place, posted)
	if err != nil {
		return err
	}
	if posted.Overwrite {
		posted.Seen = working.Seen()
	}
	// An edit whose answer was lost is sent again, and finds its own result.
	if source != working.Source {
		if working, err = h.Tasks.SaveDraft(c.UserContext(), c.Actor, place.Campaign, working.Key, source, posted.Seen); err != nil {
			return err
		}
	}
	screen, err := h.screen(c, place, working, selected)
	if err != nil {
		return err
	}
	return send(c, screen, nil)
}

func (h Handlers) try(c *route.Call, screen composer.Props) error {
	posted, err := c.Input()
	if err != nil {
		return err
	}
	fields := doc.NewMap()
	for _, ask := range posted.Get(composer.AsksInput).Elements() {
		if value := ask.Get("value"); !value.IsEmpty() {
			fields.Set(ask.Get("name").Scalar(), value)
		}
	}
	settings := posted.Set(composer.AsksInput, nil).Set("fields", fields)
	if screen.Traces, err = h.Try(c.UserContext(), screen.Campaign, *screen.Board, settings, time.Now()); fault.Is(err, fault.Internal) {
		return err
	}
	return send(c, screen, err)
}
