package ledger

import (
	"encoding/hex"
	"reflect"
	"testing"

	"pgregory.net/rapid"
)

func everything(string) bool { return true }

func TestPackedEventsComeBackAsTheyWere(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		events := rapid.SliceOfN(rapid.Make[Event](), 1, 8).Draw(t, "events")
		for i := range events {
			if len(events[i].Data) == 0 {
				events[i].Data = nil
			}
		}
		packed := pack(events)
		if back, err := unpack(nil, packed, everything); err != nil || !reflect.DeepEqual(back, events) {
			t.Fatalf("got %+v, %v", back, err)
		}
		if _, err := unpack(nil, packed[:len(packed)-1], everything); err == nil {
			t.Fatal("a row that was cut short was read")
		}
		_, _ = unpack(nil, rapid.SliceOf(rapid.Byte()).Draw(t, "damage"), everything) // it must end, and without a panic
	})
}

func TestThePackingStaysAsItWasStored(t *testing.T) {
	const stored = "1402c8010204000002610002680270" + "03" + "020402020403020105050704" + "7b7d"
	packed := pack([]Event{
		{ID: 10, Op: 9, AtMilli: 100, Workspace: 1, Campaign: 2, Name: "a", Holder: "h", Participant: "p"},
		{ID: 11, Op: 9, AtMilli: 101, Workspace: 1, Campaign: 2, Amount: -2, Guest: true, Name: "a", Subject: "h", Holder: "h", Participant: "p", Data: []byte("{}")},
	})
	if got := hex.EncodeToString(packed); got != stored {
		t.Errorf("got %s", got)
	}
}
