package task

import (
	"context"
	"strconv"
	"time"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/hot"
	"waggle/internal/i18n"
	"waggle/models/step"
)

type rateLimitSettings struct {
	Times int    `json:"times" field:"required,min=1,max=1000000000"`
	Per   string `json:"per" field:"options=second|minute|hour,default=second"`
	By    string `json:"by" field:"options=participant|address|task,default=participant"`
}

type rateLimit struct {
	rateLimitSettings
	limiter hot.Limiter
	window  time.Duration
}

func rateLimitKind(limiter hot.Limiter) step.Kind {
	windows := map[string]time.Duration{"second": time.Second, "minute": time.Minute, "hour": time.Hour}
	kind := step.Kind{Name: "rateLimit", Stage: step.Validator, Icon: "pulse", Aliases: className("RateLimit"), Example: "rateLimit: {times: 10, per: minute}"}
	return step.Define(kind, func(settings rateLimitSettings, _ *doc.Node, _ field.Scope) (step.Step, error) {
		return rateLimit{settings, limiter, windows[settings.Per]}, nil
	})
}

func (r rateLimit) Prepare(ctx context.Context, play *step.Play) error {
	var who string
	switch {
	case !play.IsTapped():
		return nil
	case r.By == "task":
		who = "all"
	case r.By == "participant" && play.Holder != "":
		who = play.Holder
	case play.Address != "":
		who = play.Address
	default: // a call with an API key comes from the host's address, on behalf of everyone
		return nil
	}
	key := step.BookOf(play.Campaign).Personal("rate", play.Task, r.By, r.Per, strconv.Itoa(r.Times), who)
	if wait, ok := r.limiter.Allow(ctx, string(key), r.Times, r.window); !ok {
		return fault.Of(fault.RateLimited).After(wait)
	}
	return nil
}

func (r rateLimit) Phrase(lang i18n.Lang) string {
	return lang.T("step.rateLimit.phrase", "count", r.Times, "period", i18n.M("step.period."+r.Per))
}
