// Package static embeds the CSS, ES modules, icons and artwork that browsers load.
package static

import (
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"io/fs"
	"sync"
)

//go:embed */*
var files embed.FS

// Files holds every asset, by its path below this folder.
func Files() fs.FS { return files }

// URL is the address of an asset, such as "css/console.css". All addresses share one
// versioned prefix, so they can be cached for ever and modules can import each other by relative path.
func URL(path string) string { return "/static/" + Version() + "/" + path }

// Version changes whenever any asset does.
func Version() string { return version() }

var version = sync.OnceValue(func() string {
	digest := sha256.New()
	err := fs.WalkDir(files, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := files.ReadFile(path)
		digest.Write([]byte(path))
		digest.Write(content)
		return err
	})
	if err != nil {
		panic(err)
	}
	return hex.EncodeToString(digest.Sum(nil)[:5])
})
