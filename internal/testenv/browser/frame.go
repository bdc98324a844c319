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

// Click clicks the middle of the first match, once the frame itself says that the mouse is on it.
// After a scroll or a change of the frame's height, Chromium routes input by where the frame was.
func (f Frame) Click(selector string) {
	f.t.Helper()
	var middle Point
	f.retry(func() error {
		f.ask(nil, "boxOf", selector, true)
		middle = f.OnScreen(selector).Center()
		f.must(f.outer.Rod.Mouse.MoveTo(middle))
		if f.OnScreen(selector).Center() != middle {
			return errors.New("still moving")
		}
		return f.eval(nil, locate("requireHovered"), selector)
	}, selector)
	f.outer.ClickAt(middle)
}
