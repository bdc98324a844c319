package page_test

import (
	"encoding/json"
	"strings"
	"testing"

	"waggle/components/blocks"
	"waggle/internal/i18n"
	"waggle/internal/testenv"
	"waggle/models/campaign"
	"waggle/models/engine/enginetest"
	"waggle/models/page"
)

func TestMain(m *testing.M) { testenv.Main(m) }

// head is a campaign file of 7 lines, up to its pages.
const head = enginetest.TenDays + "pools: {wheel: {prizes: [{key: mug, name: Mug, stock: 5}]}}\ntasks: {spin: {reward: [draw: wheel]}}\n"

// site is a campaign whose page "home" starts as "hero section(button)", with the ids b1, b2 and b3.
type site struct {
	*enginetest.Engine
	pages *page.Pages
	edits int64
}

const homeFile = head + "pages:\n  home:\n    blocks: [{kind: hero, title: Old}, {kind: section, blocks: [{kind: button, label: Go}]}]\n"

func eachSite(t *testing.T, test func(t *testing.T, s *site)) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) { test(t, newSite(e)) })
}

func newSite(e *enginetest.Engine) *site {
	s := &site{Engine: e, pages: page.New(e.Store, e.Campaigns, blocks.NewCatalog().Kinds(), e.Clock.Now)}
	e.Campaigns.Register(s.pages)
	s.pages.RunOn(e.Jobs)
	e.Apply(homeFile)
	return s
}

func (s *site) home() *page.Page {
	s.T.Helper()
	found, err := s.pages.Get(s.T.Context(), s.Campaign, "home")
	testenv.Require(s.T, err)
	return found
}

// action reads an action as the builder sends it, but from YAML.
func (s *site) action(source string) (action page.Action) {
	testenv.Require(s.T, json.Unmarshal([]byte(asJSON(s.Parse(source))), &action))
	return action
}

func (s *site) send(edit page.Edit) (page.Edited, error) {
	edit.Lang = i18n.English
	return s.pages.Edit(s.T.Context(), s.Actor, s.Campaign, "home", edit)
}

func (s *site) try(action page.Action) (page.Edited, error) {
	s.edits++
	return s.send(page.Edit{Editor: "tab", Number: s.edits, Revision: s.home().Revision, Action: action})
}

func (s *site) do(source string) page.Edited {
	s.T.Helper()
	edited, err := s.try(s.action(source))
	testenv.Require(s.T, err)
	return edited
}

func (s *site) publish(revision int64) error {
	return s.Change(func(edit *campaign.Edit) error { return s.pages.Publish(edit, "home", revision) })
}

func asJSON(value any) string {
	encoded, _ := json.Marshal(value)
	return string(encoded)
}

// shape writes a tree's kinds, as in "hero section(button)".
func shape(parent *page.Block) string {
	var parts []string
	for _, block := range parent.Blocks {
		if parts = append(parts, block.Kind); len(block.Blocks) > 0 {
			parts[len(parts)-1] += "(" + shape(block) + ")"
		}
	}
	return strings.Join(parts, " ")
}
