package browser

import (
	"errors"
	"slices"
	"strings"

	"github.com/go-rod/rod/lib/proto"
)

// Frame is a page inside another site's. Chromium runs it apart, out of the reach of " >>> ".
// Of its input methods, only Click works.
type Frame struct {
	*Page
	outer   *Page
	element string
}

// Frame waits for the frame whose address starts with prefix. Element is its selector in this page.
// Each call takes a frame that none took before, since one that has been removed is listed for a moment longer.
func (p *Page) Frame(element, prefix string) Frame {
	p.t.Helper()
	frame := Frame{&Page{t: p.t, options: p.options}, p, element}
	chromium := p.Rod.Browser()
	p.retry(func() error {
		all, err := proto.TargetGetTargets{}.Call(chromium)
		if err != nil {
			return err
		}
		for _, target := range all.TargetInfos {
			isNew := target.Type == "iframe" && !slices.Contains(p.frames, target.TargetID)
			if isNew && target.BrowserContextID == chromium.BrowserContextID && strings.HasPrefix(target.URL, prefix) {
				p.frames = append(p.frames, target.TargetID)
				frame.Rod, err = chromium.PageFromTarget(target.TargetID)
				return err
			}
		}
		return errors.New("no such frame")
	}, prefix)
	return frame
}

// OnScreen is where the first match is in the outer page's viewport. It scrolls nothing.
func (f Frame) OnScreen(selector string) Box {
	f.t.Helper()
	var inner, outer Box
	f.ask(&inner, "restingBox", selector)
	f.outer.ask(&outer, "restingBox", f.element)
	inner.X, inner.Y = inner.X+outer.X, inner.Y+outer.Y
	return inner
}

// Click clicks the middle of the first match.
func (f Frame) Click(selector string) {
	f.t.Helper()
	f.ask(nil, "boxOf", selector, true)
	f.outer.ClickAt(f.OnScreen(selector).Center())
}
