package web

import (
	"fmt"
	"os"
	"strings"

	"waggle/models/lottery"
)

type verifyCommand struct {
	File       *os.File `arg:"" help:"A lottery's proof file, or - for standard input."`
	Commitment string   `help:"The hash that you noted before the draw." env:"-"`
}

func (v verifyCommand) Run(term terminal) error {
	proof, err := lottery.ReadProof(v.File)
	if err != nil {
		return err
	}
	if noted := strings.TrimSpace(v.Commitment); noted != "" && !strings.EqualFold(noted, proof.Commitment) {
		return fmt.Errorf("the draw does not hold: the file's commitment is %q, not the one that you noted", proof.Commitment)
	}
	if err := proof.Verify(); err != nil {
		return fmt.Errorf("the draw does not hold: %w", err)
	}
	for i, winner := range proof.Winners {
		fmt.Fprintf(term.out, "%d. ticket %d wins %q\n", i+1, winner.Ticket, winner.Prize)
	}
	_, err = fmt.Fprintf(term.out, "The draw holds (winners: %d, tickets: %d). Its commitment is %s.\n", len(proof.Winners), len(proof.Tickets), proof.Commitment)
	return err
}
