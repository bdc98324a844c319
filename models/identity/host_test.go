package identity_test

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/golang-jwt/jwt/v5"
	"gorm.io/gorm"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/secret"
	"waggle/internal/testenv"
	"waggle/models/identity"
)

func TestAPIKeys(t *testing.T) {
	eachStore(t, func(f fixture) {
		ctx, other := f.Context(), f.otherWorkspace()
		here, there := identity.NewAPIKeys(f.store, f.workspaces, "", f.clock.Now), identity.NewAPIKeys(f.store, f.workspaces, "setup", f.clock.Now)
		scopes := []identity.Permission{identity.ViewAwards, identity.ManageWorkspace}
		key, token, err := here.Create(ctx, other, identity.KeySettings{Name: "Shop", Scopes: scopes})
		f.want("", err)
		f.wantNotStored(token)
		actor := must(there.Actor(ctx, token))
		if actor.Workspace.Slug != "other" || !slices.Equal(actor.Permissions, scopes) || must(here.List(ctx, other.Workspace.ID))[0].UsedAt == nil {
			f.Errorf("the key acts as %+v, or its use was not noted", actor)
		}
		if setup := must(there.Actor(ctx, "setup")); setup.Workspace.ID != f.main.ID || !slices.Equal(setup.Permissions, identity.Permissions()) {
			f.Errorf("the setup key acts as %+v", setup)
		}
		for _, wrong := range []string{"", "setup", token + "x"} {
			f.want(fault.NotSignedIn, errOf(here.Actor(ctx, wrong)))
		}
		_, _, err = here.Create(ctx, actor, identity.KeySettings{Name: "More", Scopes: []identity.Permission{identity.EditCampaigns}})
		f.want(fault.Invalid, err)

		var queries atomic.Int64
		f.want("", f.store.Read(ctx).Callback().Query().After("gorm:query").Register("count", func(*gorm.DB) { queries.Add(1) }))
		if ok := race(1000, func(int) error { return errOf(here.Actor(ctx, token)) }); ok != 1000 || queries.Load() == 0 || queries.Load() > 20 {
			f.Errorf("%d of 1000 calls got in, with %d queries", ok, queries.Load())
		}

		link := f.invite(actor, "friend@example.com", identity.Admin)
		f.want(fault.NotFound, here.Revoke(ctx, identity.System(f.main), key.ID))
		f.want("", here.Revoke(ctx, other, key.ID))
		f.want(fault.NotSignedIn, errOf(here.Actor(ctx, token)))
		f.want(fault.NotFound, errOf(f.staff.Offer(ctx, link)))
		testenv.Eventually(f, "the other node refuses the key", func() bool { return fault.Is(errOf(there.Actor(ctx, token)), fault.NotSignedIn) })
	})
}

func TestTokens(t *testing.T) {
	eachStore(t, func(f fixture) {
		ctx, other := f.Context(), f.otherWorkspace()
		keys := identity.NewSigningKeys(f.store, secret.New("root"), f.clock.Now)
		key, text, err := keys.Create(ctx, identity.System(f.main))
		f.want("", err)
		f.wantNotStored(text)
		sign := func(method jwt.SigningMethod, kid string, with any, claims jwt.MapClaims) string {
			all := jwt.MapClaims{"sub": "u-1", "exp": f.clock.Now().Add(time.Minute).Unix()}
			maps.Copy(all, claims)
			maps.DeleteFunc(all, func(_ string, value any) bool { return value == nil })
			token := jwt.NewWithClaims(method, all)
			token.Header["kid"] = kid
			return must(token.SignedString(with))
		}
		good := func(claims jwt.MapClaims) string { return sign(jwt.SigningMethodHS256, key.Kid, []byte(text), claims) }

		for sub, want := range map[any]string{"Ab ": "Ab ", json.Number("12345678901234567891"): "12345678901234567891"} {
			if got := must(keys.Verify(ctx, f.main.ID, good(jwt.MapClaims{"sub": sub}))); got.Participant != (identity.Participant{ID: want}) {
				f.Errorf("%v came in as %+v", sub, got.Participant)
			}
		}
		for field, tokens := range map[string][]string{
			"token": {"", "a.b.c", sign(jwt.SigningMethodHS256, key.Kid, []byte("guess"), nil)},
			"alg":   {sign(jwt.SigningMethodNone, key.Kid, jwt.UnsafeAllowNoneSignatureType, nil), sign(jwt.SigningMethodHS512, key.Kid, []byte(text), nil)},
			"kid":   {sign(jwt.SigningMethodHS256, "", []byte(text), nil)},
			"sub":   {good(jwt.MapClaims{"sub": nil}), good(jwt.MapClaims{"sub": true}), good(jwt.MapClaims{"sub": strings.Repeat("x", 129)})},
			"nbf":   {good(jwt.MapClaims{"nbf": f.clock.Now().Add(time.Hour).Unix()})},
			"exp": {
				good(jwt.MapClaims{"exp": nil}), good(jwt.MapClaims{"exp": 0}), good(jwt.MapClaims{"exp": "soon"}), good(jwt.MapClaims{"exp": 1e30}),
				good(jwt.MapClaims{"exp": f.clock.Now().UnixMilli()}), good(jwt.MapClaims{"exp": f.clock.Now().Add(-2 * time.Minute).Unix()}),
			},
		} {
			for i, token := range tokens {
				if err := errOf(keys.Verify(ctx, f.main.ID, token)); !fault.Is(err, fault.Invalid) || fault.All(err)[0].Field != field {
					f.Errorf("bad %s number %d gave %v", field, i, err)
				}
			}
		}
		f.want(fault.Invalid, errOf(keys.Verify(ctx, other.Workspace.ID, good(nil))))
		f.want(fault.NotFound, keys.Retire(ctx, other, key.Kid))
		f.want("", keys.Retire(ctx, identity.System(f.main), key.Kid))
		f.want(fault.Invalid, errOf(keys.Verify(ctx, f.main.ID, good(nil))))
	})
}

func TestProfiles(t *testing.T) {
	eachStore(t, func(f fixture) {
		ctx, profiles := f.Context(), identity.NewProfiles(f.store)
		tree := func(source string) *doc.Node { return must(doc.ParseJSON([]byte(source))) }
		who, twin, guest := identity.Participant{ID: "Ab"}, identity.Participant{ID: "ab"}, identity.Participant{ID: "Ab", Guest: true}
		f.want("", profiles.Put(ctx, f.main.ID, who, tree(
			`{"nickname":"蜜蜂🐝","email":"bee@example.com","phone":"13800001234","groups":["R&D"],"registeredAt":"2024-05-01T08:00:00+08:00"}`)))
		f.want("", profiles.Put(ctx, f.main.ID, twin, tree(`{}`)))
		f.want("", profiles.Put(ctx, f.main.ID+1, twin, tree(`{"nickname":"Elsewhere"}`)))
		f.want(fault.Invalid, profiles.Put(ctx, f.main.ID, who, tree(`{"email":"nonsense"}`)))
		f.want("", profiles.Merge(ctx, f.main.ID, who, tree(`{"sub":"Ab","deviceId":"d-1"}`)))

		got := must(profiles.Get(ctx, f.main.ID, who))
		if got.DeviceID != "d-1" || !slices.Equal(got.Groups, []string{"R&D"}) || !got.RegisteredAt.Equal(time.Date(2024, 5, 1, 0, 0, 0, 0, time.UTC)) {
			f.Errorf("merged into %+v", got)
		}
		if names := must(profiles.Nicknames(ctx, f.main.ID, []identity.Participant{who, twin, guest, {}})); !maps.Equal(names, map[identity.Participant]string{who: "蜜蜂🐝"}) {
			f.Errorf("nicknames are %v", names)
		}

		viewer := identity.Session{}.As(identity.Membership{Workspace: f.main, Role: identity.Viewer})
		if found := must(profiles.List(ctx, viewer, "蜜", 0, 10)); len(found) != 1 || found[0].Email != "b•••@example.com" || found[0].Phone != "•••234" {
			f.Errorf("a viewer finds %+v", found)
		}
		if len(must(profiles.List(ctx, viewer, "1380", 0, 10))) != 0 || len(must(profiles.List(ctx, identity.System(f.main), "1380", 0, 10))) != 1 {
			f.Error("contacts are searched by the wrong people")
		}
		if len(must(profiles.List(ctx, viewer, "R&D", 0, 10))) != 1 {
			f.Error("a group is not found by its name")
		}

		f.want("", profiles.Put(ctx, f.main.ID, who, tree(`{"nickname":"Bee"}`)))
		if got := must(profiles.Get(ctx, f.main.ID, who)); got.Nickname != "Bee" || got.Email != "" || got.RegisteredAt != nil || len(got.Groups) > 0 {
			f.Errorf("replaced by %+v", got)
		}
		f.want("", profiles.Delete(ctx, f.main.ID, twin))
		f.want(fault.NotFound, errOf(profiles.Get(ctx, f.main.ID, twin)))
		f.want("", errOf(profiles.Get(ctx, f.main.ID+1, twin)))
	})
}
