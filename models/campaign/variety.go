package campaign

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"slices"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
)

// VariantKey is the setting that names a part's Variant.
const VariantKey = "type"

// Variant is one kind of part. The string Label and its ".help" describe it.
type Variant struct {
	Name, Label string
	Schema      field.Schema
}

// Variety is the kinds of one section's parts.
type Variety struct {
	Variants []Variant
	// Read gives what the part's own settings make, whose JSON is those settings again, and the other settings.
	Read func(*doc.Node, field.Scope) (own any, rest *doc.Node, err error)
}

func (v *Variety) ownOf(stored string) any {
	if v == nil {
		return nil
	}
	own, _, err := v.Read(doc.From(json.RawMessage(stored)), field.Scope{Stored: true})
	if err != nil {
		return nil
	}
	return own
}

// Digest is a short name for a part's JSON.
func Digest(stored string) string {
	sum := sha256.Sum256([]byte(stored))
	return base64.RawURLEncoding.EncodeToString(sum[:15])
}

// Variants is empty for a section whose parts are all alike.
func (s *Parts[T]) Variants() []Variant {
	if s.Variety == nil {
		return nil
	}
	return s.Variety.Variants
}

// Schema describes T, with the variant's own settings after the name.
func (s *Parts[T]) Schema(variant string) field.Schema {
	at := slices.IndexFunc(s.Variants(), func(each Variant) bool { return each.Name == variant })
	if at < 0 {
		return s.schema.Schema
	}
	kind := field.Schema{{Key: VariantKey, Type: field.TypeText, Hidden: true, Default: variant}}
	return slices.Concat(s.schema.Schema[:1], kind, s.Variants()[at].Schema, s.schema.Schema[1:])
}

func (s *Parts[T]) read(node *doc.Node, scope field.Scope) (_ *T, stored string, err error) {
	rest, own := node, any(nil)
	if s.Variety != nil {
		if own, rest, err = s.Variety.Read(node, scope); rest == nil {
			return nil, "", err
		}
	}
	settings, unread := s.schema.Read(rest, scope)
	if err = errors.Join(err, unread); err != nil {
		return nil, "", err
	}
	var whole any = settings
	if own != nil {
		merged := doc.NewMap().Set(VariantKey, doc.Text(node.Get(VariantKey).Scalar()))
		for _, entry := range slices.Concat(doc.From(own).Entries(), doc.From(settings).Entries()) {
			merged.Set(entry.Key, entry)
		}
		whole = merged
	}
	encoded, err := json.Marshal(whole)
	return &settings, string(encoded), err
}

// KeepRefs refuses an edit that has removed something to which a part refers. It suits a Settler.
// References of the loose kinds may name anything.
func (s *Parts[T]) KeepRefs(edit *Edit, loose ...string) error {
	parts, err := s.Export(edit.Tx, edit.Campaign)
	if err != nil || parts == nil {
		return err
	}
	scope, err := edit.Scope()
	for _, part := range parts.Entries() {
		for each := range s.schema.Schema.Walk(part) {
			if each.Type == field.TypeRef && !each.Open && each.Text != "" && err == nil && !slices.Contains(loose, each.Ref) &&
				!slices.ContainsFunc(scope.Refs[each.Ref], func(option field.Option) bool { return option.Value == each.Text }) {
				err = fault.New(fault.Conflict, "parts.error.inUse", "key", each.Text, "user", part.Key)
			}
		}
	}
	return err
}
