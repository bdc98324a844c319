package media

import (
	"regexp"
	"strconv"
)

// PathPrefix starts the address of every picture.
const PathPrefix = "/media/"

// whole stands for the picture itself among the widths of its variants.
const whole = 0

func variantWidths() []int { return []int{160, 320, 640, 960, 1280, 1920} }

// namePattern is "<digest>-<width>x<height>.<format>". A variant has "-<width>w" before the dot.
var namePattern = regexp.MustCompile(`^(?:` + PathPrefix + `)?([0-9a-f]{32}-(\d{1,6})x(\d{1,6}))(?:-(\d{1,4})w)?(\.[a-z]+)$`)

// Address is what a picture's address says of it, so that a view needs no query.
type Address struct {
	// Width and Height are 0 for anything but an upload whose name has its size.
	Width, Height        int
	url, stem, extension string
}

// ParseAddress reads the value of an image setting.
func ParseAddress(url string) Address {
	address := Address{url: url}
	if parts := namePattern.FindStringSubmatch(url); parts != nil && parts[4] == "" {
		address.stem, address.extension = PathPrefix+parts[1], parts[5]
		address.Width, _ = strconv.Atoi(parts[2])
		address.Height, _ = strconv.Atoi(parts[3])
	}
	return address
}

// Widths are those at which the picture can be had, narrowest first and ending with its own.
func (a Address) Widths() (widths []int) {
	for _, width := range variantWidths() {
		if width < a.Width && a.extension != ".gif" {
			widths = append(widths, width)
		}
	}
	return append(widths, a.Width)
}

// AtLeast is the address of the smallest variant that is so wide, or else of the picture itself.
func (a Address) AtLeast(wanted int) string {
	for _, width := range a.Widths() {
		if width >= wanted && width < a.Width {
			return a.stem + "-" + strconv.Itoa(width) + "w" + a.extension
		}
	}
	return a.url
}

// splitVariant gives the name of the picture that a variant was made from. Any other name comes back as it is.
func splitVariant(name string) (picture string, width int) {
	parts := namePattern.FindStringSubmatch(name)
	if parts == nil || parts[4] == "" {
		return name, whole
	}
	width, _ = strconv.Atoi(parts[4])
	if picture = parts[1] + parts[5]; ParseAddress(picture).AtLeast(width) != PathPrefix+name {
		return name, whole
	}
	return picture, width
}
