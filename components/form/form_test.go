package form_test

import (
	"errors"
	"net/http"
	"net/url"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/a-h/templ"
	"github.com/go-rod/rod/lib/input"

	"waggle/components/form"
	"waggle/components/ui"
	"waggle/components/ui/uitest"
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/testenv"
	"waggle/internal/testenv/browser"
)

func TestMain(m *testing.M) { testenv.Main(m) }

// The fields are hidden so that they need no strings. The schema function shows them again.
type settings struct {
	Name     string          `json:"name" field:"hidden"`
	Slug     string          `json:"slug" field:"hidden,slug"`
	Count    int64           `json:"count" field:"hidden,default=3"`
	Zone     string          `json:"zone" field:"hidden,zone"`
	Currency string          `json:"currency" field:"hidden,currency"`
	Begins   field.LocalTime `json:"begins" field:"hidden"`
	Until    field.Clock     `json:"until" field:"hidden"`
	Wait     field.Duration  `json:"wait" field:"hidden"`
	Color    string          `json:"color" field:"hidden,color"`
	Task     string          `json:"task" field:"hidden,ref=task"`
	On       bool            `json:"on" field:"hidden,default=true"`
	Notes    string          `json:"notes" field:"hidden,long"`
	Body     string          `json:"body" field:"hidden,rich"`
	Groups   []group         `json:"groups" field:"hidden,max=3"`
	Cost     field.Money     `json:"cost" field:"hidden"`
	When     string          `json:"when" field:"hidden,expression"`
}

type group struct {
	Title string   `json:"title" field:"hidden"`
	Tags  []string `json:"tags" field:"hidden"`
}

func shown(schema field.Schema) field.Schema {
	for i := range schema {
		schema[i].Hidden, schema[i].Label = false, "field.name"
		if item := schema[i].Item; item != nil {
			item.Label = "field.name"
			shown(item.Fields)
		}
	}
	return schema
}

func schema() field.Typed[settings] {
	typed := field.For[settings]("test")
	shown(typed.Schema)
	return typed
}

// open shows the form in a browser. The function that it returns reads the form as a server would.
func open(t *testing.T, values settings) (*browser.Page, func() settings) {
	fields := form.Fields(form.Props{Schema: schema().Schema, Values: doc.From(values), Zone: time.UTC})
	body := templ.Join(templ.Raw(`<form class="content">`), fields, templ.Raw("</form>"))
	mux := http.NewServeMux()
	mux.Handle("/{$}", templ.Handler(uitest.Wrap(ui.Document(ui.Head{Title: "Form"}), body)))
	page := browser.New(t, browser.Options{TimeZone: "America/New_York"})
	page.Open(uitest.Serve(t, mux))
	return page, func() settings {
		var encoded string
		page.Eval(&encoded, `() => new URLSearchParams(new FormData(document.forms[0])).toString()`)
		posted, err := doc.FromForm(func(yield func(string, string) bool) {
			for pair := range strings.SplitSeq(encoded, "&") {
				name, value, _ := strings.Cut(pair, "=")
				name, _ = url.QueryUnescape(name)
				value, _ = url.QueryUnescape(value)
				if !yield(name, value) {
					return
				}
			}
		})
		testenv.Require(t, err)
		read, err := schema().Read(posted, field.Scope{})
		testenv.Require(t, err)
		return read
	}
}

func TestAnUntouchedFormChangesNothing(t *testing.T) {
	want := settings{
		Name: `"><b>x`, Slug: "kept", Zone: "Asia/Kolkata", Currency: "CNY", Begins: "2026-03-08 02:30:59",
		Until: "24:00", Wait: "36h", Color: "#abc", Task: "gone", Notes: "a\n</textarea>", Body: "<p><b>Hi</b></p>",
		Groups: []group{{Title: "one", Tags: []string{"a", "b"}}}, Cost: 100_005, When: `request.a == "<b>"`,
	}
	page, read := open(t, want)
	if got := read(); !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
	page.FullScreenshot("form")
	page.CheckAccessibility()
}

func TestEditsReachTheServer(t *testing.T) {
	page, read := open(t, settings{Groups: []group{{Title: "first"}, {Title: "doomed"}}})
	page.Fill("#field-name", "Crème Brûlée 2027!")
	page.Fill("#field-wait", "90")
	page.Select("duration-field select", "minutes")
	page.Select("#field-zone", "Europe/Berlin")
	page.Click("#field-on")
	page.Click("#field-body")
	page.Click("[data-command=bold]")
	page.Type("Loud")

	const groups = "list-field[path=groups]"
	page.Click(groups + " > ol > li:last-child > .list-tools [data-list=remove]")
	page.Click(groups + " > [data-list=add]")
	page.Type("new")
	page.Click(groups + " > ol > li:last-child [data-list=add]")
	page.Type("tag")
	page.Click(groups + " > ol > li:last-child > .list-tools [data-list=up]")
	page.Press(input.Enter) // at the top the focus passes to "down"
	page.Press(input.Enter) // and at the bottom back to "up"

	want := settings{
		Name: "Crème Brûlée 2027!", Slug: "creme-brulee-2027", Zone: "Europe/Berlin", Wait: "90m", On: true, Body: "<b>Loud</b>",
		Groups: []group{{Title: "new", Tags: []string{"tag"}}, {Title: "first"}},
	}
	if got := read(); !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}

	page.Fill("#field-slug", "mine")
	page.Fill("#field-name", "Another")
	if got := read().Slug; got != "mine" {
		t.Errorf("an edited key became %q", got)
	}
}

func TestMoneyIsTypedInMajorUnits(t *testing.T) {
	page, read := open(t, settings{Cost: 5})
	if shown := page.Text("#field-cost"); shown != "0.05" {
		t.Errorf("5 cents are shown as %q", shown)
	}
	for typed, want := range map[string]field.Money{"1.15": 115, "1,200": 120_000, "100": 10_000, ".5": 50, "2.500": 250, "１０": 1000} {
		if page.Fill("#field-cost", typed); read().Cost != want {
			t.Errorf("%s became %d, want %d", typed, read().Cost, want)
		}
	}
	for _, typed := range []string{"1.234", "1e3", "1,5"} {
		page.Fill("#field-cost", typed)
		page.Wait("#field-cost:invalid")
	}
}

func TestARefusedFormShowsEveryFaultOnceAndNoScript(t *testing.T) {
	posted := doc.From(settings{Body: `<img src=x onerror=alert(1)>`, Groups: []group{{}}})
	err := errors.Join(fault.InField("groups[0].title", "field.error.required"), fault.InField("elsewhere", "field.error.color"))
	var html strings.Builder
	testenv.Require(t, form.Fields(form.Props{Schema: schema().Schema, Values: posted, Err: err}).Render(t.Context(), &html))
	for text, want := range map[string]int{
		`id="field-groups[0]-title-error">This is required.`: 1, "This is required.": 1, "elsewhere: Enter a colour": 1, "<img src=x": 0,
	} {
		if got := strings.Count(html.String(), text); got != want {
			t.Errorf("%s appears %d times, want %d", text, got, want)
		}
	}
}
