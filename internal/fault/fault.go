// Package fault owns the one error type that users see: a stable code, a translatable
// message and a private cause. It knows nothing of HTTP.
package fault

import (
	"errors"
	"strconv"
	"strings"
	"time"

	"waggle/internal/i18n"
)

// Code says what kind of fault happened. Codes are part of the API and never change.
type Code string

// Each code's default message is the string "fault.<code>".
const (
	NotSignedIn  Code = "not_signed_in"
	Forbidden    Code = "forbidden"
	NotFound     Code = "not_found"
	NotStarted   Code = "not_started"
	Ended        Code = "ended"
	Paused       Code = "paused"
	LimitReached Code = "limit_reached"
	NotEnough    Code = "not_enough"
	SoldOut      Code = "sold_out"
	NotEligible  Code = "not_eligible"
	WrongAnswer  Code = "wrong_answer"
	Conflict     Code = "conflict"
	TooLarge     Code = "too_large"
	Invalid      Code = "invalid"
	KeyReused    Code = "key_reused"
	RateLimited  Code = "rate_limited"
	Busy         Code = "busy"
	Overloaded   Code = "overloaded"
	Internal     Code = "internal"
)

// The refusals of a change by staff.
const (
	AwaitingApproval Code = "awaiting_approval"
	Frozen           Code = "frozen"
)

// The refusals of a trip request's seat.
const (
	CustomizerInactive    Code = "customizer_inactive"
	OffDuty               Code = "off_duty"
	SupplierSuspended     Code = "supplier_suspended"
	TierNotOpen           Code = "tier_not_open"
	DestinationOutOfScope Code = "destination_out_of_scope"
	ThemeOutOfScope       Code = "theme_out_of_scope"
	NotOffered            Code = "not_offered"
	RequestClosed         Code = "request_closed"
	Full                  Code = "full"
	CompanyHasSeat        Code = "company_has_seat"
	DailyCap              Code = "daily_cap"
	OpenCap               Code = "open_cap"
	SupplierCap           Code = "supplier_cap"
	CoolingDown           Code = "cooling_down"
	OwnRequest            Code = "own_request"
	NoSeat                Code = "no_seat"
)

// The refusals of an order.
const (
	PriceChanged Code = "price_changed"
	OrderClosed  Code = "order_closed"
	OrderPaid    Code = "order_paid"
	OrderUnpaid  Code = "order_unpaid"
	TokenClosed  Code = "token_closed"
)

// IsRefusal reports whether a well-formed request was turned down by the state of things.
func (c Code) IsRefusal() bool {
	switch c {
	case NotStarted, Ended, Paused, LimitReached, NotEnough, SoldOut, NotEligible, WrongAnswer, Conflict, AwaitingApproval, Frozen,
		CustomizerInactive, OffDuty, SupplierSuspended, TierNotOpen, DestinationOutOfScope, ThemeOutOfScope, NotOffered,
		RequestClosed, Full, CompanyHasSeat, DailyCap, OpenCap, SupplierCap, CoolingDown, OwnRequest, NoSeat,
		PriceChanged, OrderClosed, OrderPaid, OrderUnpaid, TokenClosed:
		return true
	default:
		return false
	}
}

// IsTransient reports whether sending the same request again may succeed.
func (c Code) IsTransient() bool { return c == RateLimited || c == Busy || c == Overloaded }

// Error is a fault that may be shown to whoever caused it.
type Error struct {
	Code    Code
	Message i18n.Text
	// Field is the path of the value at fault, such as "pools.wheel.prizes[0].stock".
	Field string
	// Line is the value's line in a file, or 0.
	Line       int
	RetryAfter time.Duration
	// Sequel is the path, in the console and in the API, of what the request became instead.
	Sequel string
	// Why is for support, when Message keeps the reason from a participant.
	Why i18n.Text
	// Cause is for the log. It is never shown.
	Cause error
}

// New makes a fault whose message is the string key, with i18n's arguments.
func New(code Code, key string, args ...any) *Error {
	return &Error{Code: code, Message: i18n.M(key, args...)}
}

// Of makes a fault with the code's default message.
func Of(code Code) *Error { return New(code, "fault."+string(code)) }

// Ineligible is the refusal that tells a participant nothing, and support the string key with i18n's arguments.
func Ineligible(key string, args ...any) *Error {
	refusal := Of(NotEligible)
	refusal.Why = i18n.M(key, args...)
	return refusal
}

// InField makes an Invalid fault about one field.
func InField(field, key string, args ...any) *Error {
	return &Error{Code: Invalid, Message: i18n.M(key, args...), Field: field}
}

// After says when to try again.
func (e *Error) After(wait time.Duration) *Error {
	e.RetryAfter = wait
	return e
}

// Because records the private cause.
func (e *Error) Because(cause error) *Error {
	e.Cause = cause
	return e
}

// Detail is the message with its line and field in front.
func (e *Error) Detail(lang i18n.Lang) string {
	detail := e.Message.In(lang)
	if e.Field != "" {
		detail = lang.T("fault.atField", "field", e.Field, "message", detail)
	}
	if e.Line > 0 {
		detail = lang.T("fault.atLine", "line", strconv.Itoa(e.Line), "message", detail)
	}
	return detail
}

func (e *Error) Error() string {
	if e.Cause != nil {
		return e.Detail(i18n.English) + " (" + e.Cause.Error() + ")"
	}
	return e.Detail(i18n.English)
}

func (e *Error) Unwrap() error { return e.Cause }

// All lists the faults in err, which may be several joined by errors.Join.
// Any other error comes back as an Internal fault.
func All(err error) []*Error {
	if err == nil {
		return nil
	}
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		var faults []*Error
		for _, each := range joined.Unwrap() {
			faults = append(faults, All(each)...)
		}
		return faults
	}
	if found, ok := errors.AsType[*Error](err); ok {
		return []*Error{found}
	}
	return []*Error{Of(Internal).Because(err)}
}

// CodeOf is the code of the first fault in err, and empty for nil.
func CodeOf(err error) Code {
	if err == nil {
		return ""
	}
	return All(err)[0].Code
}

// Is reports whether the first fault in err has the code.
func Is(err error, code Code) bool { return CodeOf(err) == code }

// Explain gives the detail of every fault in err, a line each.
func Explain(err error, lang i18n.Lang) string {
	var lines []string
	for _, each := range All(err) {
		lines = append(lines, each.Detail(lang))
	}
	return strings.Join(lines, "\n")
}
