package ledger

import (
	"encoding/binary"
	"errors"
)

// A batch's events are packed, which is a stored format. It takes a quarter of JSON's bytes, and a tenth of its time.
//
// Each event is its numbers as varints, the first three as differences, and then its texts. A text is a varint too:
// n below 0 is the text that was spelled out -n-th in this row, and otherwise n bytes follow.
type packer struct {
	packed  []byte
	spelled map[string]int64
}

func pack(events []Event) []byte {
	p, last := packer{make([]byte, 0, 48*len(events)), make(map[string]int64, 2*len(events))}, Event{}
	for _, each := range events {
		var guest int64
		if each.Guest {
			guest = 1
		}
		for _, number := range [...]int64{int64(each.ID - last.ID), int64(each.ID - each.Op), each.AtMilli - last.AtMilli, each.Workspace, each.Campaign, each.Amount, guest} {
			p.packed = binary.AppendVarint(p.packed, number)
		}
		for _, text := range [...]string{each.Name, each.Subject, each.Holder, each.Participant, string(each.Data)} {
			p.text(text)
		}
		last = each
	}
	return p.packed
}

func (p *packer) text(text string) {
	if earlier, known := p.spelled[text]; known {
		p.packed = binary.AppendVarint(p.packed, -earlier)
		return
	}
	p.spelled[text] = int64(len(p.spelled)) + 1
	p.packed = append(binary.AppendVarint(p.packed, int64(len(text))), text...)
}

var errMispacked = errors.New("a row of events is damaged")

type unpacker struct {
	rest    []byte
	spelled []string
	err     error
}

// unpack appends the events that are wanted.
func unpack(events []Event, packed []byte, isWanted func(name string) bool) ([]Event, error) {
	u := unpacker{rest: packed}
	for each := (Event{}); len(u.rest) > 0; {
		each.ID += ID(u.number())
		each.Op = each.ID - ID(u.number())
		each.AtMilli += u.number()
		each.Workspace, each.Campaign, each.Amount, each.Guest = u.number(), u.number(), u.number(), u.number() == 1
		each.Name, each.Subject, each.Holder, each.Participant, each.Data = u.text(), u.text(), u.text(), u.text(), nil
		if data := u.text(); data != "" {
			each.Data = []byte(data)
		}
		if isWanted(each.Name) {
			events = append(events, each)
		}
	}
	return events, u.err
}

func (u *unpacker) number() int64 {
	number, size := binary.Varint(u.rest)
	if size <= 0 {
		u.rest, u.err = nil, errMispacked
		return 0
	}
	u.rest = u.rest[size:]
	return number
}

func (u *unpacker) text() string {
	switch n := u.number(); {
	case n < -int64(len(u.spelled)) || n > int64(len(u.rest)):
		u.rest, u.err = nil, errMispacked
		return ""
	case n < 0:
		return u.spelled[-n-1]
	default:
		u.spelled, u.rest = append(u.spelled, string(u.rest[:n])), u.rest[n:]
		return u.spelled[len(u.spelled)-1]
	}
}
