package blocks

import (
	"waggle/internal/doc"
	"waggle/internal/i18n"
	"waggle/models/page"
)

// sampleTree reads a string that holds YAML. The strings are part of the binary, so a fault is a bug that any test meets.
func sampleTree(lang i18n.Lang, key string) *doc.Node {
	tree, err := doc.ParseYAML([]byte(lang.T(key)))
	if err != nil {
		panic("blocks: the string " + key + ": " + err.Error())
	}
	return tree
}

// suggestList fills a new block's list from the string "block.<kind>.<list>.starter".
func suggestList(kind, list string) func(*doc.Node, *Stage, i18n.Lang) {
	return func(settings *doc.Node, _ *Stage, lang i18n.Lang) {
		settings.Set(list, sampleTree(lang, "block."+kind+"."+list+".starter"))
	}
}

// starterOf gives a new container the blocks of the string "block.<kind>.starter", written as in a campaign file.
func starterOf(kind string) func(*Stage, i18n.Lang) []*page.Block {
	return func(_ *Stage, lang i18n.Lang) []*page.Block {
		return blocksOf(sampleTree(lang, "block."+kind+".starter"))
	}
}

func blocksOf(list *doc.Node) (blocks []*page.Block) {
	for _, each := range list.Elements() {
		settings := each.Without("kind", "blocks").Clone()
		blocks = append(blocks, &page.Block{Kind: each.Get("kind").Scalar(), Settings: settings, Blocks: blocksOf(each.Get("blocks"))})
	}
	return blocks
}

func lacksItems[T any](items []T) i18n.Text {
	if len(items) == 0 {
		return i18n.M("block.lacks.items")
	}
	return i18n.Text{}
}
