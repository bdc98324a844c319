package people_test

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"strings"
	"sync"
	"testing"

	"github.com/parquet-go/parquet-go"
	"github.com/xuri/excelize/v2"

	"waggle/internal/db"
	"waggle/internal/job"
	"waggle/internal/testenv"
	"waggle/models/people"
)

func (r *rig) finish(id int64, err error) (status job.Status) {
	r.t.Helper()
	r.must(err)
	testenv.Eventually(r.t, "the import ends", func() bool {
		status, err = r.on.Jobs.Get(r.t.Context(), r.ws, id)
		return err != nil || status.State != job.Running
	})
	r.must(err)
	return status
}

// reading spells what an import makes of a file.
func (r *rig) reading(file []byte, options people.ImportOptions) (string, error) {
	snapshot, err := r.ImportNow(r.t.Context(), r.actor, file, options)
	if err != nil {
		return "", err
	}
	found, err := r.Profiles(r.t.Context(), r.ws, people.Rule{}, "", 1000)
	var words []string
	for _, person := range found {
		words = append(words, person.ID+":")
		for _, column := range snapshot.Columns {
			if value := person.Features[column.Name]; column.Kind == people.Text && value != nil {
				words = append(words, fmt.Sprintf("%q", value))
			} else {
				words = append(words, people.Spell(value))
			}
		}
	}
	return strings.Join(words, " "), err
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	r := embeddedRig(t)
	const clean, want = "id,spend,joined,zip\n007,1234.5,2024-01-31,01234\nb,-2,2024-02-03,99999\n", `007: 1234.5 2024-01-31 "01234" b: -2 2024-02-03 "99999"`
	var packed, table bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, err := packer.Write([]byte(clean))
	r.must(err)
	r.must(packer.Close())
	type row struct {
		ID     string `parquet:"id"`
		Spend  int64  `parquet:"spend,decimal(1:10)"`
		Joined int32  `parquet:"joined,date"`
		Zip    string `parquet:"zip"`
	}
	r.must(parquet.Write(&table, []row{{"007", 12345, 19753, "01234"}, {"b", -20, 19756, "99999"}}))
	book := excelize.NewFile()
	for i, cells := range [][]any{{"Members"}, {"id", "spend", "joined", "zip"}, {"007", 1234.5, "2024-01-31", "01234"}, {"b", -2, "2024-02-03", 99999}} {
		r.must(book.SetSheetRow("Sheet1", fmt.Sprint("B", i+1), &cells))
	}
	workbook, err := book.WriteToBuffer()
	r.must(err)
	for name, file := range map[string]string{
		"clean": clean, "gzip": packed.String(), "parquet": table.String(), "xlsx": workbook.String(),
		"German":   "\uFEFFKunden\r\n\r\n ID ;spend;joined;zip\r\n007;1.234,50 €;31.01.2024;01234\r\n;;;\r\nb;-2;03.02.2024;99999\r\nTotal;1.232,50;;\r\n",
		"Chinese":  "会员表\nid,spend,joined,zip\n=\"007\",1234.5,2024/1/31,'01234\n小计,1234.5,,\nb,-2,2024/2/3,99999\n合计：,1232.5,,\n",
		"American": "id\tspend\tjoined\tzip\n007\t$1,234.50\t1/31/24\t01234\nb\t(2)\t2/3/24\t99999",
		"words":    "id,spend,joined,zip,\n007,1.2345E+03,\"Jan 31, 2024\",01234,\nb,−2,2024年2月3日,99999,\n",
	} {
		got, err := r.reading([]byte(file), people.ImportOptions{IDColumn: "id"})
		r.same(name, fmt.Sprint(got, err), fmt.Sprint(want, nil))
	}
	got, err := r.reading([]byte("id,n,d,x,mix\na,NULL,01/02/2024,?,1\nb,\"1,234\",#N/A,?,B\n"), people.ImportOptions{
		IDColumn: "id", Formats: map[string]people.Format{"n": people.AsCommaNumber, "d": people.AsDayFirst, "x": people.Skipped, "MIX": people.AsText},
	})
	r.must(err)
	r.same("chosen formats", got, `a:  2024-02-01 "1" b: 1.234  "B"`)

	_, err = r.reading([]byte("id,n\n1001.0,1\n"), people.ImportOptions{IDColumn: "id"})
	r.same("an id as a decimal", strings.Contains(fmt.Sprint(err), "would not match “1001”"), true)

	preview, err := people.PreviewFile([]byte("Report\nname,User ID,age\nAl,u1,3\nBo,u2,old\n"), people.ImportOptions{}, "")
	r.must(err)
	r.same("preview", fmt.Sprintln(preview.IDColumn, preview.Rows, preview.Columns[0].Kind, preview.Columns[0].Examples), "User ID 2 text [Al Bo]\n")
	r.refuses(preview.Columns[1].Problem, "4", "“age”", "“old”")

	for file, words := range map[string][]string{
		"user,age\na,1\n":                    {"no column “id”", "user, age"},
		"id,age\na,1\nb,2\na,3\n":            {"line 4", "“a”", "line 2"},
		"id,age\na,1\n,2\n":                  {"line 3", "no id"},
		"id,age\na,1\nb,2\nc,old\n":          {"line 4", "“age”", "“old”", "mixed"},
		"id,n\na,007\nb,old\nc,x\n":          {"line 3", "“n”", "mixed"},
		"id,day\na,2024-01-01\nb,2024-02-30": {"line 3", "“day”"},
		"id,day\na,01/02/2024\n":             {"line 2", "dayFirst"},
		"id,n\na,\"1,234\"\n":                {"line 2", "commaNumber"},
		"id,a,A\n1,2,3\n":                    {"More than one column"},
		"id,age\n1.23457E+17,1\n":            {"line 2", "lost its last digits"},
		"id,age\na,1,2\n":                    {"line 2", "more cells"},
		"id,age\n":                           {"no rows"},
		"":                                   {"empty"},
		packed.String()[:30]:                 {"gzip"},
		table.String()[:200]:                 {"Parquet"},
	} {
		_, err := r.reading([]byte(file), people.ImportOptions{IDColumn: "id"})
		r.refuses(err, words...)
		r.picks(`{feature: mix, op: exists}`, "a b")
	}
}

func generation(number, size int) string {
	var file strings.Builder
	file.WriteString("id,generation\n")
	for i := range size {
		fmt.Fprintf(&file, "p%d,%d\n", i, number)
	}
	return file.String()
}

func TestQueriesNeverSeeHalfAnImport(t *testing.T) {
	testenv.EachDB(t, func(t *testing.T, store *db.DB) {
		const size = 17_000 // more than a chunk
		r := newRig(t, people.Ground{Store: store})
		other, ctx, options := r.otherNode(), t.Context(), people.ImportOptions{IDColumn: "id"}
		r.load(generation(1, size))
		r.runJobs()
		done := make(chan struct{})
		var asking sync.WaitGroup
		asking.Go(func() {
			for sent := 0; ; sent++ {
				select {
				case <-done:
					r.same("events across the switch", other.count(`{event: click}`), int64(sent))
					return
				default:
				}
				other.record(people.Event{Participant: fmt.Sprint("p", sent), Name: "click", At: r.ago(0)})
				if count := other.count(`{feature: generation, op: ">", value: 1}`); count != 0 && count != size+1 {
					t.Errorf("a query saw %d people of a new snapshot", count)
				}
			}
		})
		failed := r.finish(r.Import(ctx, r.actor, "bad.csv", []byte(generation(3, size)+"p5,3\n"), options))
		passed := r.finish(r.Import(ctx, r.actor, "good.csv", []byte(generation(2, size+1)), options))
		close(done)
		asking.Wait()
		r.same("jobs", fmt.Sprint(failed.State, failed.Accepted, strings.Contains(failed.Detail, "“p5”"), passed.State, passed.Accepted), fmt.Sprint(job.Failed, 0, true, job.Done, size+1))
		snapshots, err := r.Snapshots(ctx, r.ws, 5)
		r.must(err)
		r.same("stages", []people.Stage{snapshots[0].Stage, snapshots[1].Stage, snapshots[2].Stage}, []people.Stage{people.Live, people.Failed, people.Replaced})

		r.clock.Advance(2 * day)
		r.must(r.Tidy(ctx))
		for table, want := range map[string]string{"people_chunks": fmt.Sprint([]int64{snapshots[0].ID}), "people_uploads": "[]"} {
			var kept []int64
			r.must(store.Read(ctx).Table(table).Distinct().Pluck("snapshot_id", &kept).Error)
			r.same(table, fmt.Sprint(kept), want)
		}
	})
}

func TestRulesAndEventsAtFault(t *testing.T) {
	r := embeddedRig(t)
	r.load(customers)
	for source, words := range map[string][]string{
		`{all: [{}, {feature: income, op: "=", value: 1}]}`:      {"all[1].feature", "“income”"},
		`{feature: age, op: "=", value: old}`:                    {"value", "“age”", "“old”"},
		`{feature: age, op: "=", value: "1,500"}`:                {"“1,500”"},
		`{feature: city, op: ">", value: B}`:                     {"op", "“city”"},
		`{feature: age, op: like, value: 1}`:                     {"op", "notIn"},
		`{feature: age, op: in, value: 1}`:                       {"value", "list"},
		`{feature: age, op: "="}`:                                {"value", "one value"},
		`{feature: age, event: visit}`:                           {"event", "does not belong"},
		`{feture: age}`:                                          {"exactly one of"},
		`{event: visit, within: 3}`:                              {"within", "period"},
		`{event: visit, times: 0}`:                               {"times", "“not”"},
		`{event: visit, near: [{lat: 121, lon: 31, meters: 1}]}`: {"near[0].lat", "off the globe"},
		`{event: visit, near: [{lat: 1, lon: 1}]}`:               {"near[0].meters"},
	} {
		rule, err := parse(source)
		if err == nil {
			_, err = r.Count(t.Context(), r.ws, rule)
		}
		r.refuses(err, words...)
	}
	for words, event := range map[string]people.Event{
		"events[1].lon: The longitude 181 is off the globe": visit("a", r.ago(0), 1, 181),
		"events[1].lon: A position needs both":              {Participant: "a", Name: "visit", At: r.ago(0), Lat: new(1.0)},
		"events[1].at: This is required":                    {Participant: "a", Name: "visit"},
	} {
		_, err := r.Record(t.Context(), r.ws, []people.Event{visit("b", r.ago(0), 1, 2), event})
		r.refuses(err, words)
	}
	r.picks(`{event: visit}`, "")

	r.record(visit("wrong clock", r.ago(-300*day), 1, 2))
	r.clock.Advance(day)
	r.picks(`{event: visit, within: 3h}`, "")
}
