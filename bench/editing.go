package main

import (
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/input"

	"waggle/internal/testenv/browser"
)

const editRounds = 20

// timeNextEdit leaves a promise of the milliseconds from the next key to the frame that shows the server's drawing.
const timeNextEdit = `() => {
	window.shown = new Promise((resolve) => {
		const time = ({ timeStamp }) => {
			for (const type of ["keydown", "input"]) removeEventListener(type, time, true);
			const watcher = new MutationObserver((changes) => {
				if (!changes.some(({ addedNodes }) => [...addedNodes].some((node) => node.dataset?.block))) return;
				watcher.disconnect();
				requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)));
			});
			watcher.observe(document.querySelector("iframe").contentDocument.body, { childList: true, subtree: true });
		};
		for (const type of ["keydown", "input"]) addEventListener(type, time, true);
	});
}`

// editDelay edits the middle of a page of 100 blocks. Each edit is committed to MariaDB before it is drawn.
func editDelay(l *lab) (figures []figure, err error) {
	n, err := l.sharedNode()
	if err != nil {
		return nil, err
	}
	defer n.Close()
	part := "{kind: section, blocks: [{kind: heading, text: Part}, {kind: prizeShowcase, pool: wheel}, {kind: richText, text: <p>Terms</p>}, {kind: button, label: Go}]},"
	if err := n.putPage("[" + strings.Repeat(part, 20) + "]"); err != nil {
		return nil, err
	}
	chromium, stop, err := browser.Launch()
	if stop != nil {
		defer stop()
	}
	if err != nil {
		return nil, err
	}
	err = rod.Try(func() {
		tab := openBuilder(chromium, n)
		press := func(keys ...input.Key) func() { return func() { tab.KeyActions().Press(keys...).MustDo() } }
		for _, edit := range []struct {
			what, focus string
			do          func()
		}{
			{"Typing shows on a page of 100 blocks, at the 95th percentile", ".inspector [name=text]", func() { tab.MustInsertText("a") }},
			{"  moving a block", ".outline [aria-current]", press(input.AltLeft, input.ArrowDown)},
			{"  duplicating a block", ".outline [aria-current]", press(input.ControlLeft, input.KeyD)},
		} {
			var delays []float64
			for range editRounds {
				tab.MustElement(".inspector:not([inert]) form")
				tab.MustElement(edit.focus).MustFocus()
				time.Sleep(100 * time.Millisecond)
				tab.MustEval(timeNextEdit)
				edit.do()
				delays = append(delays, tab.MustEval(`() => shown`).Num())
			}
			slices.Sort(delays)
			figures = append(figures, under(edit.what, delays[editRounds*95/100-1], 100, "ms"))
		}
	})
	return figures, errors.Unwrap(err)
}

// openBuilder makes the first admin, and selects the heading in the middle of the page.
func openBuilder(chromium *rod.Browser, n node) *rod.Page {
	tab := chromium.MustPage(joinLink.FindString(n.Stdout())).Timeout(2 * time.Minute)
	tab.MustSetViewport(1440, 900, 1, false).MustWaitLoad()
	tab.MustEval(`async () => {
		await fetch("", { method: "POST", body: new URLSearchParams({ name: "Bench", email: "bench@example.com", password: "a long enough password" }) });
	}`)
	tab.MustNavigate(n.URL + "/w/main/campaigns/bench/pages/home").MustElement(".builder[aria-busy=false]")
	tab.MustElement("[data-tab=outline]").MustClick()
	tab.MustElements(".outline [data-kind=heading] > button")[10].MustClick()
	return tab
}
