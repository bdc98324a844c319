package db_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/fault"
	"waggle/internal/testenv"
	"waggle/internal/testenv/service"
)

func TestMain(m *testing.M) { testenv.Main(m) }

// campaign is a few columns of a real table, so that the migrations' collations are under test too.
type campaign struct {
	ID, WorkspaceID, Revision    int64
	Slug, Name, Timezone, Status string
	Guests, Archived             bool
}

func insert(t *testing.T, store *db.DB, rows ...campaign) error {
	return store.Write(t.Context(), func(tx *gorm.DB) error { return tx.Create(&rows).Error })
}

func slugs(t *testing.T, query *gorm.DB) (found []string) {
	t.Helper()
	testenv.Require(t, query.Table("campaigns").Order("id").Pluck("slug", &found).Error)
	return found
}

func TestNodesThatStartTogetherMigrateOnce(t *testing.T) {
	config := db.Config{MySQL: testenv.NewMySQL(t)}
	var nodes sync.WaitGroup
	for range 3 {
		nodes.Go(func() {
			store, err := db.Open(t.Context(), config)
			if err == nil {
				err = store.Close()
			}
			if err != nil {
				t.Error(err)
			}
		})
	}
	nodes.Wait()
	config.Existing = true
	var versions []int
	testenv.Require(t, testenv.OpenDB(t, config).Read(t.Context()).Table("goose_db_version").Where("version_id > 0").Order("id").Pluck("version_id", &versions).Error)
	if len(versions) == 0 || versions[len(versions)-1] != len(versions) {
		t.Errorf("the steps that ran are %v", versions)
	}
}

func TestAStoreThatCannotBeUsedGivesOneClearLine(t *testing.T) {
	closed, err := service.FreeAddr()
	testenv.Require(t, err)
	newer, damaged := t.TempDir(), t.TempDir()
	testenv.Require(t, testenv.OpenDB(t, db.Config{Folder: newer}).Write(t.Context(), func(tx *gorm.DB) error {
		return tx.Exec("INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, 1)").Error
	}))
	testenv.Require(t, os.WriteFile(filepath.Join(damaged, "waggle.db"), []byte(strings.Repeat("not a database ", 100)), 0o600))

	for want, config := range map[string]db.Config{
		"cannot reach the MySQL database shop at " + closed: {MySQL: "root:hunter2@tcp(" + closed + ")/shop"},
		"WAGGLE_MYSQL names no database":                    {MySQL: "root:hunter2@tcp(" + closed + ")/"},
		"WAGGLE_MYSQL is not a DSN":                         {MySQL: "root:hunter2@" + closed},
		"cannot open the data folder":                       {Folder: t.TempDir(), Existing: true},
		"format 999 from a newer Waggle":                    {Folder: newer},
		"is not a database":                                 {Folder: damaged},
	} {
		_, err := db.Open(t.Context(), config)
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "\n") || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("got %v, want one line with %q and no password", err, want)
		}
	}
}

func TestKeysAreExactAndSearchIsLiteral(t *testing.T) {
	testenv.EachDB(t, func(t *testing.T, store *db.DB) {
		testenv.Require(t, insert(t, store,
			campaign{Slug: "ab", Name: "50% off"}, campaign{Slug: "Ab", Name: "500 gifts!"},
			campaign{Slug: "ab ", Name: "冬季 🎁"}, campaign{Slug: "x_y", Name: "Other", WorkspaceID: 2}))
		if err := insert(t, store, campaign{Slug: "ab"}); !db.IsDuplicate(err) || db.IsUnavailable(err) {
			t.Errorf("a repeated key gave %v", err)
		}
		if err := db.Found(store.Read(t.Context()).Where("slug = ?", "AB").Take(&campaign{}).Error); !fault.Is(err, fault.NotFound) {
			t.Errorf("a key in other capitals gave %v", err)
		}
		for text, want := range map[string][]string{"0%": {"ab"}, "GIFTS!": {"Ab"}, "季 🎁": {"ab "}, "_": nil, "": {"ab", "Ab", "ab "}} {
			if got := slugs(t, db.Containing(store.Read(t.Context()).Where("workspace_id = 0"), text, "name", "slug")); !slices.Equal(got, want) {
				t.Errorf("searching for %q found %q, want %q", text, got, want)
			}
		}
	})
}

func TestWritesRollBackAndSnapshotsStandStill(t *testing.T) {
	testenv.EachDB(t, func(t *testing.T, store *db.DB) {
		refusal := errors.New("refused")
		err := store.Write(t.Context(), func(tx *gorm.DB) error { return errors.Join(tx.Create(&campaign{Slug: "undone"}).Error, refusal) })
		if !errors.Is(err, refusal) {
			t.Fatal(err)
		}
		testenv.Require(t, insert(t, store, campaign{Slug: "first"}))
		testenv.Require(t, store.Snapshot(t.Context(), func(tx *gorm.DB) error {
			before := slugs(t, tx)
			testenv.Require(t, insert(t, store, campaign{Slug: "second"}))
			if after := slugs(t, tx); len(before) != 1 || !slices.Equal(before, after) {
				t.Errorf("the snapshot saw %q, then %q", before, after)
			}
			return nil
		}))
		if got := slugs(t, store.Read(t.Context())); !slices.Equal(got, []string{"first", "second"}) {
			t.Errorf("the store holds %q", got)
		}
	})
}

func TestAWriteThatLosesADeadlockRunsAgain(t *testing.T) {
	store := testenv.OpenDB(t, db.Config{MySQL: testenv.NewMySQL(t)})
	testenv.Require(t, insert(t, store, campaign{ID: 1, Slug: "a"}, campaign{ID: 2, Slug: "b"}))
	var attempts atomic.Int64
	var bothHoldOne, writers sync.WaitGroup
	bothHoldOne.Add(2)
	for _, order := range [][]int{{1, 2}, {2, 1}} {
		meet := sync.OnceFunc(func() { bothHoldOne.Done(); bothHoldOne.Wait() })
		writers.Go(func() {
			err := store.Write(t.Context(), func(tx *gorm.DB) error {
				attempts.Add(1)
				const raise = "UPDATE campaigns SET revision = revision + 1 WHERE id = ?"
				first := tx.Exec(raise, order[0]).Error
				meet()
				return errors.Join(first, tx.Exec(raise, order[1]).Error)
			})
			if err != nil {
				t.Error(err)
			}
		})
	}
	writers.Wait()
	if raisedTwice := slugs(t, store.Read(t.Context()).Where("revision = 2")); len(raisedTwice) != 2 || attempts.Load() < 3 {
		t.Errorf("after %d attempts, the rows that both writers raised once are %q", attempts.Load(), raisedTwice)
	}
}
