package doc_test

import (
	"strings"
	"testing"

	"waggle/internal/doc"
)

const commented = `# head
name:   'Odd  spacing'   # named

# who may play
validator:
- auth    # signed in
# not too often
-
    limit:
        times: 3  # enough
        per: day
- deny:
    ids: |
      a # not a comment

      b
  message: "No # way"
reward: [points: 5, card]  # both
# tail
`

func TestASourceChangesOnlyWhatWasEdited(t *testing.T) {
	for name, each := range map[string]struct {
		edit     func(root *doc.Node)
		old, new string
	}{
		"nothing":  {func(*doc.Node) {}, "", ""},
		"a scalar": {func(root *doc.Node) { root.Get("name").Become(doc.Text("a: b")) }, `name:   'Odd  spacing'   # named`, `name: "a: b"  # named`},
		"brackets": {func(root *doc.Node) { root.Get("reward").Append(doc.Text("draw")) }, "[points: 5, card]", "[{points: 5}, card, draw]"},
	} {
		source, err := doc.ParseSource(commented)
		if err != nil {
			t.Fatal(err)
		}
		each.edit(source.Root)
		if got, want := source.Text(), strings.Replace(commented, each.old, each.new, 1); got != want {
			t.Errorf("%s gave\n%s\nwant\n%s", name, got, want)
		}
	}
}

func TestCommentsMoveWithTheirEntries(t *testing.T) {
	source, err := doc.ParseSource(strings.ReplaceAll(commented, "\n", "\r\n"))
	if err != nil {
		t.Fatal(err)
	}
	steps := source.Root.Get("validator").Items
	steps[1].Get("limit").Get("times").Become(doc.From(4))
	steps[2].Get("message").Become(doc.Text("Sorry"))
	steps[0], steps[1] = steps[1], steps[0]
	const want = `validator:
  # not too often
  - limit:
      times: 4  # enough
      per: day
  - auth    # signed in
  - deny:
      ids: |
        a # not a comment

        b
    message: Sorry
reward:`
	if got := source.Text(); !strings.Contains(got, "# named\n\n# who may play\n"+want) {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestAnAliasKeepsItsValueWhenItsAnchorIsEdited(t *testing.T) {
	source, err := doc.ParseSource("a: &x {n: 1}  # first\nb: *x  # second\nc:\n  <<: *x\n  m: 2  # third\n")
	if err != nil {
		t.Fatal(err)
	}
	source.Root.Get("a").Get("n").Become(doc.From(5))
	const want = "a: {\"n\": 5}  # first\nb: {\"n\": 1}  # second\nc:\n  m: 2  # third\n  \"n\": 1\n"
	if got := source.Text(); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}
