// Package recipe owns the ready-made tasks that people start from.
package recipe

import (
	"context"
	_ "embed"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/models/campaign"
	"waggle/models/identity"
	"waggle/models/task"
)

// Recipe is one ready-made task. The strings "recipe.<name>" and "recipe.<name>.help" describe it.
type Recipe struct {
	Name, Icon string
	// Key is the task's, with a number after it when it is taken.
	Key string

	source string
	needs  []*doc.Node
}

//go:embed recipes.yaml
var book []byte

var parsed = sync.OnceValue(func() *doc.Node {
	root, err := doc.ParseYAML(book)
	if err != nil {
		panic(err)
	}
	return root
})

// All lists the recipes in the order in which they are offered.
func All() (recipes []Recipe) {
	for _, entry := range parsed().Get("recipes").Entries() {
		recipe := Recipe{Name: entry.Key, Icon: entry.Get("icon").Scalar(), Key: entry.Get("key").Scalar(), source: entry.Get("task").Scalar()}
		for _, need := range entry.Get("needs").Elements() {
			recipe.needs = append(recipe.needs, parsed().Get("supplies").Get(need.Text))
		}
		recipes = append(recipes, recipe)
	}
	return recipes
}

// Adds lists the kinds of reference, such as "pool", that starting the recipe would add to a campaign that has refs.
func (r Recipe) Adds(refs field.Refs) (kinds []string) {
	for _, need := range r.needs {
		if _, has := standIn(need, refs); !has {
			kinds = append(kinds, need.Get("ref").Text)
		}
	}
	return kinds
}

// standIn is the key of what meets a need, and whether the campaign has it already.
func standIn(need *doc.Node, refs field.Refs) (key string, has bool) {
	key, options := need.Get("parts").Items[0].Key, refs[need.Get("ref").Text]
	if need.Get("exact") == nil && len(options) > 0 {
		return options[0].Value, true
	}
	return key, slices.ContainsFunc(options, func(each field.Option) bool { return each.Value == key })
}

// Kitchen starts tasks from recipes.
type Kitchen struct {
	Campaigns *campaign.Campaigns
	Tasks     *task.Tasks
}

// Start makes the recipe a new draft in lang, and adds what it needs and the campaign lacks.
func (k Kitchen) Start(ctx context.Context, actor identity.Actor, c *campaign.Campaign, name string, lang i18n.Lang) (task.Working, error) {
	at := slices.IndexFunc(All(), func(each Recipe) bool { return each.Name == name })
	if at < 0 {
		return task.Working{}, fault.InField("recipe", "recipe.error.unknown", "name", name)
	}
	recipe := All()[at]
	words := map[string]string{"ends": string(field.LocalTimeOf(c.Ends.In(c.Zone())))}
	if len(recipe.needs) > 0 {
		if _, err := k.Campaigns.Change(ctx, actor, c.Slug, func(edit *campaign.Edit) error { return k.supply(edit, recipe, words, lang) }); err != nil {
			return task.Working{}, err
		}
	}
	key := recipe.Key
	for number := 2; ; number++ {
		if _, err := k.Tasks.Working(ctx, c, key); fault.Is(err, fault.NotFound) {
			return k.Tasks.SaveDraft(ctx, actor, c, key, fill(recipe.source, words, lang), "")
		} else if err != nil {
			return task.Working{}, err
		}
		key = recipe.Key + "-" + strconv.Itoa(number)
	}
}

type creator interface {
	Create(edit *campaign.Edit, key string, settings *doc.Node) error
}

// supply adds to words the key of what meets each need.
func (k Kitchen) supply(edit *campaign.Edit, recipe Recipe, words map[string]string, lang i18n.Lang) error {
	scope, err := edit.Scope()
	if err != nil {
		return err
	}
	for _, need := range recipe.needs {
		key, has := standIn(need, scope.Refs)
		if words[need.Key] = key; has {
			continue
		}
		sections := k.Campaigns.Sections()
		section, _ := sections[slices.IndexFunc(sections, func(each campaign.Section) bool { return each.Key() == need.Get("section").Text })].(creator)
		for _, part := range need.Get("parts").Items {
			settings, err := doc.ParseYAML([]byte(fill(part.Text, words, lang)))
			if err == nil {
				err = section.Create(edit, part.Key, settings)
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}

var placeholder = regexp.MustCompile(`\$[\w.]+`)

// fill replaces each $name with its word, or else with the string "recipe.<name>".
func fill(source string, words map[string]string, lang i18n.Lang) string {
	return placeholder.ReplaceAllStringFunc(source, func(found string) string {
		name := strings.TrimPrefix(found, "$")
		if word, known := words[name]; known {
			return word
		}
		return lang.T("recipe." + name)
	})
}
