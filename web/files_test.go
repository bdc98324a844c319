package web

import (
	"bytes"
	"context"
	"encoding/json"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"waggle/internal/doc"
	"waggle/internal/testenv"
	client "waggle/internal/testenv/node"
	"waggle/models/gallery"
	"waggle/models/identity"
)

func TestCampaignsAsFiles(t *testing.T) {
	given := settings{Data: t.TempDir(), APIKey: strings.Repeat("k", minSecretChars)}
	n, listener := must(openNode(t.Context(), given, testenv.Log(t))), must(net.Listen("tcp", "127.0.0.1:0"))
	given.Addr = listener.Addr().String()
	ctx, stop := context.WithCancel(t.Context())
	served := make(chan error)
	go func() { served <- n.serve(ctx, listener) }()
	t.Cleanup(func() {
		stop()
		testenv.Require(t, <-served)
		testenv.Require(t, n.close())
	})
	t.Run("apply and export", func(t *testing.T) { testApplyAndExport(t, given) })
	var schema map[string]any
	client.NewClient(t, "http://"+given.Addr).Get("/api/v1/campaign.schema.json").Want(http.StatusOK).JSON(&schema)
	t.Run("reference", func(t *testing.T) { testReference(t, schema) })
	t.Run("schema", func(t *testing.T) {
		compiler := jsonschema.NewCompiler()
		testenv.Require(t, compiler.AddResource("campaign.schema.json", schema))
		testSchema(t, n, must(compiler.Compile("campaign.schema.json")))
	})
}

const keptFile = "# Ours\nname: Spring\nbegins: 2026-01-01\nends: 2099-01-01\npools:\n  wheel: {prizes: [{key: mug, stock: 5}]}\n"

func testApplyAndExport(t *testing.T, given settings) {
	folder, main := t.TempDir(), remoteFlags{identity.MainWorkspace}
	file := filepath.Join(folder, "spring.yaml")
	write := func(old, replacement string) {
		testenv.Require(t, os.WriteFile(file, []byte(strings.Replace(keptFile, old, replacement, 1)), 0o600))
	}
	run := func(command interface {
		Run(context.Context, settings, terminal) error
	}, succeeds bool, want string) {
		t.Helper()
		var out bytes.Buffer
		err := command.Run(t.Context(), given, terminal{&out, testenv.Log(t)})
		if err != nil {
			out.WriteString(err.Error())
		}
		if (err == nil) != succeeds || !strings.Contains(out.String(), want) {
			t.Fatalf("%+v gave %v and\n%s\nwant %q", command, err, &out, want)
		}
	}
	apply, check := applyCommand{Files: []string{file}, remoteFlags: main}, applyCommand{Files: []string{file}, Check: true, remoteFlags: main}
	export := exportCommand{To: folder, remoteFlags: main}

	write("", "")
	run(check, true, "spring would be created")
	run(exportCommand{Slugs: []string{"spring"}, remoteFlags: main}, false, "spring: the workspace main has no such campaign")
	run(applyCommand{Files: []string{file}, remoteFlags: remoteFlags{"other"}}, false, "belongs to the workspace main")
	run(applyCommand{Files: []string{file, "other/spring.json"}, remoteFlags: main}, false, "both the campaign spring")
	run(apply, true, "spring was created")
	run(apply, true, "spring is unchanged")
	if run(export, true, "is up to date"); string(must(os.ReadFile(file))) != keptFile {
		t.Error("an export rewrote a file that says the same")
	}
	write("stock: 5", "stock: many")
	run(apply, false, file+":6: pools.wheel.prizes[0].stock: ")
	write("pools:", "channels: {poster: {name: Poster, page: gone}}\npools:")
	run(check, false, "gone")
	write("stock: 5", "stock: 6")
	run(check, true, "-        stock: 5\n+        stock: 6\n")
	run(export, true, "Wrote")
	run(apply, true, "spring is unchanged")
}

func testSchema(t *testing.T, n *node, schema *jsonschema.Schema) {
	validate := func(file *doc.Node) error {
		return schema.Validate(must(jsonschema.UnmarshalJSON(bytes.NewReader(must(json.Marshal(file))))))
	}
	files, day := map[string]*doc.Node{}, func() *doc.Node { return doc.Text("2090-01-01") }
	for _, path := range append(must(filepath.Glob("../examples/*.yaml")), must(filepath.Glob("demo-*.yaml"))...) {
		if files[path] = must(doc.ParseYAML(must(os.ReadFile(path)))); strings.HasPrefix(path, "demo-") {
			dateDemoSale(files[path])
			for _, lottery := range files[path].Set("begins", day()).Set("ends", day()).Get("lotteries").Entries() {
				lottery.Set("drawsAt", day())
			}
		}
	}
	actor := identity.System(must(n.workspaces.Cached(t.Context(), identity.MainWorkspace)))
	for _, key := range gallery.Keys() {
		must(gallery.Create(t.Context(), n.Files, actor, key, doc.From(gallery.Choice{Name: key, Slug: key, Begins: "2090-01-01", Ends: "2090-02-01", Language: "en"})))
		files[key] = must(n.Files.Export(t.Context(), actor.Workspace.ID, key))
	}
	for name, file := range files {
		if err := validate(file); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
	for _, wrong := range []string{
		"gests: true", "status: gone", "cards: {sun: {wieght: 1}}", "cards: {sun: {weight: heavy}}", "channels: {poster: {name: Poster}}",
		"pools: {a: {prizes: [{key: a, stock: 1, reward: [pionts: 5]}]}}", "tasks: {a: {validator: [limit: {tims: 1}]}}", "tasks: {a: {reward: [auth]}}",
		"promotions: {a: {type: gone}}", "pages: {a: {blocks: [{kind: section, blocks: [{kind: heading, txet: a}]}]}}", "pages: {a: {blocks: [{kind: haeding}]}}",
	} {
		if validate(must(doc.ParseYAML([]byte("name: A\nbegins: 2026-01-01\nends: 2027-01-01\n"+wrong)))) == nil {
			t.Errorf("the schema allows %s", wrong)
		}
	}
}
