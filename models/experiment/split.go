package experiment

import (
	"crypto/sha256"
	"encoding/binary"
)

// What Split.Assign gives in place of an arm's index.
const (
	// Outside is for those whom the traffic leaves out.
	Outside = -1
	// HeldOut is for those who are measured, and get nothing.
	HeldOut = -2
)

// Split divides people among arms.
type Split struct {
	// Salt names the experiment. Splits with different salts are independent.
	Salt string
	// Traffic is the share of people who take part, and Holdout the share of those who are held out. Both are from 0 to 1.
	Traffic, Holdout float64
	Weights          []float64
}

// Point places someone in [0, 1): evenly, for good, and independently for each salt.
func Point(salt, id string) float64 { return draws(salt, id)[0] }

func draws(salt, id string) (points [3]float64) {
	digest := sha256.Sum256(append(append(binary.AppendUvarint(nil, uint64(len(salt))), salt...), id...))
	for i := range points {
		points[i] = float64(binary.BigEndian.Uint64(digest[8*i:])>>11) / (1 << 53)
	}
	return points
}

// Assign gives the index of someone's arm, Outside or HeldOut. Whether they take part and in which
// arm are separate draws, so more traffic moves nobody and keeps the arms in proportion.
func (s Split) Assign(id string) int {
	points := draws(s.Salt, id)
	switch {
	case points[0] >= s.Traffic:
		return Outside
	case points[1] < s.Holdout:
		return HeldOut
	}
	left := points[2] * sum(s.Weights)
	for i, weight := range s.Weights {
		if left -= weight; left < 0 {
			return i
		}
	}
	return len(s.Weights) - 1
}

func sum(values []float64) (total float64) {
	for _, each := range values {
		total += each
	}
	return total
}
