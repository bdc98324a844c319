package i18n

import (
	"embed"
	"fmt"
	"strings"
	"sync"

	"github.com/goccy/go-yaml"
	goi18n "github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

//go:embed strings/*.yaml
var stringFiles embed.FS

type entry struct {
	English  string `yaml:"en"`
	Singular string `yaml:"one"`
	Chinese  string `yaml:"zh"`
}

type loadedCatalog struct {
	// fixed has the strings that take no arguments, in English and Chinese. They are most of all, and a template for each would cost megabytes.
	fixed       map[string][2]string
	matcher     language.Matcher
	localizers  map[language.Tag]*goi18n.Localizer
	printers    map[language.Tag]*message.Printer
	hasSingular map[string]bool // has every other key
}

// The files are part of the binary, so a fault in them is a bug that any test meets.
var catalog = sync.OnceValue(func() *loadedCatalog {
	entries, err := readEntries()
	if err != nil {
		panic(err)
	}
	loaded := &loadedCatalog{
		matcher:     language.NewMatcher([]language.Tag{English.Tag(), Chinese.Tag()}),
		localizers:  map[language.Tag]*goi18n.Localizer{},
		printers:    map[language.Tag]*message.Printer{},
		hasSingular: map[string]bool{},
		fixed:       map[string][2]string{},
	}
	bundle := goi18n.NewBundle(English.Tag())
	for key, words := range entries {
		if words.Singular == "" && !strings.Contains(words.English, "{{") {
			loaded.fixed[key] = [2]string{words.English, words.Chinese}
			continue
		}
		bundle.MustAddMessages(English.Tag(), &goi18n.Message{ID: key, One: words.Singular, Other: words.English})
		bundle.MustAddMessages(Chinese.Tag(), &goi18n.Message{ID: key, Other: words.Chinese})
		loaded.hasSingular[key] = words.Singular != ""
	}
	for _, lang := range Langs() {
		loaded.localizers[lang.Tag()] = goi18n.NewLocalizer(bundle, lang.Tag().String())
		loaded.printers[lang.Tag()] = message.NewPrinter(lang.Tag())
	}
	return loaded
})

// Add teaches the catalogue a string that takes no arguments. Call it at start, before anything is translated
// elsewhere. It panics on a key that is taken, which is a mistake in the program.
func Add(key, english, chinese string) {
	if Has(key) {
		panic("i18n: the string " + key + " is taken")
	}
	catalog().fixed[key] = [2]string{english, chinese}
}

func readEntries() (map[string]entry, error) {
	files, err := stringFiles.ReadDir("strings")
	if err != nil {
		return nil, err
	}
	all := map[string]entry{}
	for _, file := range files {
		source, err := stringFiles.ReadFile("strings/" + file.Name())
		if err != nil {
			return nil, err
		}
		var entries map[string]entry
		if err := yaml.UnmarshalWithOptions(source, &entries, yaml.Strict()); err != nil {
			return nil, fmt.Errorf("%s: %w", file.Name(), err)
		}
		for key, words := range entries {
			if _, repeated := all[key]; repeated {
				return nil, fmt.Errorf("%s: %s is defined twice", file.Name(), key)
			}
			if words.English == "" || words.Chinese == "" {
				return nil, fmt.Errorf("%s: %s lacks a language", file.Name(), key)
			}
			all[key] = words
		}
	}
	return all, nil
}
