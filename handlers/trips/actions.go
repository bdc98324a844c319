package trips

import (
	"context"
	"net/http"

	"waggle/internal/doc"
	"waggle/internal/field"
	"waggle/models/grab"
	"waggle/models/ledger"
	"waggle/models/supplier"
)

// Action is one thing that can be done to a request. The API, the console and published pages all post it to the same path below the request's own.
type Action struct {
	Path string
	// Do reads the input, and acts on a request that the caller is known to be allowed.
	Do func(ctx context.Context, d grab.Desk, id ledger.ID, input *doc.Node) (*grab.Trip, error)

	id, summary string
	body        any
	status      int
}

func define[T any](path, id, summary string, do func(context.Context, grab.Desk, ledger.ID, T) (*grab.Trip, error)) Action {
	schema := field.For[T]("plan")
	return Action{Path: path, id: id, summary: summary, body: *new(T), Do: func(ctx context.Context, d grab.Desk, id ledger.ID, input *doc.Node) (*grab.Trip, error) {
		read, err := schema.Read(input, field.Scope{})
		if err != nil {
			return nil, err
		}
		return do(ctx, d, id, read)
	}}
}

// Whose names the customizer who acts.
type Whose struct {
	Customizer string `json:"customizer" field:"required,max=128,hidden"`
}

func (w Whose) key() string { return w.Customizer }

// Remark is a few words that go into the timeline.
type Remark struct {
	Note string `json:"note" field:"long,max=2000"`
}

type (
	remarked struct {
		Whose
		Remark
	}
	handover struct {
		Whose
		To string `json:"to" field:"required,max=128,hidden" doc:"A colleague's id."`
	}
	offer struct {
		Whose
		grab.Proposal
	}
	changes struct {
		Seat int64 `json:"seat" field:"required,min=1,hidden" doc:"The seat's number."`
		Remark
	}
	choice struct {
		Seat     int64 `json:"seat" field:"required,min=1,hidden" doc:"The seat's number."`
		Revision int64 `json:"revision" field:"required,min=1,hidden" doc:"The revision that the traveller saw. If there is a newer one, the answer is 409."`
	}
	rating struct {
		Stars int64 `json:"stars" field:"required,min=1,max=5,hidden"`
		Remark
	}
	payment struct {
		Order string `json:"order" field:"max=128,hidden" doc:"Your own id for the payment."`
	}
	verdict struct {
		Fake bool `json:"fake" field:"hidden" doc:"true closes the request, and false dismisses the report."`
	}
)

// bySeat defines an action of the customizer whom the body names.
func bySeat[T interface{ key() string }](path, id, summary string, do func(grab.Desk, context.Context, ledger.ID, *supplier.Customizer, T) (*grab.Trip, error)) Action {
	return define(path, id, summary, func(ctx context.Context, d grab.Desk, id ledger.ID, body T) (*grab.Trip, error) {
		who, err := d.Customizer(body.key())
		if err != nil {
			return nil, err
		}
		return do(d, ctx, id, who, body)
	})
}

func plain(path, id, summary string, do func(grab.Desk, context.Context, ledger.ID, *supplier.Customizer) (*grab.Trip, error)) Action {
	return bySeat(path, id, summary, func(d grab.Desk, ctx context.Context, id ledger.ID, who *supplier.Customizer, _ Whose) (*grab.Trip, error) {
		return do(d, ctx, id, who)
	})
}

func noted(path, id, summary string, do func(grab.Desk, context.Context, ledger.ID, *supplier.Customizer, string) (*grab.Trip, error)) Action {
	return bySeat(path, id, summary, func(d grab.Desk, ctx context.Context, id ledger.ID, who *supplier.Customizer, body remarked) (*grab.Trip, error) {
		return do(d, ctx, id, who, body.Note)
	})
}

func (a Action) creating() Action {
	a.status = http.StatusCreated
	return a
}

func handOver() Action {
	return bySeat("handovers", "handTripOver", "Pass a seat to a colleague",
		func(d grab.Desk, ctx context.Context, id ledger.ID, who *supplier.Customizer, body handover) (*grab.Trip, error) {
			to, err := d.Customizer(body.To)
			if err != nil {
				to = &supplier.Customizer{} // the same answer as for another supplier's
			}
			return d.HandOver(ctx, id, who, to)
		})
}

func customizerActions() []Action {
	return []Action{
		plain("grabs", "grabTrip", "Take a seat, or accept a dispatch", grab.Desk.Grab).creating(),
		plain("declines", "declineTrip", "Decline a dispatch", grab.Desk.Decline),
		noted("contacts", "logTripContact", "Add to the contact log", grab.Desk.Contact).creating(),
		bySeat("plans", "sendTripPlan", "Send a plan, or its next revision",
			func(d grab.Desk, ctx context.Context, id ledger.ID, who *supplier.Customizer, body offer) (*grab.Trip, error) {
				return d.SendPlan(ctx, id, who, body.Proposal)
			}).creating(),
		handOver(),
		noted("releases", "releaseTrip", "Give a seat up", grab.Desk.Release),
		noted("reports", "reportTrip", "Give a seat up, and report the request as a fake", grab.Desk.Report),
	}
}

// TravellerActions are for a caller who has checked whose request it is.
func TravellerActions() []Action {
	return []Action{
		define("changes", "askTripChanges", "Ask for changes to a plan", func(ctx context.Context, d grab.Desk, id ledger.ID, body changes) (*grab.Trip, error) {
			return d.AskChanges(ctx, id, body.Seat, body.Note)
		}),
		define("confirmation", "confirmTrip", "Confirm one plan", func(ctx context.Context, d grab.Desk, id ledger.ID, body choice) (*grab.Trip, error) {
			return d.Confirm(ctx, id, body.Seat, body.Revision)
		}),
		define("cancellation", "cancelTrip", "Cancel a request that has not been paid", func(ctx context.Context, d grab.Desk, id ledger.ID, body Remark) (*grab.Trip, error) {
			return d.Cancel(ctx, id, "", body.Note)
		}),
		define("rating", "rateTrip", "Rate the confirmed plan", func(ctx context.Context, d grab.Desk, id ledger.ID, body rating) (*grab.Trip, error) {
			return d.Rate(ctx, id, body.Stars, body.Note)
		}),
	}
}

func staffActions() []Action {
	return []Action{
		plain("assignments", "assignTrip", "Give a seat by hand, whatever the tier, scope, duty and caps", grab.Desk.Assign).creating(),
		define("verdict", "judgeTrip", "Close a request as a fake, or dismiss its report", func(ctx context.Context, d grab.Desk, id ledger.ID, body verdict) (*grab.Trip, error) {
			return d.Judge(ctx, id, body.Fake)
		}),
		define("closure", "closeTrip", "Cancel a request on the traveller's behalf", func(ctx context.Context, d grab.Desk, id ledger.ID, body Remark) (*grab.Trip, error) {
			return d.Cancel(ctx, id, d.Actor.Name, body.Note)
		}),
		define("payment", "reportTripPaid", "Report that the confirmed plan was paid", func(ctx context.Context, d grab.Desk, id ledger.ID, body payment) (*grab.Trip, error) {
			return d.MarkPaid(ctx, id, body.Order)
		}),
	}
}

// do runs the action on the request in the path. Customizer, unless empty, replaces whomever the body names.
func (c call) do(action Action, customizer string) (trip *grab.Trip, input *doc.Node, err error) {
	id, err := ledger.ParseID(c.Params("trip"))
	if err != nil {
		return nil, nil, err
	}
	if input, err = c.Input(); err != nil {
		return nil, nil, err
	}
	if customizer != "" && input.Kind == doc.Map {
		input.Set("customizer", doc.Text(customizer))
	}
	trip, err = action.Do(c.UserContext(), c.desk, id, input)
	return trip, input, err
}
