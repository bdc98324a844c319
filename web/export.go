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
	"strings"

	"waggle/internal/fault"
	"waggle/internal/field"
)

type exportCommand struct {
	Slugs []string `arg:"" optional:"" name:"slug" help:"The campaigns. The default is all that are not archived."`
	To    string   `env:"-" placeholder:"FOLDER" help:"Write each as FOLDER/SLUG.yaml. Without it, one campaign is printed."`
	remoteFlags
}

func (command exportCommand) Run(ctx context.Context, settings settings, term terminal) error {
	if command.To == "" && len(command.Slugs) != 1 {
		return errors.New("name one campaign to print, or a folder with --to")
	}
	server, slugs, err := command.connect(ctx, settings)
	if err != nil {
		return err
	}
	if len(command.Slugs) > 0 {
		slugs = command.Slugs
	}
	if err := command.checkNames(slugs); err != nil {
		return err
	}
	for _, slug := range slugs {
		source, err := server.call(ctx, http.MethodGet, "/campaigns/"+slug, nil)
		if err == nil && command.To == "" {
			_, err = term.out.Write(source)
		} else if err == nil {
			err = command.save(ctx, server, slug, source, term)
		}
		if refused, _ := errors.AsType[refusedError](err); refused.Code == fault.NotFound {
			return fmt.Errorf("%s: the workspace %s has no such campaign", slug, command.Workspace)
		} else if err != nil {
			return fmt.Errorf("%s: %w", slug, err)
		}
	}
	return nil
}

func (exportCommand) checkNames(slugs []string) error {
	for i, slug := range slugs {
		if !field.IsSlug(slug) {
			return fmt.Errorf("%q cannot name a campaign", slug)
		}
		if at := slices.IndexFunc(slugs[:i], func(other string) bool { return other != slug && strings.EqualFold(other, slug) }); at >= 0 {
			return fmt.Errorf("%s and %s would be one file on macOS and Windows: export them to different folders", slugs[at], slug)
		}
	}
	return nil
}

// save leaves a file alone, with its comments and layout, while applying it would change nothing.
func (command exportCommand) save(ctx context.Context, server remote, slug string, source []byte, term terminal) error {
	path := filepath.Join(command.To, slug+".yaml")
	if kept, err := os.ReadFile(path); err == nil {
		if !bytes.Equal(kept, source) {
			kept, _ = server.call(ctx, http.MethodPost, "/campaign-checks?slug="+slug, kept) // a file that is refused is out of date
		}
		if bytes.Equal(kept, source) {
			_, err = fmt.Fprintln(term.out, path, "is up to date")
			return err
		}
	}
	if err := errors.Join(os.MkdirAll(command.To, 0o750), os.WriteFile(path, source, 0o600)); err != nil {
		return err
	}
	_, err := fmt.Fprintln(term.out, "Wrote", path)
	return err
}
