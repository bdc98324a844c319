package field

import (
	"math"
	"net/mail"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/bojanz/currency"
	"github.com/microcosm-cc/bluemonday"

	"waggle/internal/i18n"
)

var (
	slugPattern  = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9_-]{0,63}$`)
	colorPattern = regexp.MustCompile(`^#([0-9a-f]{3}|[0-9a-f]{6})$`)
	// A comma is a separator of thousands only in whole groups of three, so 1,5 is refused and not read as 15.
	numberPattern = regexp.MustCompile(`^[+-]?(\d+|[1-9]\d{0,2}(,\d{3})+|\d{1,3}(_\d{3})+)?(\.\d+)?([eE][+-]?\d{1,2})?$`)
)

// IsSlug reports whether text can be a key in an address or an account's name.
func IsSlug(text string) bool { return slugPattern.MatchString(text) }

// convert reads one scalar's text. The problem is the zero Text when there is none.
func (r *reader) convert(f Field, text string) (value any, problem i18n.Text) {
	if f.Type != TypePassword {
		text = strings.TrimSpace(text)
	}
	switch f.Type {
	case TypeInteger, TypeNumber, TypeMoney:
		return number(f, text)
	case TypeSwitch:
		return onOrOff(text)
	case TypeTime:
		return parseLocalTime(text, r.Zone)
	case TypeDate:
		return parseDate(text)
	case TypeClock:
		return parseClock(text)
	case TypeDuration:
		return parseDuration(text)
	default:
	}
	switch length := float64(utf8.RuneCountInString(text)); {
	case length > f.Max:
		return nil, i18n.M("field.error.tooLong", "limit", int64(f.Max))
	case length < f.Min:
		return nil, i18n.M("field.error.tooShort", "limit", int64(f.Min))
	case strings.ContainsFunc(text, func(c rune) bool { return unicode.IsControl(c) && !unicode.IsSpace(c) }):
		return nil, i18n.M("field.error.control")
	}
	return r.checkedText(f, text)
}

func (r *reader) checkedText(f Field, text string) (any, i18n.Text) {
	switch f.Type {
	case TypeRichText:
		return cleanRichText(f, text)
	case TypeSlug:
		return unless(IsSlug(text), text, "field.error.slug")
	case TypeURL:
		return unless(isAddress(text, "https", "http", "mailto", "tel") || text[0] == '#', text, "field.error.url")
	case TypeLink:
		return r.link(text)
	case TypeImage:
		return unless(isAddress(text, "https", "http"), text, "field.error.url")
	case TypeColor:
		return unless(colorPattern.MatchString(strings.ToLower(text)), strings.ToLower(text), "field.error.color")
	case TypeZone:
		_, err := LoadZone(text)
		return unless(err == nil, text, "field.error.zone", "text", text)
	case TypeCurrency:
		return unless(currency.IsValid(strings.ToUpper(text)), strings.ToUpper(text), "field.error.currency", "text", text)
	case TypeEmail:
		parsed, err := mail.ParseAddress(text)
		return unless(err == nil && parsed.Address == text, strings.ToLower(text), "field.error.email")
	case TypeChoice:
		if at := slices.IndexFunc(f.Choices, func(choice string) bool { return strings.EqualFold(choice, text) }); at >= 0 {
			return f.Choices[at], i18n.Text{}
		}
		return nil, i18n.M("field.error.choice", "text", text, "choices", strings.Join(f.Choices, ", "))
	case TypeRef:
		if f.Open {
			return unless(IsSlug(text), text, "field.error.slug")
		}
		options, checked := r.Refs[f.Ref]
		found := slices.ContainsFunc(options, func(option Option) bool { return option.Value == text })
		return unless(found || !checked, text, "field.error.ref", "kind", i18n.M("field.ref."+f.Ref), "text", text)
	default:
		return text, i18n.Text{}
	}
}

// cleanRichText gives a text that reads as itself again: dropping a tag can bare a space, and escaping lengthens.
func cleanRichText(f Field, text string) (any, i18n.Text) {
	clean := strings.TrimSpace(richTextPolicy().Sanitize(text))
	return unless(float64(utf8.RuneCountInString(clean)) <= f.Max, clean, "field.error.tooLong", "limit", int64(f.Max))
}

func unless(valid bool, value any, key string, args ...any) (any, i18n.Text) {
	if valid {
		return value, i18n.Text{}
	}
	return nil, i18n.M(key, args...)
}

func number(f Field, text string) (any, i18n.Text) {
	value, err := strconv.ParseFloat(strings.NewReplacer(",", "", "_", "").Replace(text), 64)
	switch {
	case err != nil || !numberPattern.MatchString(text):
		return nil, i18n.M("field.error.number", "text", text)
	case f.Type != TypeNumber && value != math.Trunc(value):
		return nil, i18n.M("field.error.integer", "text", text)
	case value < f.Min:
		return nil, i18n.M("field.error.tooSmall", "limit", strconv.FormatFloat(f.Min, 'f', -1, 64))
	case value > f.Max:
		return nil, i18n.M("field.error.tooBig", "limit", strconv.FormatFloat(f.Max, 'f', -1, 64))
	}
	return value, i18n.Text{}
}

func onOrOff(text string) (any, i18n.Text) {
	switch strings.ToLower(text) {
	case "true", "yes", "on", "1":
		return true, i18n.Text{}
	case "false", "no", "off", "0":
		return false, i18n.Text{}
	}
	return nil, i18n.M("field.error.switch", "text", text)
}

// isAddress accepts an absolute address with one of the schemes, or a path on this site.
func isAddress(text string, schemes ...string) bool {
	parsed, err := url.Parse(text)
	switch {
	case err != nil || strings.Contains(text, `\`):
		return false
	case parsed.Scheme == "":
		return strings.HasPrefix(text, "/") && !strings.HasPrefix(text, "//")
	}
	return slices.Contains(schemes, parsed.Scheme) && (parsed.Host != "" || !strings.HasPrefix(parsed.Scheme, "http"))
}

var richTextPolicy = sync.OnceValue(func() *bluemonday.Policy {
	policy := bluemonday.NewPolicy()
	policy.AllowElements("p", "div", "br", "strong", "b", "em", "i", "u", "s", "ul", "ol", "li", "h2", "h3", "blockquote")
	policy.AllowAttrs("href").OnElements("a")
	policy.AllowURLSchemes("https", "http", "mailto", "tel", strings.TrimSuffix(PagePrefix, ":"))
	policy.AllowRelativeURLs(true)
	return policy
})
