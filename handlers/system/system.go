// Package system owns the routes that belong to no area: health, assets, language, jobs and the API's description.
package system

import (
	"context"
	"strconv"
	"sync"
	"time"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/gofiber/fiber/v2"
	"github.com/gofiber/fiber/v2/middleware/adaptor"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"waggle/handlers/route"
	"waggle/internal/db"
	"waggle/internal/fault"
	"waggle/internal/hot"
	"waggle/internal/i18n"
	"waggle/internal/job"
	"waggle/models/identity"
	"waggle/models/rehearsal"
)

const (
	readyTimeout     = 2 * time.Second
	languageLifetime = 365 * 24 * time.Hour
)

// Handlers are the system routes.
type Handlers struct {
	Store      *db.DB
	Hot        *hot.Store
	Jobs       *job.Runner
	Rehearsals *rehearsal.Rehearsals
	Metrics    func(context.Context, identity.Workspace) prometheus.Gatherer
	Version    string
}

// Mount registers the routes.
func (h Handlers) Mount(r *route.Router) {
	describe := sync.OnceValues(func() (*openapi3.T, error) { return r.OpenAPI(h.Version) })
	r.Public(fiber.MethodGet, "/healthz", func(c *route.Call) error { return c.SendString("ok\n") })
	r.Public(fiber.MethodGet, "/readyz", h.ready)
	r.Keyed(fiber.MethodGet, "/metrics", identity.ViewMetrics, func(c *route.Call) error {
		return adaptor.HTTPHandler(promhttp.HandlerFor(h.Metrics(c.UserContext(), c.Actor.Workspace), promhttp.HandlerOpts{DisableCompression: true}))(c.Ctx)
	})
	r.Public(fiber.MethodGet, "/static/:version/*", newAssets().serve)
	r.Public(fiber.MethodGet, "/language", chooseLanguage)
	r.Public(fiber.MethodGet, route.APIPrefix+"/openapi.json", func(c *route.Call) error {
		document, err := describe()
		if err != nil {
			return err
		}
		return c.JSON(document)
	})
	r.API(fiber.MethodGet, "/jobs/:job", identity.ViewCampaigns, h.job, route.Operation{
		ID: "getJob", Tag: "Jobs", Summary: "See how far long work has come", Answer: jobAnswer{},
	})
}

// ready is 200 when plays can be taken. They need SQL. They go on without Redis, whose loss is only reported.
func (h Handlers) ready(c *route.Call) error {
	ctx, cancel := context.WithTimeout(c.UserContext(), readyTimeout)
	defer cancel()
	report := map[string]string{"database": "ok", "hotStore": "ok"}
	if h.Hot.Ping(ctx) != nil {
		report["hotStore"] = "unreachable"
	}
	if h.Store.Ping(ctx) != nil {
		report["database"] = "unreachable"
		c.Status(fiber.StatusServiceUnavailable)
	}
	return c.JSON(report)
}

func chooseLanguage(c *route.Call) error {
	c.SetCookie(route.LanguageCookie, string(c.Lang()), "/", languageLifetime)
	return c.Redirect(route.LocalPath(c.Query("next")), fiber.StatusSeeOther)
}

// jobAnswer has a report when the job is a rehearsal that has finished.
type jobAnswer struct {
	job.Status
	Prizes []*rehearsal.Prize `json:"prizes,omitzero"`
	Report *rehearsal.Report  `json:"report,omitempty"`
}

func (h Handlers) job(c *route.Call) error {
	id, err := strconv.ParseInt(c.Params("job"), 10, 64)
	if err != nil {
		return fault.Of(fault.NotFound)
	}
	status, err := h.Jobs.Get(i18n.With(c.UserContext(), c.Lang()), c.Actor.Workspace.ID, id)
	if err != nil {
		return err
	}
	rehearsed, err := h.Rehearsals.OfJob(c.UserContext(), id)
	if err != nil && !fault.Is(err, fault.NotFound) {
		return err
	}
	answer := jobAnswer{Status: status, Report: rehearsed.Report}
	if answer.Report != nil {
		answer.Prizes = answer.Report.Prizes
	}
	return c.JSON(answer)
}
