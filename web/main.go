// Package web is Waggle as a program: its commands, and the wiring of its parts.
// Its exported names are the only ones offered to other Go programs.
package web

import (
	"context"
	"io"
	"log/slog"
	"os"
	"os/signal"
	"syscall"

	"github.com/alecthomas/kong"
)

// version is set by the linker.
var version = "dev"

type commands struct {
	settings
	Serve   serveCommand   `cmd:"" help:"Migrate the store and serve."`
	Audit   auditCommand   `cmd:"" help:"Check the books against the journal. Exits 1 on any difference."`
	Verify  verifyCommand  `cmd:"" help:"Recompute a lottery's winners from its proof file. Exits 1 if they differ."`
	Backup  backupCommand  `cmd:"" help:"Copy the store into one file, also while serving."`
	Restore restoreCommand `cmd:"" help:"Fill an empty store, embedded or MySQL, from a backup."`
	Apply   applyCommand   `cmd:"" help:"Apply campaign files through a running server. Exits 1 if any is refused."`
	Export  exportCommand  `cmd:"" help:"Get campaigns from a running server, as files."`
	Schema  schemaCommand  `cmd:"" help:"Print the JSON Schema of campaign files, for editors."`
	identityCommands
	Version versionCommand `cmd:"" help:"Print the version, the build and the format of the store."`
}

// terminal is where a command speaks: results go to out, and everything else to log.
type terminal struct {
	out io.Writer
	log *slog.Logger
}

// Main runs the command in os.Args, and exits. Every node of an installation needs the same extensions.
func Main(extensions ...Extension) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second signal ends the process at once
	var cli commands
	parsed := kong.Parse(&cli, kong.Name("waggle"), kong.Description("A self-hosted console for marketing campaigns."),
		kong.DefaultEnvars("WAGGLE"), kong.BindTo(ctx, (*context.Context)(nil)))
	cli.extras = gather(extensions)
	parsed.FatalIfErrorf(parsed.Run(cli.settings, terminal{os.Stdout, cli.logger(os.Stderr)}))
}
