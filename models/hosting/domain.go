package hosting

import (
	"context"
	"crypto/rand"
	"net/netip"
	"slices"
	"strings"
	"time"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/fault"
	"waggle/models/identity"
)

const lookUpTimeout = 5 * time.Second

// State is how far a domain has come. The string "hosting.state.<state>" names it.
type State string

// A claimed domain reserves nothing, a verified one is served, and links prefer a live one.
const (
	Claimed  State = "claimed"
	Verified State = "verified"
	Live     State = "live"
)

// Domain is a workspace's own host. Its Origin is empty when there is none.
type Domain struct {
	Origin string
	State  State
	// Holds is the host name once it is verified. No two sites hold the same.
	Holds *string
	// Proof is what the DNS record must say. TestKey stays out of DNS, so that only staff can make the domain live.
	Proof, TestKey string
}

// DomainSettings name a domain.
type DomainSettings struct {
	Domain string `json:"domain" field:"required,max=270" doc:"A host name such as win.example.com. It is served over https unless it starts with http://."`
}

// Name is the host name.
func (d Domain) Name() string {
	_, name := parseOrigin(d.Origin)
	return name
}

// Record is the name of the TXT record that holds Proof.
func (d Domain) Record() string { return "_waggle." + d.Name() }

// TestURL makes a verified domain live when it is opened.
func (d Domain) TestURL() string { return d.Origin + TestPath + d.TestKey }

// Claim sets the domain of the actor's workspace, in place of any other. Console is the origin of the console.
func (s *Sites) Claim(ctx context.Context, actor identity.Actor, console string, settings DomainSettings) (Site, error) {
	origin, name := parseOrigin(settings.Domain)
	if _, err := netip.ParseAddr(name); err == nil || !strings.Contains(name, ".") {
		return Site{}, fault.InField("domain", "hosting.error.domain")
	}
	if err := refuseConsole(name, console); err != nil {
		return Site{}, err
	}
	return s.change(ctx, actor, func(tx *gorm.DB, site *Site) error {
		before := site.Domain
		switch {
		case before.Origin == origin:
			return nil
		case before.Name() != name:
			site.Domain = Domain{State: Claimed, Proof: "waggle=" + rand.Text()}
		case before.State == Live: // another scheme or port has yet to be tested
			site.State = Verified
		}
		site.Origin, site.TestKey = origin, rand.Text()
		return actor.Record(tx, "hosting.domainSet", name, DomainSettings{before.Origin}, DomainSettings{origin})
	})
}

func refuseConsole(name, console string) error {
	if _, own := parseOrigin(console); own == name {
		return fault.InField("domain", "hosting.error.console")
	}
	return nil
}

// Verify looks for the proof in DNS. That a name leads to Waggle proves nothing: so do the console's own,
// and those that other workspaces are about to add. A name below .localhost is nobody's, and needs no proof.
func (s *Sites) Verify(ctx context.Context, actor identity.Actor, console string) (Site, error) {
	claim, err := s.Get(ctx, actor.Workspace.ID)
	if err == nil && claim.Origin == "" {
		err = fault.Of(fault.NotFound)
	}
	if err != nil || claim.State != Claimed {
		return claim, err
	}
	if err := refuseConsole(claim.Name(), console); err != nil {
		return claim, err
	}
	if !IsLocal(claim.Origin) && !s.isProved(ctx, claim.Domain) {
		return claim, fault.New(fault.Conflict, "hosting.error.noRecord", "record", claim.Record())
	}
	site, err := s.change(ctx, actor, func(tx *gorm.DB, site *Site) error {
		if site.Proof != claim.Proof || site.State != Claimed { // a colleague was quicker
			return nil
		}
		site.State, site.Holds = Verified, new(site.Name())
		return actor.Record(tx, "hosting.domainVerified", site.Name(), nil, nil)
	})
	if db.IsDuplicate(err) {
		return claim, fault.New(fault.Conflict, "hosting.error.taken", "name", claim.Name())
	}
	return site, err
}

func (s *Sites) isProved(ctx context.Context, domain Domain) bool {
	ctx, cancel := context.WithTimeout(ctx, lookUpTimeout)
	defer cancel()
	// The final dot keeps the server's own search domains out of it.
	records, err := s.LookUpTXT(ctx, domain.Record()+".")
	return err == nil && slices.Contains(records, domain.Proof)
}

// Reached makes a domain live, when its test page has been asked for at that domain.
func (s *Sites) Reached(ctx context.Context, at *Site, key string) error {
	if at.TestKey != key {
		return fault.Of(fault.NotFound)
	} else if at.State == Live {
		return nil
	}
	actor := identity.System(identity.Workspace{ID: at.WorkspaceID, Slug: at.Workspace})
	_, err := s.change(ctx, actor, func(tx *gorm.DB, site *Site) error {
		if site.TestKey != key || site.State != Verified {
			return nil
		}
		site.State = Live
		return actor.Record(tx, "hosting.domainLive", site.Name(), nil, nil)
	})
	return err
}

// Release removes the domain of the actor's workspace.
func (s *Sites) Release(ctx context.Context, actor identity.Actor) error {
	_, err := s.change(ctx, actor, func(tx *gorm.DB, site *Site) error {
		name := site.Name()
		if name == "" {
			return fault.Of(fault.NotFound)
		}
		site.Domain = Domain{}
		return actor.Record(tx, "hosting.domainRemoved", name, nil, nil)
	})
	return err
}
