package support

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"strconv"

	"gorm.io/gorm"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/models/campaign"
	"waggle/models/grant"
	"waggle/models/identity"
	"waggle/models/ledger"
	"waggle/models/pool"
	"waggle/models/step"
	"waggle/models/task"
)

// GrantKind is the kind, in the journal, of what support grants.
const GrantKind = "support"

// Offer is a reward that support can grant: one that a published task gives, in the size that it gives.
// So the cap, which counts grants, also bounds what they are worth.
type Offer struct {
	// Name is "<task>/<number from 1>".
	Name   string
	Task   *task.Task
	reward step.Step
}

// Phrase says what the participant would get.
func (o Offer) Phrase(lang i18n.Lang) string { return o.reward.Phrase(lang) }

// Offers lists a campaign's. A reward that is worked out from a request is not among them.
func (d *Desk) Offers(ctx context.Context, c *campaign.Campaign) (offers []Offer, err error) {
	tasks, err := d.Tasks.List(ctx, c)
	for _, each := range tasks {
		for _, placed := range each.Steps {
			if computed, ok := placed.Step.(step.Computed); placed.Kind.Stage == step.Reward && (!ok || computed.Expression() == nil) {
				offers = append(offers, Offer{each.Key + "/" + strconv.Itoa(placed.Index+1), each, placed.Step})
			}
		}
	}
	return offers, err
}

// Remedy asks for a grant or a revocation.
type Remedy struct {
	Reward string `json:"reward" field:"required" doc:"To grant: a task's key, a slash and the number of its reward, such as spin/1. To revoke: the reward's id."`
	Reason string `json:"reason" field:"required,long,min=3,max=400"`
}

// RemedySchema describes Remedy.
func RemedySchema() field.Typed[Remedy] { return field.For[Remedy]("support") }

// Given is a committed grant. Its JSON is a stored format.
type Given struct {
	step.Result
	grant.Why
}

func (d *Desk) usedAccount(actor identity.Actor) ledger.Account {
	today := step.Day.Name(d.Now().In(actor.Workspace.Zone()))
	return ledger.Book{Workspace: actor.Workspace.ID}.Personal("support", actor.Kind, strconv.FormatInt(actor.ID, 10), today)
}

// Left is how many more grants and revocations the actor may make today.
func (d *Desk) Left(ctx context.Context, actor identity.Actor) (int64, error) {
	used := d.usedAccount(actor)
	states, err := d.Ledger.Read(ctx, used)
	return max(0, actor.Workspace.SupportCap-states[used].Balance), err
}

func (d *Desk) charge(play *step.Play, actor identity.Actor) {
	used := d.usedAccount(actor)
	play.Lock(used)
	play.Decide(func(turn *ledger.Turn) error {
		if turn.Balance(used) >= actor.Workspace.SupportCap {
			return fault.New(fault.LimitReached, "support.error.cap", "count", actor.Workspace.SupportCap)
		}
		return turn.Move(used, 1)
	})
}

// commit stores the operation together with its entry in the audit log, and decodes its result.
func (d *Desk) commit(ctx context.Context, actor identity.Actor, action string, play *step.Play, op ledger.Op, result any) error {
	var outcome ledger.Outcome
	err := d.Ledger.Transact(ctx, op, func(tx *gorm.DB, decided ledger.Outcome) error {
		if outcome = decided; outcome.Replayed {
			return nil
		}
		logged, err := doc.ParseJSON(outcome.Result)
		if err != nil {
			return err
		}
		for _, reward := range append(logged.Get("rewards").Elements(), logged.Get("reward")) {
			if reward != nil { // whoever reads a code can spend it
				reward.Set("code", nil)
			}
		}
		return actor.Record(tx, action, play.Campaign.Name+" / "+play.Participant.ID, nil, logged)
	})
	if play.End(err == nil && !outcome.Replayed); err != nil {
		return err
	}
	return json.Unmarshal(outcome.Result, result)
}

// Grant gives one of the campaign's Offers, out of the same stock as a play would, whatever the task's conditions
// and the campaign's status. Input is a Remedy. The same key gives the first outcome.
func (d *Desk) Grant(ctx context.Context, actor identity.Actor, c *campaign.Campaign, who identity.Participant, input *doc.Node, key string) (given Given, err error) {
	remedy, err := RemedySchema().Read(input, field.Scope{})
	if err != nil {
		return given, err
	}
	offers, err := d.Offers(ctx, c)
	at := slices.IndexFunc(offers, func(offer Offer) bool { return offer.Name == remedy.Reward })
	if err != nil || at < 0 {
		return given, cmp.Or[error](err, fault.InField("reward", "support.error.offer"))
	}
	play := step.NewPlay(c, offers[at].Task.Key, who, d.Now())
	play.Key = key
	if d.charge(play, actor); c.Status == campaign.Draft {
		return given, fault.Of(fault.NotStarted)
	}
	if err := offers[at].reward.Prepare(ctx, play); err != nil {
		return given, err
	}
	op := play.Op(GrantKind, offers[at].Task.Version)
	decide := op.Decide
	op.Request, op.Decide = []byte(remedy.Reward), func(turn *ledger.Turn) ([]byte, error) {
		decided := Given{Why: grant.Why{Author: actor.Name, Reason: remedy.Reason}}
		result, err := decide(turn)
		if err == nil {
			err = json.Unmarshal(result, &decided.Result)
		}
		if err != nil {
			return nil, err
		}
		return json.Marshal(decided)
	}
	err = d.commit(ctx, actor, "support.granted", play, op, &given)
	for i := range given.Rewards {
		given.Rewards[i].Code = masked(given.Rewards[i].Code)
	}
	return given, err
}

// Revoke takes back what is left of one of the participant's rewards. Input is a Remedy.
// It refuses, and costs nothing, when nothing is left.
func (d *Desk) Revoke(ctx context.Context, actor identity.Actor, c *campaign.Campaign, who identity.Participant, input *doc.Node) (revoked grant.Revocation, err error) {
	remedy, err := RemedySchema().Read(input, field.Scope{})
	if err != nil {
		return revoked, err
	}
	granted, err := d.findReward(ctx, c, who, remedy.Reward)
	if err != nil {
		return revoked, err
	}
	taking, err := d.Grants.Prepare(ctx, c, who, granted, grant.Why{Author: actor.Name, Reason: remedy.Reason})
	if err != nil {
		return revoked, err
	}
	taking.Decide(func(*ledger.Turn) error {
		if taking.Outcome.Taken == 0 {
			return fault.New(fault.NotEnough, "support.error.nothingLeft")
		}
		return nil
	})
	d.charge(taking.Play, actor)
	err = d.commit(ctx, actor, "support.revoked", taking.Play, taking.Op(), &revoked)
	return revoked, err
}

func (d *Desk) findReward(ctx context.Context, c *campaign.Campaign, who identity.Participant, written string) (step.Granted, error) {
	id, err := ledger.ParseID(written)
	if err != nil {
		return step.Granted{}, err
	}
	held, err := d.Grants.Find(ctx, c.WorkspaceID, who, id)
	if err == nil && held.CampaignID == c.ID || err != nil && !fault.Is(err, fault.NotFound) {
		return held.Granted, err
	}
	award, err := d.Pools.Award(ctx, c, id)
	if err != nil || award.Participant != who {
		return step.Granted{}, cmp.Or[error](err, fault.Of(fault.NotFound))
	}
	return step.Granted{Kind: pool.GrantKind, ID: id, Pool: award.Prize.Pool, Prize: award.Prize.Key, Name: award.Prize.Label()}, nil
}
