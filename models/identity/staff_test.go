package identity_test

import (
	"fmt"
	"testing"
	"time"

	"waggle/internal/fault"
	"waggle/models/identity"
)

func TestOnlyOneFirstAdminComesOfManyLinks(t *testing.T) {
	eachStore(t, func(f fixture) {
		links := []string{must(f.staff.OfferFirstAdmin(f.Context(), f.main)), must(f.staff.OfferFirstAdmin(f.Context(), f.main))}
		won := race(4, func(i int) error {
			return errOf(f.staff.Join(f.Context(), links[i%2], newcomer(fmt.Sprintf("a%d@example.com", i)), identity.Session{}, address))
		})
		if members := must(f.staff.Members(f.Context(), f.main.ID)); won != 1 || len(members) != 1 || members[0].Role != identity.Admin {
			f.Errorf("%d got in: %v", won, members)
		}
		if must(f.staff.OfferFirstAdmin(f.Context(), f.main)) != "" {
			f.Error("a link is still offered")
		}
	})
}

func TestInvitations(t *testing.T) {
	eachStore(t, func(f fixture) {
		ctx, other := f.Context(), f.otherWorkspace()
		replaced, link := f.invite(other, "new@example.com", identity.Admin), f.invite(other, "new@example.com", identity.Viewer)
		f.want(fault.NotFound, errOf(f.staff.Offer(ctx, replaced)))
		f.want(fault.NotFound, errOf(f.staff.Reset(ctx, link, identity.NewPassword{Password: password})))
		f.want(fault.NotFound, errOf(f.staff.EnterDemo(ctx, link)))
		f.want(fault.NotFound, f.staff.Withdraw(ctx, identity.System(f.main), must(f.staff.Invitations(ctx, other.Workspace.ID))[0].ID))
		f.wantNotStored(link, password)

		joined := must(f.staff.Session(ctx, must(f.staff.Join(ctx, link, newcomer("else@example.com"), identity.Session{}, address))))
		if place, _ := joined.In("other"); joined.Email != "new@example.com" || len(joined.Memberships) != 1 || place.Role != identity.Viewer {
			f.Errorf("joined as %+v", joined)
		}
		f.want(fault.NotFound, errOf(f.staff.Offer(ctx, link)))
		f.want(fault.Invalid, errOf(f.staff.Invite(ctx, other, identity.Invitee{Email: joined.Email})))

		// The inviter holds the link, and must not get the account with it.
		link = f.invite(identity.System(f.main), joined.Email, identity.Operator)
		guess := identity.Newcomer{NewPassword: identity.NewPassword{Password: "the inviter's choice"}}
		f.want(fault.Invalid, errOf(f.staff.Join(ctx, link, guess, identity.Session{UserID: other.ID}, address)))
		if both := must(f.staff.Session(ctx, must(f.staff.Join(ctx, link, identity.Newcomer{}, joined, address)))); len(both.Memberships) != 2 {
			f.Errorf("signed in, they joined as %+v", both)
		}

		link = f.invite(other, "late@example.com", identity.Viewer)
		f.clock.Advance(identity.InvitationLifetime + time.Second)
		f.want(fault.NotFound, errOf(f.staff.Offer(ctx, link)))
	})
}

func TestAWorkspaceKeepsAnAdmin(t *testing.T) {
	eachStore(t, func(f fixture) {
		ctx := f.Context()
		var admins []identity.Actor
		var links []string
		for i := range 3 {
			session, _ := f.join(fmt.Sprintf("a%d@example.com", i), identity.Admin)
			admins = append(admins, session.As(session.Memberships[0]))
			links = append(links, f.invite(admins[i], fmt.Sprintf("friend%d@example.com", i), identity.Admin))
		}
		won := race(3, func(i int) error {
			if i == 0 {
				return f.staff.Remove(ctx, admins[i], admins[i].ID)
			}
			return f.staff.SetRole(ctx, admins[i], admins[i].ID, identity.Viewer)
		})
		if won != 2 {
			f.Errorf("%d of 3 admins stepped down", won)
		}
		if working := race(3, func(i int) error { return errOf(f.staff.Offer(ctx, links[i])) }); working != 1 {
			f.Errorf("%d invitations still work, want only the remaining admin's", working)
		}
		f.want(fault.NotFound, f.staff.SetRole(ctx, f.otherWorkspace(), admins[1].ID, identity.Operator))
	})
}

func TestPasswordsAndSessions(t *testing.T) {
	eachStore(t, func(f fixture) {
		ctx := f.Context()
		session, first := f.join("a@example.com", identity.Viewer)
		signIn := func(password string) (string, error) {
			return f.staff.SignIn(ctx, identity.Credentials{Email: session.Email, Password: password}, address)
		}
		second, staleReset := must(signIn(password)), must(f.staff.OfferReset(ctx, session.Email))
		f.wantNotStored(first, second, staleReset, password)

		change := identity.PasswordChange{Current: "wrong", NewPassword: identity.NewPassword{Password: "the second password"}}
		f.want(fault.Invalid, errOf(f.staff.ChangePassword(ctx, session, change, address)))
		change.Current = password
		third := must(f.staff.ChangePassword(ctx, session, change, address))
		f.want(fault.NotSignedIn, errOf(f.staff.Session(ctx, second)))
		f.want(fault.NotFound, errOf(f.staff.ResetFor(ctx, staleReset)))
		f.want(fault.Invalid, errOf(signIn(password)))
		f.want("", errOf(f.staff.Session(ctx, third)))

		reset := must(f.staff.OfferReset(ctx, session.Email))
		if won := race(3, func(int) error {
			return errOf(f.staff.Reset(ctx, reset, identity.NewPassword{Password: "the third password"}))
		}); won != 1 {
			f.Errorf("the link worked %d times", won)
		}
		f.want(fault.NotSignedIn, errOf(f.staff.Session(ctx, third)))
		last := must(signIn("the third password"))

		f.want("", f.staff.Sweep(ctx))
		f.want("", errOf(f.staff.Session(ctx, last)))
		f.clock.Advance(identity.SessionLifetime + time.Second)
		f.want(fault.NotSignedIn, errOf(f.staff.Session(ctx, last)))
		f.want("", f.staff.Sweep(ctx))
		var left int64
		if f.want("", f.store.Read(ctx).Table("sessions").Count(&left).Error); left != 0 {
			f.Errorf("the sweep left %d sessions", left)
		}
	})
}

func TestDemoUsersStayInTheDemo(t *testing.T) {
	eachStore(t, func(f fixture) {
		ctx := f.Context()
		open := func() (map[identity.Role]string, error) {
			_, links, err := f.staff.OpenDemo(ctx)
			return links, err
		}
		if won := race(3, func(int) error { return errOf(open()) }); won != 3 {
			f.Fatalf("%d of 3 nodes opened the demo", won)
		}
		links := must(open())
		enter := func(role identity.Role) identity.Session {
			return must(f.staff.Session(ctx, must(f.staff.EnterDemo(ctx, links[role]))))
		}
		admin := enter(identity.Admin)
		if len(admin.Memberships) != 1 || !admin.Memberships[0].Workspace.Demo || admin.Name != "Demo admin" {
			f.Fatalf("the admin is %+v", admin)
		}
		f.want(fault.Forbidden, errOf(f.workspaces.Create(ctx, admin, "mine", identity.WorkspaceSettings{})))
		f.want(fault.Forbidden, errOf(f.staff.ChangePassword(ctx, admin, identity.PasswordChange{}, address)))
		f.want(fault.Invalid, errOf(f.staff.SignIn(ctx, identity.Credentials{Email: admin.Email}, address)))
		f.want(fault.NotFound, errOf(f.staff.OfferReset(ctx, admin.Email)))
		f.want(fault.Invalid, errOf(f.staff.Invite(ctx, identity.System(f.main), identity.Invitee{Email: admin.Email})))
		f.want(fault.Invalid, errOf(f.staff.Join(ctx, must(f.staff.OfferFirstAdmin(ctx, f.main)), newcomer(admin.Email), admin, address)))

		f.want("", f.staff.SetRole(ctx, admin.As(admin.Memberships[0]), enter(identity.Viewer).UserID, identity.Admin))
		must(open())
		if role := enter(identity.Viewer).Memberships[0].Role; role != identity.Viewer {
			f.Errorf("after a restart the demo's viewer is %s", role)
		}
	})
}

func TestWorkspaces(t *testing.T) {
	eachStore(t, func(f fixture) {
		ctx, other := f.Context(), f.otherWorkspace()
		admin, _ := f.join("a@example.com", identity.Admin)
		operator, _ := f.join("o@example.com", identity.Operator)
		f.want(fault.Forbidden, errOf(f.workspaces.Create(ctx, operator, "mine", identity.WorkspaceSettings{})))
		for _, taken := range []string{"main", "other", "demo"} {
			f.want(fault.Invalid, errOf(f.workspaces.Create(ctx, admin, taken, identity.WorkspaceSettings{})))
		}
		f.want(fault.NotFound, errOf(f.workspaces.Cached(ctx, "Other")))
		f.want(fault.Invalid, f.workspaces.SaveVisitorSettings(ctx, other, identity.VisitorSettings{LoginURL: "mailto:a@example.com"}))

		must(f.workspaces.Cached(ctx, "other"))
		settings := identity.WorkspaceSettings{Name: "蜂蜜 🐝", Currency: "CNY", Timezone: "Asia/Shanghai"}
		visitors := identity.VisitorSettings{LoginURL: "https://example.com/login", GuestLimit: 7}
		f.want("", f.workspaces.Save(ctx, other, settings))
		f.want("", f.workspaces.SaveVisitorSettings(ctx, other, visitors))
		if saved := must(f.workspaces.Cached(ctx, "other")); saved.Settings() != settings || saved.VisitorSettings() != visitors {
			f.Errorf("saved as %+v", saved)
		}
	})
}

func TestAPartnersInvitationNeverDemotesStaff(t *testing.T) {
	eachStore(t, func(f fixture) {
		ctx, other := f.Context(), f.otherWorkspace()
		f.invite(other, "both@example.com", identity.Admin)
		f.invite(other, "both@example.com", identity.Customizer)
		for range 2 {
			token := must(f.staff.SignInVouched(ctx, identity.Vouched{Issuer: "provider", Subject: "1", Email: "both@example.com"}))
			if place, _ := must(f.staff.Session(ctx, token)).In("other"); place.Role != identity.Admin {
				f.Errorf("they became %s", place.Role)
			}
		}
	})
}
