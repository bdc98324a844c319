package browser

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/go-rod/rod/lib/proto"

	"waggle/internal/testenv"
	"waggle/internal/testenv/service"
)

// watch collects the page's errors, and reports them when the test ends.
func (p *Page) watch() {
	const lastWord = "the test has ended"
	tab, stop := p.Rod.WithCancel()
	listen := tab.EachEvent(
		func(event *proto.RuntimeConsoleAPICalled) (done bool) {
			var words []string
			for _, arg := range event.Args {
				words = append(words, describe(arg))
			}
			if event.Type == proto.RuntimeConsoleAPICalledTypeError || event.Type == proto.RuntimeConsoleAPICalledTypeAssert {
				p.note("console error: " + strings.Join(words, " "))
			}
			return slices.Contains(words, lastWord)
		},
		func(event *proto.RuntimeExceptionThrown) {
			p.note(event.ExceptionDetails.Text + " " + describe(event.ExceptionDetails.Exception))
		},
		func(event *proto.LogEntryAdded) {
			if isProblem(event.Entry) {
				p.note(event.Entry.Text + " " + event.Entry.URL)
			}
		},
	)
	finished := make(chan struct{})
	go func() {
		defer close(finished)
		listen()
	}()
	p.t.Cleanup(func() {
		defer stop()
		if p.t.Failed() {
			_ = p.screenshot("failed-"+strings.ReplaceAll(p.t.Name(), "/", "-"), false)
		}
		// Events arrive in order, so every earlier one is in once this one is.
		if p.eval(nil, `(word) => console.debug(word)`, lastWord) != nil {
			stop()
		}
		<-finished
		for _, problem := range p.problems {
			if !slices.ContainsFunc(p.expected, func(words string) bool { return strings.Contains(problem, words) }) {
				p.t.Errorf("in the browser: %s", problem)
			}
		}
	})
}

// isProblem lets refusals and lost connections pass, as tests cause them on purpose,
// but not a server error or a missing asset.
func isProblem(entry *proto.LogLogEntry) bool {
	if entry.Level != proto.LogLogEntryLevelError {
		return false
	}
	return entry.Source != proto.LogLogEntrySourceNetwork ||
		strings.Contains(entry.Text, "status of 500") ||
		strings.Contains(entry.Text, "status of 404") && strings.Contains(entry.URL, "/static/")
}

func describe(value *proto.RuntimeRemoteObject) string {
	switch {
	case value == nil:
		return ""
	case value.Description != "":
		return value.Description
	}
	return value.Value.String()
}

func (p *Page) note(problem string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.problems = append(p.problems, problem)
}

// AllowError keeps browser errors that hold these words from failing the test.
func (p *Page) AllowError(words string) { p.expected = append(p.expected, words) }

// Screenshot saves the viewport as name.png in the folder named by WAGGLE_SCREENSHOTS, if that is set.
func (p *Page) Screenshot(name string) {
	p.t.Helper()
	p.must(p.screenshot(name, false))
}

// FullScreenshot is Screenshot for the whole length of the page.
func (p *Page) FullScreenshot(name string) {
	p.t.Helper()
	p.must(p.screenshot(name, true))
}

func (p *Page) screenshot(name string, whole bool) error {
	folder := os.Getenv("WAGGLE_SCREENSHOTS")
	if folder == "" {
		return nil
	}
	if err := p.eval(nil, settle); err != nil {
		return err
	}
	image, err := p.Rod.Timeout(patience).Screenshot(whole, nil)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(folder, 0o750); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(folder, name+".png"), image, 0o600)
}

// settle waits for fonts and short animations: text that is fading in has the wrong contrast.
const settle = `() => Promise.allSettled([document.fonts.ready, ...document.getAnimations()
	.filter((each) => each.playState === "running" && each.effect.getComputedTiming().endTime <= 2000)
	.map((each) => each.finished)]).then(() => {})`

// CheckAccessibility fails the test for each breach of WCAG 2.2 A or AA that axe-core finds
// in the top document. Without axe-core it skips the rest of the test. Naming rules runs only those.
// The console's sidebar, which is the same on every screen, is checked once for each page.
func (p *Page) CheckAccessibility(rules ...string) {
	p.t.Helper()
	root, err := service.Root()
	p.must(err)
	axe, err := os.ReadFile(filepath.Join(root, "node_modules", "axe-core", "axe.min.js"))
	if os.IsNotExist(err) {
		testenv.Skip(p.t, "axe-core is not installed (install Node.js, then run npm ci)")
	}
	p.must(err)
	p.Eval(nil, settle)
	p.Eval(nil, "() => { if (!window.axe) {"+string(axe)+"\n} }")
	var breaches []string
	p.Eval(&breaches, `async (rules, exclude) => {
		const runOnly = rules ?? ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
		// A sticky bar covers whatever happens to be at the window's edge, and scrolling uncovers it.
		const bars = [...document.querySelectorAll(".save-bar")];
		for (const bar of bars) bar.style.position = "static";
		const { violations } = await axe.run({ exclude }, { runOnly, iframes: false, preload: false, resultTypes: ["violations"] });
		for (const bar of bars) bar.style.position = "";
		return violations.flatMap(({ id, nodes }) => nodes.map((node) => [id, node.html, node.failureSummary].join("\n")));
	}`, rules, append([]string{}, p.checked...))
	if p.Count(".sidebar") > 0 && len(rules) == 0 {
		p.checked = []string{".sidebar"}
	}
	for _, breach := range breaches {
		p.t.Errorf("%s is not accessible: %s", p.URL(), breach)
	}
}
