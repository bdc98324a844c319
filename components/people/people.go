// Package people owns the console's screens of people's features, imports, events and usage.
package people

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"time"

	"waggle/components/chart"
	"waggle/components/ui"
	"waggle/internal/i18n"
	"waggle/internal/sheet"
	"waggle/models/people"
)

// The screens, below a workspace.
const (
	Path        = "/people"
	ChartPath   = Path + "/chart"
	PersonPath  = Path + "/person"
	EventsPath  = Path + "/events"
	ImportsPath = Path + "/imports"
	UsagePath   = Path + "/usage"
)

// FormatPrefix and a column's name make the name of the control that chooses its format.
const FormatPrefix = "format:"

func page(ctx context.Context, current string) ui.Page {
	page := below(ctx, "", i18n.T(ctx, "people.title"))
	for _, tab := range [][2]string{{Path, "people.features"}, {EventsPath, "people.events"}, {ImportsPath, "people.imports"}, {UsagePath, "people.usage"}} {
		page.Tabs = append(page.Tabs, ui.Link{Label: i18n.T(ctx, tab[1]), Href: ui.Href(ctx, tab[0]), Current: tab[0] == current})
	}
	page.Action = importButton(ui.Primary)
	return page
}

// below is a screen under one of the tabs, or under none if parent is empty.
func below(ctx context.Context, parent, title string) ui.Page {
	page := ui.Page{Title: title, Styles: []string{"css/campaigns.css", "css/people.css"}, Scripts: []string{"js/job-progress.js"}}
	if parent != "" {
		page.Crumbs = []ui.Link{{Label: i18n.T(ctx, "people.title"), Href: ui.Href(ctx, parent)}}
	}
	return page
}

func importHref(ctx context.Context, s people.Snapshot) string {
	return ui.Href(ctx, ImportsPath+"/"+strconv.FormatInt(s.ID, 10))
}

// IsRunning reports whether the import has yet to end.
func IsRunning(s people.Snapshot) bool { return s.Stage == people.Queued || s.Stage == people.Building }

func liveOf(snapshots []people.Snapshot) (live people.Snapshot) {
	if at := slices.IndexFunc(snapshots, func(s people.Snapshot) bool { return s.Stage == people.Live }); at >= 0 {
		live = snapshots[at]
	}
	return live
}

func size(bytes int64) string {
	amount := float64(bytes) / (1 << 10)
	for _, unit := range []string{"KB", "MB"} {
		if amount < 1<<10 {
			return strconv.FormatFloat(amount, 'f', 1, 64) + " " + unit
		}
		amount /= 1 << 10
	}
	return strconv.FormatFloat(amount, 'f', 1, 64) + " GB"
}

func took(ctx context.Context, micros int64) string {
	if micros < time.Second.Microseconds() {
		return i18n.T(ctx, "people.millis", "amount", strconv.FormatFloat(float64(micros)/1e3, 'f', 1, 64))
	}
	return i18n.T(ctx, "people.seconds", "amount", strconv.FormatFloat(float64(micros)/1e6, 'f', 1, 64))
}

func choices(values []string, label func(string) string) (options []ui.Option) {
	for _, value := range values {
		options = append(options, ui.Option{Value: value, Label: label(value)})
	}
	return options
}

func formatChoices(ctx context.Context, column people.PreviewColumn, chosen people.Format) []ui.Option {
	options := []ui.Option{{Label: i18n.T(ctx, "people.format.auto")}}
	if chosen == "" {
		options[0].Label = i18n.T(ctx, "people.format.found", "kind", i18n.M("people.kind."+string(column.Kind)))
	}
	for _, format := range people.Formats() {
		options = append(options, ui.Option{Value: string(format), Label: i18n.T(ctx, "people.format."+string(format))})
	}
	return options
}

// dropped names the live features that the file lacks or skips.
func dropped(live []people.Column, preview people.Preview) (names []string) {
	for _, column := range live {
		if !slices.ContainsFunc(preview.Columns, func(each people.PreviewColumn) bool {
			return sheet.SameHeader(each.Name, column.Name) && each.Format != people.Skipped
		}) {
			names = append(names, column.Name)
		}
	}
	return names
}

func position(event people.Event) string {
	if event.Lat == nil || event.Lon == nil {
		return ""
	}
	return strconv.FormatFloat(*event.Lat, 'f', 4, 64) + ", " + strconv.FormatFloat(*event.Lon, 'f', 4, 64)
}

func details(event people.Event) string {
	return strings.Join(slices.DeleteFunc([]string{event.Item, event.Order, position(event)}, func(part string) bool { return part == "" }), " · ")
}

// usageCharts are the queries of each day, and the milliseconds spent.
func usageCharts(ctx context.Context, days []people.DayUsage) (queries, spent chart.Props) {
	queries = chart.Props{Title: i18n.T(ctx, "people.usage.queries"), Series: []chart.Series{{Name: i18n.T(ctx, "people.usage.queries")}}}
	spent = chart.Props{Title: i18n.T(ctx, "people.usage.time"), Series: []chart.Series{{Name: i18n.T(ctx, "people.usage.answering")}, {Name: i18n.T(ctx, "people.usage.building")}}}
	for _, day := range days {
		date, _ := time.Parse(time.DateOnly, day.Day)
		queries.Labels, queries.Ticks = append(queries.Labels, i18n.Of(ctx).Date(date)), append(queries.Ticks, date.Format("1/2"))
		queries.Series[0].Values = append(queries.Series[0].Values, day.Queries)
		for i, micros := range []int64{day.QueryMicros, day.BuildMicros} {
			spent.Series[i].Values = append(spent.Series[i].Values, (micros+999)/1000)
		}
	}
	spent.Labels, spent.Ticks = queries.Labels, queries.Ticks
	return queries, spent
}
