package warroom

import (
	"context"
	"net/http"

	screens "waggle/components/warroom"
	"waggle/handlers/route"
	"waggle/internal/i18n"
	"waggle/models/warroom"
)

type letterList struct {
	Letters []warroom.Letter `json:"letters" doc:"The oldest 100 events, and the oldest 100 pieces of work."`
	Count   int64            `json:"count"`
}

func (h Handlers) mountLetters(r *route.Router) {
	const all, one = warroom.LettersPath, warroom.LettersPath + "/:letter"
	settle := func(c *route.Call, replay bool) error {
		return h.Room.SettleLetter(c.UserContext(), c.Actor, c.Params("letter"), replay)
	}
	r.Console(http.MethodGet, all, manage, func(c *route.Call) error { return h.showLetters(c, nil) })
	r.Console(http.MethodPost, all, manage, func(c *route.Call) error {
		return h.settled(c, "letter.done.replayed", h.Room.ReplayLetters(c.UserContext(), c.Actor))
	})
	r.Console(http.MethodPost, one+"/replay", manage, func(c *route.Call) error { return h.settled(c, "letter.done.replayed", settle(c, true)) })
	r.Console(http.MethodPost, one+"/drop", manage, func(c *route.Call) error { return h.settled(c, "letter.done.dropped", settle(c, false)) })
	r.API(http.MethodGet, all, manage, func(c *route.Call) error {
		list, err := h.letters(c)
		if err != nil {
			return err
		}
		return c.JSON(list)
	}, route.Operation{ID: "listDeadLetters", Tag: tag, Summary: "List the events and the owed work that keep failing", Answer: letterList{}})
	r.API(http.MethodPost, one+"/replay", manage, func(c *route.Call) error { return c.NoContent(settle(c, true)) }, route.Operation{
		ID: "replayDeadLetter", Tag: tag, Summary: "Try one again", Description: "An event that fails again answers 409, and stays.", Status: http.StatusNoContent,
	})
	r.API(http.MethodDelete, one, manage, func(c *route.Call) error { return c.NoContent(settle(c, false)) }, route.Operation{
		ID: "dropDeadLetter", Tag: tag, Summary: "Give one up for good", Status: http.StatusNoContent,
	})
}

func inLanguage(c *route.Call) context.Context { return i18n.With(c.UserContext(), c.Lang()) }

func (h Handlers) letters(c *route.Call) (list letterList, err error) {
	list.Letters, list.Count, err = h.Room.Letters(inLanguage(c), c.Actor.Workspace.ID, warroom.LettersListed)
	return list, err
}

func (h Handlers) showLetters(c *route.Call, refusal error) error {
	list, err := h.letters(c)
	if err != nil {
		return err
	}
	return c.Present(refusal, screens.Letters(c.Actor, list.Letters, list.Count, refusal))
}

func (h Handlers) settled(c *route.Call, flash string, refusal error) error {
	if refusal != nil {
		return h.showLetters(c, refusal)
	}
	return c.Done(c.Href(warroom.LettersPath), flash)
}
