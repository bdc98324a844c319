package rehearsal

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"waggle/models/campaign"
)

// Shape is how visits are spread over the campaign.
type Shape string

// The shapes. A rush has most visits in the first twentieth of the time, and a finale in the last.
const (
	Even     Shape = "even"
	Rush     Shape = "rush"
	Evenings Shape = "evenings"
	Finale   Shape = "finale"
)

// pace is how busy a moment is, beside the others. Progress runs from 0 to 1.
func (s Shape) pace(progress float64, local time.Time) float64 {
	const peak, width = 100, 0.02
	switch s {
	case Rush:
		return 1 + peak*math.Exp(-progress/width)
	case Finale:
		return 1 + peak*math.Exp((progress-1)/width)
	case Evenings:
		byHour := [24]float64{3, 2, 1, 1, 1, 1, 2, 4, 6, 6, 6, 7, 10, 8, 6, 6, 6, 7, 10, 15, 20, 20, 14, 7}
		return byHour[local.Hour()]
	default:
		return 1
	}
}

type visit struct {
	atMilli     int64
	participant int
}

// visitsOf are in order of time. Each person's visits fall in equal shares of the traffic, one in
// each, so that as many visits as days under an even shape come daily, as a streak needs.
func visitsOf(c *campaign.Campaign, settings Settings, luck *rand.Rand) []visit {
	length := c.Ends.Sub(c.Begins)
	slots := min(max(int(length/(30*time.Minute)), 2000), 200_000)
	slot := float64(length.Milliseconds()) / float64(slots)
	sums := make([]float64, slots+1)
	for i := range slots {
		middle := c.Begins.Add(time.Duration((float64(i)+0.5)*slot) * time.Millisecond)
		sums[i+1] = sums[i] + settings.Shape.pace(float64(i)/float64(slots-1), middle.In(c.Zone()))
	}
	visits := make([]visit, 0, settings.Participants*settings.PlaysEach)
	for participant := range settings.Participants {
		for turn := range settings.PlaysEach {
			share := sums[slots] * (float64(turn) + luck.Float64()) / float64(settings.PlaysEach)
			after, _ := slices.BinarySearch(sums, share)
			i := min(max(after-1, 0), slots-1)
			offset := int64((float64(i) + (share-sums[i])/(sums[i+1]-sums[i])) * slot)
			visits = append(visits, visit{c.Begins.UnixMilli() + min(offset, length.Milliseconds()-1), participant})
		}
	}
	slices.SortFunc(visits, func(a, b visit) int { return cmp.Or(cmp.Compare(a.atMilli, b.atMilli), a.participant-b.participant) })
	return visits
}
