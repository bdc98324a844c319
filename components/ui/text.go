package ui

import (
	"context"
	"net/url"
	"strings"
	"time"

	"waggle/internal/fault"
	"waggle/internal/i18n"
)

// FieldError is the message of the first fault in err about the field at path, or empty.
func FieldError(ctx context.Context, err error, path string) string {
	for _, each := range fault.All(err) {
		if each.Field == path {
			return each.Message.In(i18n.Of(ctx))
		}
	}
	return ""
}

// WithQuery is the current address with pairs of query names and values set. An empty value removes its name.
func WithQuery(ctx context.Context, pairs ...string) string {
	path, rawQuery, _ := strings.Cut(FrameOf(ctx).Path, "?")
	query, _ := url.ParseQuery(rawQuery) // keeps every well-formed pair
	for i := 0; i+1 < len(pairs); i += 2 {
		query.Set(pairs[i], pairs[i+1])
		if pairs[i+1] == "" {
			query.Del(pairs[i])
		}
	}
	if len(query) == 0 {
		return path
	}
	return path + "?" + query.Encode()
}

// Query is one value of the current address's query.
func Query(ctx context.Context, name string) string {
	_, rawQuery, _ := strings.Cut(FrameOf(ctx).Path, "?")
	query, _ := url.ParseQuery(rawQuery)
	return query.Get(name)
}

// Number writes n in the context's language.
func Number[N int | int64](ctx context.Context, n N) string { return i18n.Of(ctx).Number(int64(n)) }

// Offset names the zone of t by its distance from UTC, such as "UTC+8" or "UTC+5:30".
func Offset(t time.Time) string {
	if _, seconds := t.Zone(); seconds == 0 {
		return "UTC"
	}
	offset := strings.TrimSuffix(t.Format("-07:00"), ":00")
	return "UTC" + offset[:1] + strings.TrimPrefix(offset[1:], "0")
}

func initial(name string) string {
	for _, letter := range strings.TrimSpace(name) {
		return strings.ToUpper(string(letter))
	}
	return ""
}

// otherLanguage is the address that shows this screen in the language that is not in use.
func otherLanguage(ctx context.Context) string {
	other := i18n.Chinese
	if i18n.Of(ctx) == i18n.Chinese {
		other = i18n.English
	}
	return "/language?" + url.Values{"lang": {string(other)}, "next": {FrameOf(ctx).Path}}.Encode()
}

// KeepQuery is path with the current search and filters, from the first page on.
func KeepQuery(ctx context.Context, path string) string {
	if _, query, found := strings.Cut(WithQuery(ctx, CursorParam, ""), "?"); found {
		return path + "?" + query
	}
	return path
}
