package campaign

import (
	"gorm.io/gorm"

	"waggle/internal/doc"
	"waggle/internal/field"
)

// Section is one domain's part of a campaign: its pools, its tasks or its pages.
type Section interface {
	// Key is the section's key in the campaign file.
	Key() string
	// Apply makes the campaign's part equal to node. A nil node empties it.
	Apply(edit *Edit, node *doc.Node) error
	// Export is what Apply would need to make the part as it is, or nil when it is empty.
	Export(tx *gorm.DB, c *Campaign) (*doc.Node, error)
	Offerer
}

// Offerer has things that a campaign's settings may refer to.
type Offerer interface {
	// Offer adds what references may name, under their kind. It sets the kind even when it has nothing.
	Offer(tx *gorm.DB, c *Campaign, refs field.Refs) error
}

// Settler is a Section that has the last word on every edit: to refuse one that would
// break it, or to follow a change of the campaign's window.
type Settler interface {
	Settle(edit *Edit) error
}

// Dated is a Section whose settings may hold dates.
type Dated interface {
	// Shift moves them all in node, which is what Export gave.
	Shift(node *doc.Node, shift field.Shift)
}

// Named checks that node is a map of at most limit entries whose keys can stand in an address.
func Named(node *doc.Node, limit int) ([]*doc.Node, error) {
	if !node.IsEmpty() && node.Kind != doc.Map {
		return nil, node.Fault("field.error.notNamed")
	}
	if len(node.Entries()) > limit {
		return nil, node.Fault("field.error.tooManyItems", "limit", limit)
	}
	for _, entry := range node.Entries() {
		if !field.IsSlug(entry.Key) {
			return nil, entry.Fault("field.error.slug")
		}
	}
	return node.Entries(), nil
}
