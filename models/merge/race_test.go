package merge_test

import (
	"strconv"
	"sync/atomic"
	"testing"

	"waggle/internal/fault"
	"waggle/models/engine/enginetest"
)

// race signs guests in while they, their friends and their accounts play on every node.
func race(t *testing.T, nodes [2]*enginetest.Engine) {
	const people, turns = 8, 16
	var spins, invited [people]atomic.Int64
	var links [people]string
	name := func(kind string, person int) string { return kind + strconv.Itoa(person) }
	for person := range people {
		links[person] = link(nodes[0], guest(name("g", person)))
	}
	codes := enginetest.AtOnce(people*turns, func(i int) fault.Code {
		person, turn := i%people, i/people
		e := nodes[(turn+turn/4)%2]
		switch {
		case turn == 6 || turn == 7: // one guest, two accounts
			return fault.CodeOf(e.Guests.Merge(t.Context(), 1, guest(name("g", person)), account(name([]string{"a", "b"}[turn-6], person))))
		case turn%4 == 1:
			code := e.Code("join", name("friend", i), links[person])
			if code == "" {
				invited[person].Add(1)
			}
			return code
		}
		who := guest(name("g", person))
		if turn%4 == 0 {
			who = account(name("a", person))
		}
		_, code := e.Try(request(e, who, "spin", ""))
		if code == "" {
			spins[person].Add(1)
		}
		return code
	})
	if codes[fault.Internal]+codes[fault.Overloaded]+codes[fault.Conflict] > 0 {
		t.Errorf("the race gave %v", codes)
	}
	e := nodes[0]
	for person := range people {
		a, b := name("a", person), name("b", person)
		enginetest.Equal(t, awards(e, guest(name("g", person))), 0)
		enginetest.Equal(t, awards(e, account(a))+awards(e, account(b)), int(spins[person].Load()))
		enginetest.Equal(t, (e.Wallet(a).Points+e.Wallet(b).Points)/1000, invited[person].Load())
		for _, id := range []string{a, b} {
			for e.Code("spin", id, "") == "" {
				if awards(e, account(id)) > 3 {
					t.Fatalf("%s played past the limit", id)
				}
			}
			enginetest.Equal(t, e.Wallet(id).Points%1000, 3)
		}
	}
}

func TestPlaysRaceAMergeOnTwoNodes(t *testing.T) {
	enginetest.Race(t, everything, func(nodes [2]*enginetest.Engine) { race(t, nodes) })
}

func TestPlaysRaceAMergeOnOneNode(t *testing.T) {
	each(t, func(t *testing.T, e *enginetest.Engine) { race(t, [2]*enginetest.Engine{e, e}) })
}

func TestManyGuestsRaceIntoOneAccount(t *testing.T) {
	enginetest.Race(t, everything, func(nodes [2]*enginetest.Engine) {
		const guests = 12
		for i := range guests {
			plays(nodes[0], guest(strconv.Itoa(i)), "welcome", "enter")
		}
		enginetest.Equal(t, enginetest.AtOnce(guests, func(i int) fault.Code {
			return fault.CodeOf(nodes[i%2].Guests.Merge(t.Context(), 1, guest(strconv.Itoa(i)), account("ann")))
		}), map[fault.Code]int{"": guests})
		enginetest.Equal(t, nodes[0].Wallet("ann").Points, 100)
		enginetest.Equal(t, awards(nodes[0], account("ann")), guests)
		enginetest.Equal(t, must(nodes[0].Lotteries.Standing(t.Context(), nodes[0].Campaign, "grand")).Void, guests-3)
	})
}
