package lottery

import (
	"slices"

	"gorm.io/gorm"

	"waggle/internal/doc"
	"waggle/models/campaign"
	"waggle/models/pool"
	"waggle/models/step"
)

// Review warns of lotteries that nobody can enter or win. What their prizes cost is in their pools' worst case.
func (s *Lotteries) Review(tx *gorm.DB, c *campaign.Campaign, review *step.Review) error {
	parts, err := s.Load(tx, c)
	if err != nil || len(parts) == 0 {
		return err
	}
	survey, err := surveyOf(s.on, tx, c)
	for _, part := range parts {
		at, winners := step.Place{Section: s.Key(), Key: part.Key}, survey.stock[part.Settings.Pool]
		if !part.Settings.DrawsAt.In(c.Zone()).After(c.Begins) {
			review.Warn(at, "lottery.review.tooEarly", "name", part.Label)
		}
		if !survey.uses("ticket", "lottery", part.Key) {
			review.Warn(at, "lottery.review.noTickets", "name", part.Label)
		}
		if winners == 0 {
			review.Warn(at, "lottery.review.noStock", "name", part.Label)
		}
		if most := part.Settings.MaxTickets; most > 0 && most < winners {
			review.Warn(at, "lottery.review.fewTickets", "name", part.Label, "tickets", most, "winners", winners)
		}
	}
	return err
}

// Review warns of lucky moments that nobody can enter, or whose prizes end long before they do.
func (s *Moments) Review(tx *gorm.DB, c *campaign.Campaign, review *step.Review) error {
	parts, err := s.Load(tx, c)
	if err != nil || len(parts) == 0 {
		return err
	}
	survey, err := surveyOf(s.on, tx, c)
	for _, part := range parts {
		at, stock := step.Place{Section: s.Key(), Key: part.Key}, survey.stock[part.Settings.Pool]
		from, until := part.Settings.span(c)
		if moments := int64(until.Sub(from) / part.Settings.Every.Value()); moments < 1 {
			review.Warn(at, "luckyMoment.review.neverOpens", "name", part.Label)
		} else if stock < moments {
			review.Warn(at, "luckyMoment.review.runsOut", "name", part.Label, "stock", stock, "moments", moments)
		}
		if !survey.uses("luckyMoment", "luckyMoment", part.Key) {
			review.Warn(at, "luckyMoment.review.noEntries", "name", part.Label)
		}
	}
	return err
}

// survey is what a review needs of the rest of the campaign.
type survey struct {
	// stock is each pool's total.
	stock map[string]int64
	// sections are those that hold steps, as the file has them.
	sections []*doc.Node
}

func surveyOf(on Ground, tx *gorm.DB, c *campaign.Campaign) (survey, error) {
	found := survey{stock: map[string]int64{}}
	for _, section := range on.Campaigns.Sections() {
		if key := section.Key(); key == "pools" || key == "tasks" {
			node, err := section.Export(tx, c)
			if err != nil {
				return found, err
			}
			found.sections = append(found.sections, node)
		}
	}
	pools, err := pool.Load(tx, c)
	for _, each := range pools {
		for _, prize := range each.Prizes {
			found.stock[each.Key] += prize.Stock
		}
	}
	return found, err
}

// uses reports whether a step of that name has key as its setting, written out or in short.
func (s survey) uses(name, setting, key string) bool {
	var within func(*doc.Node) bool
	within = func(node *doc.Node) bool {
		own := node.Get(name)
		return own.Scalar() == key || own.Get(setting).Scalar() == key ||
			slices.ContainsFunc(node.Entries(), within) || slices.ContainsFunc(node.Elements(), within)
	}
	return slices.ContainsFunc(s.sections, within)
}
