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
	"waggle/internal/fault"
)

// Keyword says what fills one place of a template.
type Keyword struct {
	Name string `json:"name" field:"required,max=64" doc:"Such as thing1."`
	Fill string `json:"fill" field:"options=title|body|time|fixed,default=title" doc:"title, body, time or fixed."`
	Text string `json:"text,omitempty" field:"max=64" doc:"The value, when fill is fixed."`
}

var keywordName = regexp.MustCompile(`^[A-Za-z_]+\d*$`)

// rule is WeChat's for the keyword's type, which its name starts with: the most characters, and what besides
// a fixed text can satisfy it. One value that breaks a rule gets the whole message refused.
func (k Keyword) rule() (limit int, fills []string) {
	switch strings.TrimRight(k.Name, "0123456789") {
	case "time", "date":
		return 64, []string{"time"}
	case "character_string", "number", "letter":
		return 32, nil
	case "phrase", "symbol":
		return 5, nil
	case "phone_number":
		return 17, nil
	case "car_number":
		return 8, nil
	case "name", "amount", "const", "enum":
		return 20, nil
	}
	// This is the rule of "thing", and is safe for the untyped keywords of older templates.
	return 20, []string{"title", "body", "time"}
}

// checkKeywords also takes a name as WeChat's console shows it: {{thing1.DATA}}.
func checkKeywords(written []Keyword) (keywords []Keyword, err error) {
	for i, keyword := range written {
		keyword.Name, keyword.Text = strings.TrimSuffix(strings.Trim(keyword.Name, "{} "), ".DATA"), oneLine(keyword.Text)
		if keyword.Fill != "fixed" {
			keyword.Text = ""
		}
		at := func(key string) string { return doc.Join(doc.Index("keywords", i), key) }
		switch limit, fills := keyword.rule(); {
		case !keywordName.MatchString(keyword.Name):
			err = errors.Join(err, fault.InField(at("name"), "notice.error.keyword"))
		case slices.ContainsFunc(keywords, func(other Keyword) bool { return other.Name == keyword.Name }):
			err = errors.Join(err, fault.InField(at("name"), "notice.error.keywordTwice"))
		case keyword.Fill != "fixed" && !slices.Contains(fills, keyword.Fill):
			err = errors.Join(err, fault.InField(at("fill"), "notice.error.fill", "name", keyword.Name))
		case keyword.Fill == "fixed" && keyword.Text == "":
			err = errors.Join(err, fault.InField(at("text"), "notice.error.text"))
		case utf8.RuneCountInString(keyword.Text) > limit:
			err = errors.Join(err, fault.InField(at("text"), "field.error.tooLong", "limit", limit))
		}
		keywords = append(keywords, keyword)
	}
	return keywords, err
}

func (k Keyword) value(delivery Delivery, zone *time.Location) string {
	text := map[string]string{
		"title": delivery.Title, "body": delivery.Body, "fixed": k.Text,
		"time": time.UnixMilli(delivery.CreatedMilli).In(zone).Format("2006-01-02 15:04"),
	}[k.Fill]
	limit, _ := k.rule()
	return cmp.Or(cut(oneLine(text), limit), "-") // an empty value is refused too
}
