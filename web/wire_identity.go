package web

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"strings"
	"time"

	"waggle/handlers/account"
	"waggle/handlers/route"
	"waggle/handlers/visitor"
	"waggle/handlers/workspace"
	"waggle/internal/db"
	"waggle/internal/doc"
	"waggle/internal/field"
	"waggle/internal/secret"
	"waggle/models/identity"
)

type identityParts struct {
	secret      *secret.Secret
	workspaces  *identity.Workspaces
	staff       *identity.Staff
	apiKeys     *identity.APIKeys
	signingKeys *identity.SigningKeys
	visitors    *visitor.Visitors
}

func (n *node) wireIdentity(ctx context.Context) (err error) {
	if n.workspaces, err = identity.OpenWorkspaces(ctx, n.store); err != nil {
		return err
	}
	n.staff = identity.NewStaff(n.store, n.hot.Limiter, n.ground.Now)
	n.apiKeys = identity.NewAPIKeys(n.store, n.workspaces, n.settings.APIKey, n.ground.Now)
	n.signingKeys = identity.NewSigningKeys(n.store, n.secret, n.ground.Now)
	n.visitors = visitor.New(n.workspaces, n.signingKeys, n.Profiles, n.Guests, n.hot.Limiter, n.secret)
	n.Jobs.Every("identity.sweep", time.Hour, n.staff.Sweep)

	n.router.Auth = route.Auth{Session: n.staff.Session, Key: n.apiKeys.Actor}
	sso := n.settings.SSO
	account.Mount(n.router, n.staff, n.workspaces, &account.Provider{
		Issuer: sso.Issuer, ClientID: sso.ClientID, ClientSecret: sso.ClientSecret, TrustEmail: sso.TrustEmail, Secret: n.secret, Log: n.log,
	})
	n.visitors.Mount(n.router)
	(&workspace.Handlers{
		Store: n.store, Secret: n.secret, Workspaces: n.workspaces, Staff: n.staff,
		APIKeys: n.apiKeys, SigningKeys: n.signingKeys, Profiles: n.Profiles, Codes: n.openOneTimeCodes(), Glossary: &n.glossary,
	}).Mount(n.router)
	return nil
}

// offerFirstAdmin prints a one-time link while the workspace main has no admin.
func (n *node) offerFirstAdmin(ctx context.Context, origin string, out io.Writer) error {
	main, err := n.workspaces.Cached(ctx, identity.MainWorkspace)
	if err != nil {
		return err
	}
	token, err := n.staff.OfferFirstAdmin(ctx, main)
	if err == nil && token != "" {
		fmt.Fprintf(out, "\nCreate the first admin (this link works once, for a day):\n  %s\n", origin+account.JoinPath+token)
	}
	return err
}

// openDemoWorkspace makes the demo workspace if it is missing, and prints a sign-in link for each role.
func (n *node) openDemoWorkspace(ctx context.Context, origin string, out io.Writer) (identity.Workspace, error) {
	demo, tokens, err := n.staff.OpenDemo(ctx)
	if err != nil {
		return demo, err
	}
	if err := n.addDemoProfiles(ctx, demo); err != nil {
		return demo, err
	}
	fmt.Fprintln(out, "\nSign in to the demo as:")
	for _, role := range identity.AllRoles() {
		fmt.Fprintf(out, "  %-10s %s\n", role, origin+account.DemoPath+tokens[role])
	}
	return demo, nil
}

// addDemoProfiles fills an empty list of participants. The stand-in login signs in as them by nickname.
func (n *node) addDemoProfiles(ctx context.Context, demo identity.Workspace) error {
	known, err := n.Profiles.List(ctx, identity.System(demo), "", 0, 1)
	if err != nil || len(known) > 0 {
		return err
	}
	groups := []string{"gold", "newsletter", "app"}
	for i, nickname := range []string{"Honeybee", "小蜜蜂", "Window seat", "周末出发", "Night train", "Carry-on only"} {
		profile := identity.ProfileFields{
			Nickname: nickname, Email: fmt.Sprintf("sample%d@example.com", i+1), Groups: groups[i%len(groups):],
			RegisteredAt: field.LocalTime(time.Now().AddDate(0, -5*i, -i).Format(time.DateTime)),
		}
		if err := n.Profiles.Put(ctx, demo.ID, visitor.StandInParticipant(nickname), doc.From(profile)); err != nil {
			return err
		}
	}
	return nil
}

type identityCommands struct {
	ResetPassword resetPasswordCommand `cmd:"" help:"Print a one-time link that sets an account's password."`
	ShowSecret    showSecretCommand    `cmd:"" help:"Print the secret that the first start made, to move it into WAGGLE_SECRET."`
}

type resetPasswordCommand struct {
	Email string `arg:"" help:"The account's e-mail address."`
}

func (command resetPasswordCommand) Run(ctx context.Context, settings settings, term terminal) error {
	origin := "http://" + settings.Addr
	if host, port, _ := net.SplitHostPort(settings.Addr); host == "" || net.ParseIP(host).IsUnspecified() {
		origin = "http://127.0.0.1:" + port
	}
	if public := settings.publicURL(); public != nil {
		origin = public.String()
	}
	return withExistingStore(ctx, settings, func(store *db.DB) error {
		token, err := identity.NewStaff(store, nil, time.Now).OfferReset(ctx, strings.ToLower(strings.TrimSpace(command.Email)))
		if err == nil {
			fmt.Fprintf(term.out, "Set a new password (this link works once, for an hour):\n  %s\n", origin+account.ResetPath+token)
		}
		return err
	})
}

type showSecretCommand struct{}

func (showSecretCommand) Run(ctx context.Context, settings settings, term terminal) error {
	return withExistingStore(ctx, settings, func(store *db.DB) error {
		made, err := secret.Made(ctx, store)
		if err == nil {
			fmt.Fprintln(term.out, made)
		}
		return err
	})
}

func withExistingStore(ctx context.Context, settings settings, use func(*db.DB) error) error {
	config := settings.store()
	config.Existing = true
	store, err := db.Open(ctx, config)
	if err != nil {
		return err
	}
	return errors.Join(use(store), store.Close())
}
