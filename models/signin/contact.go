package signin

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"waggle/internal/fault"
	"waggle/models/identity"
)

// ContactField is the request's field that holds an address or a number.
const ContactField = "contact"

// Way is how a code travels.
type Way string

// The ways.
const (
	Email Way = "email"
	Phone Way = "phone"
)

// Contact is an e-mail address in lower case, or a phone number as a plus and digits.
type Contact string

// Way is how the contact is reached.
func (c Contact) Way() Way {
	if strings.Contains(string(c), "@") {
		return Email
	}
	return Phone
}

// Masked hides most of it.
func (c Contact) Masked() string {
	if c.Way() == Email {
		return identity.Profile{Email: string(c)}.Masked().Email
	}
	return identity.Profile{Phone: string(c)}.Masked().Phone
}

// Mailbox is the same for all addresses that are known to reach one inbox. Elsewhere a plus or a dot
// may name someone else, and dropping it would let them into this person's account.
func (c Contact) Mailbox() string {
	name, domain, _ := strings.Cut(string(c), "@")
	untagged, _, _ := strings.Cut(name, "+")
	switch domain {
	case "gmail.com", "googlemail.com":
		return strings.ReplaceAll(untagged, ".", "") + "@gmail.com"
	case "outlook.com", "hotmail.com", "live.com", "icloud.com", "fastmail.com", "proton.me", "protonmail.com":
		return untagged + "@" + domain
	}
	return string(c)
}

// tidy undoes what input methods and address books add: full-width forms, spaces and marks of direction.
func tidy(typed string) string {
	return strings.Map(func(letter rune) rune {
		switch {
		case unicode.IsSpace(letter), unicode.Is(unicode.Cf, letter):
			return -1
		case letter == '。':
			return '.'
		case unicode.Is(unicode.Pd, letter):
			return '-'
		}
		return unicode.ToLower(letter)
	}, width.Fold.String(typed))
}

var (
	emailForm = regexp.MustCompile(`^[a-z0-9_'+&=-]+(\.[a-z0-9_'+&=-]+)*@([a-z0-9]([a-z0-9-]*[a-z0-9])?\.)+[a-z][a-z0-9-]+$`)
	phoneForm = regexp.MustCompile(`^\+?[0-9]+$`)
)

// Read finds the contact in what someone typed, if one of the ways reaches it.
func (s Settings) Read(typed string, ways []Way) (Contact, error) {
	const maxEmailChars = 200
	text := strings.TrimRight(tidy(typed), ".,;")
	if slices.Contains(ways, Email) && len(text) <= maxEmailChars && emailForm.MatchString(text) {
		return Contact(text), nil
	}
	number := strings.NewReplacer("-", "", ".", "", "(", "", ")", "", "/", "").Replace(text)
	if slices.Contains(ways, Phone) && phoneForm.MatchString(number) {
		return readPhone(number, s.CallingCodes)
	}
	return "", fault.InField(ContactField, "signin.error.contact."+Wording(ways))
}

// Wording ends the key of a string that differs by the ways on offer.
func Wording(ways []Way) string {
	if len(ways) == 1 {
		return string(ways[0])
	}
	return "either"
}

// readPhone takes a number with no calling code for one of the first country's.
func readPhone(number string, callingCodes []string) (Contact, error) {
	digits, international := strings.CutPrefix(number, "+")
	if !international {
		digits, international = strings.CutPrefix(number, "00")
	}
	if contact, ok := inCountry(callingCodes[0], digits); ok && !international {
		return contact, nil
	}
	for _, code := range callingCodes { // people often leave out only the plus
		if national, prefixed := strings.CutPrefix(digits, code); prefixed {
			if contact, ok := inCountry(code, national); ok {
				return contact, nil
			}
			international = false
		}
	}
	if international {
		return "", fault.InField(ContactField, "signin.error.country", "codes", "+"+strings.Join(callingCodes, ", +"))
	}
	return "", fault.InField(ContactField, "signin.error.contact.phone")
}

// inCountry drops the 0 that is dialled only at home. A mobile number's length tells it from one that starts with its calling code.
func inCountry(code, national string) (Contact, bool) {
	const longest = 15
	national = strings.TrimPrefix(national, "0")
	least, most := 6, longest-len(code)
	switch code {
	case "65", "852", "853":
		least, most = 8, 8
	case "33", "34", "61", "886":
		least, most = 9, 9
	case "1", "44", "81", "91":
		least, most = 10, 10
	case "49":
		least, most = 10, 11
	case "86":
		least, most = 11, 11
	}
	return Contact("+" + code + national), len(national) >= least && len(national) <= most && national[0] != '0'
}
