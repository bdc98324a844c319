package page

import (
	"slices"

	"waggle/internal/doc"
)

// Difference says how a block differs between two versions. The string "page.difference.<difference>" names it.
type Difference string

// A block that was both moved and edited has a Change for each.
const (
	Added   Difference = "added"
	Removed Difference = "removed"
	Moved   Difference = "moved"
	Altered Difference = "changed"
)

// Change is one difference. The page itself is the block with no kind.
type Change struct {
	What  Difference
	Block *Block
	// Settings are those that were Altered.
	Settings []SettingChange
}

// SettingChange is one setting's two values. Nil stands for the default.
type SettingChange struct {
	Key    string    `json:"key"`
	Before *doc.Node `json:"before,omitempty"`
	After  *doc.Node `json:"after,omitempty"`
}

// Diff lists what turns before into after: first in the order of after, then what was removed.
// A container that was added or removed stands for what came or went with it.
func Diff(before, after Content) []Change {
	d := differ{was: pair(&before.Block, &after.Block), kept: map[*Block]bool{}}
	for _, old := range d.was {
		d.kept[old] = true
	}
	d.compare(&after.Block)
	d.findRemoved(&before.Block)
	return d.changes
}

// pair finds each block's former self. A file numbers its blocks anew, so being the same counts for more than the id.
func pair(before, after *Block) map[*Block]*Block {
	was, taken := map[*Block]*Block{after: before}, map[*Block]bool{}
	says := func(b *Block) string {
		settings, _ := b.Settings.MarshalJSON() // a tree always encodes
		return string(settings)
	}
	for _, likeness := range []func(*Block) string{func(b *Block) string { return b.ID + says(b) }, says, func(b *Block) string { return b.ID }} {
		waiting := map[[2]string][]*Block{}
		for old := range before.All() {
			if key := [2]string{old.Kind, likeness(old)}; !taken[old] {
				waiting[key] = append(waiting[key], old)
			}
		}
		for block := range after.All() {
			if key := [2]string{block.Kind, likeness(block)}; was[block] == nil && len(waiting[key]) > 0 {
				was[block], taken[waiting[key][0]], waiting[key] = waiting[key][0], true, waiting[key][1:]
			}
		}
	}
	return was
}

type differ struct {
	was     map[*Block]*Block
	kept    map[*Block]bool
	changes []Change
}

func (d *differ) compare(block *Block) {
	old := d.was[block]
	var stayed []*Block
	if old != nil {
		if settings := changedSettings(old.Settings, block.Settings); len(settings) > 0 {
			d.changes = append(d.changes, Change{Altered, block, settings})
		}
		stayed = d.inOrder(old.Blocks, block.Blocks)
	}
	for _, child := range block.Blocks {
		switch isNew := d.was[child] == nil; {
		case isNew && old != nil:
			d.changes = append(d.changes, Change{What: Added, Block: child})
		case !isNew && !slices.Contains(stayed, child):
			d.changes = append(d.changes, Change{What: Moved, Block: child})
		}
		d.compare(child)
	}
}

// inOrder is the most blocks that stand in the order that they had, so that moving one names only that one.
func (d *differ) inOrder(before, after []*Block) (longest []*Block) {
	runs := make([][]*Block, len(before)) // the longest run so far that ends at each former place
	for _, block := range after {
		at := slices.Index(before, d.was[block])
		if at < 0 {
			continue
		}
		lead := slices.MaxFunc(runs[:at+1], func(a, b []*Block) int { return len(a) - len(b) })
		if runs[at] = append(slices.Clone(lead), block); len(runs[at]) > len(longest) {
			longest = runs[at]
		}
	}
	return longest
}

func (d *differ) findRemoved(old *Block) {
	for _, child := range old.Blocks {
		if !d.kept[child] && d.kept[old] {
			d.changes = append(d.changes, Change{What: Removed, Block: child})
		}
		d.findRemoved(child)
	}
}

func changedSettings(before, after *doc.Node) (changes []SettingChange) {
	for _, entry := range after.Entries() {
		if old := before.Get(entry.Key); old == nil || !equal(old, entry) {
			changes = append(changes, SettingChange{entry.Key, old, entry})
		}
	}
	for _, old := range before.Entries() {
		if after.Get(old.Key) == nil {
			changes = append(changes, SettingChange{old.Key, old, nil})
		}
	}
	return changes
}
