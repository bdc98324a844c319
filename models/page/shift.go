package page

import (
	"waggle/internal/doc"
	"waggle/internal/field"
)

// Shift moves the dates in the pages and their blocks. A page is the kind with no name.
func (p *Pages) Shift(node *doc.Node, shift field.Shift) {
	if node == nil {
		return
	}
	for _, block := range node.Items {
		shift.Apply(p.kinds.byName[block.Get("kind").Scalar()].Schema, block)
		p.Shift(block.Get("blocks"), shift)
	}
}
