package page

import (
	"slices"

	"waggle/internal/field"
)

// maxMarks is how many different things the draft remembers having been changed.
const maxMarks = 300

// everything is the key of a mark that replaced or removed a block with all that is in it.
const everything = "*"

// A mark says who last changed one thing in the draft. Marks let people edit one page side by
// side: an edit is refused only if it would overwrite a change that its editor has not seen.
type mark struct {
	Revision int64  `json:"revision"`
	Editor   string `json:"editor"`
	Number   int64  `json:"number"`
	By       string `json:"by"`
	// Path has the ids from the page, whose id is empty, down to the block.
	Path []string `json:"path"`
	// Key is a setting, everything, or empty for the block's place.
	Key string `json:"key,omitempty"`
}

func (m mark) block() string { return m.Path[len(m.Path)-1] }

// overwrites reports whether m would undo what the earlier mark stands for.
func (m mark) overwrites(earlier mark) bool {
	return m.Key == everything && slices.Contains(earlier.Path, m.block()) ||
		earlier.Key == everything && slices.Contains(m.Path, earlier.block()) ||
		m.Key != "" && m.Key == earlier.Key && m.block() == earlier.block()
}

// Marks are a draft's latest marks, oldest first.
type Marks struct {
	Latest []mark `json:"latest"`
	// Forgotten is the revision of the newest mark that was dropped, and ForgottenBy its editor.
	Forgotten   int64  `json:"forgotten"`
	ForgottenBy string `json:"forgottenBy,omitempty"`
	// ForgottenOfOthers is that of the newest dropped mark of anyone else.
	ForgottenOfOthers int64 `json:"forgottenOfOthers,omitempty"`
}

func (m *Marks) add(added mark) {
	m.Latest = append(slices.DeleteFunc(m.Latest, func(each mark) bool {
		return each.Editor == added.Editor && each.Key == added.Key && each.block() == added.block()
	}), added)
	if len(m.Latest) > maxMarks {
		oldest := m.Latest[0]
		if oldest.Editor != m.ForgottenBy {
			m.ForgottenOfOthers = m.Forgotten
		}
		m.Forgotten, m.ForgottenBy, m.Latest = oldest.Revision, oldest.Editor, m.Latest[1:]
	}
}

func (m *Marks) knows(editor string) bool {
	return slices.ContainsFunc(m.Latest, func(each mark) bool { return each.Editor == editor })
}

// forgottenFor leaves out the editor's own marks, as long as a later one tells which of their edits were applied.
func (m *Marks) forgottenFor(editor string) int64 {
	if editor == m.ForgottenBy && m.knows(editor) {
		return m.ForgottenOfOthers
	}
	return m.Forgotten
}

func (m *Marks) hasApplied(edit Edit) bool {
	return slices.ContainsFunc(m.Latest, func(each mark) bool { return each.Editor == edit.Editor && each.Number >= edit.Number })
}

// unseen are the marks of others since the revision.
func (m *Marks) unseen(editor string, revision int64) []mark {
	return slices.DeleteFunc(slices.Clone(m.Latest), func(each mark) bool { return each.Editor == editor || each.Revision <= revision })
}

// marksOf says what an action is about to change. Root must not have been changed by it yet.
func marksOf(root *Block, action Action) (marks []mark) {
	path := root.pathTo(action.ID)
	switch action.Do {
	case Set:
		if action.Path != "" {
			return []mark{{Path: path, Key: field.SettingOf(action.Path)}}
		}
		for _, change := range action.Settings.Entries() {
			marks = append(marks, mark{Path: path, Key: change.Key})
		}
		return marks
	case Remove, Replace:
		return []mark{{Path: path, Key: everything}}
	default: // it overwrites nothing, and is marked once it has its place
		return nil
	}
}

// pathTo has the ids from b down to the block. A block that is gone counts as one of b's own.
func (b *Block) pathTo(id string) []string {
	if b.ID == id {
		return []string{id}
	}
	for _, child := range b.Blocks {
		if child.Find(id) != nil {
			return append([]string{b.ID}, child.pathTo(id)...)
		}
	}
	return []string{b.ID, id}
}

// News is what others have done to a draft since an editor last saw it.
type News struct {
	// By is who changed it last, and empty when nobody has.
	By string `json:"by"`
	// Blocks has the ids of those that were changed, and of the containers around them. The page's own id is empty.
	Blocks []string `json:"blocks"`
	// Whole is set when anything may have changed.
	Whole bool `json:"whole"`
}

// NewsFor is what the editor has not seen, having seen the revision.
func (p *Page) NewsFor(editor string, revision int64) (news News) {
	if revision < p.Marks.forgottenFor(editor) {
		news.By, news.Whole = p.EditedBy, true
	}
	for _, each := range p.Marks.unseen(editor, revision) {
		news.By, news.Whole = each.By, news.Whole || each.Key == everything && each.block() == ""
		news.Blocks = append(append(news.Blocks, each.Path[1:]...), each.block())
	}
	slices.Sort(news.Blocks)
	news.Blocks = slices.Compact(news.Blocks)
	return news
}
