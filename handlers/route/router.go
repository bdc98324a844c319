// Package route owns what every area's handlers use: permissions, the current actor,
// errors, rendering and the OpenAPI document.
package route

import (
	"context"
	"log/slog"
	"net/netip"
	"net/url"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/gofiber/fiber/v2"

	"waggle/components/ui"
	"waggle/internal/fault"
	"waggle/models/hosting"
	"waggle/models/identity"
)

// APIPrefix starts every API route.
const APIPrefix = "/api/v1"

// Handler answers one request.
type Handler func(c *Call) error

// Access says who can reach a route.
type Access string

// The kinds of route.
const (
	// ConsoleAccess needs a member of the workspace in the path, with the permission.
	ConsoleAccess Access = "console"
	// AccountAccess needs a signed-in member of staff.
	AccountAccess Access = "account"
	// KeyAccess needs an API key with the permission.
	KeyAccess Access = "key"
	// PublicAccess needs nothing.
	PublicAccess Access = "public"
)

// Route is one registered route. Tests walk them all.
type Route struct {
	Method, Path string
	Access       Access
	Needs        identity.Permission
	// Operation describes an API route.
	Operation *Operation
}

// Auth finds out who is calling. Both return a NotSignedIn fault for nobody.
type Auth struct {
	// Session reads the value of the SessionCookie.
	Session func(ctx context.Context, token string) (identity.Session, error)
	// Key reads a bearer token.
	Key func(ctx context.Context, token string) (identity.Actor, error)
}

// StillMay is for a socket, which outlives the request that was checked. It is true when it cannot tell.
func (a Auth) StillMay(ctx context.Context, token string, workspace identity.Workspace, needs identity.Permission) bool {
	session, err := a.Session(ctx, token)
	if err != nil {
		return !fault.Is(err, fault.NotSignedIn)
	}
	membership, member := session.In(workspace.Slug)
	return member && session.As(membership).Can(needs)
}

// Config is what a Router needs to know about its surroundings.
type Config struct {
	Auth Auth
	// PublicURL is the address at which people reach Waggle, or nil to follow each request.
	PublicURL *url.URL
	// Proxies are the only peers whose X-Forwarded headers count.
	Proxies []netip.Prefix
	Log     *slog.Logger
	// Observe, if set, is asked for each route's Observer, which may be nil.
	Observe func(Route) Observer
}

// Observer hears of an answer. The code is empty unless it was a refusal.
type Observer func(c *Call, refusal fault.Code, took time.Duration)

// Router registers routes, each with its permission.
type Router struct {
	Config
	app    *fiber.App
	routes []Route
	nav    []navEntry
	sites  *hosting.Sites
	// stock has encoded problems, by stockKey.
	stock sync.Map
}

type navEntry struct {
	item  ui.NavItem
	needs identity.Permission
}

// New makes the Fiber app and its router.
func New(config Config) *Router {
	router := &Router{Config: config}
	router.app = newApp(router)
	return router
}

// App is the Fiber app that serves the routes.
func (r *Router) App() *fiber.App { return r.app }

// Routes lists what has been registered.
func (r *Router) Routes() []Route { return r.routes }

// Nav adds an entry to the sidebar of those who have the permission.
// Its Href is a console path, and is empty for the home screen.
func (r *Router) Nav(item ui.NavItem, needs identity.Permission) {
	groups := []string{"", "nav.people", "nav.commerce", "nav.finance", "workspace.group"}
	r.nav = append(r.nav, navEntry{item, needs})
	slices.SortStableFunc(r.nav, func(a, b navEntry) int {
		return slices.Index(groups, a.item.Group) - slices.Index(groups, b.item.Group)
	})
}

// Console adds a route below /w/:workspace.
func (r *Router) Console(method, path string, needs identity.Permission, handle Handler) {
	r.add(Route{Method: method, Path: "/w/:workspace" + path, Access: ConsoleAccess, Needs: needs}, func(c *Call) error {
		if err := c.signIn(); err != nil {
			return err
		}
		membership, member := c.Session.In(c.Params("workspace"))
		if !member { // the same answer as for a workspace that does not exist
			return fault.Of(fault.NotFound)
		}
		if c.Actor = c.Session.As(membership); !c.Actor.Can(needs) {
			// Signing in leads to the home screen, which a partner does not have.
			if path == "" && strings.Contains(c.Get(fiber.HeaderAccept), fiber.MIMETextHTML) {
				if nav := c.frame().Nav; len(nav) > 0 {
					return c.Redirect(nav[0].Href, fiber.StatusSeeOther)
				}
			}
			return fault.Of(fault.Forbidden)
		}
		return handle(c)
	})
}

// Account adds a route for any signed-in member of staff, outside all workspaces.
func (r *Router) Account(method, path string, handle Handler) {
	r.add(Route{Method: method, Path: path, Access: AccountAccess}, func(c *Call) error {
		if err := c.signIn(); err != nil {
			return err
		}
		return handle(c)
	})
}

// Public adds a route for anyone.
func (r *Router) Public(method, path string, handle Handler) {
	r.add(Route{Method: method, Path: path, Access: PublicAccess}, handle)
}

// API adds a route below APIPrefix for API keys, and describes it in the OpenAPI document.
func (r *Router) API(method, path string, needs identity.Permission, handle Handler, operation Operation) {
	r.keyed(Route{Method: method, Path: APIPrefix + path, Needs: needs, Operation: &operation}, handle)
}

// Keyed adds a route for API keys outside the API, such as /metrics.
func (r *Router) Keyed(method, path string, needs identity.Permission, handle Handler) {
	r.keyed(Route{Method: method, Path: path, Needs: needs}, handle)
}

func (r *Router) keyed(route Route, handle Handler) {
	route.Access = KeyAccess
	r.add(route, func(c *Call) (err error) {
		c.AnswersInJSON()
		scheme, token, _ := strings.Cut(c.Get(fiber.HeaderAuthorization), " ")
		if !strings.EqualFold(scheme, "Bearer") || token == "" {
			return fault.New(fault.NotSignedIn, "route.noKey")
		}
		if c.Actor, err = r.Auth.Key(c.UserContext(), token); err != nil {
			return err
		}
		if !c.Actor.Can(route.Needs) {
			return fault.New(fault.Forbidden, "route.noScope", "scope", string(route.Needs))
		}
		return handle(c)
	})
}

func (r *Router) add(route Route, handle Handler) {
	r.routes = append(r.routes, route)
	var observe Observer
	if r.Observe != nil {
		observe = r.Observe(route)
	}
	serve := func(ctx *fiber.Ctx) error {
		c := &Call{Ctx: ctx, router: r, needs: route.Needs}
		if observe != nil {
			defer func() { observe(c, c.refusal, time.Since(ctx.Context().Time())) }()
		}
		err := c.guard(route)
		if err == nil {
			err = handle(c)
		}
		if err != nil {
			return c.fail(err)
		}
		return nil
	}
	r.app.Add(route.Method, route.Path, serve)
	if route.Method == fiber.MethodGet {
		r.app.Head(route.Path, serve)
	}
}
