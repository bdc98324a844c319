// Package checkin owns the daily check-in and its streaks.
package checkin

import (
	"context"
	"errors"
	"time"

	"waggle/internal/fault"
	"waggle/internal/i18n"
	"waggle/models/campaign"
	"waggle/models/identity"
	"waggle/models/ledger"
	"waggle/models/step"
)

// StreakReported is the event of "reportStreak". Its subject is the task's key, and its amount the streak.
const StreakReported = "checkin.streak"

// Kinds are the command "checkIn" and the after-command "reportStreak". Their aliases are their names in an in-house engine.
func Kinds() []step.Kind {
	return []step.Kind{
		step.Plain[Command](step.Kind{
			Name: "checkIn", Stage: step.Command, Icon: "calendar", Aliases: []string{"MSign_Command"}, Example: "checkIn",
			Once: true, Facts: []string{"streak", "checkIns"},
		}),
		step.Plain[reportStreak](step.Kind{
			Name: "reportStreak", Stage: step.AfterCommand, Icon: "pulse", Aliases: []string{"MSign_Command_After"}, Example: "reportStreak", Needs: "streak",
		}),
	}
}

// accounts are one participant's in one task. LastDay holds a step.DayNumber.
type accounts struct{ lastDay, streak, total ledger.Account }

func accountsOf(play *step.Play) accounts {
	return accounts{play.Own("checkedIn", play.Task), play.Own("streak", play.Task), play.Own("checkIns", play.Task)}
}

// Command checks in, once in each of the campaign's calendar days.
type Command struct{}

// Prepare starts the streak again after a day that was missed.
func (Command) Prepare(_ context.Context, play *step.Play) error {
	own, today := accountsOf(play), step.DayNumber(play.Local())
	play.Lock(own.lastDay, own.streak, own.total)
	play.Decide(func(turn *ledger.Turn) error {
		daysSince, change := today-turn.Balance(own.lastDay), int64(1)
		if daysSince <= 0 {
			return fault.New(fault.LimitReached, "step.checkIn.refusal")
		}
		if daysSince > 1 {
			change -= turn.Balance(own.streak)
		}
		err := errors.Join(turn.Move(own.lastDay, daysSince), turn.Move(own.streak, change), turn.Move(own.total, 1))
		play.SetFact("streak", turn.Balance(own.streak))
		play.SetFact("checkIns", turn.Balance(own.total))
		return err
	})
	return play.RequireParticipant()
}

// Allowance is today's one check-in.
func (Command) Allowance(play *step.Play) ([]ledger.Account, func(step.Balances) int64) {
	lastDay := accountsOf(play).lastDay
	return []ledger.Account{lastDay}, func(balance step.Balances) int64 { return min(1, step.DayNumber(play.Local())-balance(lastDay)) }
}

// Cap is the campaign's days.
func (Command) Cap(c *campaign.Campaign) step.Cap { return step.Cap{PerPerson: step.Day.CountIn(c)} }

// Phrase is "check in".
func (Command) Phrase(lang i18n.Lang) string { return lang.T("step.checkIn.phrase") }

// Rule explains streaks.
func (Command) Rule(lang i18n.Lang) string { return lang.T("step.checkIn.rule") }

type reportStreak struct{}

func (reportStreak) Prepare(_ context.Context, play *step.Play) error {
	play.Decide(func(turn *ledger.Turn) error {
		play.Emit(turn, ledger.Event{Name: StreakReported, Subject: play.Task, Amount: play.Fact("streak")})
		return nil
	})
	return nil
}

func (reportStreak) Phrase(lang i18n.Lang) string { return lang.T("step.reportStreak.phrase") }

// Progress is how far one participant has come.
type Progress struct {
	Today    bool  `json:"today"`
	Streak   int64 `json:"streak" doc:"Days in a row up to today or yesterday, and 0 once a day was missed."`
	CheckIns int64 `json:"checkIns"`
}

// ProgressOf reads a participant's progress in a task.
func ProgressOf(ctx context.Context, books *ledger.Ledger, c *campaign.Campaign, task string, who identity.Participant, now time.Time) (Progress, error) {
	play := step.NewPlay(c, task, who, now)
	own := accountsOf(play)
	states, err := books.Read(ctx, own.lastDay, own.streak, own.total)
	daysSince := step.DayNumber(play.Local()) - states[own.lastDay].Balance
	progress := Progress{Today: daysSince <= 0, CheckIns: states[own.total].Balance}
	if daysSince <= 1 {
		progress.Streak = states[own.streak].Balance
	}
	return progress, err
}
