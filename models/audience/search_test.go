package audience_test

import (
	"fmt"
	"strings"
	"testing"

	"waggle/internal/job"
	"waggle/internal/testenv"
	"waggle/models/audience"
	"waggle/models/engine/enginetest"
	"waggle/models/identity"
	"waggle/models/lookalike"
	"waggle/models/people"
)

func (d desk) searched(key string) (found audience.Audience, status job.Status) {
	testenv.Eventually(d.T, "the search ends", func() bool {
		var err error
		if status, err = d.Jobs.Get(d.T.Context(), 1, d.get(key).Build.Job); err != nil {
			d.T.Fatal(err)
		}
		return status.State != job.Running
	})
	return d.get(key), status
}

func (d desk) get(key string) audience.Audience {
	found, err := d.Audiences.Get(d.T.Context(), 1, key)
	testenv.Require(d.T, err)
	return found
}

func (d desk) scores(file string) error {
	_, err := d.Audiences.ImportScores(d.T.Context(), d.Actor, "model", audience.File{Content: strings.NewReader(file)})
	return err
}

func TestLookalikesAreFoundByAJob(t *testing.T) {
	each(t, func(t *testing.T, d desk) {
		shop := d.Catalog.Desk(d.Actor)
		_, err := shop.PutShop(t.Context(), d.Parse("{id: tea, name: Tea}"), true)
		testenv.Require(t, err)
		_, err = shop.ImportProducts(t.Context(), strings.NewReader("id,shop,title,price\npot,tea,Pot,9\n"), "")
		testenv.Require(t, err)
		for who, items := range map[string]string{"ann": "pot cup", "bob": "cup", "cat": "cup hat", "dan": "hat"} {
			for item := range strings.FieldsSeq(items) {
				d.record(people.Event{Participant: who, Name: "purchase", At: d.Clock.Now(), Item: item})
			}
		}
		testenv.Require(t, d.scores("id,score\nbob,9.0E+02\ncat,1e-05\n"))
		testenv.Require(t, d.scores("Participant;Probability\nbob;0,25\ncat;80%\ndan;\n"))
		enginetest.WantFault(t, d.scores("id,score\nbob,\n"), "score")
		enginetest.WantFault(t, d.scores("id;score\nbob;1,234\n"), "1,234")
		enginetest.WantFault(t, d.scores("id,score\nbob,1\nbob,2\n"), "3", "bob")
		enginetest.WantFault(t, d.scores("id,score\nbob,high\n"), "2", "high")
		testenv.Require(t, d.Audiences.PruneScores(t.Context()))

		d.put("seeds", `rule: {feature: age, op: "=", value: 45}`)
		d.put("brand", "lookalike: {shop: tea, size: 1}")
		d.put("ranked", "lookalike: {items: [pot], size: 1, operators: {hostScore: {scores: model, weight: 90}}}")
		d.put("cold", "lookalike: {audience: seeds, event: click}")
		d.put("empty", "lookalike: {items: [unsold]}")
		_, unbuilt := d.Audiences.Count(t.Context(), 1, "brand")
		enginetest.WantFault(t, unbuilt, "until a search")
		d.Work()
		for key, want := range map[string]string{"brand": "[bob] history", "ranked": "[cat] history", "cold": "[dan] features"} {
			found, _ := d.searched(key)
			enginetest.Equal(t, fmt.Sprint(d.members(key), " ", found.Build.Report.Method), want)
		}
		_, failed := d.searched("empty")
		enginetest.Equal(t, strings.Contains(failed.Detail, "nobody to start from"), true)
		enginetest.WantFault(t, d.Audiences.DeleteScores(t.Context(), d.Actor, "model"), "RANKED")
		enginetest.WantFault(t, d.Audiences.Delete(t.Context(), d.Actor, "seeds"), "COLD")
		enginetest.WantFault(t, d.tryPut("bad", "lookalike: {shop: nowhere, operators: {hostScore: {scores: none}}}"), "“nowhere”", "“none”")

		cat := identity.Participant{ID: "cat"}
		kept, err := d.Audiences.ExportPerson(t.Context(), 1, cat)
		enginetest.Equal(t, fmt.Sprint(kept, err), "[{model 0.8}] <nil>")
		testenv.Require(t, d.Audiences.ErasePerson(t.Context(), 1, cat))
		_, err = d.Audiences.Refresh(t.Context(), d.Actor, "ranked")
		testenv.Require(t, err)
		found, _ := d.searched("ranked")
		d.want("ranked", "bob")
		enginetest.Equal(t, *found.Build.Report, lookalike.Report{Method: "history", Seeds: 1, Recalled: 2, Stages: []lookalike.Stage{{Operator: "hostScore", Left: 2}}, Kept: 1})
	})
}
