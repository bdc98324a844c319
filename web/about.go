package web

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"
	"slices"

	"waggle/internal/db/migrations"
)

// Help is kong's hook.
func (commands) Help() string {
	return `Try it, then keep a campaign in git:

	waggle serve --demo
	waggle export spring --to campaigns
	waggle apply campaigns/spring.yaml --check

The flags below are also variables: --api-key is WAGGLE_API_KEY. Keep secrets in variables, since other users can see flags.`
}

// BeforeApply is kong's hook. A build with no version from the linker, such as go install's, takes the one that Go recorded.
func (commands) BeforeApply() error {
	if build, known := debug.ReadBuildInfo(); known && version == "dev" && build.Main.Version != "(devel)" {
		version = cmp.Or(build.Main.Version, version)
	}
	return nil
}

type versionCommand struct{}

func (versionCommand) Run(term terminal) error {
	fmt.Fprintln(term.out, "waggle", version)
	if build, known := debug.ReadBuildInfo(); known {
		if at := slices.IndexFunc(build.Settings, func(each debug.BuildSetting) bool { return each.Key == "vcs.revision" }); at >= 0 {
			fmt.Fprintln(term.out, "commit", build.Settings[at].Value)
		}
	}
	_, err := fmt.Fprintf(term.out, "built with %s for %s/%s\nstore format %d\n", runtime.Version(), runtime.GOOS, runtime.GOARCH, migrations.Latest())
	return err
}
