package desk

import (
	"context"
	"errors"
	"time"

	"waggle/components/approvals"
	"waggle/components/campaigns"
	"waggle/components/finance"
	screens "waggle/components/risk"
	"waggle/internal/i18n"
	"waggle/models/alert"
	"waggle/models/approval"
	"waggle/models/identity"
	"waggle/models/risk"
)

// needsOfEach bounds the concerns of one kind.
const needsOfEach = 5

// Needs lists what waits for the actor outside any one campaign's settings, the most pressing first.
func (d Desk) Needs(ctx context.Context, actor identity.Actor) (concerns []campaigns.Concern, err error) {
	for _, source := range []struct {
		needs identity.Permission
		find  func(context.Context, identity.Actor) ([]campaigns.Concern, error)
	}{
		{identity.ViewCampaigns, d.alerts}, {identity.ApproveChanges, d.requests}, {identity.FulfilAwards, d.holds},
		{identity.EditCampaigns, d.entries}, {identity.KeepBooks, d.month}, {identity.EditCampaigns, d.freeze},
		{identity.SupportParticipants, d.grievances},
	} {
		if actor.Can(source.needs) {
			found, failure := source.find(ctx, actor)
			concerns, err = append(concerns, found[:min(len(found), needsOfEach)]...), errors.Join(err, failure)
		}
	}
	return concerns, err
}

func (d Desk) alerts(ctx context.Context, actor identity.Actor) (concerns []campaigns.Concern, err error) {
	open, err := d.Alerts.List(ctx, actor.Workspace.ID, alert.Open, len(alert.Kinds())*alert.MaxOpen)
	for _, each := range open {
		if actor.Can(each.Kind.Concerns()) {
			concerns = append(concerns, campaigns.Concern{Icon: "alert", Urgent: true, Text: i18n.M("alert.kind." + string(each.Kind)), Note: each.Words.Text(), Path: each.Path})
		}
	}
	return concerns, err
}

func (d Desk) requests(ctx context.Context, actor identity.Actor) (concerns []campaigns.Concern, err error) {
	waiting, err := d.Approvals.List(ctx, actor.Workspace.ID, approval.Filter{State: approval.Waiting, Limit: approval.MaxWaiting})
	for _, each := range waiting {
		if each.MayApprove(actor) {
			concerns = append(concerns, campaigns.Concern{Icon: "check-circle", Text: each.Title(), Note: i18n.M("approval.notice.asked", "name", each.AskerName), Path: each.Path()})
		}
	}
	return concerns, err
}

func (d Desk) holds(ctx context.Context, actor identity.Actor) ([]campaigns.Concern, error) {
	held, err := d.Engine.Scenes.Decisions(ctx, actor.Workspace.ID, risk.Filter{Outcome: risk.Hold, Limit: 1})
	if len(held) == 0 {
		return nil, err
	}
	return []campaigns.Concern{{Icon: "shield", Text: i18n.M("home.concern.held"), Note: i18n.M("risk.title"), Path: screens.Path + "?outcome=hold"}}, err
}

// grievances are what support is about to be asked. Those who run the campaigns have them in the war room.
func (d Desk) grievances(ctx context.Context, actor identity.Actor) (concerns []campaigns.Concern, err error) {
	if actor.Can(identity.ViewMetrics) {
		return nil, nil
	}
	found, err := d.Support.Grievances(ctx, actor.Workspace.ID)
	for _, each := range found {
		concerns = append(concerns, campaigns.Concern{
			Icon: "close", Text: i18n.M("home.concern.refused", "count", each.People, "task", each.Task, "campaign", each.Campaign.Name),
			Note: i18n.Lazy(func(lang i18n.Lang) string { return each.Reason[lang] }), Path: "/campaigns/" + each.Campaign.Slug,
		})
	}
	return concerns, err
}

func (d Desk) entries(ctx context.Context, actor identity.Actor) (concerns []campaigns.Concern, err error) {
	waiting, err := d.Engine.Catalog.Unreviewed(ctx, actor.Workspace.ID)
	for _, each := range waiting {
		concerns = append(concerns, campaigns.Concern{
			Icon: "tag", Text: i18n.M("home.concern.entries", "count", each.Entries), Note: i18n.Verbatim(each.Name), Path: "/campaigns/" + each.Slug + string(campaigns.SaleTab) + "?status=pending",
		})
	}
	return concerns, err
}

func (d Desk) month(ctx context.Context, actor identity.Actor) ([]campaigns.Concern, error) {
	now := d.Alerts.Now().In(actor.Workspace.Zone())
	isOpen, err := d.Engine.Statements.HasOpenBefore(ctx, actor.Workspace.ID, time.Date(now.Year(), now.Month(), 1, 0, 0, 0, 0, now.Location()))
	if !isOpen {
		return nil, err
	}
	return []campaigns.Concern{{Icon: "file", Text: i18n.M("home.concern.month"), Note: i18n.M("statement.all"), Path: finance.Path}}, err
}

func (d Desk) freeze(ctx context.Context, actor identity.Actor) ([]campaigns.Concern, error) {
	freezes, err := d.Approvals.Freezes(ctx, actor.Workspace.ID)
	if len(freezes) == 0 || freezes[0].BeginsMilli > d.Alerts.Now().UnixMilli() {
		return nil, err
	}
	return []campaigns.Concern{{Icon: "lock", Text: i18n.M("fault.frozen"), Note: i18n.Verbatim(freezes[0].Name), Path: approvals.FreezesPath}}, err
}
