// Package i18n owns every word that Waggle shows, in English and Simplified Chinese.
//
// Strings live in strings/*.yaml, one file per area, with both languages side by side:
//
//	pool.left: {en: "{{.count}} units left", one: "1 unit left", zh: "剩余 {{.count}} 份"}
//
// "one" is the English singular, chosen by the argument named count.
package i18n

import (
	"context"

	goi18n "github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
)

// Lang is a language that Waggle speaks. The zero value reads as English.
type Lang string

// The languages, by the names used in cookies, URLs and files.
const (
	English Lang = "en"
	Chinese Lang = "zh"
)

// MissingMark starts the text shown for an unknown key, so that tests can find it in a page.
const MissingMark = "⟦"

// Langs lists every language, the default first.
func Langs() []Lang { return []Lang{English, Chinese} }

// Match picks the language for the first preference that is not empty.
// A preference is a language tag or a whole Accept-Language header.
func Match(preferences ...string) Lang {
	for _, preference := range preferences {
		if preference != "" {
			_, index := language.MatchStrings(catalog().matcher, preference)
			return Langs()[index]
		}
	}
	return English
}

// Tag is the language's BCP 47 tag, as HTML's lang attribute wants it.
func (l Lang) Tag() language.Tag {
	if l == Chinese {
		return language.SimplifiedChinese
	}
	return language.English
}

// T translates key. Arguments are pairs of a name and a value. An int or int64 is
// written with the language's digit grouping, and a Text is translated in turn.
func (l Lang) T(key string, args ...any) string {
	if words, isFixed := catalog().fixed[key]; isFixed && l == Chinese {
		return words[1]
	} else if isFixed {
		return words[0]
	}
	config := goi18n.LocalizeConfig{MessageID: key}
	if len(args) > 0 {
		data := make(map[string]any, len(args)/2)
		for i := 0; i+1 < len(args); i += 2 {
			name, _ := args[i].(string)
			data[name] = l.argument(args[i+1])
			if name == "count" && catalog().hasSingular[key] {
				config.PluralCount = args[i+1]
			}
		}
		config.TemplateData = data
	}
	text, err := catalog().localizers[l.Tag()].Localize(&config)
	if err != nil {
		return MissingMark + key + "⟧"
	}
	return text
}

func (l Lang) argument(value any) any {
	switch value := value.(type) {
	case int:
		return l.Number(int64(value))
	case int64:
		return l.Number(value)
	case Text:
		return value.In(l)
	case func(Lang) string:
		return value(l)
	}
	return value
}

// Has reports whether key is a known string.
func Has(key string) bool {
	_, isFixed := catalog().fixed[key]
	_, takesArguments := catalog().hasSingular[key]
	return isFixed || takesArguments
}

// Text is a message whose language is chosen later, by whoever shows it.
type Text struct {
	Key  string
	Args []any
}

// M makes a Text. Its arguments are those of Lang.T.
func M(key string, args ...any) Text { return Text{Key: key, Args: args} }

// Verbatim wraps a user's own words, which are the same in every language.
func Verbatim(words string) Text { return M("common.verbatim", "words", words) }

// Lazy is a Text that takes more than one string to make, such as a date.
func Lazy(words func(Lang) string) Text { return M("common.verbatim", "words", words) }

// In translates the text. The zero Text is empty.
func (t Text) In(lang Lang) string {
	if t.Key == "" {
		return ""
	}
	return lang.T(t.Key, t.Args...)
}

type langKey struct{}

// With sets the language in which templates render.
func With(ctx context.Context, lang Lang) context.Context {
	return context.WithValue(ctx, langKey{}, lang)
}

// Of is the language set by With, or English.
func Of(ctx context.Context) Lang {
	if lang, ok := ctx.Value(langKey{}).(Lang); ok {
		return lang
	}
	return English
}

// T translates key into the context's language.
func T(ctx context.Context, key string, args ...any) string { return Of(ctx).T(key, args...) }
