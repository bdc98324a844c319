package warroom

import (
	"errors"
	"net/http"
	"slices"
	"time"

	"waggle/components/form"
	screens "waggle/components/warroom"
	"waggle/handlers/route"
	"waggle/internal/doc"
	"waggle/models/alert"
	"waggle/models/identity"
)

const (
	manage       = identity.ManageWorkspace
	alertsListed = 200
)

type alertAnswer struct {
	ID       int64      `json:"id"`
	Kind     alert.Kind `json:"kind"`
	Open     bool       `json:"open"`
	Subject  string     `json:"subject"`
	Detail   string     `json:"detail"`
	Opened   time.Time  `json:"opened"`
	LastSeen time.Time  `json:"lastSeen"`
	TakenBy  string     `json:"takenBy,omitempty"`
}

type alertList struct {
	Alerts []alertAnswer `json:"alerts" doc:"The open ones, and then the last 200 that are over."`
}

func (h Handlers) mountAlerts(r *route.Router) {
	const all, settings, taken = screens.AlertsPath, "/alert-settings", screens.AlertsPath + "/:alert/take"
	r.Console(http.MethodGet, all, watch, func(c *route.Call) error { return h.showAlerts(c, nil, nil) })
	r.Console(http.MethodPost, all, manage, func(c *route.Call) error {
		if typed, err := h.saveSettings(c); err != nil {
			return h.showAlerts(c, typed, err)
		}
		return c.Done(c.Href(all), "campaigns.done.saved")
	})
	r.Console(http.MethodPost, taken, edit, func(c *route.Call) error {
		if err := h.take(c); err != nil {
			return err
		}
		return c.Done(c.Href(all), "alert.done.taken")
	})
	r.API(http.MethodGet, all, watch, h.sendAlerts, route.Operation{ID: "listAlerts", Tag: tag, Summary: "List alerts", Answer: alertList{}})
	r.API(http.MethodPost, taken, edit, func(c *route.Call) error { return c.NoContent(h.take(c)) }, route.Operation{
		ID: "takeAlert", Tag: tag, Summary: "Say that an alert is being dealt with", Status: http.StatusNoContent,
	})
	r.API(http.MethodGet, settings, watch, h.sendSettings, route.Operation{ID: "getAlertSettings", Tag: tag, Summary: "See when alerts open", Answer: alert.Settings{}})
	r.API(http.MethodPut, settings, manage, func(c *route.Call) error {
		if _, err := h.saveSettings(c); err != nil {
			return err
		}
		return h.sendSettings(c)
	}, route.Operation{ID: "putAlertSettings", Tag: tag, Summary: "Set when alerts open", Body: alert.Settings{}, Answer: alert.Settings{}})
}

func (h Handlers) alerts(c *route.Call) ([]alert.Alert, error) {
	open, unread := h.Room.Alerts.List(c.UserContext(), c.Actor.Workspace.ID, alert.Open, alertsListed)
	over, err := h.Room.Alerts.List(c.UserContext(), c.Actor.Workspace.ID, alert.Over, alertsListed)
	return slices.Concat(open, over), errors.Join(err, unread)
}

func (h Handlers) showAlerts(c *route.Call, typed *doc.Node, refusal error) error {
	alerts, unlisted := h.alerts(c)
	settings, unread := h.Room.Alerts.Settings(c.UserContext(), c.Actor.Workspace.ID)
	letters, uncounted := h.Room.DeadLetters(c.UserContext(), c.Actor.Workspace.ID)
	canSend, err := h.Room.Alerts.Notices.HasWay(c.UserContext(), c.Actor.Workspace.ID)
	if err = errors.Join(err, unlisted, unread, uncounted); err != nil {
		return err
	} else if typed == nil {
		typed = doc.From(settings)
	}
	fields := form.Props{Schema: alert.SettingsSchema().Schema, Values: typed, Err: refusal}
	return c.Present(refusal, screens.Alerts(screens.AlertsProps{Actor: c.Actor, Alerts: alerts, Settings: fields, Letters: letters, CanSend: canSend}))
}

func (h Handlers) sendAlerts(c *route.Call) error {
	alerts, err := h.alerts(c)
	if err != nil {
		return err
	}
	answer := alertList{make([]alertAnswer, len(alerts))}
	for i, a := range alerts {
		answer.Alerts[i] = alertAnswer{a.ID, a.Kind, a.State == alert.Open, a.Subject, a.Words[c.Lang()], time.UnixMilli(a.OpenedMilli).UTC(), time.UnixMilli(a.SeenMilli).UTC(), a.TakenBy}
	}
	return c.JSON(answer)
}

func (h Handlers) take(c *route.Call) error {
	id, err := c.ID("alert")
	if err != nil {
		return err
	}
	return h.Room.Alerts.Take(c.UserContext(), c.Actor, id)
}

func (h Handlers) saveSettings(c *route.Call) (*doc.Node, error) {
	typed, err := c.Input()
	if err != nil {
		return nil, err
	}
	return typed, h.Room.Alerts.SaveSettings(c.UserContext(), c.Actor, typed)
}

func (h Handlers) sendSettings(c *route.Call) error {
	settings, err := h.Room.Alerts.Settings(c.UserContext(), c.Actor.Workspace.ID)
	if err != nil {
		return err
	}
	return c.JSON(settings)
}
