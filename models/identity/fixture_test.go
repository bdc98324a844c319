package identity_test

import (
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"waggle/internal/db"
	"waggle/internal/fault"
	"waggle/internal/testenv"
	"waggle/models/identity"
)

const (
	password = "a long enough password"
	address  = "192.0.2.1"
)

func TestMain(m *testing.M) { testenv.Main(m) }

type fixture struct {
	*testing.T
	store      *db.DB
	clock      *testenv.Clock
	workspaces *identity.Workspaces
	staff      *identity.Staff
	main       identity.Workspace
}

func eachStore(t *testing.T, test func(fixture)) {
	testenv.EachDB(t, func(t *testing.T, store *db.DB) {
		f := fixture{T: t, store: store, clock: testenv.NewClock(time.Now())}
		f.workspaces = must(identity.OpenWorkspaces(t.Context(), store))
		f.main = must(f.workspaces.Cached(t.Context(), identity.MainWorkspace))
		f.staff = identity.NewStaff(store, testenv.Hot(t, "").Limiter, f.clock.Now)
		test(f)
	})
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func errOf[T any](_ T, err error) error { return err }

func (f fixture) want(code fault.Code, err error) {
	f.Helper()
	if fault.CodeOf(err) != code {
		f.Fatalf("got %v, want the code %q", err, code)
	}
}

func newcomer(email string) identity.Newcomer {
	return identity.Newcomer{Name: email, Email: email, NewPassword: identity.NewPassword{Password: password}}
}

func (f fixture) invite(by identity.Actor, email string, role identity.Role) string {
	return must(f.staff.Invite(f.Context(), by, identity.Invitee{Email: email, RoleChoice: identity.RoleChoice{Role: role}}))
}

// join makes a member of main, and gives their session and its token.
func (f fixture) join(email string, role identity.Role) (identity.Session, string) {
	token := must(f.staff.Join(f.Context(), f.invite(identity.System(f.main), email, role), newcomer(email), identity.Session{}, address))
	return must(f.staff.Session(f.Context(), token)), token
}

func (f fixture) otherWorkspace() identity.Actor {
	owner, _ := f.join("owner@example.com", identity.Admin)
	made := must(f.workspaces.Create(f.Context(), owner, "other", identity.WorkspaceSettings{Name: "Other", Currency: "EUR", Timezone: "UTC"}))
	return owner.As(identity.Membership{Workspace: made, Role: identity.Admin})
}

// wantNotStored fails if any of the secrets stands in any table of this package, or in the audit log.
func (f fixture) wantNotStored(secrets ...string) {
	f.Helper()
	for _, table := range []string{"users", "sessions", "links", "api_keys", "signing_keys", "trail_entries"} {
		var rows []map[string]any
		f.want("", f.store.Read(f.Context()).Table(table).Find(&rows).Error)
		for _, text := range secrets {
			if strings.Contains(fmt.Sprintf("%s", rows), text) {
				f.Errorf("%s holds %q", table, text)
			}
		}
	}
}

// race runs n attempts at once, and counts those that succeed.
func race(n int, attempt func(i int) error) int64 {
	var racers sync.WaitGroup
	var won atomic.Int64
	for i := range n {
		racers.Go(func() {
			if attempt(i) == nil {
				won.Add(1)
			}
		})
	}
	racers.Wait()
	return won.Load()
}
