// Package page owns a campaign's pages: each one's tree of blocks, the actions that edit its
// draft, and the version that is published.
package page

import (
	"encoding/json"
	"iter"
	"slices"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
)

// Limits on a campaign's pages, well above real use.
const (
	MaxPages  = 50
	MaxBlocks = 500
	// MaxDepth counts a block at the top of the page as 1.
	MaxDepth = 6
	MaxBytes = 1 << 20
)

// Settings are a page's own keys in the campaign file.
type Settings struct {
	Title       string `json:"title" field:"max=120"`
	Description string `json:"description" field:"long,max=300"`
	ShareImage  string `json:"shareImage" field:"image"`
	Language    string `json:"language" field:"options=visitor|en|zh,default=visitor"`
	Look
}

// SettingsSchema describes Settings.
func SettingsSchema() field.Typed[Settings] { return field.For[Settings]("page") }

// Block is one node of a page's tree.
type Block struct {
	ID   string `json:"id"`
	Kind string `json:"kind"`
	// Version is that of the kind's settings when they were written.
	Version int `json:"version"`
	// Settings holds only what differs from the defaults.
	Settings *doc.Node `json:"settings"`
	Blocks   []*Block  `json:"blocks,omitempty"`
}

// Content is one whole version of a page. It is the root of the tree, with no id and no kind.
type Content struct{ Block }

// Own reads the page's own settings.
func (c Content) Own() Settings {
	settings, _ := SettingsSchema().Read(c.Settings, field.Scope{Stored: true})
	return settings
}

// All visits every block below b, each before those inside it.
func (b *Block) All() iter.Seq[*Block] {
	return func(yield func(*Block) bool) { b.walk(yield) }
}

func (b *Block) walk(yield func(*Block) bool) bool {
	for _, child := range b.Blocks {
		if !yield(child) || !child.walk(yield) {
			return false
		}
	}
	return true
}

// Find is the block with that id, which may be b itself, or nil.
func (b *Block) Find(id string) *Block {
	if b.ID == id {
		return b
	}
	for each := range b.All() {
		if each.ID == id {
			return each
		}
	}
	return nil
}

// Place is a gap between blocks.
type Place struct {
	// Parent is a container's id, or empty for the page itself.
	Parent string `json:"parent,omitempty"`
	// Before is the id of the block after the gap, or empty for the end.
	Before string `json:"before,omitempty"`
}

// PlaceOf is the gap that the block with that id would leave.
func (b *Block) PlaceOf(id string) (Place, bool) {
	if at := b.indexOf(id); at >= 0 {
		place := Place{Parent: b.ID}
		if at+1 < len(b.Blocks) {
			place.Before = b.Blocks[at+1].ID
		}
		return place, true
	}
	for _, child := range b.Blocks {
		if place, found := child.PlaceOf(id); found {
			return place, true
		}
	}
	return Place{}, false
}

// nearest is the place, or else the end of its container, or else the end of b.
func (b *Block) nearest(place Place) Place {
	switch parent := b.Find(place.Parent); {
	case parent == nil:
		return Place{Parent: b.ID}
	case parent.indexOf(place.Before) < 0:
		return Place{Parent: parent.ID}
	}
	return place
}

func (b *Block) indexOf(id string) int {
	return slices.IndexFunc(b.Blocks, func(child *Block) bool { return child.ID == id })
}

func (b *Block) measure() (count, depth int) {
	for _, child := range b.Blocks {
		inside, below := child.measure()
		count, depth = count+1+inside, max(depth, 1+below)
	}
	return count, depth
}

// encode writes the content for storage, and refuses one that is past a limit.
func (c Content) encode() (string, error) {
	count, depth := c.measure()
	if count > MaxBlocks {
		return "", fault.New(fault.TooLarge, "page.error.tooManyBlocks", "limit", MaxBlocks)
	}
	if depth > MaxDepth {
		return "", fault.New(fault.TooLarge, "page.error.tooDeep", "limit", MaxDepth)
	}
	encoded, err := json.Marshal(c)
	if len(encoded) > MaxBytes {
		return "", fault.New(fault.TooLarge, "page.error.tooManyBytes", "limit", MaxBytes>>20)
	}
	return string(encoded), err
}

// Export writes b as a campaign file does, without ids or versions.
func (b *Block) Export() *doc.Node {
	node := doc.NewMap()
	if b.Kind != "" {
		node.Set("kind", doc.Text(b.Kind))
	}
	for _, entry := range b.Settings.Entries() {
		node.Set(entry.Key, entry.Clone())
	}
	if len(b.Blocks) > 0 {
		children := doc.NewList()
		for _, child := range b.Blocks {
			children.Append(child.Export())
		}
		node.Set("blocks", children)
	}
	return node
}

// Same reports whether two versions say the same, whatever the ids of their blocks.
func (c Content) Same(other Content) bool { return sameBlock(&c.Block, &other.Block) }

func sameBlock(a, b *Block) bool {
	return a.Kind == b.Kind && slices.EqualFunc(a.Settings.Entries(), b.Settings.Entries(), equalItem) && slices.EqualFunc(a.Blocks, b.Blocks, sameBlock)
}

func equal(a, b *doc.Node) bool {
	if a == nil || b == nil {
		return (a == nil || a.Kind == doc.Null) && (b == nil || b.Kind == doc.Null)
	}
	return a.Kind == b.Kind && a.Text == b.Text && slices.EqualFunc(a.Items, b.Items, equalItem)
}

func equalItem(a, b *doc.Node) bool { return a.Key == b.Key && equal(a, b) }
