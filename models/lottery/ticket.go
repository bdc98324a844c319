package lottery

import (
	"context"
	"errors"
	"fmt"
	"time"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/models/ledger"
	"waggle/models/step"
)

// GrantKind is the Kind of what the reward "ticket" gives. Its tickets run from its Number upward.
const GrantKind = "ticket"

// sale is the terms of a lottery's ticket account. They are read under its lock, so no ticket goes by stale settings.
type sale struct {
	Closed                bool
	UntilMilli, PerPerson int64
}

const saleFormat = "%t %d %d"

func (s sale) String() string { return fmt.Sprintf(saleFormat, s.Closed, s.UntilMilli, s.PerPerson) }

// saleOf is closed for an account that has no terms.
func saleOf(tickets ledger.State) (s sale) {
	if _, err := fmt.Sscanf(tickets.Terms, saleFormat, &s.Closed, &s.UntilMilli, &s.PerPerson); err != nil {
		return sale{Closed: true}
	}
	return s
}

func (s sale) isOpen(now time.Time) bool { return !s.Closed && now.UnixMilli() < s.UntilMilli }

// A row holds the tickets of one grant.
var ticketsTable = &ledger.Table{Name: "lottery_tickets", Columns: []string{
	"campaign_id", "lottery", "number", "amount", "entrant", "holder", "participant", "guest", "void", "at_milli",
}}

// heldAccount counts the participant's tickets that are not void.
func heldAccount(play *step.Play, key string) ledger.Account { return play.Own("tickets", key) }

// Register adds the reward "ticket", and the variables "tickets" and "lotteryOpen".
func (s *Lotteries) Register(kinds *step.Registry) {
	kind := step.Kind{Name: "ticket", Stage: step.Reward, Icon: "trophy", Example: "ticket: grand", Grants: GrantKind, Revoke: voidTickets}
	kinds.Add(step.Define(kind, func(settings ticket, _ *doc.Node, scope field.Scope) (step.Step, error) {
		settings.label = scope.Refs.Label(s.Ref(), settings.Lottery)
		return settings, nil
	}))
	kinds.AddVariables(
		byLottery(s, "tickets", heldAccount, (*ledger.Turn).Peek),
		byLottery(s, "lotteryOpen", func(play *step.Play, key string) ledger.Account { return ticketsAccount(play.Campaign, key) },
			func(turn *ledger.Turn, tickets ledger.Account) bool {
				state := turn.State(tickets)
				return saleOf(state).isOpen(turn.Now) && state.Balance < state.Ceiling
			}),
	)
}

// byLottery is a variable with a value for each of the campaign's lotteries, which read takes from one account.
func byLottery[T any](s *Lotteries, name string, accountOf func(*step.Play, string) ledger.Account, read func(*ledger.Turn, ledger.Account) T) step.Variable {
	return step.Variable{Name: name, Sample: map[string]T{}, Bind: func(ctx context.Context, play *step.Play) (step.Reader, error) {
		parts, err := s.List(ctx, play.Campaign)
		for _, part := range parts {
			play.Lock(accountOf(play, part.Key))
		}
		return func(turn *ledger.Turn) any {
			values := make(map[string]T, len(parts))
			for _, part := range parts {
				values[part.Key] = read(turn, accountOf(play, part.Key))
			}
			return values
		}, err
	}}
}

type ticket struct {
	Lottery string `json:"lottery" field:"required,ref=lottery"`
	Amount  int64  `json:"amount" field:"min=1,max=1000,default=1"`
	label   string
}

func (t ticket) Stock() (kind, key string) { return "lottery", t.Lottery }

func (t ticket) Phrase(lang i18n.Lang) string {
	return lang.T("step.ticket.phrase", "count", t.Amount, "name", t.label)
}

func (t ticket) Prepare(_ context.Context, play *step.Play) error {
	// entrant holds the number of the participant's first ticket, which stands for them in the proof.
	tickets, held, entrant := ticketsAccount(play.Campaign, t.Lottery), heldAccount(play, t.Lottery), play.Own("entrant", t.Lottery)
	play.Lock(tickets, held, entrant)
	play.Decide(func(turn *ledger.Turn) error {
		state := turn.State(tickets)
		switch terms := saleOf(state); {
		case !terms.isOpen(turn.Now):
			return fault.New(fault.Ended, "lottery.error.closed", "name", t.label)
		case terms.PerPerson > 0 && turn.Balance(held)+t.Amount > terms.PerPerson:
			return fault.New(fault.LimitReached, "lottery.error.perPerson", "count", terms.PerPerson)
		case state.Balance+t.Amount > state.Ceiling:
			return fault.New(fault.SoldOut, "lottery.error.soldOut", "name", t.label)
		}
		first := state.Balance + 1
		err := errors.Join(turn.Move(tickets, t.Amount), turn.Move(held, t.Amount))
		if turn.Balance(entrant) == 0 {
			err = errors.Join(err, turn.Move(entrant, first))
		}
		turn.Insert(ticketsTable, play.Campaign.ID, t.Lottery, first, t.Amount, turn.Balance(entrant),
			play.Holder, play.Participant.ID, play.Participant.Guest, false, turn.Now.UnixMilli())
		return errors.Join(err, play.Grant(turn, step.Granted{Kind: GrantKind, Key: t.Lottery, Name: t.label, Amount: t.Amount, Number: first}))
	})
	return play.RequireParticipant()
}

// voidTickets takes a grant's tickets out of a draw that is still to come. Their numbers are not given again.
func voidTickets(_ context.Context, play *step.Play, granted step.Granted) (func(*ledger.Turn) (int64, error), error) {
	c := play.Campaign
	tickets, void, held := ticketsAccount(c, granted.Key), voidAccount(c, granted.Key), heldAccount(play, granted.Key)
	play.Lock(tickets, void, held)
	return func(turn *ledger.Turn) (int64, error) {
		if !saleOf(turn.State(tickets)).isOpen(turn.Now) {
			return 0, nil
		}
		turn.Exec("UPDATE lottery_tickets SET void = ? WHERE "+ofLottery+" AND number = ?", true, c.ID, granted.Key, granted.Number)
		return granted.Amount, errors.Join(turn.Move(void, granted.Amount), turn.Move(held, -granted.Amount))
	}, nil
}
