package web

import (
	"context"
	"embed"
	"fmt"
	"io"
	"strings"
	"time"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/models/identity"
)

// demoFiles are the demo's campaigns. Each is demo-<slug>.yaml, has no dates, and has the page "home".
//
//go:embed demo-*.yaml
var demoFiles embed.FS

// openDemo adds each campaign that is missing, so what someone made of one outlives a restart.
func (n *node) openDemo(ctx context.Context, origin string, out io.Writer) error {
	workspace, err := n.openDemoWorkspace(ctx, origin, out)
	if err != nil {
		return err
	}
	if err := n.addDemoPictures(ctx, workspace); err != nil {
		return err
	}
	if err := n.addDemoSection(ctx, workspace); err != nil {
		return err
	}
	if err := n.addDemoPartners(ctx, workspace); err != nil {
		return err
	}
	if err := n.openDemoTrips(ctx, workspace); err != nil {
		return err
	}
	if err := n.addDemoNotices(ctx, workspace); err != nil {
		return err
	}
	if err := n.addDemoHosting(ctx, workspace, origin); err != nil {
		return err
	}
	if err := n.addDemoCatalog(ctx, workspace); err != nil {
		return err
	}
	if err := n.addDemoPeople(ctx, workspace); err != nil {
		return err
	}
	if err := n.addDemoAudiences(ctx, workspace); err != nil {
		return err
	}
	files, err := demoFiles.ReadDir(".")
	if err != nil {
		return err
	}
	links := "\nPlay as a visitor:\n"
	for _, file := range files {
		slug := strings.TrimSuffix(strings.TrimPrefix(file.Name(), "demo-"), ".yaml")
		if _, err = n.Campaigns.Get(ctx, workspace.ID, slug); fault.Is(err, fault.NotFound) {
			if err = n.addDemoCampaign(ctx, workspace, slug); err == nil {
				err = n.addDemoReminders(ctx, workspace, slug, origin)
			}
			if err == nil && slug == demoShop {
				err = n.addDemoOrders(ctx, workspace)
			}
			if err == nil && slug == demoSale {
				err = n.addDemoEntries(ctx, workspace)
			}
		}
		if err != nil {
			return fmt.Errorf("%s: %w", file.Name(), err)
		}
		links += "  " + origin + "/p/" + workspace.Slug + "/" + slug + "/home\n"
	}
	if err := n.addDemoResults(ctx, workspace); err != nil {
		return err
	}
	links += "  " + origin + "/p/" + workspace.Slug + "/" + demoTried + "/home\n"
	if err := n.addDemoDelivery(ctx, workspace); err != nil {
		return err
	}
	if err := n.addDemoOperations(ctx, workspace); err != nil {
		return err
	}
	_, err = io.WriteString(out, links)
	return err
}

// addDemoCampaign starts it in the past, so that units are due for the first spin.
func (n *node) addDemoCampaign(ctx context.Context, workspace identity.Workspace, slug string) error {
	source, err := demoFiles.ReadFile("demo-" + slug + ".yaml")
	if err != nil {
		return err
	}
	file, err := doc.ParseYAML(source)
	if err != nil {
		return err
	}
	midnight := func(days int) *doc.Node {
		return doc.Text(time.Now().AddDate(0, 0, days).Format(time.DateOnly) + " 00:00:00")
	}
	for _, lottery := range file.Get("lotteries").Entries() {
		lottery.Set("drawsAt", midnight(28))
	}
	dateDemoSale(file)
	dateDemoReminders(file, midnight(21))
	_, err = n.Files.Apply(ctx, identity.System(workspace), slug, file.Set("begins", midnight(-2)).Set("ends", midnight(28)))
	return err
}
