package people

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"mime/multipart"
	"net/http"
	"strconv"
	"strings"

	screens "waggle/components/people"
	"waggle/handlers/route"
	"waggle/internal/fault"
	"waggle/models/people"
)

const maxOptionBytes = 256 << 10

func (h Handlers) mountImports(r *route.Router) {
	const one = screens.ImportsPath + "/:snapshot"
	r.Console(http.MethodGet, screens.ImportsPath, needs, func(c *route.Call) error { return h.listImports(c, nil) })
	r.Console(http.MethodPost, screens.ImportsPath, needs, h.upload)
	r.Console(http.MethodGet, one, needs, h.withSnapshot(func(c *route.Call, s people.Snapshot) error { return h.showImport(c, s, s.Options, nil) }))
	r.Console(http.MethodPost, one, needs, h.withSnapshot(h.review))
	r.Console(http.MethodGet, one+"/progress", needs, h.withSnapshot(func(c *route.Call, s people.Snapshot) error {
		if !screens.IsRunning(s) {
			return c.SendStatus(http.StatusNoContent)
		}
		return c.Show(screens.Progress(s))
	}))
	r.Console(http.MethodPost, one+"/delete", needs, h.withSnapshot(func(c *route.Call, s people.Snapshot) error {
		if err := h.People.Discard(c.UserContext(), c.Actor.Workspace.ID, s.ID); err != nil {
			return err
		}
		return c.Done(c.Href(screens.ImportsPath), "parts.done.deleted")
	}))
}

func (h Handlers) withSnapshot(handle func(*route.Call, people.Snapshot) error) route.Handler {
	return func(c *route.Call) error {
		id, err := c.ID("snapshot")
		if err != nil {
			return err
		}
		found, err := h.People.Snapshot(c.UserContext(), c.Actor.Workspace.ID, id)
		if err != nil {
			return err
		}
		return handle(c, found)
	}
}

// upload is a posted file, and the options beside it.
type upload struct {
	name    string
	content []byte
	options people.ImportOptions
}

// readUpload walks the form itself. Fiber's reading would hold several more copies of a file of hundreds of megabytes.
func readUpload(c *route.Call) (u upload, err error) {
	body, boundary := c.Request().Body(), string(c.Request().Header.MultipartFormBoundary())
	for form := multipart.NewReader(bytes.NewReader(body), boundary); boundary != ""; {
		part, err := form.NextPart()
		if errors.Is(err, io.EOF) {
			break
		}
		var value bytes.Buffer
		if err == nil && part.FormName() == "file" && u.content == nil {
			value.Grow(len(body) + bytes.MinRead)
			_, err = value.ReadFrom(part)
			u.name, u.content = part.FileName(), value.Bytes()
		} else if err == nil {
			_, err = value.ReadFrom(io.LimitReader(part, maxOptionBytes))
		}
		if err != nil {
			return u, fault.New(fault.Invalid, "route.badMultipart").Because(err)
		}
		switch part.FormName() {
		case "idColumn":
			u.options.IDColumn = strings.TrimSpace(value.String())
		case "encoding":
			u.options.Encoding = value.String()
		case "priority":
			u.options.Priority = value.String()
		case "formats":
			if json.Unmarshal(value.Bytes(), &u.options.Formats) != nil {
				return u, fault.InField("formats", "people.error.formats")
			}
		}
	}
	if u.content == nil {
		return u, fault.InField("file", "people.error.noFile")
	}
	return u, nil
}

func (h Handlers) listImports(c *route.Call, refusal error) error {
	snapshots, err := h.People.Snapshots(c.UserContext(), c.Actor.Workspace.ID, pageSize)
	if err != nil {
		return err
	}
	return c.Present(refusal, screens.Imports(snapshots, c.Actor.Workspace.Zone(), refusal))
}

func (h Handlers) upload(c *route.Call) error {
	u, err := readUpload(c)
	var id int64
	if err == nil {
		id, err = h.People.Upload(c.UserContext(), c.Actor, u.name, u.content)
	}
	if err != nil {
		return h.listImports(c, err)
	}
	return c.Done(importHref(c, id), "")
}

func importHref(c *route.Call, id int64) string {
	return c.Href(screens.ImportsPath + "/" + strconv.FormatInt(id, 10))
}

// review previews the file again with each change of its form, and starts the import when that is asked for.
func (h Handlers) review(c *route.Call, s people.Snapshot) error {
	options := people.ImportOptions{IDColumn: c.FormValue("idColumn"), Encoding: c.FormValue("encoding"), Priority: c.FormValue("priority"), Formats: map[string]people.Format{}}
	for name, value := range c.Request().PostArgs().All() {
		if column, ok := strings.CutPrefix(string(name), screens.FormatPrefix); ok && len(value) > 0 {
			options.Formats[column] = people.Format(value)
		}
	}
	if c.FormValue("start") == "" {
		return h.showImport(c, s, options, nil)
	}
	if _, err := h.People.Start(c.UserContext(), c.Actor, s.ID, options); err != nil {
		return h.showImport(c, s, options, err)
	}
	return c.Done(importHref(c, s.ID), "")
}

func (h Handlers) showImport(c *route.Call, s people.Snapshot, options people.ImportOptions, refusal error) error {
	ctx, workspace := c.UserContext(), c.Actor.Workspace.ID
	if s.Stage != people.Draft && s.Stage != people.Failed {
		return c.Present(refusal, screens.Import(s, c.Actor.Workspace.Zone()))
	}
	preview, unreadable := h.People.PreviewDraft(ctx, workspace, s.ID, options)
	if unreadable != nil && options.IDColumn != "" { // in another encoding, the columns have other names
		options.IDColumn, options.Formats = "", nil
		preview, unreadable = h.People.PreviewDraft(ctx, workspace, s.ID, options)
	}
	live, err := h.People.Columns(ctx, workspace)
	if err != nil || fault.Is(unreadable, fault.Internal) {
		return errors.Join(err, unreadable)
	}
	return c.Present(refusal, screens.Review(screens.ReviewProps{Snapshot: s, Options: options, Preview: preview, Live: live, Unreadable: unreadable, Err: refusal}))
}
