package e2e

import (
	"net/http"
	"testing"

	"github.com/go-rod/rod/lib/input"

	"waggle/internal/testenv/browser"
)

// closeOutcome waits for the dialog to say the words, and closes it.
func closeOutcome(page *browser.Page, words string) {
	page.Wait("dialog :: " + words)
	page.Click(".outcome-close")
	page.WaitGone("dialog")
}

func TestEveryGameShowsWhatTheServerDrew(t *testing.T) {
	t.Parallel()
	p := startParty(t, `[{kind: nineGrid, task: spin}, {kind: slotMachine, task: spin}, {kind: scratchCard, task: spin},
        {kind: flipCards, task: spin}, {kind: goldenEggs, task: spin}, {kind: mysteryBox, task: spin}]`, "times: 2", "times: 6")
	page := p.visitor("en")
	page.Click(".nine-grid button")
	closeOutcome(page, "Enamel mug")
	wantText(t, page, "[data-lit]", "Enamel mug")
	page.Click(".slot-machine button")
	closeOutcome(page, "Enamel mug")
	page.WaitFor(`() => [...document.querySelectorAll(".reel")].every((reel) => reel.querySelectorAll("img")[reel.style.getPropertyValue("--at")].dataset.prize === "mug")`)

	foil := page.Box(".scratch-card canvas")
	page.Grab(".scratch-card canvas")
	for _, across := range []float64{0.1, 0.9, 0.1, 0.9} {
		page.MoveTo(foil.At(across, across))
	}
	page.Drop()
	closeOutcome(page, "Enamel mug")
	for _, kind := range []string{"flipCards", "goldenEggs", "mysteryBox"} {
		page.Click("[data-kind=" + kind + "] .pick-game button:nth-child(2)")
		page.Wait("[data-kind=" + kind + "] [data-state=open]:nth-child(2) :: Enamel mug")
		closeOutcome(page, "Enamel mug")
	}
	page.Press(input.Enter)
	closeOutcome(page, "No chances left")
	if mugs := p.mugs(); mugs.Issued != 6 {
		t.Errorf("the pool counts %+v", mugs)
	}
}

func TestEveryGameShowsAMiss(t *testing.T) {
	t.Parallel()
	p := startParty(t, `[{kind: wheel, task: spin}, {kind: nineGrid, task: spin}, {kind: slotMachine, task: spin}, {kind: scratchCard, task: spin},
        {kind: flipCards, task: spin}, {kind: goldenEggs, task: spin}, {kind: mysteryBox, task: spin}]`,
		"times: 2", "times: 7", "release: now", "release: now\n    missWeight: 1000000000")
	page := p.visitor("en")
	const missed = "Not this time"
	page.Click(".wheel-hub")
	closeOutcome(page, missed)
	wantSame(t, "the wheel's slice", sliceUnderPointer(page), "Next time")
	page.Click(".nine-grid button")
	closeOutcome(page, missed)
	wantText(t, page, "[data-lit]", "Next time")
	page.Click(".slot-machine button")
	closeOutcome(page, missed)
	page.WaitFor(`() => new Set([...document.querySelectorAll(".reel")].map((reel) => reel.querySelectorAll("img")[reel.style.getPropertyValue("--at")].dataset.prize)).size > 1`)
	page.Click(".scratch-card button")
	closeOutcome(page, missed)
	for _, kind := range []string{"flipCards", "goldenEggs", "mysteryBox"} {
		page.Click("[data-kind=" + kind + "] .pick-game button:nth-child(2)")
		page.Wait("[data-kind=" + kind + "] [data-state=open]:nth-child(2) :: " + missed)
		closeOutcome(page, missed)
	}
	wantSame(t, "the mugs issued", p.mugs().Issued, 0)
}

func TestAVisitorEarnsAndSpendsPoints(t *testing.T) {
	t.Parallel()
	n := startDemo(t)
	page := browser.New(t, browser.Options{Phone: true, ReducedMotion: true})
	page.Open(n.URL + "/p/demo/daily-club/home")
	page.Click("[data-kind=checkInCalendar] [data-play]")
	closeOutcome(page, "20 points")
	page.Wait("[data-day=done]")

	page.Click("[data-task=password] button")
	page.Fill("dialog [name=passphrase]", "wax")
	page.Press(input.Enter)
	closeOutcome(page, "Not quite")
	page.Click("[data-task=password] button")
	page.Fill("dialog [name=passphrase]", "Honey")
	page.Press(input.Enter)
	page.Wait("dialog h2 :: 30 points")
	page.Screenshot("blocks-rewards")
	closeOutcome(page, "1 chance")

	page.Click(".quiz .choice :: Seed")
	page.Click(".quiz .choice :: Espresso")
	page.Click(".quiz button")
	closeOutcome(page, "2 right answers")
	page.Click("[data-kind=poll] [data-play]")
	closeOutcome(page, "10 points")
	page.Wait("[data-kind=poll] :: 1 vote · 100%")
	page.Click("[data-task=buy-chance] button")
	closeOutcome(page, "1 chance")
	page.Wait("[data-balance=points] :: 80")
	awaitOwnScore(page, "100 points")
	inspect(t, page, "blocks-club")

	page.Open(n.URL + "/p/demo/daily-club/games?lang=zh")
	page.Wait(".standing")
	inspect(t, page, "blocks-games-zh")
	page.Resize(1440, 900)
	page.Open(n.URL + "/p/demo/daily-club/home?lang=zh")
	page.Wait(".calendar")
	inspect(t, page, "blocks-club-wide-zh")
}

// awaitOwnScore reloads once the score is counted, which is a moment after the play.
func awaitOwnScore(page *browser.Page, words string) {
	page.WaitFor(`async (words) => Object.values((await (await fetch(location.pathname + "/live?lang=en")).json()).parts)
		.some((part) => part.includes("data-own") && part.includes(words))`, words)
	page.Reload()
	page.Wait(".ranking [data-own] :: " + words)
}

func TestTwoFriendsInviteBoostAndGiveACard(t *testing.T) {
	t.Parallel()
	n := startDemo(t)
	options := browser.Options{Phone: true, ReducedMotion: true}
	host, friend := browser.New(t, options), browser.New(t, options)
	host.Open(n.URL + "/p/demo/star-cards/home")
	host.Click("[data-kind=invite] [data-join]")
	friend.Open(host.Text("[data-kind=invite] code"))
	friend.Click("[data-play=invite]")
	closeOutcome(friend, "2 chances")
	friend.Click("[data-play=collect]")
	closeOutcome(friend, "You got")
	friend.Wait("[data-play=give]")
	inspect(t, friend, "blocks-friend")
	friend.Click("[data-play=boost]")
	closeOutcome(friend, "first boost")
	friend.Click("[data-play=give]")
	closeOutcome(friend, "Done!")
	friend.Click("[data-play=exchange]")
	closeOutcome(friend, "Not enough yet")

	awaitOwnScore(host, "1 friend")
	for _, words := range []string{"1 friend has joined", "1 of 3", "1 of 5 collected"} {
		wantText(t, host, "main", words)
	}
	var board struct{ Top []struct{ Rank, Score int } }
	api := n.API(setupKey)
	putYAML(api, "empty", sureWinFile(1, 1))
	api.Get("/campaigns/empty/leaderboard?board=invitations").Want(http.StatusOK).JSON(&board)
	api.Get("/campaigns/empty/leaderboard?board=height").Want(http.StatusUnprocessableEntity)
	if len(board.Top) != 0 {
		t.Errorf("another campaign's board has %v", board.Top)
	}
}
