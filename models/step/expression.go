package step

import (
	"context"
	"errors"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/expr-lang/expr"
	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/vm"

	"waggle/internal/doc"
	"waggle/internal/i18n"
	"waggle/models/ledger"
)

// An expression runs under the ledger's locks, so it has no loops, and these bounds.
const (
	maxExpressionNodes  = 500
	expressionMemory    = 10_000
	expressionFunctions = "abs ceil floor round min max int float string len lower upper trim hasPrefix hasSuffix"
)

// Expression is a compiled formula over a play's variables. A nil one is true.
type Expression struct {
	source  string
	program *vm.Program
	uses    []Variable
}

// Computed is a step whose settings hold an expression, which may be nil.
type Computed interface {
	Expression() *Expression
}

// Condition compiles node's text as something true or false.
func (r *Registry) Condition(node *doc.Node) (*Expression, error) {
	return r.compile(node, expr.AsBool())
}

// Formula compiles node's text as a number.
func (r *Registry) Formula(node *doc.Node) (*Expression, error) {
	return r.compile(node, expr.AsFloat64())
}

func (r *Registry) compile(node *doc.Node, result expr.Option) (*Expression, error) {
	variables, samples := r.Variables(), map[string]any{}
	for _, each := range variables {
		samples[each.Name] = each.Sample
	}
	program, names, err := compileBounded(node, expr.Env(samples), result)
	if err != nil {
		return nil, err
	}
	variables = slices.DeleteFunc(variables, func(each Variable) bool { return !slices.Contains(names, each.Name) })
	return &Expression{strings.TrimSpace(node.Scalar()), program, variables}, nil
}

func compileBounded(node *doc.Node, options ...expr.Option) (_ *vm.Program, names []string, err error) {
	seen := &identifiers{}
	options = append(options, expr.MaxNodes(maxExpressionNodes), expr.Patch(seen), expr.DisableAllBuiltins())
	for name := range strings.FieldsSeq(expressionFunctions) {
		options = append(options, expr.EnableBuiltin(name))
	}
	program, err := expr.Compile(node.Scalar(), options...)
	if err != nil {
		return nil, nil, node.Fault("step.error.expression", "reason", reasonOf(err))
	}
	if seen.unbounded {
		return nil, nil, node.Fault("step.error.unbounded")
	}
	return program, seen.found, nil
}

// CompileCondition is Registry.Condition over other variables than a play's, with the same functions and bounds.
func CompileCondition(node *doc.Node, variables any, options ...expr.Option) (*vm.Program, error) {
	program, _, err := compileBounded(node, append(options, expr.Env(variables), expr.AsBool())...)
	return program, err
}

// RunCondition is Bound.Bool for what CompileCondition gave.
func RunCondition(program *vm.Program, values map[string]any) (holds bool, problem i18n.Text) {
	value, problem := run(program, values)
	holds, _ = value.(bool)
	return holds, problem
}

// reasonOf leaves out the excerpt that expr draws under its message.
func reasonOf(err error) string {
	if located, ok := errors.AsType[*file.Error](err); ok {
		return located.Message
	}
	return err.Error()
}

type identifiers struct {
	found []string
	// unbounded is set by what could take long: a loop, a variable that can double a text, or a pattern from the request.
	unbounded bool
}

func (v *identifiers) Visit(node *ast.Node) {
	switch node := (*node).(type) {
	case *ast.IdentifierNode:
		v.found = append(v.found, node.Value)
		v.unbounded = v.unbounded || node.Value == "$env"
	case *ast.PredicateNode, *ast.VariableDeclaratorNode:
		v.unbounded = true
	case *ast.BinaryNode:
		_, literal := node.Right.(*ast.StringNode)
		v.unbounded = v.unbounded || node.Operator == "matches" && !literal
	}
}

// Facts are the facts that the expression reads.
func (e *Expression) Facts() (facts []string) {
	if e != nil {
		for _, each := range e.uses {
			if each.Fact {
				facts = append(facts, each.Name)
			}
		}
	}
	return facts
}

// Bound is an expression that is ready for one play's decision.
type Bound struct {
	expression *Expression
	readers    []Reader
}

// Bind declares the accounts that the expression reads. Call it while preparing.
func (e *Expression) Bind(ctx context.Context, play *Play) (Bound, error) {
	bound := Bound{expression: e}
	if e == nil {
		return bound, nil
	}
	for _, each := range e.uses {
		read, err := each.Bind(ctx, play)
		if err != nil {
			return bound, err
		}
		bound.readers = append(bound.readers, read)
	}
	return bound, nil
}

func (b Bound) run(turn *ledger.Turn) (any, i18n.Text) {
	values := make(map[string]any, len(b.readers))
	for i, read := range b.readers {
		values[b.expression.uses[i].Name] = read(turn)
	}
	return run(b.expression.program, values)
}

func run(program *vm.Program, values map[string]any) (any, i18n.Text) {
	value, err := (&vm.VM{MemoryBudget: expressionMemory}).Run(program, values)
	if err != nil {
		return nil, i18n.M("step.error.failed", "reason", reasonOf(err))
	}
	return value, i18n.Text{}
}

// Bool works a condition out. One that fails, as on a field that the request lacks, is false, and problem says why.
func (b Bound) Bool(turn *ledger.Turn) (holds bool, problem i18n.Text) {
	if b.expression == nil {
		return true, problem
	}
	value, problem := b.run(turn)
	holds, _ = value.(bool)
	return holds, problem
}

// Whole works a formula out, rounded down and kept from 0 to most. One that fails is 0.
func (b Bound) Whole(turn *ledger.Turn, most int64) int64 {
	value, _ := b.run(turn)
	if number, _ := value.(float64); number > 0 {
		return int64(math.Min(number, float64(most)))
	}
	return 0
}

// Simple is a condition that compares one variable with a number. The operator "every" is "is a multiple of".
type Simple struct {
	Variable, Operator string
	Number             int64
}

var simplePattern = regexp.MustCompile(`^(\w+) *(?:(==|!=|>=|<=|>|<) *(\d{1,12})|% *(\d{1,12}) *== *0)$`)

// ParseSimple reads a condition of that form.
func ParseSimple(source string) (Simple, bool) {
	match := simplePattern.FindStringSubmatch(strings.TrimSpace(source))
	if match == nil {
		return Simple{}, false
	}
	number, _ := strconv.ParseInt(match[3]+match[4], 10, 64)
	if match[2] == "" {
		return Simple{match[1], "every", number}, true
	}
	return Simple{match[1], match[2], number}, true
}

// Simple is ParseSimple of the expression.
func (e *Expression) Simple() (Simple, bool) {
	if e == nil || len(e.uses) != 1 {
		return Simple{}, false
	}
	return ParseSimple(e.source)
}

// Phrase is a simple condition in words, and any other expression as it was written.
func (e *Expression) Phrase(lang i18n.Lang) string {
	simple, ok := e.Simple()
	if !ok {
		return e.source
	}
	words := map[string]string{"==": "is", "!=": "isNot", ">=": "atLeast", "<=": "atMost", ">": "above", "<": "below", "every": "every"}
	return lang.T("step.compare."+words[simple.Operator], "variable", lang.T("step.variable."+simple.Variable), "number", simple.Number)
}
