package browser

import (
	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
)

// Point is a place in the top page's viewport, in CSS pixels.
type Point = proto.Point

// Box is an element's place in the top page's viewport.
type Box struct{ X, Y, Width, Height float64 }

// At is a point in the box, where 0, 0 is its top left and 1, 1 its bottom right.
func (b Box) At(across, down float64) Point {
	return Point{X: b.X + across*b.Width, Y: b.Y + down*b.Height}
}

// Center is the middle of the box.
func (b Box) Center() Point { return b.At(0.5, 0.5) }

// Box scrolls the first match into view and measures it once it stands still.
func (p *Page) Box(selector string) (box Box) {
	p.t.Helper()
	p.ask(&box, "boxOf", selector, false)
	return box
}

// Click clicks the middle of the first match, once it is enabled and nothing in its document covers it.
func (p *Page) Click(selector string) {
	p.t.Helper()
	var box Box
	p.ask(&box, "boxOf", selector, true)
	p.ClickAt(box.Center())
}

// ClickAt clicks whatever is at point.
func (p *Page) ClickAt(point Point) {
	p.t.Helper()
	p.must(p.Rod.Mouse.MoveTo(point))
	p.must(p.Rod.Mouse.Click(proto.InputMouseButtonLeft, 1))
}

// Hover moves the mouse to the middle of the first match.
func (p *Page) Hover(selector string) {
	p.t.Helper()
	p.must(p.Rod.Mouse.MoveTo(p.Box(selector).Center()))
}

// Drag drags the middle of one element to the middle of another.
func (p *Page) Drag(from, to string) {
	p.t.Helper()
	p.Grab(from)
	p.MoveTo(p.Box(to).Center())
	p.Drop()
}

// DragTo drags the middle of an element to a point.
func (p *Page) DragTo(from string, to Point) {
	p.t.Helper()
	p.Grab(from)
	p.MoveTo(to)
	p.Drop()
}

// DragByFinger is DragTo on a touch screen.
func (p *Page) DragByFinger(from string, to Point) {
	p.t.Helper()
	const steps = 12
	start := p.Box(from).Center()
	p.must(proto.EmulationSetTouchEmulationEnabled{Enabled: true}.Call(p.Rod))
	p.must(p.Rod.Touch.Start(&proto.InputTouchPoint{X: start.X, Y: start.Y}))
	for step := 1.0; step <= steps; step++ {
		at := start.Add(to.Minus(start).Scale(step / steps))
		p.must(p.Rod.Touch.Move(&proto.InputTouchPoint{X: at.X, Y: at.Y}))
	}
	p.Eval(nil, `() => new Promise((resolve) => requestAnimationFrame(resolve))`)
	p.must(p.Rod.Touch.End())
}

// Grab presses the mouse on an element. With MoveTo and Drop, it lets a test look in mid-drag.
func (p *Page) Grab(selector string) {
	p.t.Helper()
	p.Hover(selector)
	p.must(p.Rod.Mouse.Down(proto.InputMouseButtonLeft, 1))
}

// MoveTo moves the mouse in steps, as a hand would, and lets the page draw.
func (p *Page) MoveTo(point Point) {
	p.t.Helper()
	p.must(p.Rod.Mouse.MoveLinear(point, 12))
	p.Eval(nil, `() => new Promise((resolve) => requestAnimationFrame(resolve))`)
}

// Drop lets go of the mouse.
func (p *Page) Drop() {
	p.t.Helper()
	p.must(p.Rod.Mouse.Up(proto.InputMouseButtonLeft, 1))
}

// Fill clicks a text control and replaces what it holds.
func (p *Page) Fill(selector, text string) {
	p.t.Helper()
	p.Click(selector)
	p.must(proto.InputDispatchKeyEvent{Type: proto.InputDispatchKeyEventTypeRawKeyDown, Commands: []string{"selectAll"}}.Call(p.Rod))
	if text == "" {
		p.Press(input.Backspace)
		return
	}
	p.Type(text)
}

// Type enters text at the caret.
func (p *Page) Type(text string) {
	p.t.Helper()
	p.must(p.Rod.InsertText(text))
}

// Press presses keys together, such as input.ControlLeft and input.KeyZ.
func (p *Page) Press(keys ...input.Key) {
	p.t.Helper()
	p.must(p.Rod.KeyActions().Press(keys...).Do())
}

// Select picks an option by its value or label. It uses script, as the list is outside the page.
func (p *Page) Select(selector, option string) {
	p.t.Helper()
	p.ask(nil, "choose", selector, option)
}

// SetValue sets a control that has a picker outside the page, such as a date or a colour.
func (p *Page) SetValue(selector, value string) {
	p.t.Helper()
	p.ask(nil, "setValue", selector, value)
}
