package delivery

import (
	"slices"
	"strings"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/models/step"
)

// gift is a kind of reward that needs no request, and so suits a push. The string "push.gift.<step>" names it.
type gift struct {
	step string
	// ref is the kind of thing that the setting names, and amount the setting that a variant's Amount fills. Either may be empty.
	ref, setting, amount string
}

func gifts() []gift {
	return []gift{
		{"coupon", "coupon", "coupon", ""},
		{"redPacket", "redPacket", "packet", ""},
		{"code", "codeList", "list", ""},
		{"membership", "membership", "membership", "days"},
		{"ticket", "lottery", "lottery", "amount"},
		{"draw", "pool", "pool", ""},
		{"points", "", "", "amount"},
		{"chances", "", "", "amount"},
	}
}

// Gifts are the rewards that a variant may name, among a campaign's things.
func Gifts(lang i18n.Lang, refs field.Refs) (options []field.Option) {
	for _, each := range gifts() {
		if each.ref == "" {
			options = append(options, field.Option{Value: each.step, Label: lang.T("push.gift." + each.step)})
		}
		for _, thing := range refs[each.ref] {
			options = append(options, field.Option{Value: each.step + ":" + thing.Value, Label: lang.T("push.gift."+each.step, "name", thing.Label)})
		}
	}
	return options
}

// Gift says what the variant's reward is, and is empty when it has none.
func (v Variant) Gift(lang i18n.Lang, refs field.Refs) string {
	kind, key, known := v.gift()
	switch {
	case !known:
		return ""
	case kind.amount == "" || v.Amount == 0:
		return lang.T("push.gift."+kind.step, "name", refs.Label(kind.ref, key))
	}
	return lang.T("push.gift."+kind.step, "name", refs.Label(kind.ref, key)) + " × " + lang.Number(v.Amount)
}

func (v Variant) gift() (kind gift, key string, known bool) {
	name, key, _ := strings.Cut(v.Reward, ":")
	at := slices.IndexFunc(gifts(), func(each gift) bool { return each.step == name && (each.ref == "") == (key == "") })
	if at < 0 {
		return kind, key, false
	}
	return gifts()[at], key, true
}

// compile gives no steps for a variant without a reward.
func (s *Pushes) compile(v Variant, scope field.Scope) ([]step.Placed, error) {
	if v.Reward == "" {
		return nil, nil
	}
	kind, key, known := v.gift()
	if !known {
		return nil, fault.InField("reward", "push.error.gift", "text", v.Reward)
	}
	settings := doc.NewMap()
	if kind.setting != "" {
		settings.Set(kind.setting, doc.Text(key))
	}
	if kind.amount != "" && v.Amount > 0 {
		settings.Set(kind.amount, doc.From(v.Amount))
	}
	return s.on.Kinds.Compile(step.Reward, doc.NewMap().Set(kind.step, settings), nil, scope, nil)
}

// giftFault puts what compile found beside the variant's own field.
func giftFault(variant *doc.Node, unfit error) error {
	cause, key := fault.All(unfit)[0], "reward"
	if strings.HasSuffix(cause.Field, "amount") || strings.HasSuffix(cause.Field, "days") {
		key = "amount"
	}
	placed := variant.FaultAt(key, "field.error.required")
	placed.Message = cause.Message
	return placed
}
