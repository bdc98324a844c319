package campaigns

import (
	"errors"
	"strings"

	"waggle/components/campaigns"
	"waggle/handlers/route"
	"waggle/internal/doc"
)

func (h Console) source(c *route.Call, place campaigns.Place) ([]byte, error) {
	file, err := h.Files.Export(c.UserContext(), c.Actor.Workspace.ID, place.Campaign.Slug)
	if err != nil {
		return nil, err
	}
	return file.YAML()
}

func (h Console) showFile(c *route.Call, place campaigns.Place) error {
	source, err := h.source(c, place)
	if err != nil {
		return err
	}
	return c.Show(campaigns.File(place, string(source), version(source), nil))
}

func (h Console) downloadFile(c *route.Call, place campaigns.Place) error {
	source, err := h.source(c, place)
	if err != nil {
		return err
	}
	c.Attachment(place.Campaign.Slug + ".yaml")
	return c.Send(source)
}

func (h Console) saveFile(c *route.Call, place campaigns.Place) error {
	current, err := h.source(c, place)
	if err != nil {
		return err
	}
	source := typedSource(c)
	file, err := doc.ParseYAML([]byte(source))
	if err = errors.Join(requireSeen(c, current), err); err == nil {
		_, err = h.Files.Apply(c.UserContext(), c.Actor, place.Campaign.Slug, file)
	}
	if err != nil {
		return c.ShowAgain(err, campaigns.File(place, source, version(current), err))
	}
	return c.Done(place.Href("/file"), "campaigns.done.saved")
}

func (Console) showImport(c *route.Call) error { return c.Show(campaigns.Import("", "", nil)) }

func (h Console) importFile(c *route.Call) error {
	slug, source := strings.TrimSpace(c.FormValue("slug")), typedSource(c)
	file, err := doc.ParseYAML([]byte(source))
	if err == nil {
		_, err = h.Files.Create(c.UserContext(), c.Actor, slug, file)
	}
	if err != nil {
		return c.ShowAgain(err, campaigns.Import(slug, source, err))
	}
	return c.Done(c.Href("/campaigns/"+slug), "campaigns.done.created")
}
