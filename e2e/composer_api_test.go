package e2e

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"waggle/models/engine/enginetest"
)

func TestATaskFromDraftToRollbackByAPI(t *testing.T) {
	t.Parallel()
	f := startFair(t)
	const path, source = "/campaigns/fair/tasks/daily", "# ours\ncommand: checkIn\nreward: [{points: 5, cost: 20, when: streak == 2}]\n"
	var broken struct {
		Seen  string
		Check struct{ Findings []struct{ Path string } }
	}
	f.api.Put(path+"/draft", map[string]string{"yaml": "reward: [draw: nowhere]"}).Want(http.StatusOK).JSON(&broken)
	enginetest.Equal(t, broken.Check.Findings[0].Path, "reward[0].draw")
	f.api.Post(path+"/versions", nil).Want(http.StatusUnprocessableEntity)
	f.api.Post(path+"/trials", nil).Want(http.StatusUnprocessableEntity)
	f.api.Put(path+"/draft", map[string]string{"yaml": source, "seen": broken.Seen}).Want(http.StatusOK)
	f.api.Put(path+"/draft", map[string]string{"yaml": "name: Late", "seen": broken.Seen}).Want(http.StatusConflict)
	f.api.Post(path+"/versions", map[string]string{"seen": broken.Seen}).Want(http.StatusConflict)

	var trial struct {
		Plays []struct {
			Code  string
			Steps []struct{ State string }
		}
	}
	f.api.Post(path+"/trials", map[string]int{"days": 2, "playsEach": 2}).Want(http.StatusOK).JSON(&trial)
	var states []string
	for _, play := range trial.Plays {
		states = append(states, play.Code+"/"+play.Steps[1].State)
	}
	enginetest.Equal(t, strings.Join(states, " "), "/skipped limit_reached/unreached /passed limit_reached/unreached")
	f.api.Post(path+"/trials", map[string]int{"days": 11, "playsEach": 10}).Want(http.StatusUnprocessableEntity)

	f.api.Post(path+"/versions", nil).Want(http.StatusOK)
	var check struct{ WorstCase struct{ PerPerson int } }
	f.api.Get("/campaigns/fair/check").Want(http.StatusOK).JSON(&check)
	enginetest.Equal(t, check.WorstCase.PerPerson, 14*20)
	f.api.Put(path+"/draft", map[string]string{"yaml": "name: Second"}).Want(http.StatusOK)
	f.api.Post(path+"/versions", nil).Want(http.StatusOK)
	f.api.Post(path+"/rollbacks", map[string]int{"version": 1}).Want(http.StatusOK)
	f.api.Post(path+"/rollbacks", map[string]int{"version": 9}).Want(http.StatusNotFound)
	if now := f.task("daily"); now.Version != 3 || now.Published != source || now.HasDraft {
		t.Errorf("after the rollback the task is %+v", now)
	}

	f.api.Post("/campaigns/fair/tasks", map[string]string{"recipe": "collect"}).Want(http.StatusCreated)
	f.api.Post("/campaigns/fair/tasks", map[string]string{"recipe": "soup"}).Want(http.StatusUnprocessableEntity)
	f.api.Post("/campaigns/fair/tasks", map[string]string{"recipe": "vote", "key": "collect"}).Want(http.StatusUnprocessableEntity)
	f.api.Do(http.MethodDelete, "/campaigns/fair/tasks/collect/draft", nil).Want(http.StatusNoContent)
	f.api.Get("/campaigns/fair/tasks/collect").Want(http.StatusNotFound)

	type kind struct{ Name, Stage string }
	var kinds struct{ Steps []kind }
	if f.api.Get("/steps").Want(http.StatusOK).JSON(&kinds); !slices.Contains(kinds.Steps, kind{"checkIn", "command"}) {
		t.Errorf("the steps are %v", kinds.Steps)
	}
}
