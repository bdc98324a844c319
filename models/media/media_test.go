package media_test

import (
	"bytes"
	"context"
	"image"
	"math/rand/v2"
	"strings"
	"testing"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/fault"
	"waggle/internal/i18n"
	"waggle/internal/testenv"
	"waggle/models/engine/enginetest"
	"waggle/models/identity"
	"waggle/models/media"
	"waggle/models/trail"
)

func TestMain(m *testing.M) { testenv.Main(m) }

func actorIn(workspace int64) identity.Actor {
	return identity.System(identity.Workspace{ID: workspace})
}

func add(t *testing.T, library *media.Library, fileName string, content []byte) *media.Picture {
	t.Helper()
	picture, err := library.Add(t.Context(), actorIn(1), fileName, bytes.NewReader(content))
	testenv.Require(t, err)
	return picture
}

func open(t *testing.T, library *media.Library, url string) media.File {
	t.Helper()
	file, err := library.Open(t.Context(), strings.TrimPrefix(url, media.PathPrefix))
	testenv.Require(t, err)
	return file
}

func TestAPictureIsStoredOnceAndEveryNodeHasIt(t *testing.T) {
	noise := image.NewNRGBA(image.Rect(0, 0, 150, 30_000))
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise.Pix)
	content := asPNG(t, noise)
	if len(content) <= 16<<20 {
		t.Fatalf("%d bytes would fit in one of MariaDB's packets", len(content))
	}
	testenv.EachDB(t, func(t *testing.T, store *db.DB) {
		library := media.New(store)
		picture := add(t, library, "noise.png", content)
		if !bytes.Equal(open(t, media.New(store), picture.URL()), content) {
			t.Error("another node serves something else")
		}
		small := asPNG(t, quarters(8, 4))
		first, again := add(t, library, "first.png", small), add(t, library, "again.png", small)
		elsewhere, err := library.Add(t.Context(), actorIn(2), "", bytes.NewReader(small))
		if err != nil || again.ID != first.ID || elsewhere.Name == first.Name {
			t.Errorf("%s was %s the second time, and %s in another workspace: %v", first.Name, again.Name, elsewhere.Name, err)
		}
		logged, err := trail.List(store.Read(t.Context()), 1, trail.Filter{Action: "media.uploaded", Limit: 100})
		if err != nil || len(logged) != 2 {
			t.Errorf("the audit log has %d uploads: %v", len(logged), err)
		}
	})
}

func TestPicturesAreSearchedPagedAndDeletedOnceUnused(t *testing.T) {
	testenv.EachDB(t, func(t *testing.T, store *db.DB) {
		var settings string
		library := media.New(store, func(_ context.Context, _ int64, text string) (uses []media.Use, _ error) {
			if strings.Contains(settings, text) {
				uses = []media.Use{{Label: i18n.M("media.use.template", "name", "Spring")}}
			}
			return uses, nil
		})
		var last *media.Picture
		for i, name := range []string{"Banner 100%.png", "海报.png", "banner\ntwo.png"} {
			last = add(t, library, name, asPNG(t, quarters(400+i, 4)))
		}
		list := func(filter media.Filter) (names []string, next int64) {
			found, next, err := library.List(t.Context(), 1, filter)
			testenv.Require(t, err)
			for _, each := range found {
				names = append(names, each.FileName)
			}
			return names, next
		}
		first, next := list(media.Filter{Search: "BANNER", Limit: 1})
		second, end := list(media.Filter{Search: "BANNER", Limit: 1, Before: next})
		chinese, _ := list(media.Filter{Search: "海", Limit: 9})
		enginetest.Equal(t, [][]string{first, second, chinese}, [][]string{{"banner two.png"}, {"Banner 100%.png"}, {"海报.png"}})
		enginetest.Equal(t, end, 0)

		settings = media.ParseAddress(last.URL()).AtLeast(160)
		open(t, library, settings)
		enginetest.WantFault(t, library.Delete(t.Context(), actorIn(1), last.Name), "Template “Spring”")
		variant := strings.TrimPrefix(settings, media.PathPrefix)
		settings = ""
		if err := library.Delete(t.Context(), actorIn(2), last.Name); !fault.Is(err, fault.NotFound) {
			t.Errorf("another workspace's delete gave %v", err)
		}
		testenv.Require(t, library.Delete(t.Context(), actorIn(1), last.Name))
		for _, name := range []string{last.Name, variant} {
			if _, err := library.Open(t.Context(), name); !fault.Is(err, fault.NotFound) {
				t.Errorf("the deleted %s gave %v", name, err)
			}
		}
		var left int64
		testenv.Require(t, store.Read(t.Context()).Table("picture_pieces").Where("picture_id = ?", last.ID).Count(&left).Error)
		enginetest.Equal(t, left, 0)
	})
}

func TestAPictureStoredAsItCameOpensUprightAndClean(t *testing.T) {
	testenv.EachDB(t, func(t *testing.T, store *db.DB) {
		old := media.Picture{WorkspaceID: 1, Name: strings.Repeat("a", 32) + ".jpeg", Width: 64, Height: 32, Content: photo(t, quarters(64, 32), 6)}
		testenv.Require(t, store.Write(t.Context(), func(tx *gorm.DB) error { return tx.Create(&old).Error }))
		for range 2 { // before and after it has moved into pieces
			file := open(t, media.New(store), old.URL())
			enginetest.Equal(t, corners(t, file), "32x64 BRWG")
			enginetest.Equal(t, bytes.Contains(file, []byte(secret)), false)
		}
	})
}
