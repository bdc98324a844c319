package backup_test

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/db/migrations"
	"waggle/internal/testenv"
	"waggle/models/backup"
	"waggle/models/campaign"
	"waggle/models/engine/enginetest"
	"waggle/models/identity"
)

func TestMain(m *testing.M) { testenv.Main(m) }

// oldestFormat is the first that has a stored example.
const oldestFormat = 23

func write(t *testing.T, store *db.DB) []byte {
	t.Helper()
	var file bytes.Buffer
	_, err := backup.Write(t.Context(), store, &file)
	testenv.Require(t, err)
	return file.Bytes()
}

func tryRestore(t *testing.T, file []byte, into db.Config) error {
	_, err := backup.Restore(t.Context(), bytes.NewReader(file), int64(len(file)), into)
	return err
}

func restore(t *testing.T, file []byte, into db.Config) *db.DB {
	t.Helper()
	testenv.Require(t, tryRestore(t, file, into))
	into.Existing = true
	return testenv.OpenDB(t, into)
}

// contents has the sorted rows of each table, by the query that read them.
type contents map[string][]string

func readAll(t *testing.T, store *db.DB) contents {
	tables, err := store.Read(t.Context()).Migrator().GetTables()
	testenv.Require(t, err)
	all := contents{}
	for _, table := range tables {
		var columns []string
		testenv.Require(t, store.Read(t.Context()).Raw("SELECT name FROM pragma_table_info(?)", table).Scan(&columns).Error)
		if query := "SELECT `" + strings.Join(columns, "`, `") + "` FROM `" + table + "`"; !migrations.IsOwnTable(table) && table != "sqlite_sequence" {
			all[query] = readRows(t, store, query)
		}
	}
	return all
}

func readRows(t *testing.T, store *db.DB, query string) (lines []string) {
	rows, err := store.Read(t.Context()).Raw(query).Rows()
	testenv.Require(t, err)
	defer rows.Close()
	columns, err := rows.Columns()
	testenv.Require(t, err)
	values, into := make([]any, len(columns)), make([]any, len(columns))
	for i := range into {
		into[i] = &values[i]
	}
	for rows.Next() {
		testenv.Require(t, rows.Scan(into...))
		for i, value := range values {
			if text, is := value.([]byte); is {
				values[i] = string(text)
			} else if moment, is := value.(time.Time); is {
				values[i] = moment.UTC().Format(time.RFC3339 + ".000000")
			}
		}
		lines = append(lines, fmt.Sprintf("%#v", values))
	}
	testenv.Require(t, rows.Err())
	slices.Sort(lines)
	return lines
}

func (want contents) areIn(t *testing.T, store *db.DB) {
	t.Helper()
	for query, rows := range want {
		if got := readRows(t, store, query); !slices.Equal(got, rows) {
			t.Errorf("%s gives %d rows, %.300v, want %d, %.300v", query, len(got), got[:min(len(got), 1)], len(rows), rows[:min(len(rows), 1)])
		}
	}
}

// works wants the demo's books to agree, and its campaigns to be read and to take a play.
func works(t *testing.T, store *db.DB) {
	t.Helper()
	e := enginetest.New(t, store)
	enginetest.Equal(t, e.Audit(), "")
	workspaces, err := identity.AllWorkspaces(store.Read(t.Context()))
	testenv.Require(t, err)
	campaigns, err := e.Campaigns.List(t.Context(), workspaces[1].ID, campaign.Filter{})
	testenv.Require(t, err)
	played := 0
	for _, e.Campaign = range campaigns {
		_, err := e.Files.Review(t.Context(), e.Campaign)
		testenv.Require(t, err)
		request := e.Request("newcomer")
		request.At = e.Campaign.Begins.Add(time.Hour)
		if _, refusal := e.Try(request); refusal == "" {
			played++
		}
	}
	if played == 0 || e.Audit() != "" {
		t.Errorf("%d of %d campaigns took a play, and the audit says %q", played, len(campaigns), e.Audit())
	}
}

func unpack(t *testing.T, format int) (folder string) {
	packed, err := os.ReadFile(fmt.Sprintf("testdata/format-%d.db.gz", format))
	if err != nil {
		t.Fatalf("each format needs a stored example, as CONTRIBUTING.md shows: %v", err)
	}
	reader, err := gzip.NewReader(bytes.NewReader(packed))
	testenv.Require(t, err)
	file, err := io.ReadAll(reader)
	testenv.Require(t, err)
	folder = t.TempDir()
	testenv.Require(t, os.WriteFile(filepath.Join(folder, db.FileName), file, 0o600))
	return folder
}

func TestEveryFormatOpensWholeOnEitherStore(t *testing.T) {
	for format := oldestFormat; format <= migrations.Latest(); format++ {
		t.Run(fmt.Sprint(format), func(t *testing.T) {
			folder := unpack(t, format)
			old := testenv.OpenDB(t, db.Config{Folder: folder, Unmigrated: true})
			stored, err := migrations.Stored(old.Read(t.Context()))
			enginetest.Equal(t, fmt.Sprint(stored, err), fmt.Sprint(format, nil))
			before, file := readAll(t, old), write(t, old)

			upgraded := testenv.OpenDB(t, db.Config{Folder: folder, Scratch: true})
			before.areIn(t, upgraded)
			works(t, upgraded)
			t.Run("mariadb", func(t *testing.T) {
				server := restore(t, file, db.Config{MySQL: testenv.NewMySQL(t)})
				before.areIn(t, server)
				if format == migrations.Latest() {
					back := restore(t, write(t, server), db.Config{Folder: t.TempDir(), Scratch: true})
					before.areIn(t, back)
					works(t, back)
				}
				works(t, server)
			})
		})
	}
}

func TestABackupUnderLoadBalancesAndKeepsKeysAndIDs(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		e.Apply(enginetest.TenDays + "pools: {wheel: {release: now, prizes: [{key: cup, stock: 100000}]}}\ntasks: {spin: {validator: [limit: 5], reward: [draw: wheel]}}")
		gone, err := e.Files.Apply(t.Context(), e.Actor, "gone", e.Parse("{name: Gone, begins: 2026-11-01, ends: 2026-11-02}"))
		testenv.Require(t, err)
		testenv.Require(t, e.Campaigns.Delete(t.Context(), e.Actor, "gone"))
		request := e.Request("ann")
		request.Key = "first"
		first, stop, stopped := e.Want(request, ""), make(chan struct{}), make(chan struct{})
		go func() {
			defer close(stopped)
			for i := 0; ; i++ {
				select {
				case <-stop:
					return
				default:
					e.Code("spin", fmt.Sprint(i), "")
				}
			}
		}()
		file := write(t, e.Store)
		close(stop)
		<-stopped

		copied := enginetest.New(t, restore(t, file, db.Config{Folder: t.TempDir(), Scratch: true}))
		enginetest.Equal(t, copied.Audit(), "")
		enginetest.Equal(t, copied.Want(request, "").ID, first.ID)
		next, err := copied.Files.Apply(t.Context(), e.Actor, "next", e.Parse("{name: Next, begins: 2026-11-01, ends: 2026-11-02}"))
		if err != nil || next.ID <= gone.ID {
			t.Errorf("a new campaign got the id %d after %d: %v", next.ID, gone.ID, err)
		}
	})
}

func TestRestoreRefusesDamageAndAStoreInUse(t *testing.T) {
	file, err := os.ReadFile("testdata/first.backup")
	testenv.Require(t, err)
	flipped, folder := bytes.Clone(file), filepath.Join(t.TempDir(), "data")
	flipped[len(file)/2] ^= 1
	for words, damaged := range map[string][]byte{"checksum": flipped, "cut short": file[:len(file)-1], "damaged": file[:20], "not a file that": nil} {
		if err := tryRestore(t, damaged, db.Config{Folder: folder}); err == nil || !strings.Contains(err.Error(), words) {
			t.Errorf("got %v, want %q", err, words)
		}
	}
	if _, err := os.Stat(folder); !os.IsNotExist(err) {
		t.Errorf("a damaged backup made the folder: %v", err)
	}

	into := db.Config{Folder: folder, Scratch: true}
	store := restore(t, file, into)
	whole := readAll(t, store)
	if err := tryRestore(t, file, into); err == nil || !strings.Contains(err.Error(), "not empty") {
		t.Errorf("a second restore gave %v", err)
	}
	whole.areIn(t, store)

	testenv.Require(t, store.Write(t.Context(), func(tx *gorm.DB) error {
		return tx.Exec("DELETE FROM awards; CREATE TABLE " + db.UnfinishedTable + " (id INTEGER)").Error
	}))
	if _, err := db.Open(t.Context(), into); err == nil || !strings.Contains(err.Error(), "has not finished") {
		t.Errorf("half a restore opened with %v", err)
	}
	again := restore(t, file, into)
	whole.areIn(t, again)
	enginetest.Equal(t, len(readRows(t, again, "SELECT id FROM awards")), 3)
}
