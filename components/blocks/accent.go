package blocks

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// Luminances at which text keeps the contrast of 4.5 that WCAG AA asks for.
const (
	// White can be read on anything darker than this, and black on anything lighter.
	midLuminance = 0.179
	// A colour this dark can be read on any light theme's tint, and one this bright on any dark theme's.
	deepLuminance, brightLuminance = 0.11, 0.36
)

type rgb [3]float64

// rgbOf reads #rgb or #rrggbb.
func rgbOf(color string) (c rgb) {
	digits := len(color) / 3
	for i := range c {
		channel, _ := strconv.ParseUint(strings.Repeat(color[1+i*digits:][:digits], 3-digits), 16, 8)
		c[i] = float64(channel)
	}
	return c
}

func (c rgb) String() string { return fmt.Sprintf("#%02x%02x%02x", int(c[0]), int(c[1]), int(c[2])) }

// luminance is WCAG's relative luminance.
func (c rgb) luminance() (sum float64) {
	for i, weight := range []float64{0.2126, 0.7152, 0.0722} {
		if channel := c[i] / 255; channel <= 0.04045 {
			sum += weight * channel / 12.92
		} else {
			sum += weight * math.Pow((channel+0.055)/1.055, 2.4)
		}
	}
	return sum
}

// toward moves each channel a share of the way to level, which is 0 for black and 255 for white.
func (c rgb) toward(level, share float64) rgb {
	for i := range c {
		c[i] = math.Round(c[i] + (level-c[i])*share)
	}
	return c
}

func (c rgb) atMost(luminance float64) rgb {
	for c.luminance() > luminance {
		c = c.toward(0, 0.03)
	}
	return c
}

func (c rgb) atLeast(luminance float64) rgb {
	for c.luminance() < luminance {
		c = c.toward(255, 0.03)
	}
	return c
}

// accentStyle derives a theme's accent variables from one colour, so that text on and in them can be read whatever it is.
func accentStyle(color string) string {
	if color == "" {
		return ""
	}
	accent := rgbOf(color)
	light, text := accent.toward(255, 0.45), "#000000"
	if accent.luminance() <= midLuminance {
		light, text = accent.toward(255, 0.15).atMost(midLuminance), "#ffffff"
	}
	return fmt.Sprintf("--accent:%s;--accent-light:%s;--accent-dark:%s;--on-accent:%s;--accent-deep:%s;--accent-bright:%s;",
		accent, light, accent.toward(0, 0.3), text, accent.atMost(deepLuminance), accent.atLeast(brightLuminance))
}
