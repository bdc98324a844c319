package route

import (
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/gofiber/fiber/v2"

	"waggle/components/ui"
	"waggle/internal/db"
	"waggle/internal/fault"
)

const problemType = "application/problem+json"

// Problem is an error as the API reports it.
type Problem struct {
	Title  string     `json:"title"`
	Status int        `json:"status"`
	Code   fault.Code `json:"code"`
	Detail string     `json:"detail"`
	// Errors has one entry for each field at fault.
	Errors []FieldProblem `json:"errors,omitempty"`
}

// FieldProblem is what is wrong with one field.
type FieldProblem struct {
	Field   string `json:"field,omitempty"`
	Line    int    `json:"line,omitempty"`
	Message string `json:"message"`
}

// Status is the HTTP status of a fault.
func Status(code fault.Code) int {
	switch code {
	case fault.NotSignedIn:
		return fiber.StatusUnauthorized
	case fault.Forbidden:
		return fiber.StatusForbidden
	case fault.NotFound:
		return fiber.StatusNotFound
	case fault.TooLarge:
		return fiber.StatusRequestEntityTooLarge
	case fault.Invalid, fault.KeyReused:
		return fiber.StatusUnprocessableEntity
	case fault.RateLimited, fault.Busy:
		return fiber.StatusTooManyRequests
	case fault.Overloaded:
		return fiber.StatusServiceUnavailable
	default:
		if code.IsRefusal() {
			return fiber.StatusConflict
		}
		return fiber.StatusInternalServerError
	}
}

// AnswersInJSON makes this call's error a Problem, whatever the caller accepts.
func (c *Call) AnswersInJSON() { c.inJSON = true }

// fail is the one place where an error becomes an answer: a screen for a browser
// that is navigating, and a Problem for everything else.
func (c *Call) fail(err error) error {
	err = fromFiber(err)
	if fault.Is(err, fault.Internal) && db.IsUnavailable(err) {
		err = fault.Of(fault.Overloaded).Because(err)
	}
	faults := fault.All(err)
	first := faults[0]
	status := Status(first.Code)
	if first.Code == fault.Internal {
		// The route's pattern is logged, not its path, which may hold a one-time token.
		c.router.Log.Error("a request failed", "method", c.Method(), "route", c.Route().Path, "error", err)
	}
	c.Response().ResetBody()
	if c.Status(status); c.Method() != fiber.MethodPost { // no cache keeps a POST's answer, and a crowd's refusals are POSTs
		c.Response().Header.Del(fiber.HeaderETag)
		c.Response().Header.Del(fiber.HeaderContentEncoding)
		c.Set(fiber.HeaderCacheControl, "no-store")
	}
	c.setRetryAfter(first)
	lang := c.Lang()
	if !c.inJSON && !strings.HasPrefix(c.Path(), APIPrefix) && strings.Contains(c.Get(fiber.HeaderAccept), fiber.MIMETextHTML) {
		if first.Code == fault.NotSignedIn {
			return c.Redirect("/sign-in?next="+url.QueryEscape(c.returnPath()), fiber.StatusSeeOther)
		}
		return c.Show(ui.ErrorPage(status, fault.Explain(err, lang)))
	}
	problem := Problem{Title: http.StatusText(status), Status: status, Code: first.Code, Detail: fault.Explain(err, lang)}
	for _, each := range faults {
		if each.Field != "" || each.Line > 0 {
			problem.Errors = append(problem.Errors, FieldProblem{each.Field, each.Line, each.Message.In(lang)})
		}
	}
	return c.JSON(problem, problemType)
}

// returnPath is where to go after signing in: this screen, or the one that posted this form.
func (c *Call) returnPath() string {
	if c.Method() == fiber.MethodGet {
		return string(c.Request().URI().RequestURI())
	}
	return LocalPath(strings.TrimPrefix(c.Get(fiber.HeaderReferer), c.Origin()))
}

func (c *Call) setRetryAfter(refusal *fault.Error) {
	if refusal.Code.IsTransient() {
		c.Set(fiber.HeaderRetryAfter, strconv.Itoa(int(max(1, (refusal.RetryAfter+time.Second-1)/time.Second))))
	}
}
