package e2e

import (
	"net/http"
	"strings"
	"testing"

	"waggle/internal/testenv/browser"
	"waggle/internal/testenv/node"
)

// partyFile is a live campaign, open to guests, in which each person's two plays win a mug.
const partyFile = `name: Garden party
timezone: UTC
begins: 2020-01-01
ends: 2090-01-01
status: live
guests: true
pools:
  wheel:
    release: now
    prizes:
      - {key: pin, name: Bee pin, stock: 5, weight: 0}
      - {key: mug, name: Enamel mug, stock: 100, weight: 1, physical: true, claimWithin: 7d}
tasks:
  spin:
    validator: [timeWindow, auth, limit: {times: 2}]
    reward: [draw: wheel]
  staff-gift:
    reward: [draw: wheel]
pages:
  home:
    blocks:
`

const (
	partyBlocks  = "[{kind: hero, title: Welcome}, {kind: wheel, task: spin}, {kind: myPrizes}, {kind: winnerList}]"
	partyPage    = "/p/main/party/home"
	partyPlays   = partyPage + "/tasks/spin/plays"
	partyBuilder = "/w/main/campaigns/party/pages/home"
)

// party is a node with the campaign of partyFile in the workspace main.
type party struct {
	*node.Node
	t   *testing.T
	api node.Client
}

func startParty(t *testing.T, blocks string, changes ...string) party {
	t.Helper()
	n := node.Start(t, node.Env{"WAGGLE_API_KEY": setupKey})
	p := party{n, t, n.API(setupKey)}
	p.apply(blocks, changes...)
	return p
}

// apply gives the page these blocks. Changes are pairs of old and new text in partyFile.
func (p party) apply(blocks string, changes ...string) {
	p.t.Helper()
	file := strings.NewReplacer(changes...).Replace(partyFile) + "      " + blocks
	if answer := putYAML(p.api, "party", file); answer.Status >= http.StatusMultipleChoices {
		p.t.Fatalf("%s", answer.Body)
	}
}

func (p party) mugs() prizeCount { return prizeCounts(p.api, "party")[1] }

// signInAs signs a browser in to the console.
func signInAs(page *browser.Page, n *node.Node, email string) {
	page.Open(n.URL + "/sign-in")
	page.Fill("[name=email]", email)
	page.Fill("[name=password]", staffPassword)
	follow(page, "[type=submit]")
}

// awaitTree waits until the canvas and the outline both show these kinds, as in "hero section(button)", and all is saved.
func awaitTree(page *browser.Page, want string) {
	page.WaitFor(`(want) => {
		const tree = (list) => [...list.children].map((block) => {
			const inner = block.querySelector("[data-inside]");
			return block.dataset.kind + (inner ? "(" + tree(inner) + ")" : "");
		}).join(" ");
		for (const root of [document.querySelector("iframe").contentDocument, document.querySelector(".outline")]) {
			const shown = tree(root.querySelector("[data-inside]"));
			if (shown !== want) throw new Error("want " + want + ", but the tree is " + shown);
		}
		return document.querySelector(".builder[aria-busy=false] .saving[data-now=saved]") && document.querySelector(".inspector:not([inert]) form");
	}`, want)
}

func inPalette(kind string) string { return ".palette [data-kind=" + kind + "]" }
func onCanvas(kind string) string  { return "iframe >>> [data-kind=" + kind + "]" }
func inOutline(kind string) string { return ".outline [data-kind=" + kind + "] > button" }

// fillAddress fills in a physical prize's claim.
func fillAddress(page *browser.Page, phone string) {
	page.Fill("dialog [name=recipient]", "A <winner>")
	page.Fill("dialog [name=phone]", phone)
	page.Fill("dialog [name=address]", "1 Example Road")
}

// sliceUnderPointer is the label at which the wheel stands, or empty for the line between two slices.
func sliceUnderPointer(page *browser.Page) (label string) {
	page.Eval(&label, `() => {
		const disc = document.querySelector(".wheel-disc"), slices = [...disc.children];
		const at = (-parseFloat(getComputedStyle(disc).rotate) / 360) * slices.length;
		return Math.abs(at - Math.round(at)) > 0.45 ? "" : slices.at(Math.round(at) % slices.length).innerText.trim();
	}`)
	return label
}
