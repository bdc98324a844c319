package i18n

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

func allEntries(t *testing.T) map[string]entry {
	t.Helper()
	entries, err := readEntries()
	if err != nil {
		t.Fatal(err)
	}
	return entries
}

func placeholders(words string) []string {
	var names []string
	for _, found := range regexp.MustCompile(`\{\{[^}]*?\.(\w+)`).FindAllStringSubmatch(words, -1) {
		names = append(names, found[1])
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func TestLanguagesShareTheirPlaceholders(t *testing.T) {
	for key, words := range allEntries(t) {
		names := placeholders(words.English)
		if chinese := placeholders(words.Chinese); !slices.Equal(names, chinese) {
			t.Errorf("%s has %v in English and %v in Chinese", key, names, chinese)
		}
		for _, name := range placeholders(words.Singular) {
			if !slices.Contains(names, name) {
				t.Errorf("only the singular of %s has %s", key, name)
			}
		}
		for _, lang := range Langs() {
			for count := range 3 {
				if strings.Contains(lang.T(key, "count", count), MissingMark) {
					t.Errorf("%s does not render in %s for a count of %d", key, lang, count)
				}
			}
		}
	}
}

// productSource parses every Go file but the tests. Templates count through their generated code.
func productSource(t *testing.T, positions *token.FileSet) []*ast.File {
	t.Helper()
	var files []*ast.File
	err := filepath.WalkDir("../..", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.Name() == "node_modules", entry.IsDir() && entry.Name() == ".git":
			return fs.SkipDir
		case !strings.HasSuffix(path, ".go"), strings.HasSuffix(path, "_test.go"):
			return nil
		}
		file, err := parser.ParseFile(positions, path, nil, parser.SkipObjectResolution)
		files = append(files, file)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

// keyTakers finds the functions that end in (key string, args ...any), and the key's place in each.
func keyTakers(files []*ast.File) map[string][]int {
	takers := map[string][]int{}
	for _, file := range files {
		for _, declaration := range file.Decls {
			function, ok := declaration.(*ast.FuncDecl)
			if !ok {
				continue
			}
			var names []string
			for _, parameter := range function.Type.Params.List {
				for _, name := range parameter.Names {
					names = append(names, name.Name)
				}
			}
			place, name := len(names)-2, function.Name.Name
			if place >= 0 && names[place] == "key" && names[place+1] == "args" && !slices.Contains(takers[name], place) {
				takers[name] = append(takers[name], place)
			}
		}
	}
	return takers
}

func calledName(call *ast.CallExpr) string {
	switch function := call.Fun.(type) {
	case *ast.Ident:
		return function.Name
	case *ast.SelectorExpr:
		return function.Sel.Name
	}
	return ""
}

// leadingLiteral is the string literal that an expression is, or that a concatenation starts with.
func leadingLiteral(expression ast.Expr) (text string, whole bool) {
	switch expression := expression.(type) {
	case *ast.BasicLit:
		text, err := strconv.Unquote(expression.Value)
		return text, err == nil
	case *ast.BinaryExpr:
		text, _ = leadingLiteral(expression.X)
	}
	return text, false
}

// unfilled lists the placeholders for which a call gives no value, if its names are all literals.
func unfilled(words entry, call *ast.CallExpr, keyPlace int) []string {
	missing := placeholders(words.English)
	for i := keyPlace + 1; i < len(call.Args); i += 2 {
		name, whole := leadingLiteral(call.Args[i])
		if !whole {
			return nil
		}
		missing = slices.DeleteFunc(missing, func(each string) bool { return each == name })
	}
	return missing
}

func TestEveryKeyInTheSourceExists(t *testing.T) {
	entries, positions := allEntries(t), token.NewFileSet()
	keys := slices.Collect(maps.Keys(entries))
	files := productSource(t, positions)
	takers := keyTakers(files)
	keyShape := regexp.MustCompile(`^[a-z]\w*\.[\w.-]*$`)

	checked := 0
	check := func(call *ast.CallExpr, place int) {
		key, whole := leadingLiteral(call.Args[place])
		if !keyShape.MatchString(key) {
			return
		}
		checked++
		at := positions.Position(call.Pos())
		if !whole {
			if !slices.ContainsFunc(keys, func(each string) bool { return strings.HasPrefix(each, key) }) {
				t.Errorf("%s: no string starts with %s", at, key)
			}
		} else if words, known := entries[key]; !known {
			t.Errorf("%s: there is no string %s", at, key)
		} else if missing := unfilled(words, call, place); len(missing) > 0 {
			t.Errorf("%s: %s needs %v", at, key, missing)
		}
	}
	for _, file := range files {
		for node := range ast.Preorder(file) {
			if call, ok := node.(*ast.CallExpr); ok {
				for _, place := range takers[calledName(call)] {
					if place < len(call.Args) {
						check(call, place)
					}
				}
			}
		}
	}
	if checked == 0 || takers["InField"] == nil {
		t.Fatalf("found %d keys, in calls to %v", checked, takers)
	}
}
