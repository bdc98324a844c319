package web

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"waggle/internal/fault"
	"waggle/internal/field"
)

type applyCommand struct {
	Files []string `arg:"" name:"file" help:"Campaign files, in YAML or JSON. Each is applied whole or not at all."`
	Slug  string   `env:"-" help:"The campaign of a single file. The default is the file's name without its extension."`
	Check bool     `env:"-" help:"Change nothing: report faults, and show what would change."`
	remoteFlags
}

func (command applyCommand) Run(ctx context.Context, settings settings, term terminal) error {
	slugs, err := command.slugs()
	if err != nil {
		return err
	}
	server, _, err := command.connect(ctx, settings)
	if err != nil {
		return err
	}
	failed := 0
	for i, file := range command.Files {
		report, err := command.apply(ctx, server, file, slugs[i])
		if err != nil {
			failed, report = failed+1, faultsIn(file, err)
		}
		fmt.Fprint(term.out, report)
	}
	if failed > 0 {
		return fmt.Errorf("not accepted: %d of %d", failed, len(command.Files))
	}
	return nil
}

func (command applyCommand) slugs() (slugs []string, err error) {
	if command.Slug != "" && len(command.Files) > 1 {
		return nil, errors.New("--slug goes with a single file")
	}
	for _, file := range command.Files {
		slug := command.Slug
		if slug == "" {
			slug = strings.TrimSuffix(filepath.Base(file), filepath.Ext(file))
		}
		if !field.IsSlug(slug) {
			return nil, fmt.Errorf("%q cannot name a campaign: use up to 64 letters, digits, - and _, in the file's name or in --slug", slug)
		}
		if at := slices.Index(slugs, slug); at >= 0 {
			return nil, fmt.Errorf("%s and %s are both the campaign %s", command.Files[at], file, slug)
		}
		slugs = append(slugs, slug)
	}
	return slugs, nil
}

func (command applyCommand) apply(ctx context.Context, server remote, file, slug string) (report string, err error) {
	source, err := os.ReadFile(file)
	if err != nil {
		return "", err
	}
	before, err := server.call(ctx, http.MethodGet, "/campaigns/"+slug, nil)
	if refused, _ := errors.AsType[refusedError](err); err != nil && refused.Code != fault.NotFound {
		return "", err
	}
	method, path, was := http.MethodPut, "/campaigns/"+slug, "was"
	if command.Check {
		method, path, was = http.MethodPost, "/campaign-checks?slug="+slug, "would be"
	}
	after, err := server.call(ctx, method, path, source)
	switch {
	case err != nil:
		return "", err
	case before == nil:
		return fmt.Sprintf("%s: %s %s created\n", file, slug, was), nil
	case bytes.Equal(before, after):
		return fmt.Sprintf("%s: %s is unchanged\n", file, slug), nil
	}
	return fmt.Sprintf("%s: %s %s changed\n%s", file, slug, was, udiff.Unified(slug, file, string(before), string(after))), nil
}

// faultsIn writes "file:line: key: message", which editors and CI logs link to the line.
func faultsIn(file string, err error) string {
	refused, _ := errors.AsType[refusedError](err)
	if len(refused.Errors) == 0 {
		return file + ": " + err.Error() + "\n"
	}
	var report strings.Builder
	for _, each := range refused.Errors {
		place := file
		if each.Line > 0 {
			place += ":" + strconv.Itoa(each.Line)
		}
		if each.Field != "" {
			place += ": " + each.Field
		}
		report.WriteString(place + ": " + each.Message + "\n")
	}
	return report.String()
}
