package pages

import (
	"cmp"
	"context"
	"net/http"
	"slices"
	"strings"
	"time"

	"waggle/components/blocks"
	"waggle/handlers/route"
	"waggle/internal/fault"
	"waggle/models/balance"
	"waggle/models/checkin"
	"waggle/models/form"
	"waggle/models/grant"
	"waggle/models/identity"
	"waggle/models/pool"
	"waggle/models/score"
	"waggle/models/step"
	"waggle/models/task"
)

func (h *handlers) loadWallet(ctx context.Context, v blocks.Viewer, _ string) (balance.Wallet, error) {
	return h.Balances.Wallet(ctx, v.Campaign, v.Who)
}

// loadRewards leaves out what was taken back whole. A friend's gift counts, as it does in the wallet.
func (h *handlers) loadRewards(ctx context.Context, v blocks.Viewer, _ string) (rewards []step.Granted, err error) {
	if v.Who.ID == "" {
		return nil, nil
	}
	filter := grant.Filter{Campaign: v.Campaign.ID, Limit: pool.MaxHeld}
	held, err := h.Grants.Held(ctx, v.Campaign.WorkspaceID, v.Who, filter)
	if err != nil || len(held) == 0 {
		return nil, err
	}
	revoked, err := h.Grants.Revocations(ctx, v.Campaign.WorkspaceID, v.Who, filter)
	for _, each := range held {
		if !slices.ContainsFunc(revoked, func(r grant.Revocation) bool { return r.Granted.ID == each.Granted.ID && r.Kept == 0 }) {
			rewards = append(rewards, each.Granted)
		}
	}
	return rewards, err
}

func (h *handlers) loadPlayCount(ctx context.Context, v blocks.Viewer, key string) (int64, error) {
	if v.Who.ID == "" {
		return 0, nil
	}
	return h.Tasks.Done(ctx, step.NewPlay(v.Campaign, key, v.Who, v.Now), key, time.Time{})
}

func (h *handlers) loadCheckIns(ctx context.Context, v blocks.Viewer, key string) (record blocks.CheckInRecord, err error) {
	if v.Who.ID == "" {
		return record, nil
	}
	if record.Progress, err = checkin.ProgressOf(ctx, h.Ledger, v.Campaign, key, v.Who, v.Now); err != nil {
		return record, err
	}
	const longestMonth = 31
	month, _ := step.Month.Span(v.Now.In(v.Campaign.Zone()))
	record.Days, err = h.Tasks.PlayedAt(ctx, v.Campaign, key, v.Who, month, longestMonth)
	return record, err
}

func (h *handlers) loadTallies(ctx context.Context, v blocks.Viewer, key string) ([]form.Tally, error) {
	voted, err := h.Tasks.Get(ctx, v.Campaign, key)
	if err != nil || len(task.StepsOf[form.Vote](voted)) == 0 {
		return nil, err
	}
	return task.StepsOf[form.Vote](voted)[0].Tallies(ctx, h.Ledger, v.Campaign, key, v.Who)
}

func (h *handlers) loadCircle(ctx context.Context, v blocks.Viewer, key string) (circle blocks.Circle, err error) {
	kind, taskKey, _ := strings.Cut(key, "/")
	if v.Friend != "" {
		friend, err := h.Referrals.Find(ctx, v.Campaign.WorkspaceID, v.Friend)
		if circle.BadLink = fault.Is(err, fault.Invalid); err == nil && friend != v.Who {
			circle.Sender, err = h.friendsOf(ctx, v, friend, kind, taskKey)
		}
		if err != nil && !circle.BadLink {
			return circle, err
		}
	}
	if v.Who.ID == "" || v.Who.Guest && !v.Campaign.Guests {
		return circle, nil
	}
	if circle.Code, err = h.Referrals.Code(ctx, v.Campaign.WorkspaceID, v.Who); err == nil {
		circle.Own, err = h.friendsOf(ctx, v, v.Who, kind, taskKey)
	}
	return circle, err
}

func (h *handlers) friendsOf(ctx context.Context, v blocks.Viewer, who identity.Participant, kind, taskKey string) (*blocks.Friends, error) {
	latest, count, err := h.Referrals.Favours(ctx, v.Campaign, who, kind, taskKey, blocks.MaxFriends)
	if err != nil {
		return nil, err
	}
	participants := []identity.Participant{who}
	for _, favour := range latest {
		participants = append(participants, favour.By)
	}
	people, err := h.people(ctx, v.Campaign, participants)
	return &blocks.Friends{Of: people[0], Latest: people[1:], Count: count, HasViewer: slices.Contains(participants[1:], v.Who)}, err
}

// join makes a guest of nobody, who needs a friend code before any play.
func (h *handlers) join(c *route.Call, v visit, who identity.Participant) error {
	if who.ID == "" && v.campaign.Guests {
		return h.admit(c, v)
	}
	return c.SendStatus(http.StatusNoContent)
}

func (h *handlers) loadScore(ctx context.Context, v blocks.Viewer, board string) (int64, error) {
	return h.Scores.Of(ctx, v.Campaign, score.Board(board), v.Who)
}

func (h *handlers) loadRanking(ctx context.Context, v blocks.Viewer, board string) (ranking blocks.Ranking, err error) {
	top, err := h.Scores.Top(ctx, v.Campaign, score.Board(board), blocks.MaxRanked)
	if err != nil {
		return ranking, err
	}
	participants := make([]identity.Participant, len(top))
	for i, place := range top {
		participants[i] = place.Who()
	}
	people, err := h.people(ctx, v.Campaign, participants)
	if err != nil {
		return ranking, err
	}
	for i, place := range top {
		ranking.Top = append(ranking.Top, blocks.Ranked{Person: people[i], Rank: place.Rank, Score: place.Score, IsViewer: place.Who() == v.Who})
	}
	own, err := h.Scores.PlaceOf(ctx, v.Campaign, score.Board(board), v.Who)
	ranking.Own = blocks.Ranked{Rank: own.Rank, Score: own.Score, IsViewer: true}
	return ranking, err
}

type leaderboard struct {
	Top []score.Place `json:"top" doc:"The best 100."`
	Own *score.Place  `json:"own,omitempty" doc:"The place of the Participant-Id, if one was sent."`
}

func (h *handlers) sendLeaderboard(c *route.Call) error {
	const listed = 100
	found, err := h.Campaigns.Get(c.UserContext(), c.Actor.Workspace.ID, c.Params("campaign"))
	if err != nil {
		return err
	}
	board := cmp.Or(score.Board(c.Query("board")), score.Points)
	if !slices.Contains(score.Boards(), board) {
		return fault.InField("board", "field.error.choice", "text", string(board), "choices", "points, invitations, streak")
	}
	who, err := c.Participant()
	if err != nil {
		return err
	}
	var answer leaderboard
	if answer.Top, err = h.Scores.Top(c.UserContext(), found, board, listed); err == nil && who.ID != "" {
		answer.Own = &score.Place{}
		*answer.Own, err = h.Scores.PlaceOf(c.UserContext(), found, board, who)
	}
	if err != nil {
		return err
	}
	return c.JSON(answer)
}
