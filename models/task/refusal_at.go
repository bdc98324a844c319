package task

import (
	"time"

	"waggle/models/campaign"
	"waggle/models/step"
)

// RefusalAt is why the clock would keep everyone from the task at that moment, were the campaign live.
func (t *Task) RefusalAt(c *campaign.Campaign, now time.Time) error {
	running := *c
	running.Status = campaign.Live
	refusal := running.PhaseAt(now).Refusal()
	for _, window := range StepsOf[step.Window](t) {
		if refusal == nil {
			refusal = refusalOf(window, &step.Play{Campaign: &running, Now: now})
		}
	}
	return refusal
}
