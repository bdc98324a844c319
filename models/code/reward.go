package code

import (
	"context"
	"encoding/json"
	"strconv"

	"gorm.io/gorm"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/models/campaign"
	"waggle/models/identity"
	"waggle/models/ledger"
	"waggle/models/step"
)

// GrantKind is the Kind of what the reward grants.
const GrantKind = "code"

// issuesTable's key is the list and the number, so the store itself would refuse a code's second issue.
var issuesTable = &ledger.Table{Name: "code_issues", Columns: []string{"list_id", "number", "campaign_id", "participant", "at_milli"}}

// Reward is the step "code". A code that has been seen cannot be taken back.
type Reward struct {
	// List may name one that does not exist yet.
	List  string `json:"list" field:"required,ref=codeList,open"`
	label string
}

// Kind offers Reward.
func Kind() step.Kind {
	return step.Define(step.Kind{Name: "code", Stage: step.Reward, Icon: "key", Example: "code: partner", Grants: GrantKind},
		func(settings Reward, _ *doc.Node, scope field.Scope) (step.Step, error) {
			settings.label = scope.Refs.Label(RefKind, settings.List)
			return settings, nil
		})
}

// upcoming are the codes that a batch may give out.
type upcoming struct {
	list, first int64
	codes       []string
}

func loadUpcoming(tx *gorm.DB, state ledger.State, asked int) (any, error) {
	list, _ := strconv.ParseInt(state.Terms, 10, 64) // an account without terms has no codes either
	codes, err := readCodes(tx, list, state.Balance, min(state.Balance+int64(asked), state.Ceiling))
	return upcoming{list, state.Balance, codes}, err
}

// Prepare gives the list's next code. A trial loads none, so it cannot show a real one.
func (r Reward) Prepare(_ context.Context, play *step.Play) error {
	if err := play.RequireParticipant(); err != nil {
		return err
	}
	account := accountOf(play.Campaign.WorkspaceID, r.List)
	if play.Lock(account); !play.Trial {
		play.Load(ledger.Loader{Account: account, Rows: loadUpcoming})
	}
	play.Decide(func(turn *ledger.Turn) error {
		state := turn.State(account)
		if state.Balance >= state.Ceiling {
			return fault.New(fault.SoldOut, "step.code.refusal")
		}
		granted := step.Granted{Kind: GrantKind, Key: r.List, Name: r.label}
		if next, loaded := turn.Loaded(account).(upcoming); loaded {
			granted.Code = next.codes[state.Balance-next.first]
			turn.Insert(issuesTable, next.list, state.Balance, play.Campaign.ID, play.Participant.ID, turn.Now.UnixMilli())
		} else {
			granted.Code = madeUp(state.Balance)
		}
		if err := turn.Move(account, 1); err != nil {
			return err
		}
		return play.Grant(turn, granted)
	})
	return nil
}

// Phrase names the list.
func (r Reward) Phrase(lang i18n.Lang) string { return lang.T("step.code.phrase", "list", r.label) }

// Rule says that codes run out.
func (r Reward) Rule(lang i18n.Lang) string { return lang.T("step.code.rule", "list", r.label) }

// Doubt warns of a list with nothing to give.
func (r Reward) Doubt(tx *gorm.DB, c *campaign.Campaign) (i18n.Text, error) {
	account := accountOf(c.WorkspaceID, r.List)
	states, err := ledger.Read(tx, account)
	if err != nil || states[account].Balance < states[account].Ceiling {
		return i18n.Text{}, err
	}
	return i18n.M("step.code.empty", "list", r.label), nil
}

// Held are the latest codes that a participant got in a campaign, newest first.
func (s *Lists) Held(ctx context.Context, c *campaign.Campaign, who identity.Participant) ([]step.Granted, error) {
	const most = 20
	var details []string
	err := s.store.Read(ctx).Table(step.GrantsTable.Name).Where("holder = ? AND campaign_id = ? AND kind = ?", who.Holder(c.WorkspaceID), c.ID, GrantKind).
		Order("id DESC").Limit(most).Pluck("detail", &details).Error
	held := make([]step.Granted, len(details))
	for i := 0; i < len(held) && err == nil; i++ {
		err = json.Unmarshal([]byte(details[i]), &held[i])
	}
	return held, err
}
