package grab

import (
	"errors"
	"regexp"
	"strings"
	"sync"
	"time"

	"golang.org/x/text/width"

	"waggle/internal/db"
	"waggle/internal/doc"
	"waggle/internal/field"
)

// MaxTripDays bounds a trip's length.
const MaxTripDays = 730

// Wish is what a traveller asks for.
type Wish struct {
	Theme      string      `json:"theme" field:"options=personal|corporate,default=personal"`
	From       string      `json:"from" field:"required,max=80"`
	To         string      `json:"to" field:"required,max=80" doc:"One place, or several with commas between."`
	Departs    string      `json:"departs" field:"required,max=20" doc:"A date, such as 2027-04-01."`
	Returns    string      `json:"returns" field:"required,max=20"`
	Travellers int64       `json:"travellers" field:"required,min=1,max=10000"`
	Budget     field.Money `json:"budget" field:"max=10000000000" doc:"In minor units. 0 leaves it open."`
	BudgetPer  string      `json:"budgetPer" field:"options=total|each,default=total"`
	Notes      string      `json:"notes,omitempty" field:"long,max=2000"`
	Phone      string      `json:"phone,omitempty" field:"required,max=40" doc:"Shown only to those who hold a seat."`
	Wanted     int64       `json:"wanted" field:"min=1,max=3,default=3" doc:"How many customizers may take it."`
}

var wishSchema = sync.OnceValue(func() field.Typed[Wish] { return field.For[Wish]("wish") })

var (
	phonePattern = regexp.MustCompile(`^\+?\d{7,15}$`)
	dateSpelling = strings.NewReplacer("/", "-", ".", "-", "年", "-", "月", "-", "日", "")
)

// digitsOf is a phone number without what people write among its digits.
func digitsOf(phone string) string {
	return strings.Map(func(letter rune) rune {
		if letter != '+' && strings.ContainsRune(db.PhoneSeparators, letter) {
			return -1
		}
		return letter
	}, width.Fold.String(phone))
}

// samePhone forgives a country code that only one of the two has.
func samePhone(a, b string) bool {
	a, b = strings.TrimLeft(digitsOf(a), "+0"), strings.TrimLeft(digitsOf(b), "+0")
	return min(len(a), len(b)) >= 7 && (strings.HasSuffix(a, b) || strings.HasSuffix(b, a))
}

// readWish reports every field at fault at once. Today is the workspace's date.
func readWish(input *doc.Node, today string) (Wish, error) {
	wish, err := wishSchema().Read(input, field.Scope{})
	if err != nil {
		wish, _ = wishSchema().Read(input, field.Scope{Stored: true})
	}
	refuse := func(key, message string, args ...any) { err = errors.Join(err, input.FaultAt(key, message, args...)) }
	date := func(key string, written *string) time.Time {
		parsed, unreadable := time.Parse("2006-1-2", dateSpelling.Replace(width.Fold.String(*written)))
		if unreadable == nil {
			*written = parsed.Format(time.DateOnly)
		} else if *written != "" {
			refuse(key, "wish.error.date")
		}
		return parsed
	}
	departs, returns := date("departs", &wish.Departs), date("returns", &wish.Returns)
	if !departs.IsZero() && wish.Departs < today {
		refuse("departs", "wish.error.past")
	}
	switch {
	case departs.IsZero() || returns.IsZero():
	case returns.Before(departs):
		refuse("returns", "wish.error.returnsFirst")
	case returns.After(departs.AddDate(0, 0, MaxTripDays)):
		refuse("returns", "wish.error.tooLong", "limit", MaxTripDays)
	}
	if wish.Phone != "" && !phonePattern.MatchString(digitsOf(wish.Phone)) {
		refuse("phone", "wish.error.phone")
	}
	return wish, err
}

// Total is the budget of the whole party.
func (w Wish) Total() field.Money {
	if w.BudgetPer == "each" {
		return w.Budget * field.Money(w.Travellers)
	}
	return w.Budget
}

// Dates are the first and the last day, each at midnight UTC.
func (w Wish) Dates() (departs, returns time.Time) {
	departs, _ = time.Parse(time.DateOnly, w.Departs)
	returns, _ = time.Parse(time.DateOnly, w.Returns)
	return departs, returns
}

// Days counts the first and the last.
func (w Wish) Days() int {
	departs, returns := w.Dates()
	return int(returns.Sub(departs).Hours()/24) + 1
}

// Route names the trip in a few words, with no contact in them.
func (w Wish) Route() string { return hideContacts(w.From) + " → " + hideContacts(w.To) }

var (
	contactPattern = regexp.MustCompile(`[^\s@，。]+[@＠][^\s@]+[.．][^\s@，。]+|[+＋]?[0-9０-９](?:[\p{Zs}\p{Pd}()./（）．／]{0,3}[0-9０-９]){6,}`)
	// handlePattern is a chat service's name, then an account: after a colon or a Chinese name any word, and else one with a digit or "_".
	handlePattern = regexp.MustCompile(`(?i)((?:微信|威信|薇信)(?:账?号|id)?[是为:：\s]*|\b(?:wechat|weixin|[wv]x|qq|whatsapp|telegram|line id)(?: id)?\s*[:：]\s*)@?[\w-]{5,}|(\b(?:wechat|weixin|[wv]x|qq|whatsapp|telegram)(?: id)?(?: is)?\s*)@?[a-z-]*[\d_][\w-]*`)
	// datePattern is a date, or the two ends of a period.
	datePattern = regexp.MustCompile(`^(?:\d{4}[-./])?[01]?\d[-./][0-3]?\d(?: ?\p{Pd} ?(?:\d{4}[-./])?[01]?\d[-./][0-3]?\d)?$`)
	// rangePattern is two round amounts, as in "2500-3000".
	rangePattern = regexp.MustCompile(`^[1-9]\d{0,3}00 ?\p{Pd} ?[1-9]\d{0,3}00$`)
)

func hideContacts(text string) string {
	text = contactPattern.ReplaceAllStringFunc(text, func(found string) string {
		if datePattern.MatchString(found) || rangePattern.MatchString(found) {
			return found
		}
		return "•••"
	})
	return handlePattern.ReplaceAllString(text, "$1$2•••")
}

// Public is the wish for someone who holds no seat. It also hides a number, an address or a chat name that was typed in another field.
func (w Wish) Public() Wish {
	w.From, w.To, w.Notes, w.Phone = hideContacts(w.From), hideContacts(w.To), hideContacts(w.Notes), ""
	return w
}
