// Package gallery owns the templates that come with Waggle.
//
// Each is one file, templates/<position>-<key>.yaml: a campaign file without dates, with the page "home".
// Its entry "template" is a [Template]. Any value in it may be {en: …, zh: …}, and art:<name> is a [media.Art].
package gallery

import (
	"context"
	"embed"
	"encoding/json"
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"
	"time"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/models/campaign"
	"waggle/models/campaignfile"
	"waggle/models/identity"
	"waggle/models/media"
)

// HomePage is the slug of the page that every template has.
const HomePage = "home"

//go:embed templates/*.yaml
var sources embed.FS

// Template describes a complete campaign, in one language.
type Template struct {
	Key      string   `json:"key"`
	Name     string   `json:"name"`
	About    string   `json:"about"`
	Includes []string `json:"includes" doc:"Its rules, in a few short lines."`
	Days     int      `json:"days" doc:"The length that its stock and limits were chosen for."`
	// FewestDays is for rewards that take days to earn.
	FewestDays int `json:"fewestDays,omitempty" doc:"A shorter campaign is refused."`

	file *doc.Node
}

// Keys names the templates, in the gallery's order.
func Keys() (keys []string) {
	for _, name := range fileNames() {
		_, key, _ := strings.Cut(strings.TrimSuffix(path.Base(name), ".yaml"), "-")
		keys = append(keys, key)
	}
	return keys
}

func fileNames() []string {
	names, _ := fs.Glob(sources, "templates/*.yaml")
	return names
}

// All reads every template.
func All(lang i18n.Lang) (all []Template, err error) {
	for _, key := range Keys() {
		found, failed := Find(key, lang)
		all, err = append(all, found), errors.Join(err, failed)
	}
	return all, err
}

// Find reads one template, or is NotFound.
func Find(key string, lang i18n.Lang) (Template, error) {
	at := slices.Index(Keys(), key)
	if at < 0 {
		return Template{}, fault.Of(fault.NotFound)
	}
	source, err := sources.ReadFile(fileNames()[at])
	if err != nil {
		return Template{}, err
	}
	found := Template{Key: key}
	if found.file, err = doc.ParseYAML(source); err != nil {
		return found, err
	}
	resolve(found.file, lang)
	described, err := found.file.Get("template").MarshalJSON()
	found.file.Set("template", nil)
	return found, errors.Join(err, json.Unmarshal(described, &found))
}

func resolve(node *doc.Node, lang i18n.Lang) {
	if words := node.Get(string(lang)); words != nil {
		node.Become(words)
	}
	if art, named := strings.CutPrefix(node.Scalar(), "art:"); named {
		node.Become(doc.Text(media.Art(art).URL()))
	}
	for _, child := range slices.Concat(node.Entries(), node.Elements()) {
		resolve(child, lang)
	}
}

// Choice is all that is asked of someone who uses a template.
type Choice struct {
	Name     string          `json:"name" field:"required,max=120"`
	Slug     string          `json:"slug" field:"required,slug"`
	Begins   field.LocalTime `json:"begins" field:"required" doc:"In the workspace's time zone."`
	Ends     field.LocalTime `json:"ends" field:"required"`
	Language string          `json:"language" field:"required,options=en|zh" doc:"Of the page, the prizes and the tasks: en or zh."`
}

// ChoiceSchema describes Choice.
func ChoiceSchema() field.Typed[Choice] { return field.For[Choice]("gallery") }

// Suggest is a choice that runs from the start of the day, on that day's own clock.
func (t Template) Suggest(day time.Time, lang i18n.Lang) Choice {
	begins := time.Date(day.Year(), day.Month(), day.Day(), 0, 0, 0, 0, time.UTC)
	return Choice{t.Name, t.Key, field.LocalTimeOf(begins), field.LocalTimeOf(begins.AddDate(0, 0, t.Days)), string(lang)}
}

// Create makes a draft campaign, whose page is not yet published. Input is a Choice.
func Create(ctx context.Context, files *campaignfile.Files, actor identity.Actor, key string, input *doc.Node) (*campaign.Campaign, error) {
	zone, err := field.LoadZone(actor.Workspace.Timezone)
	if err != nil {
		return nil, err
	}
	choice, badChoice := ChoiceSchema().Read(input, field.Scope{Zone: zone})
	template, err := Find(key, i18n.Match(choice.Language))
	if err != nil {
		return nil, err
	} else if badChoice != nil {
		return nil, badChoice
	}
	// A campaign that ends a second before midnight has had its last day.
	if template.FewestDays > 0 && choice.Ends.In(time.UTC).Add(time.Minute).Before(choice.Begins.In(time.UTC).AddDate(0, 0, template.FewestDays)) {
		return nil, fault.InField("ends", "gallery.error.tooShort", "days", template.FewestDays)
	}
	file := template.file.Set("name", doc.Text(choice.Name)).Set("timezone", doc.Text(zone.String()))
	file.Set("begins", doc.From(choice.Begins)).Set("ends", doc.From(choice.Ends))
	for _, lottery := range file.Get("lotteries").Entries() {
		lottery.Set("drawsAt", doc.From(choice.Ends))
	}
	for _, page := range file.Get("pages").Entries() {
		page.Set("draft", doc.From(true)).Set("language", doc.Text(choice.Language))
	}
	return files.Create(ctx, actor, choice.Slug, file)
}
