package catalog_test

import (
	"fmt"
	"net/http"
	"testing"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/testenv"
	"waggle/models/catalog"
	"waggle/models/engine/enginetest"
)

func TestSearchHasTheSameAnswersWithOpenSearch(t *testing.T) {
	client := testenv.Search(t)
	testenv.EachDB(t, func(t *testing.T, store *db.DB) {
		ctx, s := t.Context(), open(enginetest.New(t, store))
		s.enters(s.merchant, "{shop: hill, entries: [{product: pot, price: 100}]}", "map[]")
		var alias string
		indexed := catalog.New(catalog.Ground{Store: store, Events: enginetest.New(t, store).Events, Search: client})
		catchUp := func() {
			testenv.Require(t, indexed.Index(ctx))
			testenv.Require(t, store.Read(ctx).Table("product_indexes").Pluck("alias", &alias).Error)
			testenv.Require(t, client.Refresh(ctx, alias))
		}
		found := func(desk catalog.Desk, words string) string {
			products, err := desk.Products(ctx, "", catalog.Page{Search: words, Limit: 10})
			testenv.Require(t, err)
			entries, err := desk.Entries(ctx, s.Campaign, catalog.Filter{Search: words}, 0, 10)
			testenv.Require(t, err)
			ids := []string{}
			for _, each := range products {
				ids = append(ids, each.Code)
			}
			return fmt.Sprint(ids, len(entries))
		}
		desk := indexed.Desk(s.Actor)
		agrees := func() {
			t.Helper()
			for _, words := range []string{"茶 POT", "砂", "olon", "gift kettle", "100%", "*", "nothing"} {
				enginetest.Equal(t, found(desk, words), found(s.staff, words))
			}
		}
		catchUp()
		enginetest.Equal(t, found(desk, "茶 POT"), "[mug pot] 1")
		agrees()
		s.load(s.staff, "id,title\npot,Kettle\n")
		enginetest.Equal(t, found(desk, "gift kettle"), "[pot] 1")
		catchUp()
		agrees()

		// Only a search that goes through the index can miss words that were changed behind its back.
		testenv.Require(t, store.Write(ctx, func(tx *gorm.DB) error {
			return tx.Exec("UPDATE products SET words = 'unseen' WHERE code = 'tv'").Error
		}))
		enginetest.Equal(t, found(desk, "unseen"), "[] 0")
		wrong := func() int64 {
			wrong, compared, err := indexed.CheckIndex(ctx, s.Actor.Workspace.ID)
			enginetest.Equal(t, fmt.Sprint(compared > 1, err), "true <nil>")
			return wrong
		}
		enginetest.Equal(t, wrong(), 1)
		testenv.Require(t, indexed.RebuildIndex(ctx, s.Actor.Workspace.ID))
		catchUp()
		enginetest.Equal(t, wrong(), 0)
		testenv.Require(t, client.Do(ctx, http.MethodDelete, "/"+alias+"-1", nil, nil))
		enginetest.Equal(t, found(desk, "unseen"), "[tv] 0")
		catchUp()
		enginetest.Equal(t, found(desk, "unseen"), "[tv] 0")
		agrees()
	})
}
