package pages

import (
	"cmp"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/a-h/templ"

	"waggle/components/blocks"
	"waggle/handlers/route"
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/i18n"
	"waggle/models/identity"
	"waggle/models/ledger"
	"waggle/models/pool"
	"waggle/models/step"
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

func (h *handlers) live(c *route.Call, v visit, who identity.Participant) error {
	seen, err := h.Loaders.Visit(c.UserContext(), viewerOf(c, v, who), v.sheet.Needs)
	if err != nil {
		return err
	}
	if v.sheet.HasArms {
		h.Results.NoteExposures(v.sheet.Exposures(seen)...)
	}
	seen.MustSignIn = seen.MustSignIn || who.ID == "" && h.Visitors.HasSignedInBefore(c, v.workspace)
	seen.SignIn, seen.Page = h.locate(c, v)
	// An app makes its own way back from this link, which so needs no question to the guest.
	if v.sheet.LeadToSignIn(seen); strings.HasPrefix(seen.SignIn, "/") {
		seen.SignIn += h.Visitors.ConsentQuery(c, v.workspace)
	}
	return sendLive(c, v.sheet, seen)
}

func sendLive(c *route.Call, sheet *blocks.Sheet, seen *blocks.Visit) error {
	parts, err := sheet.Parts(i18n.With(c.UserContext(), c.Lang()), seen)
	if err != nil {
		return err
	}
	return c.JSON(struct {
		Parts  map[string]string `json:"parts"`
		SignIn string            `json:"signIn"`
		Opened []string          `json:"opened,omitempty"`
	}{parts, seen.SignIn, sheet.Opened(seen)})
}

// play runs only the tasks that the page's own blocks play. Any other is for the host's servers to call.
func (h *handlers) play(c *route.Call, v visit, who identity.Participant) (err error) {
	request := task.Request{Campaign: v.campaign, Task: c.Params("task"), Participant: who, Address: c.Address(), Origin: c.PlayOrigin(), Key: c.Get("Idempotency-Key")}
	if !slices.Contains(v.sheet.Plays, request.Task) {
		return fault.Of(fault.NotFound)
	}
	if who.ID == "" && v.campaign.Guests {
		return h.admit(c, v)
	}
	if request.Body, err = c.Input(); err != nil {
		return err
	}
	request.Query = queryFields(v.sheet.Stage.Tasks[request.Task].Task, request.Body)
	if request.First, err = h.arrival(c, v, who); err != nil {
		return err
	}
	answer, err := h.Tasks.Serve(c.UserContext(), request)
	if err != nil {
		return err
	}
	result, err := answer.Result()
	if err != nil {
		return err
	}
	outcome := blocks.Outcome{Task: request.Task, Rewards: result.Rewards, Facts: result.Facts}
	if at := slices.IndexFunc(result.Rewards, func(each step.Granted) bool { return each.Kind == pool.GrantKind }); at >= 0 {
		award, err := h.Pools.Award(c.UserContext(), v.campaign, result.Rewards[at].ID)
		if err != nil {
			return err
		}
		outcome.Claim, outcome.Rewards = &blocks.ClaimForm{Award: awardOf(award)}, slices.Delete(result.Rewards, at, at+1)
	}
	return sendOutcome(c, v.sheet, outcome)
}

// queryFields are those that the task's rules look for in the query. A page sends every field in the body.
func queryFields(played *task.Task, body *doc.Node) (query *doc.Node) {
	for _, rule := range played.Request {
		if value := body.Get(rule.Field); rule.InQuery() && value != nil {
			query = cmp.Or(query, doc.NewMap()).Set(rule.Field, value.Clone())
		}
	}
	return query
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
	return c.Redirect(c.Path()+"?lang="+string(c.Lang())+"&src="+channelOf(c)+"&"+admittedParam+"=1", http.StatusTemporaryRedirect)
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
	return sendFace(c, blocks.Face{}, blocks.AwardDialog(sheet.Stage, form))
}

func sendOutcome(c *route.Call, sheet *blocks.Sheet, outcome blocks.Outcome) error {
	if outcome.Claim != nil {
		outcome.Claim.Address = pool.AddressSchema().Schema
	}
	return sendFace(c, outcome.Face(sheet.Stage, c.Lang()), blocks.OutcomeDialog(sheet.Stage, outcome))
}

// sendFace answers with what a game uncovers, and the dialog that follows.
func sendFace(c *route.Call, face blocks.Face, dialog templ.Component) error {
	html, err := blocks.HTML(i18n.With(c.UserContext(), c.Lang()), dialog)
	if err != nil {
		return err
	}
	return c.JSON(struct {
		blocks.Face
		HTML string `json:"html"`
	}{face, html})
}
