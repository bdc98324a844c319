package pool_test

import (
	"fmt"
	"slices"
	"testing"

	"gorm.io/gorm"

	"waggle/internal/testenv"
	"waggle/models/engine/enginetest"
	"waggle/models/ledger"
	"waggle/models/pool"
)

func TestFilteredPagesHoldWhatAScanWouldFind(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		var prizes string
		for i := range 12 { // with five statuses, more than one query's worth
			prizes += fmt.Sprintf("{key: p%d, stock: 99}, ", i)
		}
		e.Apply(enginetest.TenDays + "pools: {wheel: {release: now, prizes: [" + prizes + "]}}\ntasks: {spin: {reward: [draw: wheel]}}")
		for i := range 60 {
			e.Gets("spin", fmt.Sprint(i), "")
		}
		setStatus := func(status pool.Status) {
			testenv.Require(t, e.Store.Write(t.Context(), func(tx *gorm.DB) error {
				return tx.Exec("UPDATE awards SET status = ? WHERE participant LIKE '%3'", status).Error
			}))
		}
		setStatus(pool.Expired)
		defer setStatus(pool.Issued)
		all, err := e.Pools.Awards(t.Context(), e.Campaign, pool.Filter{Limit: 100})
		testenv.Require(t, err)
		for _, filter := range []pool.Filter{{Pool: "wheel"}, {Status: pool.Expired}, {Status: pool.Claimed}, {Pool: "wheel", Prize: all[0].Prize.Key}} {
			var want, got []ledger.ID
			for _, each := range all {
				if slices.Contains([]pool.Status{"", each.Status}, filter.Status) && slices.Contains([]string{"", each.Prize.Key}, filter.Prize) {
					want = append(want, each.ID)
				}
			}
			for filter.Limit = 4; len(got)%4 == 0 && len(got) <= len(all); {
				page, err := e.Pools.Awards(t.Context(), e.Campaign, filter)
				if testenv.Require(t, err); len(page) == 0 {
					break
				}
				for _, each := range page {
					got, filter.Before = append(got, each.ID), each.ID
				}
			}
			enginetest.Equal(t, got, want)
		}
	})
}
