package merge_test

import (
	"testing"

	"waggle/internal/fault"
	"waggle/internal/testenv"
	"waggle/models/engine/enginetest"
	"waggle/models/identity"
	"waggle/models/task"
)

func TestMain(m *testing.M) { testenv.Main(m) }

const head = enginetest.TenDays + "guests: true\n"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func guest(id string) identity.Participant   { return identity.Participant{ID: id, Guest: true} }
func account(id string) identity.Participant { return identity.Participant{ID: id} }

func request(e *enginetest.Engine, who identity.Participant, key, fields string) task.Request {
	made := e.Of(key, "", fields)
	made.Participant = who
	return made
}

// plays wants each of the tasks to succeed.
func plays(e *enginetest.Engine, who identity.Participant, keys ...string) {
	e.T.Helper()
	for _, key := range keys {
		e.Want(request(e, who, key, ""), "")
	}
}

func refused(e *enginetest.Engine, who identity.Participant, key string, code fault.Code) {
	e.T.Helper()
	e.Want(request(e, who, key, ""), code)
}

func signIn(e *enginetest.Engine, guestID, accountID string) {
	e.T.Helper()
	testenv.Require(e.T, e.Guests.Merge(e.T.Context(), 1, guest(guestID), account(accountID)))
}

func awards(e *enginetest.Engine, who identity.Participant) int {
	return len(must(e.Pools.Held(e.T.Context(), e.Campaign, who)))
}

func link(e *enginetest.Engine, who identity.Participant) string {
	return "friend: " + must(e.Referrals.Code(e.T.Context(), 1, who))
}
