package people_test

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"waggle/internal/testenv"
	"waggle/models/people"
)

func bothEngines(t *testing.T, test func(r *rig)) {
	t.Run("embedded", func(t *testing.T) { test(embeddedRig(t)) })
	t.Run("opensearch", func(t *testing.T) { test(searchRig(t, testenv.Embedded(t))) })
}

// The data is Bank Marketing, by Moro, Rita and Cortez (UCI, CC BY 4.0).
func TestBankMarketing(t *testing.T) {
	var file strings.Builder
	for i, line := range slices.Collect(strings.Lines(string(publicFile(t, "bank.csv")))) {
		fmt.Fprintf(&file, "%s;%s", map[bool]string{true: "id", false: strconv.Itoa(i)}[i == 0], line)
	}
	bothEngines(t, func(r *rig) {
		r.load(file.String())
		for rule, want := range map[string]int64{
			`{}`:                                    4521,
			`{feature: y, op: "=", value: "yes"}`:   521,
			`{feature: balance, op: "<", value: 0}`: 366,
			`{all: [{feature: age, op: ">=", value: 30}, {feature: age, op: "<=", value: 40}]}`: 1950,
		} {
			r.same(rule, r.count(rule), want)
		}
	})
}

// The places are from GeoNames (CC BY 4.0).
func TestDistancesBetweenTheWorldsCities(t *testing.T) {
	rows, err := csv.NewReader(bytes.NewReader(publicFile(t, "world_cities_5000.csv"))).ReadAll()
	testenv.Require(t, err)
	bothEngines(t, func(r *rig) {
		var visits []people.Event
		for i, row := range rows[1:] {
			var lat, lon float64
			_, err := fmt.Sscan(row[2]+" "+row[3], &lat, &lon)
			r.must(err)
			visits = append(visits, visit(strconv.Itoa(i), r.ago(0), lat, lon))
		}
		for batch := range slices.Chunk(visits, people.MaxBatch) {
			r.record(batch...)
		}
		for near, want := range map[string]int64{"lat: 31.22222, lon: 121.45806, meters: 50000": 28, "lat: -16.4332, lon: 179.36451, meters: 400000": 16} {
			r.same(near, r.count(`{event: visit, within: 3h, near: [{`+near+`}]}`), want)
		}
	})
}

// The files are from Apache's parquet-testing.
func TestParquetFromOtherWriters(t *testing.T) {
	r := embeddedRig(t)
	load := func(name, id string) people.Snapshot {
		snapshot, err := r.ImportNow(t.Context(), r.actor, publicFile(t, "parquet/"+name), people.ImportOptions{IDColumn: id})
		r.must(err)
		return snapshot
	}
	load("alltypes_plain.snappy.parquet", "id")
	r.picks(`{feature: timestamp_col, op: exists}`, "6 7")
	found, err := r.Profiles(t.Context(), r.ws, people.Rule{}, "", 2)
	r.must(err)
	for i, want := range []string{"2009-04-01 00:00", "2009-04-01 00:01"} {
		moment, _ := found[i].Features["timestamp_col"].(time.Time)
		r.same("time", moment.UTC().Format("2006-01-02 15:04"), want)
	}

	r.same("decimals", load("int64_decimal.parquet", "value").People, int64(24))
	r.same("the first", fmt.Sprint(r.Members(t.Context(), r.ws, people.Rule{}, "", 1)), "[1.00] <nil>")

	optional, nulls := load("delta_encoding_optional_column.parquet", "c_customer_sk"), int64(0)
	for _, column := range optional.Columns {
		nulls += optional.People - column.Filled
	}
	r.same("rows, features and nulls", []int64{optional.People, int64(len(optional.Columns)), nulls}, []int64{100, 16, 37})
}
