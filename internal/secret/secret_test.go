package secret_test

import (
	"bytes"
	"strings"
	"sync"
	"testing"

	"waggle/internal/db"
	"waggle/internal/secret"
	"waggle/internal/testenv"
)

const configured = "a secret of thirty-two characters or more"

func TestMain(m *testing.M) { testenv.Main(m) }

func wantRefusal(t *testing.T, store *db.DB, text, words string) {
	t.Helper()
	if _, err := secret.Load(t.Context(), store, text); err == nil || !strings.Contains(err.Error(), words) || strings.Contains(err.Error(), "\n") {
		t.Errorf("loading with %q gave %v, want one line with %q", text, err, words)
	}
}

func TestNodesAgreeOnAMadeSecretUntilItIsTakenOut(t *testing.T) {
	testenv.EachDB(t, func(t *testing.T, store *db.DB) {
		keys := make([][]byte, 8)
		var nodes sync.WaitGroup
		for i := range keys {
			nodes.Go(func() {
				if loaded, err := secret.Load(t.Context(), store, ""); err != nil {
					t.Error(err)
				} else {
					keys[i] = loaded.Derive("test")
				}
			})
		}
		nodes.Wait()
		wantRefusal(t, store, configured, "show-secret")

		made, err := secret.Made(t.Context(), store)
		testenv.Require(t, err)
		taken, err := secret.Load(t.Context(), store, made)
		testenv.Require(t, err)
		for i, key := range keys {
			if !bytes.Equal(key, taken.Derive("test")) {
				t.Errorf("node %d has a secret of its own", i)
			}
		}
		if kept, err := secret.Made(t.Context(), store); err == nil {
			t.Errorf("the store still holds %q", kept)
		}
		wantRefusal(t, store, "", "none is set")
	})
}

func TestAStoreKeepsToItsConfiguredSecret(t *testing.T) {
	testenv.EachDB(t, func(t *testing.T, store *db.DB) {
		for range 2 {
			_, err := secret.Load(t.Context(), store, configured)
			testenv.Require(t, err)
		}
		wantRefusal(t, store, configured+"!", "not the secret that this store was made with")
		wantRefusal(t, store, "", "none is set")
	})
}

func TestASealOpensOnlyWithItsSecretAndLabel(t *testing.T) {
	root := secret.New(configured)
	sealed := root.Seal("row 1", "密码")
	if plain, err := secret.New(configured).Open("row 1", sealed); plain != "密码" || err != nil {
		t.Errorf("opened as %q, %v", plain, err)
	}
	if sealed == root.Seal("row 1", "密码") || bytes.Equal(root.Derive("a"), root.Derive("b")) {
		t.Error("two seals or two purposes look alike")
	}
	if _, err := secret.New(configured+"!").Open("row 1", sealed); err == nil {
		t.Error("another secret opened it")
	}
	for _, each := range [][2]string{{"row 2", sealed}, {"row 1", sealed[4:]}, {"row 1", ""}, {"row 1", "%%"}} {
		if _, err := root.Open(each[0], each[1]); err == nil {
			t.Errorf("%q opened", each)
		}
	}
}
