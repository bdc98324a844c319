package hosting_test

import (
	"context"
	"errors"
	"testing"

	"waggle/internal/db"
	"waggle/internal/fault"
	"waggle/internal/testenv"
	"waggle/models/engine/enginetest"
	"waggle/models/hosting"
	"waggle/models/identity"
)

func TestMain(m *testing.M) { testenv.Main(m) }

const (
	console = "https://console.example.com"
	record  = "_waggle.win.example.com."
)

func admin(id int64, slug string) identity.Actor {
	return identity.System(identity.Workspace{ID: id, Slug: slug})
}

// open gives sites that ask no DNS server, and read records from the map.
func open(t *testing.T, store *db.DB, dns map[string][]string) *hosting.Sites {
	sites, err := hosting.Open(t.Context(), store)
	testenv.Require(t, err)
	sites.LookUpTXT = func(_ context.Context, name string) ([]string, error) {
		if dns[name] == nil {
			return nil, errors.New("no such host")
		}
		return dns[name], nil
	}
	return sites
}

func TestADomainGoesOnlyToTheWorkspaceThatProvesIt(t *testing.T) {
	testenv.EachDB(t, func(t *testing.T, store *db.DB) {
		ctx, dns, name := t.Context(), map[string][]string{}, []byte("win.example.com")
		sites, otherNode, owner, squatter := open(t, store, dns), open(t, store, dns), admin(1, "main"), admin(2, "other")
		claim := func(who identity.Actor, domain string) hosting.Site {
			site, err := sites.Claim(ctx, who, console, hosting.DomainSettings{Domain: domain})
			testenv.Require(t, err)
			return site
		}
		verify := func(who identity.Actor) error {
			_, err := sites.Verify(ctx, who, console)
			return err
		}
		squatted, owned := claim(squatter, "win.example.com"), claim(owner, "HTTPS://Win.Example.com:443/")
		enginetest.WantFault(t, verify(owner), "_waggle.win.example.com")
		dns[record] = []string{"v=spf1", owned.Proof}
		enginetest.WantFault(t, verify(squatter), "DNS does not have")
		enginetest.Equal(t, sites.At(name), nil)

		testenv.Require(t, verify(owner))
		testenv.Require(t, otherNode.Refresh(ctx))
		at := otherNode.At(name)
		enginetest.Equal(t, []string{at.Workspace, at.Origin, string(at.State)}, []string{"main", "https://win.example.com", "verified"})
		enginetest.Equal(t, fault.CodeOf(otherNode.Reached(ctx, at, squatted.TestKey)), fault.NotFound)
		testenv.Require(t, otherNode.Reached(ctx, at, owned.TestKey))
		enginetest.Equal(t, claim(owner, "win.example.com").State, hosting.Live)
		enginetest.Equal(t, claim(owner, "http://win.example.com:8080").State, hosting.Verified)

		dns[record] = append(dns[record], squatted.Proof)
		enginetest.WantFault(t, verify(squatter), "Another workspace")
		testenv.Require(t, sites.Release(ctx, owner))
		enginetest.Equal(t, sites.At(name), nil)
		testenv.Require(t, verify(squatter))
		enginetest.Equal(t, sites.At(name).Workspace, "other")
		enginetest.Equal(t, claim(squatter, "next.example.com").State, hosting.Claimed)
		enginetest.Equal(t, sites.At(name), nil)
	})
}

func TestOnlyPlainHostsAreTaken(t *testing.T) {
	sites, who := open(t, testenv.Embedded(t), nil), admin(1, "main")
	neverAnOrigin := []string{
		"*", "*.example.com", "example.com/win", "example.com?x", "example.com#", "me@example.com", "ftp://example.com", "example.com:99999",
		"example.com; script-src *", "example.com https://evil.test", "例子.中国", "-a.example.com", "example.com.",
	}
	for _, written := range append(neverAnOrigin, "localhost", "192.0.2.7", "[::1]", "http://Console.example.com:81") {
		if _, err := sites.Claim(t.Context(), who, console, hosting.DomainSettings{Domain: written}); !fault.Is(err, fault.Invalid) {
			t.Errorf("the domain %q gave %v", written, err)
		}
	}
	for _, written := range neverAnOrigin {
		_, err := sites.SaveEmbedding(t.Context(), who, hosting.Embedding{Origins: []string{"example.com", written}})
		if faults := fault.All(err); len(faults) != 1 || faults[0].Field != "origins[1]" {
			t.Errorf("the origin %q gave %v", written, err)
		}
	}
	site, err := sites.SaveEmbedding(t.Context(), who, hosting.Embedding{Origins: []string{"Example.com/", "https://example.com:443", "http://localhost:3000"}})
	testenv.Require(t, err)
	enginetest.Equal(t, site.Embedding.Origins, []string{"https://example.com", "http://localhost:3000"})
}

func TestEveryShortPathLeadsToItsPage(t *testing.T) {
	site := hosting.Site{Workspace: "shop"}
	for _, campaign := range []string{"winter", "w", "api", "static", "media", "language", "p", "v", "shop", "MP_verify_a"} {
		for _, page := range []string{"home", "live", "shop"} {
			enginetest.Equal(t, site.Route(hosting.ShortPath("shop", campaign, page)), hosting.LongPath("shop", campaign, page))
		}
	}
}
