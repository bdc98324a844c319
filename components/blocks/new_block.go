package blocks

import (
	"cmp"

	"waggle/internal/doc"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/models/page"
)

// New is a block as it arrives from the palette, with what it holds. It has no ids until it is pasted.
func (c Catalog) New(kind *Definition, stage *Stage, lang i18n.Lang) *page.Block {
	block := &page.Block{Kind: kind.Name, Version: kind.Version(), Settings: c.Fill(kind, stage, lang)}
	if kind.starter != nil {
		block.Blocks = kind.starter(stage, lang)
	}
	for each := range block.All() {
		each.Version, each.Settings = c.Find(each.Kind).Version(), cmp.Or(each.Settings, doc.NewMap())
	}
	return block
}

// Adopt fits a block from another campaign to this one: where it names a task or a pool that
// is not here, it takes what a new block of its kind would. With nothing to take, the name stays.
func (c Catalog) Adopt(block *page.Block, stage *Stage, lang i18n.Lang) {
	if block == nil {
		return
	}
	if kind := c.Find(block.Kind); kind != nil {
		for each := range kind.Schema.Walk(block.Settings.Clone()) {
			if each.Type != field.TypeRef || stage.has(each.Ref, each.Text) || each.Key != each.Setting && each.Key != "" {
				continue
			}
			if own := c.Fill(kind, stage, lang).Get(each.Setting); !own.IsEmpty() {
				block.Settings.Set(each.Setting, own)
			}
		}
	}
	for _, child := range block.Blocks {
		c.Adopt(child, stage, lang)
	}
}
