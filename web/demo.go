package web

import (
	"context"
	_ "embed"
	"io"
	"time"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/models/identity"
)

const demoSlug = "golden-getaway"

//go:embed demo.yaml
var demoFile []byte

// openDemo adds the demo's campaign if it is missing, so what someone made of it outlives a restart.
func (n *node) openDemo(ctx context.Context, origin string, out io.Writer) error {
	workspace, err := n.openDemoWorkspace(ctx, origin, out)
	if err != nil {
		return err
	}
	if _, err = n.Campaigns.Get(ctx, workspace.ID, demoSlug); fault.Is(err, fault.NotFound) {
		err = n.addDemoCampaign(ctx, workspace)
	}
	if err == nil {
		_, err = io.WriteString(out, "\nPlay as a visitor:\n  "+origin+"/p/"+workspace.Slug+"/"+demoSlug+"/home\n")
	}
	return err
}

// addDemoCampaign starts it in the past, so that units are due for the first spin.
func (n *node) addDemoCampaign(ctx context.Context, workspace identity.Workspace) error {
	file, err := doc.ParseYAML(demoFile)
	if err != nil {
		return err
	}
	midnight := func(days int) *doc.Node {
		return doc.Text(time.Now().AddDate(0, 0, days).Format(time.DateOnly) + " 00:00:00")
	}
	_, err = n.Files.Apply(ctx, identity.System(workspace), demoSlug, file.Set("begins", midnight(-2)).Set("ends", midnight(28)))
	return err
}
