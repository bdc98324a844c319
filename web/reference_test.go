package web

import (
	"fmt"
	"maps"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"waggle/internal/testenv"
)

// described is a decoded JSON Schema.
type described map[string]any

func (d described) at(path ...string) described {
	for _, key := range path {
		d, _ = d[key].(map[string]any)
	}
	return d
}

func (d described) text(key string) string { text, _ := d[key].(string); return text }

func (d described) list(key string) []any { list, _ := d[key].([]any); return list }

func (d described) keys() []string { return slices.Sorted(maps.Keys(d)) }

// full passes over a short form, such as a step's first setting on its own.
func (d described) full() described {
	if d["then"] != nil {
		return d.at("then")
	}
	return d
}

// variants gives the schema of each kind that an object can be.
func (d described) variants(each func(key, name string, settings described)) {
	for _, branch := range d.list("allOf") {
		chosen := described(branch.(map[string]any))
		key := chosen.at("if", "properties").keys()[0]
		each(key, chosen.at("if", "properties", key).text("const"), chosen.at("then"))
	}
}

func (d described) values() string {
	var words []string
	for _, choice := range d.list("enum") {
		if choice == true {
			words = []string{"`true` or `false`"}
			break
		} else if text, _ := choice.(string); text != "" {
			words = append(words, "`"+text+"`")
		}
	}
	if types := d.list("type"); len(types) > 0 {
		words = []string{map[any]string{"string": "text", "integer": "whole number", "number": "number", "array": "list", "object": "map"}[types[0]]}
	}
	switch d.at("items").text("$ref") {
	case "":
	case "#/definitions/block":
		words = []string{"[blocks](blocks.md)"}
	default:
		words = []string{"[steps](steps.md)"}
	}
	if given, has := d["default"]; has {
		if number, is := given.(float64); is {
			given = strings.TrimSuffix(strings.TrimRight(fmt.Sprintf("%f", number), "0"), ".")
		}
		return fmt.Sprintf("%s (`%v`)", strings.Join(words, ", "), given)
	}
	return strings.Join(words, ", ")
}

func (d described) meaning() string {
	return strings.NewReplacer("|", `\|`, "<", `\<`).Replace(strings.Trim(d.text("title")+". "+d.text("description"), ". "))
}

// rows leaves out the keys that are as in common.
func (d described) rows(prefix string, common described) (rows string) {
	for _, key := range d.at("properties").keys() {
		setting, name := d.at("properties", key).full(), "`"+prefix+key+"`"
		if len(setting) == 0 || setting["$ref"] != nil || reflect.DeepEqual(setting, common.at(key)) {
			continue
		} else if slices.Contains(d.list("required"), any(key)) {
			name = "**" + name + "**"
		}
		rows += fmt.Sprintf("| %s | %s | %s |\n", name, setting.values(), setting.meaning())
		rows += setting.rows(prefix+key+".", nil) + setting.at("items").rows(prefix+key+"[].", nil)
	}
	return rows
}

func section(heading, meaning, rows string) string {
	text := "\n" + heading + "\n"
	if meaning != "" {
		text += "\n" + meaning + ".\n"
	}
	if rows != "" {
		text += "\n| Key | Values | Meaning |\n|---|---|---|\n" + rows
	}
	return text
}

func fileReference(schema described) string {
	own, sections := described{}, ""
	for _, key := range schema.at("properties").keys() {
		entry := schema.at("properties", key, "additionalProperties")
		if entry == nil {
			own[key] = schema.at("properties")[key]
			continue
		}
		sections += section("## `"+key+"`", "Each under a key of its own", entry.rows("", nil))
		entry.variants(func(by, name string, settings described) {
			sections += section(fmt.Sprintf("### `%s: %s`", by, name), settings.meaning(), settings.rows("", nil))
		})
	}
	return section("## The campaign", "", described{"properties": map[string]any(own), "required": schema["required"]}.rows("", nil)) + sections
}

func stepReference(schema described) (text string) {
	for _, key := range schema.at("definitions").keys() {
		if name, is := strings.CutPrefix(key, "step."); is {
			text += section("## `"+name+"`", schema.at("definitions", key).meaning(), schema.at("definitions", key).full().rows("", nil))
		}
	}
	return text
}

func blockReference(schema described) (text string) {
	var common described
	blocks := schema.at("definitions", "block")
	blocks.variants(func(_, _ string, settings described) {
		if common == nil {
			common = maps.Clone(settings.at("properties"))
		}
		maps.DeleteFunc(common, func(key string, setting any) bool { return !reflect.DeepEqual(setting, settings.at("properties")[key]) })
	})
	blocks.variants(func(_, name string, settings described) {
		text += section("## `"+name+"`", settings.meaning(), settings.rows("", common))
	})
	return section("## Every block", "", described{"properties": map[string]any(common)}.rows("", nil)) + text
}

func testReference(t *testing.T, schema described) {
	for name, page := range map[string][2]string{
		"campaign-file": {"The campaign file", fileReference(schema)}, "steps": {"Steps", stepReference(schema)}, "blocks": {"Blocks", blockReference(schema)},
	} {
		path := "../docs/reference/" + name + ".md"
		want := fmt.Sprintf("# %s: every key\n\n`make generate` writes this from the schemas. [The guide](../%s.md) explains them. Keys in bold are required, and defaults are in brackets.\n%s", page[0], name, page[1])
		if os.Getenv("WAGGLE_REWRITE") != "" {
			testenv.Require(t, os.WriteFile(path, []byte(want), 0o600))
		}
		if string(must(os.ReadFile(path))) != want {
			t.Errorf("%s is out of date: run make generate", path)
		}
	}
}
