package ledger

import (
	"testing"
	"time"

	"waggle/internal/fault"
)

func TestAdmissionFollowsTheWritersPaceAndSpreadsRetries(t *testing.T) {
	now := time.Now()
	paced := func(batch time.Duration) *pace {
		p := &pace{}
		for range 30 {
			p.begin(now.Add(-batch))
			p.end(now)
		}
		return p
	}
	quick, slow := paced(10*time.Millisecond), paced(128*time.Millisecond)
	if quick.admit(3000, now) != nil || slow.admit(1000, now) != nil || slow.admit(3000, now) == nil || quick.admit(MaxWaiting/2, now) == nil {
		t.Error("admission does not follow the pace")
	}
	if quick.begin(now); quick.admit(3000, now.Add(time.Second)) == nil {
		t.Error("a stalled batch let more in")
	}
	var last error
	for range 20_000 {
		last = slow.admit(3000, now)
	}
	if wait := fault.All(last)[0].RetryAfter; wait.Round(time.Second) != 10*time.Second {
		t.Errorf("at 4,000 a second, the 20,000th is asked back in %v", wait)
	}
}
