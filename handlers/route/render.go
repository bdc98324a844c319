package route

import (
	"bufio"
	"context"
	"io"
	"mime"
	"strconv"
	"strings"
	"time"

	"github.com/a-h/templ"
	"github.com/gofiber/fiber/v2"

	"waggle/components/ui"
	"waggle/internal/fault"
	"waggle/internal/i18n"
	"waggle/models/identity"
)

// Show answers with a screen or a fragment, in the caller's language and frame.
func (c *Call) Show(screen templ.Component) error {
	c.Set(fiber.HeaderContentType, fiber.MIMETextHTMLCharsetUTF8)
	return screen.Render(c.RenderContext(), c.Response().BodyWriter())
}

// ShowAgain answers a form that was refused with screen, which shows err beside what was typed.
// An error that the user cannot mend in the form is passed on.
func (c *Call) ShowAgain(err error, screen templ.Component) error {
	code := fault.CodeOf(err)
	if code == fault.Internal || code == fault.NotFound || fault.All(err)[0].Sequel != "" && c.isNavigating() {
		return err
	}
	c.refusal = code
	c.Status(Status(code))
	c.setRetryAfter(fault.All(err)[0])
	return c.Show(screen)
}

// Present is ShowAgain if there is a refusal, and otherwise Show.
func (c *Call) Present(refusal error, screen templ.Component) error {
	if refusal != nil {
		return c.ShowAgain(refusal, screen)
	}
	return c.Show(screen)
}

// Reply answers in JSON, unless there is an error.
func (c *Call) Reply(answer any, err error) error {
	if err != nil {
		return err
	}
	return c.JSON(answer)
}

// NoContent answers 204, unless there is an error.
func (c *Call) NoContent(err error) error {
	if err != nil {
		return err
	}
	return c.SendStatus(fiber.StatusNoContent)
}

// Done redirects to href after a change. The string key flash, unless empty, is shown there once.
func (c *Call) Done(href, flash string) error {
	if flash != "" {
		c.SetCookie(flashCookie, flash, "/", time.Minute)
	}
	return c.Redirect(href, fiber.StatusSeeOther)
}

// Download streams a file. Write runs after the handler has returned, so it must not use c.
// If it fails the connection is cut, so that half a file never passes for a whole one.
func (c *Call) Download(name, contentType string, write func(w io.Writer) error) error {
	c.Set(fiber.HeaderContentType, contentType)
	c.Set(fiber.HeaderContentDisposition, mime.FormatMediaType("attachment", map[string]string{"filename": name}))
	log := c.router.Log
	reader, writer := io.Pipe()
	go func() {
		buffered := bufio.NewWriterSize(writer, 32<<10)
		err := write(buffered)
		if err == nil {
			err = buffered.Flush()
		}
		if err != nil {
			log.Warn("a download was cut short", "file", name, "error", err)
		}
		writer.CloseWithError(err)
	}()
	return c.SendStream(reader)
}

// RenderContext carries the caller's language and frame.
func (c *Call) RenderContext() context.Context {
	return ui.WithFrame(i18n.With(c.UserContext(), c.Lang()), c.frame())
}

func (c *Call) frame() ui.Frame {
	frame := ui.Frame{Path: string(c.Request().URI().RequestURI()), UserID: c.Session.UserID, UserName: c.Session.Name, UserEmail: c.Session.Email}
	if key := c.Cookies(flashCookie); i18n.Has(key) && c.Method() == fiber.MethodGet {
		frame.Flash = c.T(key)
		c.SetCookie(flashCookie, "", "/", 0)
	}
	if len(c.Session.Memberships) == 0 {
		return frame
	}
	current, member := c.Session.In(c.Actor.Workspace.Slug)
	if !member {
		current = c.Session.Memberships[0]
	}
	frame.Role, frame.Workspace = "role."+string(current.Role), linkTo(current.Workspace)
	frame.Currency = current.Workspace.Currency
	for _, membership := range c.Session.Memberships {
		frame.Workspaces = append(frame.Workspaces, linkTo(membership.Workspace))
	}
	actor, here := c.Session.As(current), strings.TrimSuffix(c.Path(), "/")
	frame.Board, frame.Searches = actor.Can(identity.WorkOnTrips), actor.Can(identity.ViewCampaigns)
	for _, entry := range c.router.nav {
		if item := entry.item; actor.Can(entry.needs) {
			item.Href = frame.Workspace.Href + item.Href
			item.Current = here == item.Href || entry.item.Href != "" && strings.HasPrefix(here, item.Href+"/")
			frame.Nav = append(frame.Nav, item)
		}
	}
	return frame
}

func linkTo(workspace identity.Workspace) ui.WorkspaceLink {
	return ui.WorkspaceLink{Name: workspace.Name, Href: workspaceHref(workspace)}
}

// Started is the answer to long work.
type Started struct {
	Job int64 `json:"job" doc:"The header Location has its address."`
}

// Started answers that the job has been stored.
func (c *Call) Started(job int64) error {
	c.Location(APIPrefix + "/jobs/" + strconv.FormatInt(job, 10))
	return c.Status(fiber.StatusAccepted).JSON(Started{job})
}
