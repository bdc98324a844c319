package pages

import (
	"math/rand/v2"
	"strings"
	"time"

	"github.com/gofiber/fiber/v2"

	"waggle/components/blocks"
	"waggle/components/builder"
	"waggle/handlers/route"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/models/pool"
)

// The handlers of a preview get only the drawn draft, and so have no way to reach the ledger.

// draft lays out the page's draft for staff.
func (h *handlers) draft(mode blocks.Mode, handle func(*route.Call, *blocks.Sheet) error) pageHandler {
	return func(c *route.Call, open builder.Props) error {
		stage, err := h.draftStage(c, open, mode)
		if err != nil {
			return err
		}
		return handle(c, h.Catalog.Lay(open.Page.Draft, stage))
	}
}

func (h *handlers) draftStage(c *route.Call, open builder.Props, mode blocks.Mode) (*blocks.Stage, error) {
	return h.stage(c.UserContext(), open.Campaign, mode, func(slug string) string { return open.Href("/pages/" + slug + "/preview") })
}

func showDraft(c *route.Call, sheet *blocks.Sheet) error {
	c.Set(fiber.HeaderContentType, fiber.MIMETextHTMLCharsetUTF8)
	return blocks.Document(sheet).Render(i18n.With(c.UserContext(), sheet.Lang(c.Lang())), c.Response().BodyWriter())
}

func pretendLive(c *route.Call, sheet *blocks.Sheet) error {
	return sendLive(c, sheet, sheet.Stage.SampleVisit(time.Now()))
}

// pretendPlay draws by the real odds, as if every prize were in stock. Its award's id is "<task>.<prize>".
func pretendPlay(c *route.Call, sheet *blocks.Sheet) error {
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

func pretendClaim(c *route.Call, sheet *blocks.Sheet) error {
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
