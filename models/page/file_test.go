package page_test

import (
	"fmt"
	"strings"
	"testing"

	"waggle/internal/fault"
	"waggle/internal/testenv"
	"waggle/models/engine/enginetest"
	"waggle/models/page"
)

func (s *site) export() string {
	s.T.Helper()
	file, err := s.Files.Export(s.T.Context(), 1, enginetest.Slug)
	testenv.Require(s.T, err)
	written, err := file.YAML()
	testenv.Require(s.T, err)
	return string(written)
}

func TestAnExportAppliesUnchanged(t *testing.T) {
	eachSite(t, func(t *testing.T, s *site) {
		s.Apply(head + `pages:
  home:
    theme: lagoon
    blocks:
      - {kind: heading, text: "000731"}
      - {kind: countdown, until: 2026-11-05 12:00:00}
      - {kind: prizeShowcase, pool: wheel, showStock: false}
      - {kind: richText, text: "<p>你好 &amp; <b>welcome</b> 🎉</p>"}
      - {kind: button, label: Rules, link: "page:rules"}
  rules: {draft: true, blocks: [{kind: rulesSheet}]}
`)
		first, before := s.export(), s.home()
		for _, words := range []string{`"000731"`, "showStock: false", "draft: true", "🎉", "2026-11-05 12:00:00"} {
			if !strings.Contains(first, words) {
				t.Errorf("%s is not in\n%s", words, first)
			}
		}
		s.Apply(first)
		if second, after := s.export(), s.home(); second != first || after.Version != before.Version || after.Revision != before.Revision {
			t.Errorf("the file\n%s\nbecame\n%s\nat version %d", first, second, after.Version)
		}
		s.Apply(homeFile)
		if _, err := s.pages.Get(t.Context(), s.Campaign, "rules"); !fault.Is(err, fault.NotFound) {
			t.Errorf("a page that the file lacks gave %v", err)
		}
	})
}

func TestAFileKeepsAnOperatorsUnpublishedWork(t *testing.T) {
	eachSite(t, func(t *testing.T, s *site) {
		s.do("{do: remove, id: b2}")
		s.Apply(head + "pages: {home: {blocks: [{kind: myPrizes}]}}")
		if now := s.home(); shape(&now.Draft.Block) != "hero" || shape(&now.Published.Block) != "myPrizes" {
			t.Errorf("the draft is %s and the page is %s", now.StoredDraft, now.StoredPublished)
		}
	})
}

func TestAWrongPageIsRefusedByKeyAndLine(t *testing.T) {
	withBlocks := func(list string) string { return head + "pages:\n  home:\n    blocks:\n      [" + list + "]" }
	var manyPages strings.Builder
	for i := range page.MaxPages + 1 {
		fmt.Fprintf(&manyPages, "p%d: {}, ", i)
	}
	eachSite(t, func(t *testing.T, s *site) {
		before := s.export()
		for _, each := range []struct{ blocks, field, reason string }{
			{"{kind: whel}", "[0].kind", "wheel"},
			{"{title: Hi}", "[0].kind", ""},
			{"{kind: hero}, {kind: wheel}", "[1].task", ""},
			{"{kind: wheel, task: gone}", "[0].task", "gone"},
			{"{kind: hero, blocks: [{kind: hero}]}", "[0].blocks", ""},
			{"{kind: section, blocks: [{kind: hero, background: 'red;top:0'}]}", "[0].blocks[0].background", ""},
			{strings.Repeat("{kind: hero}, ", page.MaxBlocks+1), "[500]", "at most 500 blocks"},
			{strings.Repeat("{kind: section, blocks: [", 7) + strings.Repeat("]}", 7), "[0]" + strings.Repeat(".blocks[0]", 6), "at most 6 deep"},
		} {
			err := s.TryApply(withBlocks(each.blocks))
			enginetest.WantFault(t, err, each.reason)
			if faults := fault.All(err); len(faults) != 1 || faults[0].Field != "pages.home.blocks"+each.field || faults[0].Line != 11 {
				t.Errorf("%.60s gave %v", each.blocks, err)
			}
		}
		enginetest.WantFault(t, s.TryApply(head+"pages: {"+manyPages.String()+"}"), "50")
		if after := s.export(); after != before {
			t.Errorf("refused files left\n%s", after)
		}

		s.Apply(withBlocks(strings.Repeat("{kind: hero}, ", page.MaxBlocks)))
		_, err := s.try(s.action("{do: duplicate, id: b1}"))
		enginetest.WantFault(t, err, "at most 500 blocks")

		s.Apply(withBlocks("{kind: section, blocks: [" + strings.Repeat("{kind: richText, text: "+strings.Repeat("a", 19_000)+"}, ", 30) + "]}"))
		_, err = s.try(s.action("{do: duplicate, id: b1}"))
		enginetest.WantFault(t, err, "at most 1 MB")
	})
}
