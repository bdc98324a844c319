package route

import (
	"iter"
	"mime"
	"net/url"
	"strings"

	"github.com/gofiber/fiber/v2"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/i18n"
	"waggle/models/identity"
	"waggle/models/step"
)

// Cookies that the router itself reads.
const (
	SessionCookie  = "waggle_session"
	LanguageCookie = "waggle_lang"
	flashCookie    = "waggle_flash"
)

// ParticipantHeader names whom an API call is for.
const ParticipantHeader = "Participant-Id"

// Call is one request. Its strings are safe to keep.
type Call struct {
	*fiber.Ctx
	// Actor is set on console and API routes.
	Actor identity.Actor
	// Session is set on console and account routes.
	Session identity.Session

	router *Router
	needs  identity.Permission
	inJSON bool
	// refusal is the code of the fault that it was answered with.
	refusal fault.Code
}

func (c *Call) signIn() (err error) {
	c.Session, err = c.router.Auth.Session(c.UserContext(), c.Cookies(SessionCookie))
	return err
}

// Lang is the caller's language: by ?lang=, then their choice, then their browser's.
func (c *Call) Lang() i18n.Lang {
	return i18n.Match(c.Query("lang"), c.Cookies(LanguageCookie), c.Get(fiber.HeaderAcceptLanguage))
}

// T translates key into the caller's language.
func (c *Call) T(key string, args ...any) string { return c.Lang().T(key, args...) }

// Participant is whom an API call is for, or nobody when the header is absent.
func (c *Call) Participant() (identity.Participant, error) {
	id := c.Get(ParticipantHeader)
	if id == "" {
		return identity.Participant{}, nil
	}
	return identity.HostParticipant(id)
}

// RequiredParticipant is Participant for a call that makes no sense without one.
func (c *Call) RequiredParticipant() (identity.Participant, error) {
	return identity.HostParticipant(c.Get(ParticipantHeader))
}

// The headers by which a page names its device, and a host its participant's device and network address.
const (
	DeviceHeader  = "Device-Id"
	AddressHeader = "Participant-Address"
)

// PlayOrigin is where a play or a grab comes from. Only a key is believed about the address.
func (c *Call) PlayOrigin() step.Origin {
	const maxBytes = 128
	device, address := c.Get(DeviceHeader), c.Get(AddressHeader)
	if c.Actor.Kind != "key" {
		address = c.Address()
	}
	return step.Origin{Device: device[:min(len(device), maxBytes)], Address: address[:min(len(address), maxBytes)]}
}

// Input reads the body, a JSON value or a posted form, as a tree. No body is an empty map.
func (c *Call) Input() (*doc.Node, error) {
	body := c.BodyRaw()
	if len(body) == 0 {
		return doc.NewMap(), nil
	}
	switch kind, _, _ := mime.ParseMediaType(c.Get(fiber.HeaderContentType)); {
	case kind == fiber.MIMEMultipartForm:
		form, err := c.MultipartForm()
		if err != nil {
			return nil, fault.New(fault.Invalid, "route.badMultipart").Because(err)
		}
		return doc.FromForm(func(yield func(string, string) bool) {
			for name, values := range form.Value {
				if !yield(name, values[len(values)-1]) {
					return
				}
			}
		})
	// curl labels every body as a form unless it is told otherwise.
	case kind == fiber.MIMEApplicationForm && body[0] != '{':
		return doc.FromForm(asStrings(c.Request().PostArgs().All()))
	}
	return doc.ParseJSON(body)
}

// QueryInput reads the query string as a tree, and is nil when there is none.
func (c *Call) QueryInput() (*doc.Node, error) {
	if len(c.Request().URI().QueryString()) == 0 {
		return nil, nil
	}
	return doc.FromForm(asStrings(c.Request().URI().QueryArgs().All()))
}

func asStrings(pairs iter.Seq2[[]byte, []byte]) iter.Seq2[string, string] {
	return func(yield func(string, string) bool) {
		for name, value := range pairs {
			if !yield(string(name), string(value)) {
				return
			}
		}
	}
}

// Href prefixes a console path, such as "/campaigns", with the actor's workspace.
func (c *Call) Href(path string) string { return workspaceHref(c.Actor.Workspace) + path }

func workspaceHref(workspace identity.Workspace) string { return "/w/" + workspace.Slug }

// LocalPath returns path if it leads to this site, and otherwise "/". Use it on any "next" parameter.
func LocalPath(path string) string {
	if _, err := url.ParseRequestURI(path); err != nil || !strings.HasPrefix(path, "/") ||
		strings.HasPrefix(path, "//") || strings.Contains(path, `\`) {
		return "/"
	}
	return path
}
