package sale

import (
	"context"
	"errors"
	"sync"
	"time"

	"gorm.io/gorm"

	"waggle/internal/fault"
	"waggle/models/budget"
	"waggle/models/campaign"
	"waggle/models/ledger"
	"waggle/models/step"
)

const (
	// gateFresh is the oldest that a gate's word may be.
	gateFresh = 500 * time.Millisecond
	// gateWait is how long a play waits for those ahead of it, before it is asked to come back.
	gateWait = 2 * time.Second
)

// gate lets no more plays into the ledger at once than there are tokens left. The rest wait for their outcome,
// so nobody is told "sold out" for a token that its holder was then refused. Each node has its own.
type gate struct {
	sales    *Sales
	campaign int64
	key      string
	stock    ledger.Account
	ends     time.Time

	mu       sync.Mutex
	readAt   time.Time
	left     int64
	inFlight int64
	// refused counts the plays that won nothing since readAt.
	refused int64
	// line wakes one of those who wait, who passes it on unless they take the last free place.
	line chan struct{}
	// tokens counts all that were ever won. Their winners are read only while none is left.
	tokens, winnersOf int64
	winners           map[string]bool
}

func (s *Sales) newGates(ctx context.Context, c *campaign.Campaign) (map[string]*gate, error) {
	parts, err := s.List(ctx, c)
	gates := map[string]*gate{}
	for _, part := range parts {
		_, ends := part.Settings.Window(c)
		gates[part.Key] = &gate{sales: s, campaign: c.ID, key: part.Key, ends: ends, stock: budget.CountOf(c, s.Key(), part, "").Given, line: make(chan struct{}, 1)}
	}
	return gates, err
}

// freshen is called under the lock, so a crowd makes one query.
func (g *gate) freshen(ctx context.Context) error {
	asked := time.Now()
	if asked.Sub(g.readAt) < gateFresh {
		return nil
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), gateWait)
	defer cancel()
	err := g.sales.store.Snapshot(ctx, func(tx *gorm.DB) error {
		states, err := ledger.Read(tx, g.stock)
		g.left = states[g.stock].Ceiling - states[g.stock].Balance
		if err = errors.Join(err, tokensOf(tx, g.campaign, g.key).Count(&g.tokens).Error); err != nil || g.left > 0 || g.tokens == g.winnersOf {
			return err
		}
		var holders []string
		if err := tokensOf(tx, g.campaign, g.key).Pluck("holder", &holders).Error; err != nil {
			return err
		}
		g.winners, g.winnersOf = make(map[string]bool, len(holders)), g.tokens
		for _, holder := range holders {
			g.winners[holder] = true
		}
		return nil
	})
	if g.readAt, g.refused = time.Now(), 0; err != nil { // a gate that cannot ask refuses nobody
		g.left, g.tokens = ledger.MaxBatch, -1
	}
	return err
}

func (g *gate) wakeNext() {
	select {
	case g.line <- struct{}{}:
	default:
	}
}

// try gives the play a place, or its refusal, or neither if it must wait.
func (g *gate) try(ctx context.Context, play *step.Play) (admitted bool, refusal error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	_ = g.freshen(ctx)
	switch {
	case g.left <= 0:
		// A winner goes on to the ledger, which may have the first answer to their key.
		if g.wakeNext(); g.winners[play.Holder] {
			return true, nil
		}
		return false, errSoldOut
	case g.inFlight >= min(g.left, ledger.MaxWaiting/2):
		return false, nil
	}
	if g.inFlight++; g.inFlight < g.left {
		g.wakeNext()
	}
	play.Finally(g.leave)
	return true, nil
}

var errSoldOut = fault.New(fault.SoldOut, "sale.refusal.soldOut")

func (g *gate) leave(won bool) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.inFlight--; won {
		g.left, g.tokens = g.left-1, g.tokens+1
	} else {
		g.refused++
	}
	// Only the ledger can say that none is left. Each refusal may stand for a token that another node has sold.
	if g.left <= g.refused {
		g.readAt = time.Time{}
	}
	g.wakeNext()
}

func (g *gate) enter(ctx context.Context, play *step.Play) error {
	var patience <-chan time.Time
	for {
		if admitted, refusal := g.try(ctx, play); admitted || refusal != nil {
			return refusal
		} else if patience == nil {
			patience = time.After(gateWait)
		}
		select {
		case <-g.line:
		case <-patience:
			return fault.Of(fault.Overloaded)
		}
	}
}

func (g *gate) look(ctx context.Context) (left, tokens int64, err error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	err = g.freshen(ctx)
	return g.left, g.tokens, err
}

// Shut spares a sold-out sale's crowd every validator, and so every call to Redis.
func (r Reward) Shut(ctx context.Context, play *step.Play) error {
	gates, _ := r.sales.gates.Get(ctx, play.Campaign)
	g := gates[r.Sale]
	if g == nil || play.Holder == "" || !play.Now.Before(g.ends) {
		return nil
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	if _ = g.freshen(ctx); g.left <= 0 && g.tokens > 0 && !g.winners[play.Holder] {
		return errSoldOut
	}
	return nil
}

// Admit holds a play back until there is a token for it.
func (r Reward) Admit(ctx context.Context, play *step.Play, refusal error) error {
	gates, _ := r.sales.gates.Get(ctx, play.Campaign)
	switch g := gates[r.Sale]; {
	case g != nil && refusal == nil:
		return g.enter(ctx, play)
	case g != nil && fault.Is(refusal, fault.NotStarted):
		if _, tokens, _ := g.look(ctx); tokens == 0 {
			return refusal
		}
	}
	return nil
}

// Left is how many tokens a sale had a moment ago.
func (s *Sales) Left(ctx context.Context, c *campaign.Campaign, key string) (int64, error) {
	gates, err := s.gates.Get(ctx, c)
	if gates[key] == nil {
		return 0, err
	}
	left, _, err := gates[key].look(ctx)
	return left, err
}

// Warm loads this node's gates.
func (s *Sales) Warm(ctx context.Context, c *campaign.Campaign) error {
	gates, err := s.gates.Get(ctx, c)
	for _, g := range gates {
		_, _, unread := g.look(ctx)
		err = errors.Join(err, unread)
	}
	return err
}
