package browser

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/proto"

	"waggle/internal/testenv"
)

// locator is an object of functions that find and measure elements inside the page.
//
//go:embed locator.js
var locator string

// Page is one tab.
type Page struct {
	// Rod is the driver's own page, for whatever is not offered here.
	Rod     *rod.Page
	t       testing.TB
	options Options
	// checked has the selectors that CheckAccessibility need not look into again.
	checked []string

	mu       sync.Mutex
	problems []string
	expected []string
	frames   []proto.TargetTargetID
}

func (p *Page) must(err error) {
	p.t.Helper()
	testenv.Require(p.t, err)
}

// Open goes to url and waits for the page to load.
func (p *Page) Open(url string) {
	p.t.Helper()
	p.Loads(func() { p.must(p.Rod.Timeout(patience).Navigate(url)) })
}

// Reload loads the page again.
func (p *Page) Reload() {
	p.t.Helper()
	p.Loads(func() { p.must(proto.PageReload{}.Call(p.Rod.Timeout(patience))) })
}

// Loads runs action, such as a click on a link, and waits until another document has loaded.
func (p *Page) Loads(action func()) {
	p.t.Helper()
	p.Eval(nil, `() => { document.leftByTest = true }`)
	action()
	p.WaitFor(`() => !document.leftByTest && document.readyState === "complete"`)
}

// URL is the page's address.
func (p *Page) URL() (url string) {
	p.t.Helper()
	p.Eval(&url, `() => location.href`)
	return url
}

// Eval calls a JavaScript function, awaits its result, and decodes it into result unless that is nil.
func (p *Page) Eval(result any, function string, args ...any) {
	p.t.Helper()
	p.must(p.eval(result, function, args...))
}

func (p *Page) eval(result any, function string, args ...any) error {
	tab := p.Rod.Timeout(patience)
	defer tab.CancelTimeout()
	value, err := tab.Eval(function, args...)
	if err != nil || result == nil {
		return err
	}
	return json.Unmarshal([]byte(value.Value.JSON("", "")), result)
}

// WaitFor waits until a JavaScript function gives something truthy.
func (p *Page) WaitFor(function string, args ...any) {
	p.t.Helper()
	p.retry(func() error {
		return p.eval(nil, `async (...args) => { if (!await (`+function+`)(...args)) throw "still false" }`, args...)
	}, function)
}

// retry also rides out a navigation that begins in mid-step.
func (p *Page) retry(step func() error, what string) {
	p.t.Helper()
	deadline := time.Now().Add(patience)
	for err := step(); err != nil; err = step() {
		if time.Now().After(deadline) {
			p.t.Fatalf("%s: %v", what, err)
		}
		time.Sleep(20 * time.Millisecond)
	}
}

func locate(method string) string {
	return fmt.Sprintf("(...args) => { %s\nreturn %s(...args) }", locator, method)
}

// ask calls one of the locator's functions until it stops throwing.
func (p *Page) ask(result any, method, selector string, args ...any) {
	p.t.Helper()
	p.retry(func() error { return p.eval(result, locate(method), append([]any{selector}, args...)...) }, selector)
}

// Wait waits until selector matches.
func (p *Page) Wait(selector string) {
	p.t.Helper()
	p.ask(nil, "textOf", selector)
}

// WaitGone waits until selector matches nothing.
func (p *Page) WaitGone(selector string) {
	p.t.Helper()
	p.ask(nil, "requireGone", selector)
}

// Text is the text of the first match, or its value if it is a form control.
func (p *Page) Text(selector string) (text string) {
	p.t.Helper()
	p.ask(&text, "textOf", selector)
	return strings.TrimSpace(text)
}

// Attributes gives the named attribute of each match. It does not wait for one.
func (p *Page) Attributes(selector, name string) (values []string) {
	p.t.Helper()
	p.ask(&values, "attributesOf", selector, name)
	return values
}

// Count is the number of matches. It does not wait for one.
func (p *Page) Count(selector string) int {
	p.t.Helper()
	return len(p.Attributes(selector, "id"))
}

// Upload chooses files in a file input, which may be hidden.
func (p *Page) Upload(selector string, paths ...string) {
	p.t.Helper()
	p.retry(func() error {
		input, err := p.Rod.Timeout(patience).ElementByJS(rod.Eval(locate("firstEvenIfHidden"), selector))
		if err != nil {
			return err
		}
		return input.SetFiles(paths)
	}, selector)
}
