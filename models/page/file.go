package page

import (
	"cmp"
	"errors"
	"slices"
	"strconv"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/models/campaign"
)

// RefKind is the kind of reference that names a page.
const RefKind = field.PageRefs

// Key is the section's key in the campaign file.
func (p *Pages) Key() string { return "pages" }

// Offer lets settings name the campaign's pages.
func (p *Pages) Offer(tx *gorm.DB, c *campaign.Campaign, refs field.Refs) error {
	slugs, err := slugsOf(tx, c)
	refs[RefKind] = nil
	for _, slug := range slugs {
		refs[RefKind] = append(refs[RefKind], field.Option{Value: slug, Label: slug})
	}
	return err
}

// Export writes what visitors see of each published page, and the draft of each other one.
func (p *Pages) Export(tx *gorm.DB, c *campaign.Campaign) (*doc.Node, error) {
	found, err := p.list(tx, c)
	if err != nil || len(found) == 0 {
		return nil, err
	}
	section := doc.NewMap()
	for _, each := range found {
		if each.Published != nil {
			section.Set(each.Slug, each.Published.Export())
		} else {
			section.Set(each.Slug, each.Draft.Export().Set("draft", doc.From(true)))
		}
	}
	return section, nil
}

// Apply publishes the file's pages and deletes the others. A draft that has unpublished changes is kept.
func (p *Pages) Apply(edit *campaign.Edit, node *doc.Node) error {
	entries, err := campaign.Named(node, MaxPages)
	if err != nil {
		return err
	}
	stored, err := p.list(db.ForUpdate(edit.Tx), edit.Campaign)
	if err != nil {
		return err
	}
	scope, err := edit.Scope()
	if err != nil {
		return err
	}
	scope.Refs[RefKind] = nil
	for _, entry := range entries {
		scope.Refs[RefKind] = append(scope.Refs[RefKind], field.Option{Value: entry.Key})
	}
	for _, each := range stored {
		if node.Get(each.Slug) == nil {
			err = errors.Join(err, each.delete(edit))
		}
	}
	for _, entry := range entries {
		target := &Page{CampaignID: edit.Campaign.ID, Slug: entry.Key}
		if at := slices.IndexFunc(stored, func(each *Page) bool { return each.Slug == entry.Key }); at >= 0 {
			target = stored[at]
		}
		err = errors.Join(err, p.applyOne(edit, target, entry, scope))
	}
	return err
}

type fileFlags struct {
	Draft bool `json:"draft" field:"hidden"`
}

func (p *Pages) applyOne(edit *campaign.Edit, target *Page, entry *doc.Node, scope field.Scope) error {
	flags, err := field.For[fileFlags]("page").Read(entry.Without(keysExcept(entry, "draft")...), scope)
	if err != nil {
		return err
	}
	reader := fileReader{kinds: p.kinds, scope: scope, draft: flags.Draft}
	var content Content
	if err := reader.read(&content.Block, p.kinds.byName[""], entry.Without("draft"), 0); err != nil {
		return err
	}
	sameDraft := target.ID != 0 && target.Draft.Same(content)
	switch {
	case flags.Draft && sameDraft:
		err = target.unpublish(edit)
	case flags.Draft:
		target.replaceDraft(edit, content)
		err = errors.Join(target.unpublish(edit), edit.Record("page.edited", target.Slug, nil, nil))
	case target.Published == nil || !target.Published.Same(content):
		// Only the builder sets Editor, so it marks work that the file does not hold.
		if operatorsWork := target.Editor != "" && target.State() != Published; !sameDraft && !operatorsWork {
			target.replaceDraft(edit, content)
		}
		err = errors.Join(located(target.publish(edit, content, 0), entry), p.overtakeSchedule(edit, target))
	}
	return errors.Join(err, located(target.save(edit.Tx), entry))
}

func keysExcept(node *doc.Node, kept string) (keys []string) {
	for _, entry := range node.Entries() {
		if entry.Key != kept {
			keys = append(keys, entry.Key)
		}
	}
	return keys
}

// located makes a fault about a whole page name its place in the file.
func located(err error, node *doc.Node) error {
	if limit, ok := errors.AsType[*fault.Error](err); ok {
		limit.Field, limit.Line = node.Path(), node.Line
	}
	return err
}

// fileReader reads one page of a campaign file.
type fileReader struct {
	kinds Kinds
	scope field.Scope
	draft bool
	count int
}

func (r *fileReader) read(block *Block, kind Kind, node *doc.Node, depth int) (err error) {
	tidy, settings, children := kind.tidy, node, node.Get("blocks")
	if r.draft {
		tidy = kind.unfinished
	}
	if kind.Container {
		settings = node.Without("blocks")
	}
	if block.Settings, err = tidy(settings, r.scope); err != nil {
		return err
	}
	if !children.IsEmpty() && children.Kind != doc.List {
		return children.Fault("field.error.notList")
	}
	for _, item := range children.Elements() {
		child, err := r.readChild(item, depth+1)
		if err != nil {
			return err
		}
		block.Blocks = append(block.Blocks, child)
	}
	return nil
}

func (r *fileReader) readChild(item *doc.Node, depth int) (*Block, error) {
	switch r.count++; {
	case r.count > MaxBlocks:
		return nil, located(fault.New(fault.TooLarge, "page.error.tooManyBlocks", "limit", MaxBlocks), item)
	case depth > MaxDepth:
		return nil, located(fault.New(fault.TooLarge, "page.error.tooDeep", "limit", MaxDepth), item)
	case item.Get("kind").IsEmpty():
		return nil, item.FaultAt("kind", "field.error.required")
	}
	kind, err := r.kinds.named(item.Get("kind"))
	if err != nil {
		return nil, err
	}
	child := &Block{ID: "b" + strconv.Itoa(r.count), Kind: kind.Name, Version: kind.Version()}
	return child, r.read(child, kind, item.Without("kind"), depth)
}

// Settle refuses an edit that removes a task, a pool or a page which a published or scheduled page uses.
func (p *Pages) Settle(edit *campaign.Edit) error {
	found, err := p.list(onlyPublished(edit.Tx), edit.Campaign)
	if err != nil {
		return err
	}
	schedules, err := p.schedules(edit.Tx, edit.Campaign)
	if err != nil || len(found)+len(schedules) == 0 {
		return err
	}
	scope, err := edit.Scope()
	if err != nil {
		return err
	}
	refusal := func(key, slug string, content Content) error {
		for _, problem := range p.kinds.Check(content, scope) {
			if message := problem.Fault.Message; message.Key == "field.error.ref" {
				return fault.New(fault.Conflict, key, append([]any{"page", cmp.Or(content.Own().Title, slug)}, message.Args...)...)
			}
		}
		return nil
	}
	for _, each := range found {
		err = cmp.Or(err, refusal("page.error.inUse", each.Slug, *each.Published))
	}
	for slug, each := range schedules {
		err = cmp.Or(err, refusal("page.error.inSchedule", slug, each.Content))
	}
	return err
}
