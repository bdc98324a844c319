package campaigns

import (
	"strconv"
	"strings"

	"waggle/components/campaigns"
	"waggle/components/editor"
	"waggle/handlers/route"
	"waggle/internal/doc"
	"waggle/internal/fault"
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
	return c.Show(campaigns.File(place, string(source), nil))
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
	source := c.FormValue(editor.Name)
	file, err := doc.ParseYAML([]byte(source))
	// The file replaces everything, so an old copy would quietly undo a colleague's work.
	if c.FormValue("revision") != strconv.FormatInt(place.Campaign.Revision, 10) {
		err = fault.New(fault.Conflict, "campaigns.file.stale")
	}
	if err == nil {
		_, err = h.Files.Apply(c.UserContext(), c.Actor, place.Campaign.Slug, file)
	}
	if err != nil {
		return c.ShowAgain(err, campaigns.File(place, source, err))
	}
	return c.Done(place.Href("/file"), "campaigns.done.saved")
}

func (Console) showImport(c *route.Call) error { return c.Show(campaigns.Import("", "", nil)) }

func (h Console) importFile(c *route.Call) error {
	slug, source := strings.TrimSpace(c.FormValue("slug")), c.FormValue(editor.Name)
	file, err := doc.ParseYAML([]byte(source))
	if err == nil {
		_, err = h.Files.Create(c.UserContext(), c.Actor, slug, file)
	}
	if err != nil {
		return c.ShowAgain(err, campaigns.Import(slug, source, err))
	}
	return c.Done(c.Href("/campaigns/"+slug), "campaigns.done.created")
}
