package notify

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"waggle/internal/doc"
	"waggle/internal/excerpt"
	"waggle/internal/fault"
)

// Keyword says what fills one place of a template.
type Keyword struct {
	Name string `json:"name" field:"required,max=64" doc:"Such as thing1."`
	Fill string `json:"fill" field:"options=title|body|time|fixed,default=title" doc:"title, body, time or fixed."`
	Text string `json:"text,omitempty" field:"max=64" doc:"The value, when fill is fixed."`
}

var keywordName = regexp.MustCompile(`^[A-Za-z_]+\d*$`)

// keywordRule is WeChat's for one type of keyword. One value that breaks it gets the whole message refused.
type keywordRule struct {
	maxChars int
	// fills are what besides a fixed text can satisfy it.
	fills []string
	// pattern, unless empty, is what a fixed text must match, as example does.
	pattern, example string
}

// rule goes by the keyword's type, which its name starts with.
func (k Keyword) rule() keywordRule {
	switch strings.TrimRight(k.Name, "0123456789") {
	case "time", "date":
		return keywordRule{64, []string{"time"}, `^\d[\d年月日:~./ -]+$`, "15:01"}
	case "character_string":
		return keywordRule{32, nil, `^[!-~]+$`, "TRIP-1"}
	case "number":
		return keywordRule{32, nil, `^\d+(\.\d+)?$`, "1.5"}
	case "letter":
		return keywordRule{32, nil, `^[A-Za-z]+$`, "Trip"}
	case "phrase":
		return keywordRule{5, nil, `^\p{Han}+$`, "待处理"}
	case "symbol":
		return keywordRule{5, nil, `^[\pP\pS]+$`, "%"}
	case "phone_number":
		return keywordRule{17, nil, `^[\d()+-]+$`, "+86-10-12345678"}
	case "amount":
		return keywordRule{20, nil, `^\p{Sc}?\d{1,10}(\.\d+)?元?$`, "¥9.90"}
	case "name":
		return keywordRule{20, nil, `^(\D{1,10}|[^\d\p{Han}]+)$`, "Waggle"}
	case "car_number":
		return keywordRule{maxChars: 8}
	case "const", "enum":
		return keywordRule{maxChars: 20}
	}
	// This is the rule of "thing", and is safe for the untyped keywords of older templates.
	return keywordRule{maxChars: 20, fills: []string{"title", "body", "time"}}
}

// checkKeywords also takes a name as WeChat's console shows it: {{thing1.DATA}}.
func checkKeywords(written []Keyword) (keywords []Keyword, err error) {
	for i, keyword := range written {
		keyword.Name, keyword.Text = strings.TrimSuffix(strings.Trim(keyword.Name, "{} "), ".DATA"), oneLine(keyword.Text)
		if keyword.Fill != "fixed" {
			keyword.Text = ""
		}
		at := func(key string) string { return doc.Join(doc.Index("keywords", i), key) }
		switch rule := keyword.rule(); {
		case !keywordName.MatchString(keyword.Name):
			err = errors.Join(err, fault.InField(at("name"), "notice.error.keyword"))
		case slices.ContainsFunc(keywords, func(other Keyword) bool { return other.Name == keyword.Name }):
			err = errors.Join(err, fault.InField(at("name"), "notice.error.keywordTwice"))
		case keyword.Fill != "fixed" && !slices.Contains(rule.fills, keyword.Fill):
			err = errors.Join(err, fault.InField(at("fill"), "notice.error.fill", "name", keyword.Name))
		case keyword.Fill == "fixed" && keyword.Text == "":
			err = errors.Join(err, fault.InField(at("text"), "notice.error.text"))
		case utf8.RuneCountInString(keyword.Text) > rule.maxChars:
			err = errors.Join(err, fault.InField(at("text"), "field.error.tooLong", "limit", rule.maxChars))
		case keyword.Fill == "fixed" && !regexp.MustCompile(rule.pattern).MatchString(keyword.Text):
			err = errors.Join(err, fault.InField(at("text"), "notice.error.keywordText", "name", keyword.Name, "example", rule.example))
		}
		keywords = append(keywords, keyword)
	}
	return keywords, err
}

func (k Keyword) value(delivery Delivery, zone *time.Location) string {
	text := map[string]string{
		"title": delivery.Title, "body": delivery.Body, "fixed": k.Text,
		"time": time.UnixMilli(delivery.CreatedMilli).In(zone).Format("2006年1月2日 15:04"),
	}[k.Fill]
	return cmp.Or(excerpt.Of(oneLine(text), k.rule().maxChars), "-") // an empty value is refused too
}
