package form

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
	"unicode/utf8"

	"github.com/a-h/templ"
	"github.com/bojanz/currency"

	"waggle/components/ui"
	"waggle/internal/doc"
	"waggle/internal/field"
	"waggle/internal/i18n"
)

// segmentChars is how much text fits in one row of segments in the narrowest panel.
const segmentChars = 26

// typed fits a plain <input> to what the field holds.
func (s slot) typed(input ui.InputProps) ui.InputProps {
	input.Autocomplete = "off"
	switch s.Type {
	case field.TypeInteger, field.TypeNumber:
		// A number input would throw away text that it cannot read, and change when scrolled over.
		if s.Min >= 0 {
			input.Attrs = templ.Attributes{"inputmode": "decimal"}
		}
	case field.TypeURL:
		input.Placeholder, input.Attrs = "https://", templ.Attributes{"inputmode": "url", "spellcheck": "false"}
	case field.TypeEmail:
		input.Type, input.Autocomplete = "email", "email"
	case field.TypePassword:
		input.Type, input.Value, input.Autocomplete = "password", "", "new-password"
	case field.TypeSlug:
		input.Attrs = templ.Attributes{"spellcheck": "false", "autocapitalize": "none"}
	case field.TypeDate:
		input.Type = "date"
	case field.TypeTime:
		input.Type, input.Value = "datetime-local", strings.Replace(input.Value, " ", "T", 1)
		if len(input.Value) == len(time.DateOnly) {
			input.Value += "T00:00"
		}
		if len(input.Value) == len(time.DateTime) {
			input.Value = strings.TrimSuffix(input.Value, ":00")
		}
		if len(input.Value) == len(time.DateTime) {
			input.Attrs = templ.Attributes{"step": "1"}
		}
	default:
	}
	return input
}

func (s slot) withZone(ctx context.Context, input ui.InputProps) ui.InputProps {
	if s.form.Zone != nil {
		input.Help = strings.TrimSpace(input.Help + " " + i18n.T(ctx, "form.inZone", "zone", s.form.Zone.String()))
	}
	return input
}

// options lists what a picker offers. It always holds the current value, so saving never changes it unasked.
func (s slot) options(ctx context.Context, value string) []ui.Option {
	var options []ui.Option
	add := func(value, label string) { options = append(options, ui.Option{Value: value, Label: label}) }
	switch {
	case s.Required && value == "":
		add("", i18n.T(ctx, "form.choose"))
	case !s.Required && s.Default == "":
		add("", s.noneLabel(ctx))
	}
	switch s.Type {
	case field.TypeChoice:
		for _, choice := range s.Choices {
			add(choice, i18n.T(ctx, s.ChoiceLabel(choice)))
		}
	case field.TypeRef:
		for _, ref := range s.form.Refs[s.Ref] {
			add(ref.Value, ref.Label)
		}
	case field.TypeCurrency:
		for _, code := range currency.GetCurrencyCodes() {
			add(code, code)
		}
	case field.TypeClock:
		// A time input cannot show 24:00.
		for minutes := 0; minutes <= 24*60; minutes += 15 {
			clock := fmt.Sprintf("%02d:%02d", minutes/60, minutes%60)
			add(clock, clock)
		}
	default:
	}
	if !slices.ContainsFunc(options, func(option ui.Option) bool { return option.Value == value }) {
		add(value, value)
	}
	return options
}

func fitsSegments(options []ui.Option) bool {
	chars := 0
	for _, option := range options {
		// A character of several bytes is about twice as wide.
		chars += (len(option.Label) + utf8.RuneCountInString(option.Label)) / 2
	}
	return len(options) <= 4 && chars <= segmentChars && options[0].Value != ""
}

func isOn(value string) bool {
	on, _ := strconv.ParseBool(value)
	return on || value == "on" || value == "yes"
}

func splitDuration(value string) (amount, unit string) {
	if amount = strings.TrimRight(value, "smhd"); amount != value {
		return amount, value[len(amount):]
	}
	return value, "d"
}

func durationUnits(ctx context.Context) []ui.Option {
	return []ui.Option{
		{Value: "s", Label: i18n.T(ctx, "form.seconds")},
		{Value: "m", Label: i18n.T(ctx, "form.minutes")},
		{Value: "h", Label: i18n.T(ctx, "form.hours")},
		{Value: "d", Label: i18n.T(ctx, "form.days")},
	}
}

// companion is the attributes of a visible control whose value a hidden input carries.
func companion(input ui.InputProps) templ.Attributes {
	attrs := input.Control()
	delete(attrs, "name")
	return attrs
}

// described is the attributes of a control that a <label> cannot name.
func described(input ui.InputProps) templ.Attributes {
	attrs := companion(input)
	delete(attrs, "required")
	attrs["aria-labelledby"] = input.ControlID() + "-label"
	return attrs
}

type richText struct {
	HTML string `json:"html" field:"rich,hidden,max=2000000"`
}

var richTextSchema = sync.OnceValue(func() field.Typed[richText] { return field.For[richText]("form") })

// safeHTML cleans rich text, which comes straight from the request when a form is shown again.
func safeHTML(html string) string {
	cleaned, _ := richTextSchema().Read(doc.NewMap().Set("html", doc.Text(html)), field.Scope{Stored: true})
	return cleaned.HTML
}

// isFlat reports whether a list's items are small enough for one line each.
func (s slot) isFlat() bool {
	return len(s.Item.Fields) <= 3 && !slices.ContainsFunc(s.Item.Fields, func(f field.Field) bool {
		return !slices.Contains([]field.Type{field.TypeClock, field.TypeInteger, field.TypeNumber}, f.Type)
	})
}

// noneLabel is the string "<label>.none" where a choice that may be left empty has one.
func (s slot) noneLabel(ctx context.Context) string {
	if i18n.Has(s.Label+".none") && !slices.Contains(s.Choices, "none") {
		return i18n.T(ctx, s.Label+".none")
	}
	return i18n.T(ctx, "form.none")
}

// isSet reports whether a list only says which of the choices are taken.
func (s slot) isSet() bool { return s.Item != nil && s.Item.Type == field.TypeChoice }

// chosen are the items of a set. A file may spell them in any case.
func (s slot) chosen() (values []string) {
	for _, item := range s.node.Elements() {
		values = append(values, strings.ToLower(item.Scalar()))
	}
	return values
}

// addLabel is the string "<label>.add" where a list has one.
func (s slot) addLabel(ctx context.Context) string {
	if i18n.Has(s.Label + ".add") {
		return i18n.T(ctx, s.Label+".add")
	}
	return i18n.T(ctx, "form.add")
}
