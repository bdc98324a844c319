package lottery

import (
	"context"
	"slices"
	"strconv"

	"gorm.io/gorm"

	"waggle/internal/fault"
	"waggle/models/campaign"
	"waggle/models/identity"
	"waggle/models/ledger"
	"waggle/models/pool"
)

// winnersOf finds who holds each winning ticket.
func winnersOf(tx *gorm.DB, c *campaign.Campaign, proof *Proof, firsts []int64) ([]winnerRow, error) {
	winners := make([]winnerRow, 0, len(proof.Winners))
	for picks := range slices.Chunk(proof.Winners, 200) {
		numbers := make([]int64, len(picks))
		for i, pick := range picks {
			after, _ := slices.BinarySearch(firsts, pick.Ticket+1)
			numbers[i] = firsts[after-1]
		}
		var rows []ticketRow
		if err := tx.Where(ofLottery+" AND number IN ?", c.ID, proof.Lottery, numbers).Find(&rows).Error; err != nil {
			return nil, err
		}
		for i, pick := range picks {
			held := rows[slices.IndexFunc(rows, func(row ticketRow) bool { return row.Number == numbers[i] })]
			winners = append(winners, winnerRow{
				CampaignID: c.ID, Lottery: proof.Lottery, Place: int64(len(winners) + 1), Ticket: pick.Ticket, Prize: pick.Prize,
				Holder: held.Holder, Participant: held.Participant, Guest: held.Guest,
			})
		}
	}
	return winners, nil
}

// payOut gives each winner their award, keyed by their place. A prize that refuses is owed, and tried again later.
func (s *Lotteries) payOut(ctx context.Context, c *campaign.Campaign, row lotteryRow, prizes *pool.Pool) error {
	var waiting []winnerRow
	if err := s.on.Store.Read(ctx).Where(ofLottery+" AND award_id = 0", c.ID, row.Lottery).Order("place").Find(&waiting).Error; err != nil {
		return err
	}
	var dueMilli int64
	for some := range slices.Chunk(waiting, awardsAtOnce) {
		var waits []func() error
		for _, winner := range some {
			waits = append(waits, s.startAward(ctx, c, winner, prizes.Prize(winner.Prize)))
		}
		failure := ctx.Err()
		for _, wait := range waits {
			if err := wait(); fault.CodeOf(err).IsRefusal() {
				dueMilli = s.on.Now().Add(retryAfter).UnixMilli()
			} else if err != nil {
				failure = err
			}
		}
		if failure != nil {
			return failure
		}
	}
	return s.on.Store.Write(ctx, func(tx *gorm.DB) error {
		return tx.Model(&lotteryRow{}).Where(ofLottery+" AND seed = ?", c.ID, row.Lottery, row.Seed).Update("due_milli", dueMilli).Error
	})
}

func (s *Lotteries) startAward(ctx context.Context, c *campaign.Campaign, winner winnerRow, prize *pool.Prize) (wait func() error) {
	play := winningPlay(c, winner.Lottery, identity.Participant{ID: winner.Participant, Guest: winner.Guest}, s.on.Now(), s.Seed)
	play.Key = strconv.FormatInt(winner.Place, 10)
	award, err := pool.Give(ctx, play, prize)
	if err != nil {
		play.End(false)
		return func() error { return err }
	}
	play.Decide(func(turn *ledger.Turn) error {
		id, err := award(turn)
		turn.Exec("UPDATE lottery_winners SET award_id = ?, holder = ?, participant = ?, guest = ? WHERE "+ofLottery+" AND place = ?",
			int64(id), play.Holder, winner.Participant, winner.Guest, c.ID, winner.Lottery, winner.Place)
		return err
	})
	started := s.on.Ledger.Start(play.Op(AwardKind, 0))
	return func() error {
		outcome, err := started.Wait()
		play.End(err == nil && !outcome.Replayed)
		if heir := ledger.HeirIn(err, play.Holder); heir != "" {
			winner.Participant, winner.Guest = heir, false
			return s.startAward(ctx, c, winner, prize)()
		}
		return err
	}
}
