package pages

import (
	"net/http"
	"net/url"
	"slices"
	"time"

	"github.com/a-h/templ"
	"github.com/gofiber/fiber/v2"

	"waggle/components/blocks"
	"waggle/handlers/route"
	"waggle/internal/fault"
	"waggle/internal/i18n"
	"waggle/models/identity"
	"waggle/models/ledger"
	"waggle/models/pool"
	"waggle/models/task"
)

// admittedParam marks a play that was sent again to carry a new guest's cookie.
const admittedParam = "admitted"

// visiting finds the published page in the path, and who is looking at it.
func (h *handlers) visiting(handle func(*route.Call, visit, identity.Participant) error) route.Handler {
	return func(c *route.Call) error {
		c.AnswersInJSON()
		v, err := h.find(c)
		if err != nil {
			return err
		}
		return handle(c, v, h.Visitors.Current(c, v.workspace))
	}
}

func (h *handlers) live(c *route.Call, v visit, who identity.Participant) (err error) {
	ctx := c.UserContext()
	seen := &blocks.Visit{
		Now: time.Now(), MustSignIn: !v.campaign.Guests && (who.ID == "" || who.Guest), Standings: map[string]task.Standing{}, SoldOut: map[string]bool{},
		SignIn: h.Visitors.SignInHref(v.workspace, whereFrom(c, publicPrefix(v.workspace, v.campaign)+c.Params("page"))),
	}
	for _, key := range v.needs.Plays {
		played, err := h.Tasks.Get(ctx, v.campaign, key)
		if err != nil {
			return err
		}
		if seen.Standings[key], err = h.Tasks.Standing(ctx, v.campaign, played, who); err != nil {
			return err
		}
		if drawn := played.Pools(); len(drawn) > 0 {
			if seen.SoldOut[key], err = h.isSoldOut(ctx, v.campaign, drawn[0]); err != nil {
				return err
			}
		}
	}
	if v.needs.Awards {
		held, err := h.Pools.Held(ctx, v.campaign, who)
		if err != nil {
			return err
		}
		for _, award := range held {
			seen.Awards = append(seen.Awards, awardOf(award))
		}
	}
	if v.needs.Winners {
		if seen.Winners, err = h.recentWinners(ctx, v.campaign); err != nil {
			return err
		}
	}
	return sendLive(c, v.sheet, seen)
}

// whereFrom is the page's path with the query that the visitor has, so that a login loses neither their language nor their source.
func whereFrom(c *route.Call, path string) string {
	if page, err := url.Parse(c.Get(fiber.HeaderReferer)); err == nil && page.Path == path {
		return page.RequestURI()
	}
	return path
}

func sendLive(c *route.Call, sheet *blocks.Sheet, seen *blocks.Visit) error {
	parts, err := sheet.Parts(i18n.With(c.UserContext(), c.Lang()), seen)
	if err != nil {
		return err
	}
	return c.JSON(struct {
		Parts  map[string]string `json:"parts"`
		SignIn string            `json:"signIn"`
	}{parts, seen.SignIn})
}

// play runs only the tasks that the page's own blocks play. Any other is for the host's servers to call.
func (h *handlers) play(c *route.Call, v visit, who identity.Participant) (err error) {
	request := task.Request{Campaign: v.campaign, Task: c.Params("task"), Participant: who, Address: c.Address(), Key: c.Get("Idempotency-Key")}
	if !slices.Contains(v.needs.Plays, request.Task) {
		return fault.Of(fault.NotFound)
	}
	if who.ID == "" && v.campaign.Guests {
		return h.admit(c, v)
	}
	if request.Body, err = c.Input(); err != nil {
		return err
	}
	answer, err := h.Tasks.Play(c.UserContext(), request)
	if err != nil {
		return err
	}
	result, err := answer.Result()
	if err != nil {
		return err
	}
	for _, reward := range result.Rewards {
		if reward.Prize != "" {
			return h.sendAward(c, v, who, reward.ID, blocks.ClaimForm{})
		}
	}
	return sendOutcome(c, "", blocks.Miss())
}

// admit gives a new guest their cookie and has the browser send the play again. If the cookie came
// with the play's own answer, losing that answer would leave a prize to a guest whom nobody can be.
func (h *handlers) admit(c *route.Call, v visit) error {
	if err := v.campaign.PhaseAt(time.Now()).Refusal(); err != nil {
		return err
	}
	if c.Query(admittedParam) != "" {
		return fault.New(fault.Forbidden, "visit.needsCookies")
	}
	if _, err := h.Visitors.Admit(c, v.workspace); err != nil {
		return err
	}
	return c.Redirect(c.Path()+"?lang="+string(c.Lang())+"&"+admittedParam+"=1", http.StatusTemporaryRedirect)
}

func (h *handlers) award(c *route.Call, v visit, who identity.Participant) error {
	id, err := ledger.ParseID(c.Params("award"))
	if err != nil {
		return err
	}
	return h.sendAward(c, v, who, id, blocks.ClaimForm{})
}

func (h *handlers) claim(c *route.Call, v visit, who identity.Participant) error {
	id, err := ledger.ParseID(c.Params("award"))
	if err != nil {
		return err
	}
	typed, err := c.Input()
	if err != nil {
		return err
	}
	if _, err = h.Pools.Claim(c.UserContext(), v.campaign, who, id, typed); fault.Is(err, fault.Invalid) {
		c.Status(route.Status(fault.Invalid))
	} else if err != nil {
		return err
	}
	return h.sendAward(c, v, who, id, blocks.ClaimForm{Values: typed, Err: err})
}

func (h *handlers) sendAward(c *route.Call, v visit, who identity.Participant, id ledger.ID, form blocks.ClaimForm) error {
	award, err := h.Pools.Award(c.UserContext(), v.campaign, id)
	if err != nil {
		return err
	}
	if award.Participant != who {
		return fault.New(fault.NotFound, "award.error.missing")
	}
	form.Award = awardOf(award)
	return sendClaimForm(c, v.sheet, form)
}

func sendClaimForm(c *route.Call, sheet *blocks.Sheet, form blocks.ClaimForm) error {
	form.Address = pool.AddressSchema().Schema
	return sendOutcome(c, form.Award.Prize.Key, blocks.AwardDialog(sheet.Stage, form))
}

// sendOutcome answers with the prize for a game to land on, empty for a miss, and the dialog that follows.
func sendOutcome(c *route.Call, prize string, dialog templ.Component) error {
	html, err := blocks.HTML(i18n.With(c.UserContext(), c.Lang()), dialog)
	if err != nil {
		return err
	}
	return c.JSON(struct {
		Prize string `json:"prize"`
		HTML  string `json:"html"`
	}{prize, html})
}
