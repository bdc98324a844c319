package approval

import (
	"cmp"
	"slices"

	"waggle/internal/i18n"
	"waggle/models/campaign"
	"waggle/models/step"
)

// Worst is the most that a campaign can cost. Its JSON is a stored format.
type Worst struct {
	Fixed     int64 `json:"fixed"`
	PerPerson int64 `json:"perPerson" doc:"On top, for each participant."`
	Unbounded bool  `json:"unbounded" doc:"Something that costs money has no bound."`
}

func worstOf(review step.Review) Worst {
	fixed, perPerson, bounded := review.WorstCase()
	return Worst{int64(fixed), int64(perPerson), !bounded}
}

// Cost is what a request does to a campaign's. Its JSON is a stored format.
type Cost struct {
	Before Worst       `json:"before"`
	After  Worst       `json:"after"`
	Rises  []i18n.Said `json:"rises" doc:"Each thing that may cost more, by language."`
}

// risesIn errs on the side of asking: any change to something whose cost nothing states counts as a rise.
func risesIn(edit *campaign.Edit, before, after step.Review) []i18n.Said {
	c, rises := edit.Campaign, []i18n.Said{}
	isLonger := c.Ends.After(edit.Before.Ends) || c.Begins.Before(edit.Before.Begins)
	var named []step.Place
	note := func(at step.Place, rise i18n.Text) {
		if rise.Key != "" && !slices.Contains(named, at) {
			named, rises = append(named, at), append(rises, rise.Said())
		}
	}
	for _, cost := range after.Costs {
		var was step.Cost
		if at := slices.IndexFunc(before.Costs, func(each step.Cost) bool { return known(each.Place, each.Item) == known(cost.Place, cost.Item) }); at >= 0 {
			was = before.Costs[at]
		}
		note(cost.Place, riseOf(c, was, cost, isLonger))
	}
	for _, open := range after.Unpriced {
		if !slices.ContainsFunc(before.Unpriced, func(was step.Unpriced) bool {
			return known(was.Place, was.Item) == known(open.Place, open.Item) && was.Terms == open.Terms
		}) {
			note(open.Place, i18n.M("approval.rise.unpriced", "what", open.What))
		} else if isLonger && open.Section == "promotions" {
			note(open.Place, i18n.M("approval.rise.longer", "what", open.What))
		}
	}
	return rises
}

// known is what a thing is recognized by after an edit, which may have moved it in its list.
func known(at step.Place, item string) step.Place {
	at.Path = cmp.Or(item, at.Path)
	return at
}

func riseOf(c *campaign.Campaign, was, now step.Cost, isLonger bool) i18n.Text {
	switch {
	case now.Units == 0:
	case was.Section == "":
		return i18n.M("approval.rise.new", "what", now.What, "units", unitsOf(now))
	case was.Units >= 0 && (now.Units < 0 || now.Units > was.Units || now.PerPerson != was.PerPerson):
		return i18n.M("approval.rise.change", "what", now.What, "before", unitsOf(was), "after", unitsOf(now))
	case now.Each > was.Each:
		return i18n.M("approval.rise.change", "what", now.What, "before", c.Currency.Text(int64(was.Each)), "after", c.Currency.Text(int64(now.Each)))
	case now.Units < 0 && isLonger:
		return i18n.M("approval.rise.longer", "what", now.What)
	}
	return i18n.Text{}
}

func unitsOf(cost step.Cost) i18n.Text {
	switch {
	case cost.Units < 0:
		return i18n.M("approval.units.unbounded")
	case cost.PerPerson:
		return i18n.M("approval.units.each", "units", cost.Units)
	}
	return i18n.M("approval.units.all", "units", cost.Units)
}
