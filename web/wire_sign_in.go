package web

import (
	"context"
	"fmt"
	"time"

	"waggle/handlers/pages"
	"waggle/handlers/reminders"
	"waggle/internal/doc"
	"waggle/internal/i18n"
	"waggle/models/identity"
	"waggle/models/reminder"
	"waggle/models/signin"
)

type signInParts struct {
	oneTimeCodes *signin.Codes
	reminders    *reminder.Reminders
}

// openOneTimeCodes comes before the workspace's routes, which have its settings.
func (n *node) openOneTimeCodes() *signin.Codes {
	n.oneTimeCodes = signin.New(signin.Ground{Store: n.store, Secret: n.secret, Limiter: n.hot.Limiter, Notices: n.Notices, Webhooks: n.Webhooks, Log: n.log, Now: n.ground.Now})
	n.Campaigns.Share(n.oneTimeCodes)
	n.Jobs.Every("oneTimeCodes.prune", time.Hour, n.oneTimeCodes.Prune)
	return n.oneTimeCodes
}

func (n *node) wireSignIn(context.Context) (pages.SignInParts, error) {
	n.reminders = reminder.New(reminder.Ground{Store: n.store, Campaigns: n.Campaigns, Pages: n.pages, Notices: n.Notices, Webhooks: n.Webhooks, Now: n.ground.Now})
	n.Jobs.Every("reminders.send", 2*time.Second, n.reminders.SendDue)
	reminders.Handlers{Campaigns: n.Campaigns, Reminders: n.reminders, Codes: n.oneTimeCodes}.Mount(n.router)
	return pages.SignInParts{OneTimeCodes: n.oneTimeCodes, Reminders: n.reminders}, nil
}

// dateDemoReminders gives a time to the reminder blocks at the top of a demo's home page, whose campaign has begun.
func dateDemoReminders(file, at *doc.Node) {
	for _, block := range file.Get("pages").Get("home").Get("blocks").Elements() {
		if block.Get("kind").Scalar() == reminder.Kind {
			block.Set("at", at)
		}
	}
}

// addDemoReminders signs a few people up at each reminder block of a new demo campaign.
func (n *node) addDemoReminders(ctx context.Context, demo identity.Workspace, slug, origin string) error {
	c, err := n.Campaigns.Get(ctx, demo.ID, slug)
	if err != nil {
		return err
	}
	places, err := n.reminders.Places(ctx, c, "home")
	for _, place := range places {
		for i := 0; i < 6 && err == nil; i++ {
			_, err = n.reminders.Add(ctx, c, reminder.Request{
				Place: place, Contact: signin.Contact(fmt.Sprintf("sample%d@example.com", i+1)), Lang: i18n.Langs()[i%2], Link: origin + "/p/" + demo.Slug + "/" + slug + "/home",
			})
		}
	}
	return err
}
