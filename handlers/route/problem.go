package route

import (
	"encoding/json"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/gofiber/fiber/v2"

	"waggle/components/ui"
	"waggle/internal/db"
	"waggle/internal/fault"
	"waggle/internal/i18n"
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
	if plain, ok := err.(*fault.Error); ok && c.inJSON && c.Method() == fiber.MethodPost && isStock(plain) { //nolint:errorlint // a wrapped one may stand among others
		c.refusal = plain.Code
		return c.sendStock(plain)
	}
	err = fromFiber(err)
	if fault.Is(err, fault.Internal) && db.IsUnavailable(err) {
		err = fault.Of(fault.Overloaded).Because(err)
	}
	faults := fault.All(err)
	first := faults[0]
	status := Status(first.Code)
	if c.refusal = first.Code; first.Sequel != "" {
		if c.isNavigating() {
			return c.Done(c.Href(first.Sequel), "")
		}
		c.Location(APIPrefix + first.Sequel)
	}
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
	if c.isNavigating() {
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

func (c *Call) isNavigating() bool {
	return !c.inJSON && !strings.HasPrefix(c.Path(), APIPrefix) && strings.Contains(c.Get(fiber.HeaderAccept), fiber.MIMETextHTML)
}

// isStock is true of a refusal whose words are the same for everyone.
func isStock(e *fault.Error) bool {
	return e.Code != fault.Internal && e.Field == "" && e.Line == 0 && len(e.Message.Args) == 0
}

type stockKey struct {
	code    fault.Code
	message string
	lang    i18n.Lang
}

// sendStock encodes each such refusal once, since a crowd gets the same one.
func (c *Call) sendStock(e *fault.Error) error {
	status, key := Status(e.Code), stockKey{e.Code, e.Message.Key, c.Lang()}
	kept, _ := c.router.stock.Load(key)
	body, known := kept.([]byte)
	if !known {
		var err error
		if body, err = json.Marshal(Problem{Title: http.StatusText(status), Status: status, Code: e.Code, Detail: e.Detail(key.lang)}); err != nil {
			return err
		}
		c.router.stock.Store(key, body)
	}
	c.Status(status).Response().Header.SetContentType(problemType)
	c.setRetryAfter(e)
	return c.Send(body)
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
