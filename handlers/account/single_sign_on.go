package account

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"log/slog"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/coreos/go-oidc/v3/oidc"
	"golang.org/x/oauth2"

	screens "waggle/components/account"
	"waggle/handlers/route"
	"waggle/internal/fault"
	"waggle/internal/secret"
	"waggle/models/identity"
)

const (
	returnPath    = screens.ProviderPath + "/return"
	attemptCookie = "waggle_sso"
	attemptLasts  = 10 * time.Minute
	providerWait  = 10 * time.Second
)

// Provider is the installation's OpenID Connect provider. Without an Issuer there is none.
type Provider struct {
	Issuer, ClientID, ClientSecret string
	// TrustEmail is for a provider that never sends email_verified, and in which nobody chooses their own address.
	TrustEmail bool
	Secret     *secret.Secret
	Log        *slog.Logger

	// found is set by the first sign-in that reaches the provider, so that a node starts while that is down.
	found atomic.Pointer[oidc.Provider]
}

// attempt ties the provider's answer to the browser that asked.
type attempt struct {
	State, Nonce, Verifier, Next string
	Until                        time.Time
}

func (p *Provider) client(c *route.Call) (context.Context, *oidc.Provider, *oauth2.Config, error) {
	if p.Issuer == "" {
		return nil, nil, nil, fault.Of(fault.NotFound)
	}
	ctx, found := oidc.ClientContext(c.UserContext(), &http.Client{Timeout: providerWait}), p.found.Load()
	if found == nil {
		var err error
		if found, err = oidc.NewProvider(ctx, p.Issuer); err != nil {
			return nil, nil, nil, p.failed(err)
		}
		p.found.Store(found)
	}
	return ctx, found, &oauth2.Config{
		ClientID: p.ClientID, ClientSecret: p.ClientSecret, Endpoint: found.Endpoint(), RedirectURL: c.Origin() + returnPath, Scopes: []string{oidc.ScopeOpenID, "email", "profile"},
	}, nil
}

func (p *Provider) failed(cause error) error {
	p.Log.Warn("a sign-in through the identity provider failed", "error", cause)
	return fault.New(fault.Forbidden, "sso.error.failed")
}

func (h handlers) leaveForProvider(c *route.Call) error {
	_, _, client, err := h.provider.client(c)
	if err != nil {
		return c.ShowAgain(err, screens.SignIn(nil, err, true))
	}
	own := attempt{rand.Text(), rand.Text(), oauth2.GenerateVerifier(), route.LocalPath(c.Query("next")), time.Now().Add(attemptLasts)}
	encoded, err := json.Marshal(own)
	if err != nil {
		return err
	}
	c.SetCookie(attemptCookie, h.provider.Secret.Seal(attemptCookie, string(encoded)), screens.ProviderPath, attemptLasts)
	return c.Done(client.AuthCodeURL(own.State, oidc.Nonce(own.Nonce), oauth2.S256ChallengeOption(own.Verifier)), "")
}

func (h handlers) returnFromProvider(c *route.Call) error {
	var token string
	who, next, err := h.provider.vouch(c)
	if err == nil {
		token, err = h.staff.SignInVouched(c.UserContext(), who)
	}
	if err != nil {
		return c.ShowAgain(err, screens.SignIn(nil, err, true))
	}
	return h.begin(c, token, next, "")
}

func (p *Provider) vouch(c *route.Call) (who identity.Vouched, next string, err error) {
	ctx, found, client, err := p.client(c)
	if err != nil {
		return who, "", err
	}
	var own attempt
	opened, err := p.Secret.Open(attemptCookie, c.Cookies(attemptCookie))
	c.SetCookie(attemptCookie, "", screens.ProviderPath, 0)
	if err != nil || json.Unmarshal([]byte(opened), &own) != nil || own.State != c.Query("state") || time.Now().After(own.Until) {
		return who, "", fault.New(fault.Forbidden, "sso.error.stale")
	} else if refusal := c.Query("error"); refusal != "" {
		return who, "", p.failed(errors.New(refusal + ": " + c.Query("error_description")))
	}
	tokens, err := client.Exchange(ctx, c.Query("code"), oauth2.VerifierOption(own.Verifier))
	if err != nil {
		return who, "", p.failed(err)
	}
	signed, _ := tokens.Extra("id_token").(string)
	id, err := found.Verifier(&oidc.Config{ClientID: p.ClientID}).Verify(ctx, signed)
	if err == nil && id.Nonce != own.Nonce {
		err = errors.New("the token is for another attempt")
	}
	if err == nil {
		who, err = p.describe(ctx, found, id, tokens)
	}
	if err != nil {
		return who, "", p.failed(err)
	}
	return who, own.Next, nil
}

// describe asks the UserInfo endpoint for what the ID token leaves out, as the standard lets it.
func (p *Provider) describe(ctx context.Context, found *oidc.Provider, id *oidc.IDToken, tokens *oauth2.Token) (identity.Vouched, error) {
	var claims struct {
		Email, Name string
		// Verified is true or "true", by provider.
		Verified any `json:"email_verified"`
	}
	err := id.Claims(&claims)
	if err == nil && (claims.Email == "" || claims.Verified == nil && !p.TrustEmail) && found.UserInfoEndpoint() != "" {
		var more *oidc.UserInfo
		if more, err = found.UserInfo(ctx, oauth2.StaticTokenSource(tokens)); err == nil && more.Subject == id.Subject {
			err = more.Claims(&claims)
		}
	}
	who := identity.Vouched{Issuer: id.Issuer, Subject: id.Subject, Name: claims.Name}
	if claims.Verified == true || claims.Verified == "true" || claims.Verified == nil && p.TrustEmail {
		who.Email = claims.Email
	}
	return who, err
}
