package blocks

import (
	"context"

	"github.com/a-h/templ"

	"waggle/internal/i18n"
)

// next says what happens to a claimed award.
func (a Award) next(ctx context.Context) string {
	if a.Prize.Physical {
		return i18n.T(ctx, "visit.claimed.physical")
	}
	return i18n.T(ctx, "visit.claimed.virtual")
}

// toClaim lists the awards that still wait for their winner.
func (v *Visit) toClaim() (awards []Award) {
	for _, each := range Awards().In(v, "") {
		if each.Status == Issued {
			awards = append(awards, each)
		}
	}
	return awards
}

// addressHints lets a phone fill in a part of a delivery address, and pick its keyboard.
func addressHints(key, mistake string) templ.Attributes {
	attrs := templ.Attributes{}
	switch key {
	case "recipient":
		attrs["autocomplete"] = "shipping name"
	case "phone":
		attrs["autocomplete"], attrs["type"] = "shipping tel", "tel"
	case "address":
		attrs["autocomplete"] = "shipping street-address"
	}
	if mistake != "" {
		attrs["aria-invalid"] = "true"
	}
	return attrs
}
