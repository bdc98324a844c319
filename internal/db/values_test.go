package db_test

import (
	"strings"
	"testing"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/testenv"
)

func TestWrittenOutValuesComeBackAsTheyWere(t *testing.T) {
	testenv.EachDB(t, func(t *testing.T, store *db.DB) {
		for i, written := range []string{"", "'); DROP TABLE jobs; --", `\'?"`, "红包🧧\x00\n", "0012", strings.Repeat("?'", 40_000)} {
			testenv.Require(t, store.Write(t.Context(), func(tx *gorm.DB) error {
				text := db.Text{MySQL: db.IsMySQL(tx), SQL: []byte("INSERT INTO ledger_events (id, place, size, names, packed, payload) VALUES ")}
				text.List([]any{int64(-1 - i), nil, true, written, []byte("\xff" + written), ""})
				statement, args := text.Take()
				_, err := tx.Statement.ConnPool.ExecContext(t.Context(), statement, args...)
				return err
			}))
			var read struct {
				Names  string
				Packed []byte
			}
			testenv.Require(t, store.Read(t.Context()).Table("ledger_events").Where("id = ? AND place IS NULL AND size = 1", -1-i).Take(&read).Error)
			if read.Names != written || string(read.Packed) != "\xff"+written {
				t.Errorf("%.40q came back as %.40q and %.40q", written, read.Names, read.Packed)
			}
		}
	})
}
