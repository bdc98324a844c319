// Package layout checks which packages may import which.
package layout

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// tiers lists the packages under models. Each may import its own tier and those before it.
func tiers() [][]string {
	return [][]string{
		{"ledger", "identity", "campaign", "trail", "hosting"},
		{"step"},
		{
			"pool", "budget", "coupon", "code", "sale", "membership", "lottery", "checkin", "referral",
			"balance", "grant", "webhook", "score", "form", "catalog", "pricing", "audience", "risk", "notify", "media", "supplier",
			"wallet", "packet", "promotion", "people", "lookalike",
		},
		{"task", "trigger", "merge", "signin", "reminder", "page", "checkout", "grab", "experiment", "delivery"},
		{"engine", "support", "campaignfile", "gallery", "compose", "recipe", "rehearsal", "approval", "monitor", "alert", "warroom", "results", "reconcile", "backup", "retention", "statement", "privacy", "wording"},
	}
}

// tierOf is -1 for a package that is not listed.
func tierOf(path string) int {
	return slices.IndexFunc(tiers(), func(tier []string) bool {
		return slices.ContainsFunc(tier, func(name string) bool { return within(path, "waggle/models/"+name) })
	})
}

// layerOf orders the top folders. Everything else, such as web, is above them all.
func layerOf(path string) int {
	layers := []string{"waggle/static", "waggle/internal", "waggle/models", "waggle/components", "waggle/handlers"}
	if layer := slices.IndexFunc(layers, func(root string) bool { return within(path, root) }); layer >= 0 {
		return layer
	}
	return len(layers)
}

func within(path string, roots ...string) bool {
	return slices.ContainsFunc(roots, func(root string) bool { return path == root || strings.HasPrefix(path, root+"/") })
}

// supportsTests is true of packages that stay out of the product, such as models/ledger/ledgertest.
func supportsTests(path string) bool {
	return within(path, "waggle/internal/testenv", "waggle/bench", "waggle/chaos", "waggle/e2e") ||
		within(path, "waggle") && strings.HasSuffix(path, "test")
}

// objection says why the import is not allowed, or nothing.
func objection(from, to string) string {
	switch {
	case supportsTests(from) && !within(from, "waggle/internal"):
		return ""
	case supportsTests(to) && !supportsTests(from):
		return "test support stays out of the product"
	case within(to, "waggle") && layerOf(to) > layerOf(from):
		return "imports point down: web, handlers, components, models, internal, static"
	case within(from, "waggle/models") && tierOf(to) > tierOf(from):
		return "a model imports only its own tier and lower ones"
	case within(to, "github.com/gofiber", "github.com/valyala/fasthttp") &&
		!within(from, "waggle/web", "waggle/handlers", "waggle/internal/live"):
		return "Fiber stays in web, handlers and internal/live"
	case within(from, "waggle/components") && within(to, "gorm.io", "database/sql", "waggle/internal/db", "waggle/internal/hot"):
		return "components never query"
	}
	return ""
}

func TestImports(t *testing.T) {
	listing, err := exec.Command("go", "list", "-e", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "waggle/...").Output()
	if err != nil || !strings.Contains(string(listing), "waggle/internal/fault ") {
		t.Fatalf("go list: %v\n%s", err, listing)
	}
	for line := range strings.Lines(string(listing)) {
		paths := strings.Fields(line)
		from := paths[0]
		if from == "waggle/models" || from == "waggle/handlers" {
			t.Errorf("%s holds packages, not files", from)
		} else if within(from, "waggle/models") && tierOf(from) < 0 && !supportsTests(from) {
			t.Errorf("%s has no tier: add it to this test and to docs/architecture.md", from)
		}
		for _, to := range paths[1:] {
			if why := objection(from, to); why != "" {
				t.Errorf("%s imports %s, but %s", from, to, why)
			}
		}
	}
}

func TestRules(t *testing.T) {
	for _, each := range []struct {
		from, to string
		allowed  bool
	}{
		{"waggle/models/task", "waggle/models/pool", true},
		{"waggle/models/pool", "waggle/models/coupon", true},
		{"waggle/models/campaign", "waggle/models/campaignfile", false},
		{"waggle/models/pool", "waggle/components/ui", false},
		{"waggle/models/pool", "waggle/internal/testenv", false},
		{"waggle/models/pool", "github.com/gofiber/fiber/v2", false},
		{"waggle/internal/live", "github.com/gofiber/fiber/v2", true},
		{"waggle/internal/job", "waggle/models/ledger", false},
		{"waggle/internal/testenv", "waggle/models/ledger", false},
		{"waggle/components/ui", "gorm.io/gorm", false},
		{"waggle/components/ui", "waggle/handlers/route", false},
		{"waggle/handlers/route", "waggle/web", false},
	} {
		if why := objection(each.from, each.to); (why == "") != each.allowed {
			t.Errorf("%s importing %s: %q", each.from, each.to, why)
		}
	}
}
