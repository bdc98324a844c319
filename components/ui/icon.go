package ui

import (
	_ "embed"
	"strings"
	"sync"
)

// Each line is an icon's name and its path on a grid of 24.
//
//go:embed icons.txt
var iconSource string

var iconPaths = sync.OnceValue(func() map[string]string {
	paths := map[string]string{}
	for line := range strings.Lines(iconSource) {
		name, path, _ := strings.Cut(strings.TrimSpace(line), " ")
		paths[name] = path
	}
	return paths
})
