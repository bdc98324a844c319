package lottery_test

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"waggle/models/engine/enginetest"
	"waggle/models/lottery"
)

// asDocumented follows docs/lotteries.md to the letter, with none of the draw's economies.
func asDocumented(p lottery.Proof) (picks []lottery.Pick) {
	hash := func(text string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(text))) }
	var entrants, prizes []string
	var valid []int
	for i, entrant := range p.Tickets {
		if entrants = append(entrants, fmt.Sprint(entrant)); entrant != 0 {
			valid = append(valid, i+1)
		}
	}
	prefix := p.Seed + ":" + hash(strings.Join(entrants, ",")) + ":"
	slices.SortFunc(valid, func(a, b int) int { return cmp.Compare(hash(prefix+strconv.Itoa(a)), hash(prefix+strconv.Itoa(b))) })
	for _, prize := range p.Prizes {
		prizes = append(prizes, slices.Repeat([]string{prize.Key}, int(prize.Winners))...)
	}
	won := map[uint32]bool{}
	for _, ticket := range valid {
		if entrant := p.Tickets[ticket-1]; len(picks) < len(prizes) && (p.RepeatWinners || !won[entrant]) {
			picks, won[entrant] = append(picks, lottery.Pick{Ticket: int64(ticket), Prize: prizes[len(picks)]}), true
		}
	}
	return picks
}

func TestTheDrawIsTheDocumentedOne(t *testing.T) {
	for round := range 20 {
		proof := lottery.Proof{Seed: strconv.Itoa(round), RepeatWinners: round%2 == 0, Prizes: []lottery.Prize{{Key: "a", Winners: 2}, {Key: "b"}, {Key: "c", Winners: 9}}}
		for i := range 2 * round * round {
			proof.Tickets = append(proof.Tickets, uint32(i%(2*round)))
		}
		enginetest.Equal(t, proof.Draw(), asDocumented(proof))
	}
}

func TestAMillionTicketsAreDrawnEvenly(t *testing.T) {
	proof := lottery.Proof{Seed: "fixed", Prizes: []lottery.Prize{{Key: "a", Winners: lottery.MaxWinners}}, Tickets: make([]uint32, 1_000_000)}
	for i := range proof.Tickets {
		proof.Tickets[i] = uint32(i + 1)
	}
	var tenths [10]float64
	for _, pick := range proof.Draw() {
		tenths[(pick.Ticket-1)/100_000]++
	}
	chiSquare := 0.0
	for _, count := range tenths {
		chiSquare += (count - 1000) * (count - 1000) / 1000
	}
	if chiSquare > 27.88 { // 9 degrees of freedom, p = 0.001
		t.Errorf("the winners by tenth of the list are %v", tenths)
	}
}
