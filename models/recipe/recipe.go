// Package recipe owns the ready-made tasks that people start from.
package recipe

import (
	"cmp"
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
	"waggle/models/code"
	"waggle/models/identity"
	"waggle/models/pool"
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
		recipes = append(recipes, Recipe{entry.Key, entry.Get("icon").Scalar(), entry.Get("key").Scalar(), entry.Get("task").Scalar(), needsOf(entry)})
	}
	return recipes
}

// needsOf gives the supplies that a recipe, or a supply, needs.
func needsOf(entry *doc.Node) (needs []*doc.Node) {
	for _, name := range entry.Get("needs").Elements() {
		needs = append(needs, parsed().Get("supplies").Get(name.Text))
	}
	return needs
}

// Adds lists the kinds of reference, such as "pool", that starting the recipe would add to a campaign that has refs.
func (r Recipe) Adds(refs field.Refs) (kinds []string) {
	for _, need := range r.needs {
		if _, has := standIn(need, refs); !has && need.Get("later") == nil {
			kinds = append(kinds, need.Get("ref").Text)
		}
	}
	return kinds
}

// standIn is the key of what meets a need, and whether the campaign has it already.
func standIn(need *doc.Node, refs field.Refs) (key string, has bool) {
	key, options := need.Get("parts").Items[0].Key, refs[need.Get("ref").Text]
	if need.Get("exact") == nil {
		options = pool.Drawable(refs)[need.Get("ref").Text]
	}
	if need.Get("exact") == nil && len(options) > 0 {
		return options[0].Value, true
	}
	return key, slices.ContainsFunc(options, func(each field.Option) bool { return each.Value == key })
}

// Kitchen starts tasks from recipes.
type Kitchen struct {
	Campaigns *campaign.Campaigns
	Tasks     *task.Tasks
	Codes     *code.Lists
}

// Order asks for a recipe.
type Order struct {
	Recipe string `json:"recipe" field:"required,hidden" doc:"A name from GET /recipes."`
	Key    string `json:"key" field:"hidden" doc:"The new task's key. The default is the recipe's own."`
}

// Start makes the recipe a new draft in lang, and adds what it needs and the campaign lacks.
func (k Kitchen) Start(ctx context.Context, actor identity.Actor, c *campaign.Campaign, order Order, lang i18n.Lang) (task.Working, error) {
	at := slices.IndexFunc(All(), func(each Recipe) bool { return each.Name == order.Recipe })
	if at < 0 {
		return task.Working{}, fault.InField("recipe", "recipe.error.unknown", "name", order.Recipe)
	}
	recipe := All()[at]
	key, err := k.freeKey(ctx, c, order.Key, recipe.Key)
	words := map[string]string{"ends": string(field.LocalTimeOf(c.Ends.In(c.Zone())))}
	if err == nil && len(recipe.needs) > 0 {
		_, err = k.Campaigns.Change(ctx, actor, c.Slug, func(edit *campaign.Edit) error { return k.supply(edit, recipe.needs, words, lang) })
	}
	if list, needed := words[code.RefKind]; needed && err == nil {
		err = k.supplyCodeList(ctx, actor, list, lang)
	}
	if err != nil {
		return task.Working{}, err
	}
	return k.Tasks.SaveDraft(ctx, actor, c, key, fill(recipe.source, words, lang), "")
}

// freeKey checks a key that was chosen, or else numbers the usual one until it is free.
func (k Kitchen) freeKey(ctx context.Context, c *campaign.Campaign, chosen, usual string) (string, error) {
	key := cmp.Or(chosen, usual)
	if !field.IsSlug(key) {
		return "", fault.InField("key", "field.error.slug")
	}
	for number := 2; ; number++ {
		switch _, err := k.Tasks.Working(ctx, c, key); {
		case fault.Is(err, fault.NotFound):
			return key, nil
		case err != nil:
			return "", err
		case chosen != "":
			return "", fault.InField("key", "task.error.taken", "task", key)
		}
		key = usual + "-" + strconv.Itoa(number)
	}
}

// supplyCodeList stands apart, because a code list belongs to the workspace and not to a campaign's edit.
func (k Kitchen) supplyCodeList(ctx context.Context, actor identity.Actor, name string, lang i18n.Lang) error {
	_, err := k.Codes.Get(ctx, actor.Workspace.ID, name)
	if fault.Is(err, fault.NotFound) {
		_, err = k.Codes.Create(ctx, actor, name, code.Settings{Title: lang.T("recipe.codes.list")})
	}
	return err
}

type creator interface {
	Create(edit *campaign.Edit, key string, settings *doc.Node) error
}

// supply adds to words the key of what meets each need.
func (k Kitchen) supply(edit *campaign.Edit, needs []*doc.Node, words map[string]string, lang i18n.Lang) error {
	scope, err := edit.Scope()
	if err != nil {
		return err
	}
	for _, need := range needs {
		key, has := standIn(need, scope.Refs)
		if words[need.Key] = key; has || need.Get("section") == nil {
			continue
		}
		if err := k.supply(edit, needsOf(need), words, lang); err != nil {
			return err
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
