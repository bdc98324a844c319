package doc_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"waggle/internal/doc"
	"waggle/internal/fault"
)

var documentSeeds = []string{
	commented, "", "a: &x {n: 1}\nb: *x\nc:\n  <<: *x\n", `{"a": [1.50, null, "007"], "": {}}`, "- - a\n  - b\n- ? k\n  : v\n",
	"a: >-\n  folded\n  text\nb: !!str 5\n", "---\n'it''s': \"\\t\\u00e9\"\n...\n", "名称: 双十一\r\n时间: 2026-11-11 00:00 # 零点\r\n",
}

func meaning(t *testing.T, node *doc.Node) string {
	t.Helper()
	encoded, err := json.Marshal(node)
	if err != nil {
		t.Fatal(err)
	}
	return string(encoded)
}

// refused allows only the faults that tell a person what to mend.
func refused(t *testing.T, err error) bool {
	t.Helper()
	if err != nil && !fault.Is(err, fault.Invalid) && !fault.Is(err, fault.TooLarge) {
		t.Fatalf("not a refusal: %v", err)
	}
	return err != nil
}

func readsBack(t *testing.T, text string, want *doc.Node) {
	t.Helper()
	read, err := doc.ParseYAML([]byte(text))
	if !fault.Is(err, fault.TooLarge) && (err != nil || meaning(t, read) != meaning(t, want)) {
		t.Fatalf("%q reads as %s (%v), want %s", text, meaning(t, read), err, meaning(t, want))
	}
}

func FuzzYAMLReadsBackAsItWasWritten(f *testing.F) {
	for _, seed := range documentSeeds {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if tree, err := doc.ParseYAML([]byte(text)); !refused(t, err) {
			written, _ := tree.YAML()
			readsBack(t, string(written), tree)
		}
		if utf8.ValidString(text) {
			tree := doc.NewMap().Set(text, doc.NewList(doc.Text(text), doc.NewMap().Set(text, doc.Text(text))))
			written, _ := tree.YAML()
			readsBack(t, string(written), tree)
		}
	})
}

func allNodes(node *doc.Node) []*doc.Node {
	all := []*doc.Node{node}
	for _, item := range node.Items {
		all = append(all, allNodes(item)...)
	}
	return all
}

func FuzzASourceSaysWhatItsTreeSays(f *testing.F) {
	for i, seed := range documentSeeds {
		f.Add(seed, uint8(i), "new: # text")
	}
	f.Fuzz(func(t *testing.T, text string, at uint8, replacement string) {
		source, err := doc.ParseSource(text)
		if refused(t, err) || !utf8.ValidString(replacement) {
			return
		}
		readsBack(t, text, source.Root)
		readsBack(t, source.Text(), source.Root)
		nodes := allNodes(source.Root)
		if edited := nodes[int(at)%len(nodes)]; len(edited.Items) > 1 {
			slices.Reverse(edited.Items)
		} else {
			edited.Become(doc.Text(replacement))
		}
		readsBack(t, source.Text(), source.Root)
	})
}

func FuzzAFormsTreeSurvivesJSONAndAnotherPost(f *testing.F) {
	for _, seed := range []string{"name=a&on=false&on=true", "prizes[7].stock=1&prizes[2].key=k&prizes[7].key=j", "a=1&a.b=2&a=3", "a[0][1]=x\r\ny&[0]=1", "a.b=1&a[0]=2"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, form string) {
		var values []string
		tree, err := doc.FromForm(func(yield func(string, string) bool) {
			for pair := range strings.SplitSeq(form, "&") {
				name, value, _ := strings.Cut(pair, "=")
				if values = append(values, strings.ReplaceAll(value, "\r\n", "\n")); !yield(name, value) {
					return
				}
			}
		})
		if refused(t, err) {
			return
		}
		readsBack(t, meaning(t, tree), tree)
		leaves := slices.DeleteFunc(allNodes(tree), func(node *doc.Node) bool { return len(node.Items) > 0 })
		again, err := doc.FromForm(func(yield func(string, string) bool) {
			for _, leaf := range leaves {
				if !slices.Contains(values, leaf.Text) {
					t.Fatalf("%s holds %q, which was not posted", leaf.Path(), leaf.Text)
				}
				yield(leaf.Path(), strings.ReplaceAll(leaf.Text, "\n", "\r\n"))
			}
		})
		// A path cannot spell an empty key.
		if spelt := !strings.Contains(meaning(t, tree), `"":`); spelt && (err != nil || meaning(t, again) != meaning(t, tree)) {
			t.Fatalf("posted again, %s became %s (%v)", meaning(t, tree), meaning(t, again), err)
		}
	})
}
