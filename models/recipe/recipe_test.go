package recipe_test

import (
	"strconv"
	"strings"
	"testing"

	"waggle/internal/doc"
	"waggle/internal/i18n"
	"waggle/internal/testenv"
	"waggle/models/campaign"
	"waggle/models/compose"
	"waggle/models/engine/enginetest"
	"waggle/models/identity"
	"waggle/models/recipe"
	"waggle/models/step"
	"waggle/models/task"
)

func TestMain(m *testing.M) { testenv.Main(m) }

func TestEveryRecipePublishesAndPlays(t *testing.T) {
	for _, lang := range i18n.Langs() {
		e := enginetest.New(t, testenv.Embedded(t))
		e.Apply(enginetest.TenDays + "tasks: {stock-up: {reward: [points: 100]}}")
		kitchen := recipe.Kitchen{Campaigns: e.Campaigns, Tasks: e.Tasks, Codes: e.Codes}
		for i, each := range recipe.All() {
			working, err := kitchen.Start(t.Context(), e.Actor, e.Campaign, recipe.Order{Recipe: each.Name}, lang)
			testenv.Require(t, err)
			testenv.Require(t, e.Change(func(edit *campaign.Edit) error { return e.Tasks.Publish(edit, working.Key, working.Seen()) }))
			board, err := compose.Composer{Campaigns: e.Campaigns, Tasks: e.Tasks}.Read(t.Context(), e.Campaign, working.Key, working.Source)
			testenv.Require(t, err)
			words := working.Source + lang.T("recipe."+each.Name) + lang.T("recipe."+each.Name+".help") + board.Task.Sentence(e.Campaign, lang)
			// These two warn of what only staff can supply: the codes, and the endpoint's address.
			warnings := map[string]int{"codes": 1, "webhook": 1}[each.Name]
			if len(board.Review.Findings) != warnings || strings.Contains(words, i18n.MissingMark) {
				t.Errorf("%s in %s has the findings %v, and says\n%s", each.Name, lang, board.Review.Findings, words)
			}
			if _, code := e.Try(requestFor(e, board, "player-"+strconv.Itoa(i))); code != "" {
				t.Errorf("%s in %s was refused with %s", each.Name, lang, code)
			}
		}
		enginetest.Equal(t, e.Audit(), "")
	}
}

// requestFor is a play that should pass, by someone who has been given points and every card, once codes have been imported.
func requestFor(e *enginetest.Engine, board compose.Board, who string) task.Request {
	rewards := "points: 100"
	for _, card := range board.Scope.Refs["card"] {
		rewards += ", card: " + card.Value
	}
	for _, list := range board.Scope.Refs["codeList"] {
		testenv.Require(e.T, e.Codes.Fill(e.T.Context(), e.Actor.Workspace, list.Value, 1))
	}
	testenv.Require(e.T, e.Change(func(edit *campaign.Edit) error { return e.Tasks.Save(edit, "stock-up", "reward: ["+rewards+"]") }))
	e.Want(e.Of("stock-up", who, ""), "")

	request := e.Of(board.Key, who, "{}")
	for _, ask := range board.Asks() {
		if ask.Friend {
			code, err := e.Referrals.Code(e.T.Context(), e.Campaign.WorkspaceID, identity.Participant{ID: "friend of " + who})
			testenv.Require(e.T, err)
			ask.Sample = code
		}
		request.Body.Set(ask.Field, doc.Text(ask.Sample))
	}
	if board.Task.Trigger != "" {
		request.Key, request.Cause = who, step.Cause{Event: board.Task.Trigger}
	}
	return request
}

func TestARecipeUsesWhatTheCampaignHas(t *testing.T) {
	e := enginetest.New(t, testenv.Embedded(t))
	e.Apply(enginetest.TenDays + `luckyMoments: {lucky: {pool: reserved}}
pools: {reserved: {prizes: [{key: pen, stock: 9}]}, mine: {prizes: [{key: mug, stock: 9}]}}
tasks: {spin: {}}`)
	working, err := recipe.Kitchen{Campaigns: e.Campaigns, Tasks: e.Tasks}.Start(t.Context(), e.Actor, e.Campaign, recipe.Order{Recipe: "draw"}, i18n.English)
	testenv.Require(t, err)
	scope, err := e.Campaigns.Scope(t.Context(), e.Campaign)
	testenv.Require(t, err)
	if working.Key != "spin-2" || !strings.Contains(working.Source, "draw: mine") || len(scope.Refs["pool"]) != 2 {
		t.Errorf("got %s with the pools %v:\n%s", working.Key, scope.Refs["pool"], working.Source)
	}
}
