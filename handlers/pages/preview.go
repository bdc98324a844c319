package pages

import (
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"time"

	"waggle/components/blocks"
	"waggle/handlers/route"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/models/experiment"
	"waggle/models/page"
	"waggle/models/pool"
)

// previewHandler gets only the drawn draft and a made-up visit, and so has no way to reach the ledger.
type previewHandler func(*route.Call, *blocks.Sheet, *blocks.Visit) error

func (h *handlers) mountPreview(r *route.Router) {
	const path = "/preview/:workspace/:campaign/:pass/:page"
	r.Public(http.MethodGet, path, h.showPreview)
	r.Public(http.MethodGet, path+"/live", h.previewing(sendLive))
	r.Public(http.MethodPost, path+"/tasks/:task/plays", h.previewing(pretendPlay))
	r.Public(http.MethodPost, path+"/awards/:award/claim", h.previewing(pretendClaim))
}

// previewing lays out the draft as the pass in the path asks. Its links lead to the other pages' drafts.
func (h *handlers) previewing(handle previewHandler) route.Handler {
	return func(c *route.Call) error {
		ctx := c.UserContext()
		workspace, err := h.Visitors.Workspace(ctx, c.Params("workspace"))
		if err != nil {
			return err
		}
		in, err := h.Campaigns.Get(ctx, workspace.ID, c.Params("campaign"))
		if err != nil {
			return err
		}
		pass, valid := h.openPass(in, c.Params("pass"))
		if !valid {
			return fault.New(fault.NotFound, "preview.over.text")
		}
		found, err := h.Pages.Get(ctx, in, c.Params("page"))
		if err != nil {
			return err
		}
		stage, err := h.stage(ctx, in, blocks.Preview, func(slug string) string { return "./" + slug })
		if err != nil {
			return err
		}
		for _, each := range stage.Refs[page.RefKind] {
			stage.Links[each.Value] = "./" + each.Value
		}
		if stage.Pretends = pass.At != 0; stage.Pretends {
			stage.Now = time.Unix(pass.At, 0)
		}
		draftAt(c, workspace, in, found.Slug)
		c.Set("X-Robots-Tag", "noindex")
		sheet := h.Catalog.Lay(found.Draft, stage)
		visit := sheet.PreviewVisit(pass.Guest)
		visit.Pretend(marked(stage.Refs["audience"], pass.Audience), marked(stage.Refs[experiment.ArmRef], pass.Arm))
		return handle(c, sheet, visit)
	}
}

func (h *handlers) showPreview(c *route.Call) error {
	err := h.previewing(showDraft)(c)
	if fault.Is(err, fault.NotFound) {
		c.Status(http.StatusNotFound)
		return c.Show(blocks.PreviewOver())
	}
	return err
}

func showDraft(c *route.Call, sheet *blocks.Sheet, _ *blocks.Visit) error { return showSheet(c, sheet) }

// pretendPlay draws by the real odds, as if every prize were in stock. Its award's id is "<task>.<prize>".
func pretendPlay(c *route.Call, sheet *blocks.Sheet, visit *blocks.Visit) error {
	played := sheet.Stage.Tasks[c.Params("task")]
	if played.Task == nil || !slices.Contains(sheet.Plays, played.Key) {
		return fault.Of(fault.NotFound)
	}
	if refusal := played.RefusalAt(sheet.Stage.Campaign, visit.Now); refusal != nil {
		return refusal
	}
	if visit.MustSignIn {
		return fault.Of(fault.NotSignedIn)
	}
	pick, outcome := rand.Float64(), blocks.Outcome{Task: c.Params("task"), Pretend: true}
	for _, prize := range sheet.Stage.PoolOf(c.Params("task")).Prizes {
		if pick -= prize.Odds; pick < 0 {
			award := blocks.Award{ID: c.Params("task") + "." + prize.Key, Prize: prize, Status: blocks.Issued}
			if prize.Instant {
				award.Status = blocks.Fulfilled
			}
			outcome.Claim = &blocks.ClaimForm{Award: award}
			break
		}
	}
	return sendOutcome(c, sheet, outcome)
}

func pretendClaim(c *route.Call, sheet *blocks.Sheet, _ *blocks.Visit) error {
	typed, err := c.Input()
	if err != nil {
		return err
	}
	taskKey, prizeKey, _ := strings.Cut(c.Params("award"), ".")
	for _, prize := range sheet.Stage.PoolOf(taskKey).Prizes {
		if prize.Key != prizeKey {
			continue
		}
		form := blocks.ClaimForm{Award: blocks.Award{ID: c.Params("award"), Prize: prize, Status: blocks.Claimed}, Values: typed}
		if _, err := pool.AddressSchema().Read(typed, field.Scope{}); prize.Physical && err != nil {
			form.Award.Status, form.Err = blocks.Issued, err
		}
		return sendClaimForm(c, sheet, form)
	}
	return fault.Of(fault.NotFound)
}
