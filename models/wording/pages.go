package wording

import (
	"slices"
	"strings"

	"waggle/internal/doc"
	"waggle/models/page"
	"waggle/models/trail"
)

// pages compares the files' pages as the builder's history does, block by block.
func (g *Glossary) pages(r Reader, before, after *doc.Node) (changes []Change) {
	whole := func(what page.Difference, path string, words ...string) Change {
		change := trail.Change{Path: path, After: r.Lang.T("page.difference." + string(what))}
		if what == page.Removed {
			change.Before, change.After = change.After, ""
		}
		return Change{change, strings.Join(words, separator)}
	}
	for _, was := range before.Entries() {
		if after.Get(was.Key) == nil {
			changes = append(changes, whole(page.Removed, doc.Join("pages", was.Key), r.section("pages"), was.Key))
		}
	}
	for _, is := range after.Entries() {
		was, path, words := before.Get(is.Key), doc.Join("pages", is.Key), []string{r.section("pages"), is.Key}
		if was == nil {
			changes, was = append(changes, whole(page.Added, path, words...)), doc.NewMap()
		}
		for _, each := range diff(blockOf(was), blockOf(is)) {
			named := words
			if each.Block.Kind != "" {
				named = append(slices.Clone(words), strings.TrimSpace(r.firstLabel(each.Block.Kind, "block."+each.Block.Kind)+" "+each.Block.Settings.Get("title").Scalar()))
			}
			if each.What != page.Altered {
				changes = append(changes, whole(each.What, path, named...))
				continue
			}
			kind, _ := g.Blocks.Of(each.Block) // one that is unknown has no labels
			old, now := doc.NewMap(), doc.NewMap()
			for _, setting := range each.Settings {
				old.Set(setting.Key, setting.Before.Clone())
				now.Set(setting.Key, setting.After.Clone())
			}
			changes = append(changes, g.compare(r, old, now, func(settings *doc.Node, keys []string) place {
				return g.follow(r, group(settings, kind.Schema, slices.Clone(named)...), keys)
			})...)
		}
	}
	return changes
}

// diff lets a title that both sides have stand for the id that a file's blocks lack.
func diff(before, after *page.Block) []page.Change {
	titled := map[string]*page.Block{}
	for old := range before.All() {
		titled[old.Settings.Get("title").Scalar()] = old
	}
	for block := range after.All() {
		if title := block.Settings.Get("title").Scalar(); titled[title] != nil {
			titled[title].ID, block.ID = title, title
		}
	}
	return page.Diff(page.Content{Block: *before}, page.Content{Block: *after})
}

func blockOf(node *doc.Node) *page.Block {
	block := &page.Block{Kind: node.Get("kind").Scalar(), Settings: node.Without("kind", "blocks")}
	for _, child := range node.Get("blocks").Elements() {
		block.Blocks = append(block.Blocks, blockOf(child))
	}
	return block
}
