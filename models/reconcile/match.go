package reconcile

import (
	"context"
	"errors"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/expr-lang/expr"
	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/types"
	"github.com/expr-lang/expr/vm"
	"gorm.io/gorm"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/i18n"
	"waggle/internal/sheet"
	"waggle/models/identity"
	"waggle/models/people"
	"waggle/models/step"
)

// tolerance is far below any currency's minor unit, and far above the error of adding floats.
const tolerance = 1e-5

func sourceName(key string) i18n.Text {
	if name, is := strings.CutPrefix(key, statementMark); is {
		return i18n.M("comparison.source.statement", "name", name)
	} else if name, is := strings.CutPrefix(key, codesMark); is {
		return i18n.M("comparison.source.codes", "name", name)
	}
	return i18n.M("comparison.source." + key)
}

// side is a source with the columns that a comparison uses: the key, each pair's, and then the expression's.
type side struct {
	Source
	names  []string
	places []int
	rows   map[string]*gathered
}

// gathered is the rows of one key.
type gathered struct {
	cells []string
	count int
}

// use finds a column as an import would, since next month's file may spell its header differently.
func (s *side) use(column string) error {
	at := slices.IndexFunc(s.Columns, func(each string) bool { return sheet.SameHeader(each, column) })
	if at < 0 {
		return fault.New(fault.Invalid, "comparison.error.noColumn", "source", s.Name, "column", column)
	}
	// A difference shows what it compared, and an expression could spell a code out letter by letter.
	if strings.HasPrefix(s.Key, codesMark) && s.Columns[at] == "code" && len(s.places) > 0 {
		return fault.New(fault.Invalid, "comparison.error.codeIsKey")
	}
	s.names, s.places = append(s.names, column), append(s.places, at)
	return nil
}

type matcher struct {
	*Comparison
	sides   [2]*side
	program *vm.Program
}

var sideNames = [2]string{"left", "right"}

func newMatcher(own *Comparison, sources [2]Source) (*matcher, error) {
	m := &matcher{Comparison: own, sides: [2]*side{{Source: sources[0]}, {Source: sources[1]}}}
	err := errors.Join(m.sides[0].use(own.LeftKey), m.sides[1].use(own.RightKey))
	for _, pair := range own.Pairs {
		err = errors.Join(err, m.sides[0].use(pair.Left), m.sides[1].use(pair.Right))
	}
	if err != nil || own.Expression == "" {
		return m, err
	}
	named := &columnFinder{matcher: m}
	written := doc.NewMap().Set("expression", doc.Text(own.Expression)).Get("expression")
	if m.program, err = step.CompileCondition(written, types.Map{"left": types.Map{types.Extra: types.Any}, "right": types.Map{types.Extra: types.Any}}, expr.Patch(named)); err != nil {
		return nil, err
	}
	if named.err != nil {
		return nil, &fault.Error{Code: fault.Invalid, Field: "expression", Message: fault.All(named.err)[0].Message}
	}
	return m, nil
}

// columnFinder has the sides use the columns that an expression names.
type columnFinder struct {
	*matcher
	err error
}

func (f *columnFinder) Visit(node *ast.Node) {
	if member, ok := (*node).(*ast.MemberNode); ok {
		owner, isName := member.Node.(*ast.IdentifierNode)
		if column, isText := member.Property.(*ast.StringNode); isName && isText && slices.Contains(sideNames[:], owner.Value) {
			f.err = errors.Join(f.err, f.sides[slices.Index(sideNames[:], owner.Value)].use(column.Value))
		}
	}
}

func (s *Reconciler) compare(ctx context.Context, workspace identity.Workspace, own *Comparison) (outcome Outcome, err error) {
	sources, err := s.Sides(ctx, workspace.ID, own.Left, own.Right)
	if err != nil {
		return outcome, err
	}
	m, err := newMatcher(own, sources)
	if err != nil {
		return outcome, err
	}
	in := scope{workspace, own.Campaign, own.From.In(workspace.Zone()), own.Until.In(workspace.Zone())}
	err = s.store.Snapshot(ctx, func(tx *gorm.DB) error {
		return errors.Join(m.gather(tx, 0, in, &outcome), m.gather(tx, 1, in, &outcome))
	})
	if err != nil {
		return outcome, err
	}
	keys := slices.AppendSeq(slices.Collect(maps.Keys(m.sides[0].rows)), maps.Keys(m.sides[1].rows))
	slices.Sort(keys)
	for _, key := range slices.Compact(keys) {
		outcome.Compared++
		if fact := m.judge(key); fact.Key != "" {
			outcome.Add(key, i18n.M("comparison.difference", "key", m.shown(key), "fact", fact))
		}
	}
	return outcome, nil
}

// shown hides most of a code, which could still be spent.
func (m *matcher) shown(key string) string {
	if letters := []rune(key); strings.HasPrefix(m.Left, codesMark) && m.LeftKey == "code" || strings.HasPrefix(m.Right, codesMark) && m.RightKey == "code" {
		return "•••" + string(letters[len(letters)-len(letters)/3:])
	}
	return key
}

func (m *matcher) gather(tx *gorm.DB, place int, in scope, outcome *Outcome) error {
	own, count := m.sides[place], 0
	own.rows = map[string]*gathered{}
	return own.eachRow(tx, in, func(row record) error {
		if count++; count > MaxRows {
			return fault.New(fault.TooLarge, "comparison.error.tooLong", "source", own.Name, "limit", MaxRows)
		}
		cells := make([]string, len(own.places))
		for i := 0; i < len(cells) && row.fault == nil; i++ {
			cells[i] = strings.Clone(row.cells[own.places[i]]) // or it would keep the whole line alive
		}
		switch earlier := own.rows[cells[0]]; {
		case cells[0] == "" && row.line == 0: // such as an award that has no tracking number yet
		case cells[0] == "":
			reason := i18n.M("comparison.noKey")
			if row.fault != nil {
				reason = row.fault.Message
			}
			outcome.Add(own.Key+"\n"+strconv.Itoa(row.line), i18n.M("comparison.badRow", "source", own.Name, "line", row.line, "reason", reason))
		case earlier == nil:
			own.rows[cells[0]] = &gathered{cells, 1}
		default:
			if earlier.count++; m.AddUp {
				m.addUp(place, earlier.cells, cells)
			}
		}
		return nil
	})
}

// isText is true of a column of Waggle's own that holds no amounts, and of the column that is paired with one.
// Such cells are never read as numbers, so that 007 is not 7.
func (m *matcher) isText(place, column int) bool {
	holdsText := func(s *side) bool {
		return s.amounts != nil && !slices.Contains(s.amounts, s.Columns[s.places[column]])
	}
	return holdsText(m.sides[place]) || column <= len(m.Pairs) && holdsText(m.sides[1-place])
}

// value is a cell as a number where it is one. An empty amount is 0.
func (m *matcher) value(place, column int, cell string) any {
	const exactDigits = 15
	if m.isText(place, column) {
		return cell
	}
	if number, ok := people.ReadNumber(cell); ok && math.Abs(number) < math.Pow10(exactDigits) || cell == "" && column <= len(m.Pairs) {
		return number
	}
	return cell
}

func (m *matcher) addUp(place int, sum, more []string) {
	for i := 1; i < len(sum); i++ {
		a, isNumber := m.value(place, i, sum[i]).(float64)
		if b, isToo := m.value(place, i, more[i]).(float64); isNumber && isToo {
			sum[i] = strconv.FormatFloat(math.Round((a+b)*1e6)/1e6, 'f', -1, 64)
		} else if !slices.Contains(strings.Split(sum[i], " + "), more[i]) && len(sum[i]) < 200 {
			sum[i] += " + " + more[i]
		}
	}
}

// judge says what is wrong with a key's rows, and is the zero Text when nothing is.
func (m *matcher) judge(key string) i18n.Text {
	rows := [2]*gathered{m.sides[0].rows[key], m.sides[1].rows[key]}
	for place, row := range rows {
		switch own, other := m.sides[place], m.sides[1-place]; {
		case row != nil && row.count > 1 && !m.AddUp:
			return i18n.M("comparison.repeated", "times", row.count, "source", own.Name)
		case row != nil && rows[1-place] == nil && m.Extra != "both" && m.Extra != sideNames[place]:
			return i18n.M("comparison.onlyIn", "source", own.Name, "other", other.Name)
		}
	}
	if rows[0] == nil || rows[1] == nil {
		return i18n.Text{}
	}
	for i := 1; i <= len(m.Pairs); i++ {
		if fact := m.comparePair(i, rows[0].cells[i], rows[1].cells[i]); fact.Key != "" {
			return fact
		}
	}
	if m.program == nil {
		return i18n.Text{}
	}
	return m.evaluate(rows)
}

func (m *matcher) comparePair(column int, left, right string) i18n.Text {
	a, isNumber := m.value(0, column, left).(float64)
	b, isToo := m.value(1, column, right).(float64)
	fact := "comparison.unequal"
	switch {
	case isNumber && isToo && math.Abs(a-b) < tolerance, strings.EqualFold(left, right):
		return i18n.Text{}
	case isNumber != isToo:
		fact = "comparison.noNumber"
	}
	label := func(s *side) i18n.Text { return s.Label(s.Columns[s.places[column]]) }
	return i18n.M(fact, "leftColumn", label(m.sides[0]), "left", left, "rightColumn", label(m.sides[1]), "right", right)
}

func (m *matcher) evaluate(rows [2]*gathered) i18n.Text {
	values, shown := map[string]any{}, []string{}
	for place, own := range m.sides {
		row := map[string]any{}
		for i := len(m.Pairs) + 1; i < len(own.names); i++ {
			if row[own.names[i]] == nil {
				row[own.names[i]], shown = m.value(place, i, rows[place].cells[i]), append(shown, own.names[i]+" = "+rows[place].cells[i])
			}
		}
		values[sideNames[place]] = row
	}
	switch holds, problem := step.RunCondition(m.program, values); {
	case problem.Key != "":
		return i18n.M("comparison.unworkable", "values", strings.Join(shown, ", "), "reason", problem)
	case !holds:
		return i18n.M("comparison.untrue", "values", strings.Join(shown, ", "))
	}
	return i18n.Text{}
}
