package lottery

import (
	"bufio"
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"time"
)

// ProofFormat names the algorithm, which docs/lotteries.md spells out. It never changes under this name.
const ProofFormat = "waggle-lottery-1"

// Proof is all that it takes to repeat a draw. It is public, and names nobody.
type Proof struct {
	Format        string    `json:"format"`
	Campaign      string    `json:"campaign"`
	Lottery       string    `json:"lottery"`
	DrawsAt       time.Time `json:"drawsAt"`
	Commitment    string    `json:"commitment"`
	Seed          string    `json:"seed"`
	RepeatWinners bool      `json:"repeatWinners"`
	Prizes        []Prize   `json:"prizes"`
	Winners       []Pick    `json:"winners"`
	// Tickets has an entrant for each ticket from number 1: the number of its holder's first ticket, or 0 when it is void.
	Tickets []uint32 `json:"tickets"`
}

// Prize is one prize of a lottery. The first is drawn first.
type Prize struct {
	Key     string `json:"key"`
	Name    string `json:"name,omitempty"`
	Winners int64  `json:"winners"`
}

// Pick is a winning ticket.
type Pick struct {
	Ticket int64  `json:"ticket"`
	Prize  string `json:"prize"`
}

func placesOf(prizes []Prize) (places int64) {
	for _, prize := range prizes {
		places += prize.Winners
	}
	return places
}

// Commitment is what is published of a seed before the draw.
func Commitment(seed string) string {
	digest := sha256.Sum256([]byte(seed))
	return hex.EncodeToString(digest[:])
}

func (p *Proof) listHash() string {
	hash, number := sha256.New(), make([]byte, 0, 16)
	for i, entrant := range p.Tickets {
		if number = number[:0]; i > 0 {
			number = append(number, ',')
		}
		hash.Write(strconv.AppendUint(number, uint64(entrant), 10))
	}
	return hex.EncodeToString(hash.Sum(nil))
}

type scored struct {
	score  [sha256.Size]byte
	ticket int
}

// Draw gives the winners that follow from the seed, the tickets and the prizes: the tickets with the lowest scores.
func (p *Proof) Draw() []Pick {
	places := int(placesOf(p.Prizes))
	if places == 0 {
		return []Pick{}
	}
	prefix := slices.Grow([]byte(p.Seed+":"+p.listHash()+":"), 16)
	var leaders []scored
	for i, entrant := range p.Tickets {
		if entrant == 0 {
			continue
		}
		// Trimming as it goes keeps the memory, and the sorting, in proportion to the winners.
		if leaders = append(leaders, scored{sha256.Sum256(strconv.AppendInt(prefix, int64(i+1), 10)), i + 1}); len(leaders) > 4*places+64 {
			leaders = p.lowest(leaders, places)
		}
	}
	leaders = p.lowest(leaders, places)
	picks := make([]Pick, 0, len(leaders))
	for _, prize := range p.Prizes {
		for range min(int(prize.Winners), len(leaders)-len(picks)) {
			picks = append(picks, Pick{int64(leaders[len(picks)].ticket), prize.Key})
		}
	}
	return picks
}

func (p *Proof) lowest(tickets []scored, places int) []scored {
	slices.SortFunc(tickets, func(a, b scored) int { return bytes.Compare(a.score[:], b.score[:]) })
	kept, placed := tickets[:0], make(map[uint32]bool, places)
	for _, each := range tickets {
		if len(kept) == places {
			break
		}
		if entrant := p.Tickets[each.ticket-1]; p.RepeatWinners || !placed[entrant] {
			kept, placed[entrant] = append(kept, each), true
		}
	}
	return kept
}

// ReadProof reads a proof's JSON. Its errors are fit to print.
func ReadProof(file io.Reader) (*Proof, error) {
	text := bufio.NewReader(file)
	if mark, _ := text.Peek(3); string(mark) == "\ufeff" { // an editor saved it again
		_, _ = text.Discard(3)
	}
	var proof Proof
	if err := json.NewDecoder(text).Decode(&proof); err != nil {
		return nil, fmt.Errorf("this is not a lottery's proof file, or it is cut short: %w", err)
	}
	if proof.Format != ProofFormat {
		return nil, fmt.Errorf("the file's format is %q, and this Waggle verifies %q", proof.Format, ProofFormat)
	}
	if slices.ContainsFunc(proof.Prizes, func(prize Prize) bool { return prize.Winners < 0 || prize.Winners > MaxWinners }) || placesOf(proof.Prizes) > MaxWinners {
		return nil, fmt.Errorf("a lottery has from 0 to %d winners, and the file's prizes do not", MaxWinners)
	}
	return &proof, nil
}

// Verify repeats the draw, and says where the file first departs from it.
func (p *Proof) Verify() error {
	if Commitment(p.Seed) != p.Commitment {
		return errors.New("the seed is not the one that was committed to")
	}
	picks := p.Draw()
	for i, pick := range picks[:min(len(picks), len(p.Winners))] {
		if stated := p.Winners[i]; stated != pick {
			return fmt.Errorf("place %d goes to ticket %d (%q), but the file says ticket %d (%q)", i+1, pick.Ticket, pick.Prize, stated.Ticket, stated.Prize)
		}
	}
	if len(picks) != len(p.Winners) {
		return fmt.Errorf("the draw has %d winners, but the file lists %d", len(picks), len(p.Winners))
	}
	return nil
}
