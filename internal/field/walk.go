package field

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"waggle/internal/doc"
)

// Written is one value that settings hold, at any depth.
type Written struct {
	Field
	Text string
	// Setting is the key, at the top of the settings, under which it stands.
	Setting string
	// Group is the settings, or the list's item, that the value is part of. Beside is that group's schema.
	Group  *doc.Node
	Beside Schema
}

// Walk visits each value in settings that is not empty, those in groups and lists too.
func (s Schema) Walk(settings *doc.Node) iter.Seq[Written] {
	return func(yield func(Written) bool) { s.walk("", settings, yield) }
}

func (s Schema) walk(under string, group *doc.Node, yield func(Written) bool) bool {
	for _, f := range s {
		setting, values := cmp.Or(under, f.Key), []*doc.Node{group.Get(f.Key)}
		if f.Type == TypeList {
			f, values = *f.Item, values[0].Elements()
		}
		for _, value := range values {
			if !f.Fields.walk(setting, value, yield) || value.Scalar() != "" && !yield(Written{f, value.Scalar(), setting, group, s}) {
				return false
			}
		}
	}
	return true
}

// At is the field at a path such as "items[0].title", and the zero Field when there is none.
func (s Schema) At(path string) Field {
	found := Field{Fields: s}
	for part := range strings.SplitSeq(path, ".") {
		key, _, indexed := strings.Cut(part, "[")
		at := slices.Index(found.Fields.Keys(), key)
		if at < 0 || indexed != (found.Fields[at].Type == TypeList) {
			return Field{}
		}
		if found = found.Fields[at]; indexed {
			found = *found.Item
		}
	}
	return found
}

// SettingOf is the first key of a path.
func SettingOf(path string) string { return path[:strings.IndexAny(path+".", ".[")] }

// Label is the string key that names a setting, and empty when there is no such setting.
func (s Schema) Label(key string) string {
	if at := slices.Index(s.Keys(), key); at >= 0 {
		return s[at].Label
	}
	return ""
}
