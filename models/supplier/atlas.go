package supplier

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"waggle/internal/i18n"
)

// Atlas knows what lies within what. A name that it lacks stands for itself.
type Atlas struct {
	Places []Place
	// keys maps each folded spelling to its place's key, and regions each key to its region's.
	keys, regions map[string]string
	// spellings has each key's name and other spellings.
	spellings map[string][]string
	// longest is the bytes of the longest folded spelling.
	longest int
}

// fold drops what differs between two people's spelling of one name: case, width, accents, spaces and punctuation.
func fold(name string) string {
	return strings.Map(func(letter rune) rune {
		if unicode.IsLetter(letter) || unicode.IsDigit(letter) {
			return unicode.ToLower(letter)
		}
		return -1
	}, norm.NFKD.String(name))
}

func atlasOf(places []Place) *Atlas {
	a := &Atlas{Places: places, keys: map[string]string{}, regions: map[string]string{}, spellings: map[string][]string{}}
	for _, place := range places {
		spellings := append([]string{place.Name}, place.Spellings...)
		a.spellings[fold(place.Name)] = spellings
		for _, spelling := range spellings {
			folded := fold(spelling)
			a.keys[folded], a.longest = fold(place.Name), max(a.longest, len(folded))
		}
	}
	for _, place := range places {
		a.regions[fold(place.Name)] = a.keyOf(place.Region)
	}
	return a
}

func (a *Atlas) keyOf(name string) string {
	folded := fold(name)
	return cmp.Or(a.keys[folded], folded)
}

// Knows reports whether the name is in the list, as a place or as a spelling.
func (a *Atlas) Knows(name string) bool { return a.keys[fold(name)] != "" }

// NameIn is the place's first spelling in the language's script. A name that is in that script, or has none in it, stays.
func (a *Atlas) NameIn(lang i18n.Lang, name string) string {
	for _, spelling := range append([]string{name}, a.spellings[a.keyOf(name)]...) {
		if strings.ContainsFunc(spelling, func(letter rune) bool { return unicode.Is(unicode.Han, letter) }) == (lang == i18n.Chinese) {
			return spelling
		}
	}
	return name
}

// KnowsSome reports whether the destination names any listed place.
func (a *Atlas) KnowsSome(destination string) bool { return len(a.namesWithin(destination)) > 0 }

// Spot is a destination with the regions around it, nearest first.
type Spot []ring

type ring struct {
	key   string
	depth int
}

// Locate also takes several places, as in "Kyoto, Osaka". The spot then lies in each.
func (a *Atlas) Locate(destination string) (spot Spot) {
	names := strings.FieldsFunc(destination, func(letter rune) bool { return strings.ContainsRune(",，、/;；+&", letter) })
	if !a.Knows(destination) {
		names = append(names, a.namesWithin(destination)...)
	}
	for _, name := range append(names, destination) {
		for key, depth := a.keyOf(name), 0; key != "" && depth < MaxRegionDepth; key, depth = a.regions[key], depth+1 {
			spot = append(spot, ring{key, depth})
		}
	}
	slices.SortStableFunc(spot, func(a, b ring) int { return a.depth - b.depth })
	return spot
}

// namesWithin finds listed places in free text, such as "Tokyo and Osaka" or 日本京都. A name is whole
// words, so Indiana is not India, and is taken from the left, so 东京都 is not 京都.
func (a *Atlas) namesWithin(text string) (names []string) {
	var words []string
	for _, word := range wordPattern.FindAllString(text, -1) {
		if folded := fold(word); folded != "" {
			words = append(words, folded)
		}
	}
	for len(words) > 0 {
		phrase, longest, used := "", "", 1
		for i := 0; i < len(words) && len(phrase) < a.longest; i++ {
			if phrase += words[i]; a.keys[phrase] != "" {
				longest, used = phrase, i+1
			}
		}
		if words = words[used:]; longest != "" {
			names = append(names, longest)
		}
	}
	return names
}

// wordPattern takes each Chinese character for a word, as nothing marks where theirs end.
var wordPattern = regexp.MustCompile(`\p{Han}|[^\p{Han}\p{P}\p{S}\p{Z}\s]+`)
