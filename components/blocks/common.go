package blocks

import (
	"math"
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"waggle/internal/doc"
	"waggle/internal/field"
)

// Common holds the settings that every block has. Each kind's settings embed it.
type Common struct {
	Spacing    string          `json:"spacing" field:"options=none|small|medium|large,default=medium,section=style"`
	Background string          `json:"background" field:"color,section=style"`
	Anchor     string          `json:"anchor" field:"max=40,section=visibility"`
	HideOn     []string        `json:"hideOn" field:"options=phone|tablet|desktop,max=3,section=visibility"`
	ShowFrom   field.LocalTime `json:"showFrom" field:"section=visibility"`
	ShowUntil  field.LocalTime `json:"showUntil" field:"section=visibility"`
	Audience   string          `json:"audience" field:"ref=audience,open,section=visibility"`
	Arm        string          `json:"arm" field:"ref=arm,section=visibility"`
}

func (c Common) common() Common { return c }

// Settings is any struct that embeds Common.
type Settings interface{ common() Common }

// showOnToHideOn is every kind's first upgrade.
func showOnToHideOn(settings *doc.Node) {
	switch settings.Get("showOn").Scalar() {
	case "phone":
		settings.Set("hideOn", doc.From([]string{"tablet", "desktop"}))
	case "desktop":
		settings.Set("hideOn", doc.From([]string{"phone"}))
	}
	*settings = *settings.Without("showOn").Clone()
}

func (at *Placed) attributes() templ.OrderedAttributes {
	attrs := templ.OrderedAttributes{{Key: "data-kind", Value: at.Kind}, {Key: "data-spacing", Value: at.common.Spacing}}
	add := func(name string, value any) { attrs = append(attrs, templ.KV(name, value)) }
	if at.bookmark != "" {
		add("id", at.bookmark)
	}
	if len(at.common.HideOn) > 0 {
		add("data-hide-on", strings.Join(at.common.HideOn, " "))
	}
	if color := at.common.Background; color != "" { // the schema has checked that it is a colour
		add("style", "background:"+color)
		add("data-ground", groundOf(color))
	}
	if at.Stage.Mode == Editing {
		add("data-block", at.ID)
		add("data-resting", !at.window.holds(at.Stage.Now))
		return attrs
	}
	add("data-id", at.ID)
	if at.gate.isSet() {
		add("data-gate", true)
		// It is what someone sees of whom nothing can be learnt.
		add("data-usual", at.gate.isOpen(at.Stage.SampleVisit(at.Stage.Now)))
	}
	return attrs
}

// Edits lets staff type the setting at path, such as "items[0].title", into the element that gets
// these attributes. The element must hold that text, or the words that stand in for it, and nothing else.
func (at *Placed) Edits(path string) templ.OrderedAttributes {
	if at.Stage.Mode != Editing {
		return nil
	}
	f := at.Definition.Schema.At(path)
	return templ.OrderedAttributes{{Key: "data-edits", Value: path}, {Key: "data-holds", Value: string(f.Type)}}
}

// groundOf says whether a colour, as #rgb or #rrggbb, is "light" or "dark", so that text on it can be read.
func groundOf(color string) string {
	digits, luminance := len(color)/3, 0.0
	for i, weight := range []float64{0.2126, 0.7152, 0.0722} {
		channel, _ := strconv.ParseUint(strings.Repeat(color[1+i*digits:][:digits], 3-digits), 16, 8)
		luminance += weight * math.Pow(float64(channel)/255, 2.2)
	}
	if luminance > 0.19 {
		return "light"
	}
	return "dark"
}
