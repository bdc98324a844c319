// Package hosting owns the routes that set where a workspace's pages are opened, and the files by which a domain is checked.
package hosting

import (
	"net/http"
	"strings"

	screens "waggle/components/hosting"
	"waggle/handlers/route"
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/models/hosting"
	"waggle/models/identity"
	"waggle/models/notify"
)

const manage = identity.ManageWorkspace

// Handlers are the routes.
type Handlers struct {
	Sites      *hosting.Sites
	Workspaces *identity.Workspaces
	Notices    *notify.Notices
}

// Mount registers the routes.
func (h Handlers) Mount(r *route.Router) {
	r.Public(http.MethodGet, hosting.TestPath+":key", h.testPage)
	r.Public(http.MethodGet, "/MP_verify_:code.txt", h.verifyFile)
	h.mountConsole(r)
	h.mountAPI(r)
}

// A change reads the request and stores it. Typed is what was sent, for showing a form again.
type change func(c *route.Call) (typed *doc.Node, err error)

func storing[T, S any](schema field.Typed[T], store func(*route.Call, T) (S, error)) change {
	return func(c *route.Call) (*doc.Node, error) {
		settings, typed, err := route.Read(c, schema)
		if err == nil {
			_, err = store(c, settings)
		}
		return typed, err
	}
}

func (h Handlers) claim() change {
	return storing(screens.DomainSchema(), func(c *route.Call, settings hosting.DomainSettings) (hosting.Site, error) {
		return h.Sites.Claim(c.UserContext(), c.Actor, c.Origin(), settings)
	})
}

func (h Handlers) verify(c *route.Call) (*doc.Node, error) {
	_, err := h.Sites.Verify(c.UserContext(), c.Actor, c.Origin())
	return nil, err
}

func (h Handlers) release(c *route.Call) (*doc.Node, error) {
	return nil, h.Sites.Release(c.UserContext(), c.Actor)
}

func (h Handlers) saveEmbedding() change {
	return storing(screens.EmbeddingSchema(), func(c *route.Call, settings hosting.Embedding) (hosting.Site, error) {
		return h.Sites.SaveEmbedding(c.UserContext(), c.Actor, settings)
	})
}

func (h Handlers) saveAccount() change {
	return storing(screens.AccountSchema(), func(c *route.Call, account notify.Account) (notify.Channel, error) {
		return h.Notices.SaveAccount(c.UserContext(), c.Actor, c.Origin(), account)
	})
}

func (h Handlers) saveWeChat() change {
	return storing(screens.WeChatSchema(), func(c *route.Call, settings hosting.WeChat) (hosting.Site, error) {
		if settings.Scope() != "" || settings.ShareCard {
			if _, err := h.Notices.OfficialAccount(c.UserContext(), c.Actor.Workspace.ID); fault.Is(err, fault.NotFound) {
				return hosting.Site{}, fault.New(fault.Conflict, "hosting.error.noAccount")
			} else if err != nil {
				return hosting.Site{}, err
			}
		}
		return h.Sites.SaveWeChat(c.UserContext(), c.Actor, settings)
	})
}

// testPage is opened by staff and not fetched by the server, which often cannot reach its own public side.
func (h Handlers) testPage(c *route.Call) error {
	domain := c.Domain()
	if domain == nil {
		c.Status(http.StatusMisdirectedRequest)
		return c.Show(screens.TestLost(string(c.Request().Host())))
	}
	if err := h.Sites.Reached(c.UserContext(), domain, c.Params("key")); err != nil {
		return err
	}
	return c.Show(screens.TestPassed(domain.Name()))
}

// verifyFile lets an official account claim the host. Only the first workspace may do that with the console's.
func (h Handlers) verifyFile(c *route.Call) error {
	site := c.Domain()
	if site == nil {
		first, err := h.Workspaces.Cached(c.UserContext(), identity.MainWorkspace)
		if err != nil {
			return err
		}
		site = c.Site(first)
	}
	if strings.TrimPrefix(c.Path(), "/") != site.WeChat.VerifyFile {
		return fault.Of(fault.NotFound)
	}
	return c.Type("txt", "utf-8").SendString(site.WeChat.VerifyText)
}
