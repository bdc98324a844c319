package supplier_test

import (
	"fmt"
	"testing"

	"waggle/internal/i18n"
	"waggle/internal/testenv"
	"waggle/models/engine/enginetest"
	"waggle/models/supplier"
)

func TestMain(m *testing.M) { testenv.Main(m) }

func directory(e *enginetest.Engine, suppliers *supplier.Suppliers) *supplier.Directory {
	found, err := suppliers.Directory(e.T.Context(), 1)
	testenv.Require(e.T, err)
	return found
}

func TestAPlaceReachesTheSuppliersOfItsRegions(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		suppliers := supplier.New(e.Store)
		testenv.Require(t, suppliers.Put(t.Context(), e.Actor, "a", e.Parse("{name: A, destinations: [Japan, 西安, Åre]}")))
		served := func(destination string) string {
			d := directory(e, suppliers)
			return fmt.Sprint(d.Suppliers[0].Serves(d.Atlas.Locate(destination)))
		}
		for destination, want := range map[string]string{
			"Kyoto": "{Japan false} true", " ｋｙōｔｏ ": "{Japan false} true", "京都": "{Japan false} true", "Paris, 日本": "{Japan true} true",
			"xian": "{西安 true} true", "are": "{Åre true} true", "Asia": "{ false} false", "Uji": "{ false} false", "--": "{ false} false",
			"日本京都": "{Japan true} true", "Kyoto Japan": "{Japan true} true", "Tokyo and Ōsaka": "{Japan false} true", "东京大阪": "{Japan false} true",
			"a week in Xi'an": "{西安 true} true", "Narathiwat": "{ false} false", "Japanese Garden": "{ false} false",
		} {
			enginetest.Equal(t, destination+served(destination), destination+want)
		}
		atlas := directory(e, suppliers).Atlas
		enginetest.Equal(t, []string{atlas.NameIn(i18n.Chinese, "japan"), atlas.NameIn(i18n.English, "京都"), atlas.NameIn(i18n.Chinese, "Åre")}, []string{"日本", "Kyoto", "Åre"})
		testenv.Require(t, suppliers.ChangePlace(t.Context(), e.Actor, "", &supplier.Place{Name: "Uji", Region: "Kyoto"}))
		testenv.Require(t, suppliers.ChangePlace(t.Context(), e.Actor, "Kyoto", nil))
		enginetest.Equal(t, []string{served("Uji"), served("Kyoto")}, []string{"{Japan false} true", "{ false} false"})
		enginetest.WantFault(t, suppliers.ChangePlace(t.Context(), e.Actor, "Japan", &supplier.Place{Name: "Japan", Region: "Uji"}), "within itself")
		enginetest.WantFault(t, suppliers.SavePlaces(t.Context(), e.Actor, []supplier.Place{{Name: "Rome"}, {Name: "Lazio", Spellings: []string{"ROME"}}}), "places[1].spellings")
		testenv.Require(t, suppliers.SavePlaces(t.Context(), e.Actor, nil))
		enginetest.Equal(t, served("Uji"), "{ false} false")
	})
}

func TestAFileChangesOnlyWhatItSaysAndEveryNodeSeesItAtOnce(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		here, there := supplier.New(e.Store), supplier.New(e.Store)
		put := func(slug, file string) error { return here.Put(t.Context(), e.Actor, slug, e.Parse(file)) }
		team := func(at int) string { return fmt.Sprint(directory(e, there).Suppliers[at].File().Customizers) }
		testenv.Require(t, put("a", "{name: A, customizers: [{id: x, name: X, email: X@a.test, tier: 2}, {id: X}]}"))
		enginetest.Equal(t, team(0), "[{x X 2 x@a.test  true false} {X X 1   true false}]")
		testenv.Require(t, here.SetDuty(t.Context(), e.Actor, directory(e, here).Suppliers[0].Team[0], false))
		testenv.Require(t, put("a", "{name: A, customizers: [{id: x, tier: 3}]}"))
		testenv.Require(t, put("a", "{name: Renamed}"))
		enginetest.Equal(t, team(0), "[{x X 3 x@a.test  false false}]")

		enginetest.WantFault(t, put("b", "{name: B, customizers: [{id: x}]}"), "customizers[0].id", "Another supplier")
		enginetest.WantFault(t, put("b", "{name: B, customizers: [{id: y}, {id: y}]}"), "customizers[1].id", "twice")
		enginetest.WantFault(t, put("b", "{name: B, customizers: [{id: y, email: x@a.test}]}"), "already belongs")
		enginetest.Equal(t, len(directory(e, there).Suppliers), 1)
		testenv.Require(t, put("b", "{name: B, customizers: [{id: X, name: Moved}]}"))
		enginetest.Equal(t, team(1), "[{X Moved 1   true false}]")
		enginetest.WantFault(t, here.SavePolicy(t.Context(), e.Actor, e.Parse("{tier2Delay: 500}")), "tier3Delay")
	})
}
