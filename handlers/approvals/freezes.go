package approvals

import (
	"errors"
	"net/http"
	"time"

	screens "waggle/components/approvals"
	"waggle/components/form"
	"waggle/handlers/route"
	"waggle/internal/doc"
	"waggle/internal/field"
	"waggle/models/approval"
)

type freezeAnswer struct {
	ID     int64     `json:"id"`
	Name   string    `json:"name"`
	Begins time.Time `json:"begins"`
	Ends   time.Time `json:"ends"`
}

type freezeList struct {
	Freezes []freezeAnswer `json:"freezes" doc:"Those that have not ended."`
}

type overrideAnswer struct {
	Until time.Time `json:"until"`
}

func freezeOf(f approval.Freeze) freezeAnswer {
	return freezeAnswer{f.ID, f.Name, time.UnixMilli(f.BeginsMilli).UTC(), time.UnixMilli(f.EndsMilli).UTC()}
}

func (h Handlers) mountFreezes(r *route.Router) {
	const all, overrides = "/freezes", "/freeze-overrides"
	r.Console(http.MethodGet, screens.FreezesPath, view, func(c *route.Call) error { return h.showFreezes(c, form.Props{}, form.Props{}) })
	r.Console(http.MethodPost, screens.FreezesPath, manage, func(c *route.Call) error {
		if _, typed, err := h.addFreeze(c); err != nil {
			return h.showFreezes(c, form.Props{Values: typed, Err: err}, form.Props{})
		}
		return c.Done(c.Href(screens.FreezesPath), "freeze.done.added")
	})
	r.Console(http.MethodPost, screens.FreezesPath+"/override", manage, func(c *route.Call) error {
		if _, typed, err := h.override(c); err != nil {
			return h.showFreezes(c, form.Props{}, form.Props{Values: typed, Err: err})
		}
		return c.Done(c.Href(screens.FreezesPath), "freeze.done.overridden")
	})
	r.Console(http.MethodPost, screens.FreezesPath+"/:freeze/delete", manage, func(c *route.Call) error {
		if err := h.removeFreeze(c); err != nil {
			return err
		}
		return c.Done(c.Href(screens.FreezesPath), "freeze.done.removed")
	})

	r.API(http.MethodGet, all, view, func(c *route.Call) error {
		found, err := h.Approvals.Freezes(c.UserContext(), c.Actor.Workspace.ID)
		answer := freezeList{make([]freezeAnswer, len(found))}
		for i, each := range found {
			answer.Freezes[i] = freezeOf(each)
		}
		return c.Reply(answer, err)
	}, route.Operation{ID: "listFreezes", Tag: tag, Summary: "List freeze windows", Description: "A change that one locks answers 409 `frozen`.", Answer: freezeList{}})
	r.API(http.MethodPost, all, manage, func(c *route.Call) error {
		added, _, err := h.addFreeze(c)
		c.Status(http.StatusCreated)
		return c.Reply(freezeOf(added), err)
	}, route.Operation{ID: "addFreeze", Tag: tag, Summary: "Add a freeze window", Body: approval.Window{}, Answer: freezeAnswer{}, Status: http.StatusCreated})
	r.API(http.MethodDelete, all+"/:freeze", manage, func(c *route.Call) error { return c.NoContent(h.removeFreeze(c)) }, route.Operation{
		ID: "removeFreeze", Tag: tag, Summary: "Call a freeze off, or end it", Status: http.StatusNoContent,
	})
	r.API(http.MethodPost, overrides, manage, func(c *route.Call) error {
		until, _, err := h.override(c)
		return c.Reply(overrideAnswer{until.UTC()}, err)
	}, route.Operation{ID: "overrideFreeze", Tag: tag, Summary: "Let this key through freezes for 15 minutes", Body: approval.Override{}, Answer: overrideAnswer{}})
}

func (h Handlers) addFreeze(c *route.Call) (added approval.Freeze, typed *doc.Node, err error) {
	if typed, err = c.Input(); err == nil {
		added, err = h.Approvals.AddFreeze(c.UserContext(), c.Actor, typed)
	}
	return added, typed, err
}

func (h Handlers) override(c *route.Call) (until time.Time, typed *doc.Node, err error) {
	if typed, err = c.Input(); err == nil {
		until, err = h.Approvals.OpenOverride(c.UserContext(), c.Actor, typed)
	}
	return until, typed, err
}

func (h Handlers) removeFreeze(c *route.Call) error {
	id, err := c.ID("freeze")
	if err != nil {
		return err
	}
	return h.Approvals.RemoveFreeze(c.UserContext(), c.Actor, id)
}

func (h Handlers) showFreezes(c *route.Call, window, override form.Props) error {
	found, unlisted := h.Approvals.Freezes(c.UserContext(), c.Actor.Workspace.ID)
	until, err := h.Approvals.OverrideUntil(c.UserContext(), c.Actor)
	if err = errors.Join(err, unlisted); err != nil {
		return err
	}
	window.Schema, window.Zone, override.Schema = approval.WindowSchema().Schema, c.Actor.Workspace.Zone(), approval.OverrideSchema().Schema
	if now := time.Now().In(window.Zone).Truncate(time.Minute); window.Values == nil {
		window.Values = doc.From(approval.Window{Begins: field.LocalTimeOf(now), Ends: field.LocalTimeOf(now.AddDate(0, 0, 1))})
	}
	return c.Present(errors.Join(window.Err, override.Err), screens.Freezes(screens.FreezesProps{Actor: c.Actor, Freezes: found, OverrideUntil: until, Window: window, Override: override}))
}
