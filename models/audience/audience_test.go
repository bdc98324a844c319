package audience_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"waggle/internal/fault"
	"waggle/internal/testenv"
	"waggle/models/audience"
	"waggle/models/engine/enginetest"
	"waggle/models/identity"
	"waggle/models/people"
)

func TestMain(m *testing.M) { testenv.Main(m) }

type desk struct{ *enginetest.Engine }

// each runs test on both stores, with five people of whom eve has no age.
func each(t *testing.T, test func(t *testing.T, d desk)) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		d := desk{e}
		d.features("id,age,city\nann,25,Oslo\nbob,35,Oslo\ncat,45,Lima\ndan,55,Lima\neve,,Oslo\n")
		test(t, d)
	})
}

func (d desk) features(file string) {
	_, err := d.People.ImportNow(d.T.Context(), d.Actor, []byte(file), people.ImportOptions{IDColumn: "id"})
	testenv.Require(d.T, err)
}

func (d desk) record(events ...people.Event) {
	_, err := d.People.Record(d.T.Context(), 1, events)
	testenv.Require(d.T, err)
}

func (d desk) tryPut(key, settings string) error {
	_, err := d.Audiences.Put(d.T.Context(), d.Actor, key, d.Parse("{name: "+strings.ToUpper(key)+", "+settings+"}"), false)
	return err
}

func (d desk) put(key, settings string) {
	d.T.Helper()
	testenv.Require(d.T, d.tryPut(key, settings))
}

func (d desk) upload(key, file string) (audience.Audience, error) {
	return d.Audiences.Upload(d.T.Context(), d.Actor, key, nil, audience.File{Content: strings.NewReader(file)}, false)
}

// members reads them two at a time.
func (d desk) members(key string) (all []string) {
	d.T.Helper()
	for after := ""; ; {
		ids, next, err := d.Audiences.Members(d.T.Context(), 1, key, after, 2)
		testenv.Require(d.T, err)
		if all, after = append(all, ids...), next; next == "" {
			return all
		}
	}
}

func (d desk) want(key, members string) {
	d.T.Helper()
	enginetest.Equal(d.T, strings.Join(d.members(key), " "), members)
}

func TestAudiencesNameEachOtherButNeverThemselves(t *testing.T) {
	each(t, func(t *testing.T, d desk) {
		d.put("older", `rule: {feature: age, op: ">=", value: 30}`)
		d.put("young", "rule: {not: {audience: older}}")
		d.put("local", `rule: {all: [{audience: young}, {feature: city, op: "=", value: Oslo}]}`)
		d.want("local", "ann eve")
		d.put("older", `rule: {feature: age, op: ">=", value: 40}`)
		d.want("local", "ann bob eve")

		enginetest.WantFault(t, d.tryPut("older", "rule: {any: [{audience: local}]}"), "OLDER → LOCAL → YOUNG → OLDER")
		enginetest.WantFault(t, d.tryPut("older", "rule: {audience: older}"), "OLDER → OLDER")
		enginetest.WantFault(t, d.tryPut("new", "rule: {audience: nowhere}"), "rule.audience", "nowhere")
		enginetest.WantFault(t, d.tryPut("new", "rule: {all: [{feature: height, op: exists}]}"), "rule.all[0].feature", "height")
		enginetest.WantFault(t, d.tryPut("new", "about: nothing"), "rule")
		enginetest.WantFault(t, d.Audiences.Delete(t.Context(), d.Actor, "young"), "the audience “LOCAL”")
		d.want("local", "ann bob eve")

		testenv.Require(t, d.Audiences.Delete(t.Context(), d.Actor, "local"))
		_, err := d.Audiences.Count(t.Context(), 1, "local")
		_, elsewhere := d.Audiences.Count(t.Context(), 2, "older")
		enginetest.Equal(t, []fault.Code{fault.CodeOf(err), fault.CodeOf(elsewhere)}, []fault.Code{fault.NotFound, fault.NotFound})
	})
}

func TestParametersChangeOneUseOfARule(t *testing.T) {
	each(t, func(t *testing.T, d desk) {
		// A hundredth of a degree of latitude is 1,112 m.
		visit := func(who string, lat float64, daysAgo int) people.Event {
			return people.Event{Participant: who, Name: "visit", At: d.Clock.Now().Add(time.Duration(-daysAgo)*24*time.Hour - time.Hour), Lat: &lat, Lon: new(20.0)}
		}
		d.record(visit("ann", 10.005, 0), visit("bob", 10.02, 0), visit("cat", 10, 5), visit("dan", 11, 0), visit("dan", 10, 40))
		const rule = "rule: {all: [{event: visit, within: 2d, near: [{lat: 10, lon: 20, meters: 1000}]}, {event: visit, within: 1d}]}"
		d.put("near", "parameters: [stores, radius, days], "+strings.Replace(rule, "1d", "30d", 1))
		for with, want := range map[string]string{
			"radius: 3000": "ann bob", "days: 7": "ann cat", "days: 1, stores: [{lat: 11, lon: 20}]": "dan",
			"stores: [{lat: 10.03, lon: 20, meters: 1200}, {lat: 11.001, lon: 20}], radius: 50": "bob",
		} {
			d.put("use", "rule: {audience: near, with: {"+with+"}}")
			d.want("use", want)
			d.want("near", "ann")
		}
		d.put("use", "rule: {audience: near, with: {days: 9}}")
		enginetest.WantFault(t, d.tryPut("near", rule), "“USE” sets the parameter “Days”")
		enginetest.WantFault(t, d.tryPut("other", "rule: {audience: use, with: {days: 1}}"), "does not take", "days")
		enginetest.WantFault(t, d.tryPut("other", "rule: {audience: near, with: {stores: [{lat: 91, lon: 0}]}}"), "stores[0].lat")
		enginetest.WantFault(t, d.tryPut("other", "parameters: [radius], rule: {event: visit}"), "no condition on stores")
	})
}

func TestAListIsReadAsPeopleSaveItOrLeftAlone(t *testing.T) {
	each(t, func(t *testing.T, d desk) {
		for _, file := range []string{
			"participant\nann\n007\n=1+1\n", "007\r\nann\r\n\r\n=1+1\r\nann", "VIPs of 2026;;\n;;\nNo.;User_ID;id\n1; ann ;9\n2;007;8\n3;=1+1;7\n;Total;\n",
		} {
			_, err := d.upload("vip", file)
			testenv.Require(t, err)
			d.want("vip", "007 =1+1 ann")
		}
		for file, words := range map[string]string{
			"name,phone\nann,1\n": "column", "VIPs 2026\nann\n": "column", "id\n": "no ids", "id\nbob\n1.23457E+17\n": "3", "id\n" + strings.Repeat("x", 129): "128",
		} {
			_, err := d.upload("vip", file)
			enginetest.WantFault(t, err, words)
		}
		var exported strings.Builder
		write, err := d.Audiences.Export(t.Context(), d.Actor, "vip", nil)
		testenv.Require(t, err)
		testenv.Require(t, write(&exported))
		enginetest.Equal(t, exported.String(), "\uFEFFparticipant,age,city\n007,,\n'=1+1,,\nann,25,Oslo\n")
		again, err := d.upload("again", exported.String()+"ann\n")
		testenv.Require(t, err)
		d.want("again", "007 =1+1 ann")
		enginetest.Equal(t, fmt.Sprint(again.Build.Listed, again.Build.Repeated), "3 1")

		d.put("all", "rule: {}")
		_, err = d.upload("all", "id\nann\n")
		enginetest.WantFault(t, err, "another kind")
		testenv.Require(t, d.Audiences.Delete(t.Context(), d.Actor, "vip"))
		testenv.Require(t, d.Audiences.Delete(t.Context(), d.Actor, "again"))
		d.want("all", "ann bob cat dan eve")
		isIn, err := d.Audiences.Has(t.Context(), 1, "all", identity.Participant{ID: "ann", Guest: true})
		enginetest.Equal(t, fmt.Sprint(isIn, err), "false <nil>")
	})
}
