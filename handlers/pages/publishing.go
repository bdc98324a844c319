package pages

import (
	"cmp"
	"net/http"

	"github.com/a-h/templ"

	"waggle/components/blocks"
	"waggle/components/builder"
	"waggle/components/form"
	"waggle/handlers/route"
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/models/campaign"
	"waggle/models/page"
)

// reply is the answer to a request from one of the builder's dialogs. Without a dialog, the open one closes.
type reply struct {
	dialog, sections templ.Component
	toast            string
}

func (h *handlers) send(c *route.Call, open builder.Props, r reply) error {
	open, err := h.read(c, open.Place)
	if err != nil {
		return err
	}
	answer := map[string]string{"toast": r.toast}
	for name, component := range map[string]templ.Component{"html": r.dialog, "sections": r.sections, "state": builder.StateBadge(open)} {
		if component == nil {
			continue
		}
		if answer[name], err = fragment(c, component); err != nil {
			return err
		}
	}
	return c.JSON(answer)
}

func (h *handlers) change(c *route.Call, open builder.Props, change func(*campaign.Edit) error) error {
	_, err := h.Campaigns.Change(c.UserContext(), c.Actor, open.Campaign.Slug, change)
	return err
}

// inspect checks the draft. With web it also calls the sites that the page links to.
func (h *handlers) inspect(c *route.Call, open builder.Props, web bool) (report builder.Report, err error) {
	sheet, err := h.lay(c, open, open.Page.Draft)
	if err != nil {
		return report, err
	}
	report.Findings = sheet.Check(h.Pages.Kinds().Check(open.Page.Draft, field.Scope{Zone: open.Campaign.Zone(), Refs: sheet.Stage.Refs}))
	links := webLinks(sheet)
	if report.WebLinks, report.TriedWeb = len(links), web; web {
		var dead []blocks.Finding
		dead, err = h.tryLinks(c, links)
		report.Findings = append(report.Findings, dead...)
	}
	return report, err
}

func (h *handlers) check(c *route.Call, open builder.Props) error {
	report, err := h.inspect(c, open, c.Method() == http.MethodPost)
	if err != nil {
		return err
	}
	return h.send(c, open, reply{dialog: builder.Findings(report)})
}

// seenRevision is the draft's revision as the builder shows it.
func seenRevision(c *route.Call) int64 { return int64(c.QueryInt("revision")) }

// publish answers with the page's link, or with the check's findings until they are mended or waved through.
func (h *handlers) publish(c *route.Call, open builder.Props) error {
	report, err := h.inspect(c, open, false)
	if err != nil {
		return err
	}
	if report.Blocks() || len(report.Findings) > 0 && !c.QueryBool("anyway") {
		return h.send(c, open, reply{dialog: builder.Findings(report)})
	}
	if err := h.change(c, open, func(edit *campaign.Edit) error { return h.Pages.Publish(edit, open.Page.Slug, seenRevision(c)) }); err != nil {
		return err
	}
	return h.send(c, open, reply{dialog: builder.Published(open)})
}

func (h *handlers) showSchedule(c *route.Call, open builder.Props) error {
	return h.sendSchedule(c, open, nil, nil)
}

func (h *handlers) sendSchedule(c *route.Call, open builder.Props, typed *doc.Node, refusal error) error {
	report, err := h.inspect(c, open, false)
	if err != nil {
		return err
	}
	zone := open.Campaign.Zone()
	fields := form.Props{Schema: page.TimingSchema().Schema, Values: cmp.Or(typed, doc.From(open.Schedule.Timing(zone))), Err: refusal, Zone: zone}
	return h.send(c, open, reply{dialog: builder.ScheduleForm(open, fields, report)})
}

func (h *handlers) schedule(c *route.Call, open builder.Props) error {
	typed, err := c.Input()
	if err != nil {
		return err
	}
	err = h.change(c, open, func(edit *campaign.Edit) error { return h.Pages.Plan(edit, open.Page.Slug, seenRevision(c), typed) })
	switch {
	case fault.Is(err, fault.Invalid):
		return h.sendSchedule(c, open, typed, err)
	case err != nil:
		return err
	case typed.Get("publishAt").IsEmpty() && typed.Get("takeDownAt").IsEmpty():
		return h.send(c, open, reply{toast: c.T("schedule.done.none")})
	}
	return h.send(c, open, reply{toast: c.T("schedule.done")})
}
