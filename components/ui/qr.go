package ui

import (
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/a-h/templ"
	"github.com/yeqown/go-qrcode/v2"
)

const (
	// MaxQRBytes is the longest text whose code a phone can still read from a screen.
	MaxQRBytes = 800
	// quietZone is the margin, in modules, that a scanner needs.
	quietZone = 4
)

// QR is text as a QR code: an SVG with the class qr, black on white in every theme, as wide as CSS makes it.
func QR(text, label string) templ.Component {
	return templ.ComponentFunc(func(_ context.Context, w io.Writer) error {
		code, err := qrcode.NewWith(text, qrcode.WithEncodingMode(qrcode.EncModeByte), qrcode.WithErrorCorrectionLevel(qrcode.ErrorCorrectionMedium))
		if err != nil {
			return err
		}
		return code.Save(qrWriter{w, label})
	})
}

// qrWriter is a Writer as the library means it.
type qrWriter struct {
	out   io.Writer
	label string
}

// Write draws each run of dark modules as one stroke.
func (w qrWriter) Write(matrix qrcode.Matrix) error {
	var path strings.Builder
	for y, row := range matrix.Bitmap() {
		run := 0
		for x, dark := range append(row, false) {
			if dark {
				run++
			} else if run > 0 {
				fmt.Fprintf(&path, "M%d %d.5h%d", x-run+quietZone, y+quietZone, run)
				run = 0
			}
		}
	}
	_, err := fmt.Fprintf(w.out, `<svg class="qr" viewBox="0 0 %[1]d %[1]d" role="img" aria-label="%s" shape-rendering="crispEdges">`+
		`<rect width="%[1]d" height="%[1]d" fill="#fff"></rect><path stroke="#000" d="%[3]s"></path></svg>`,
		matrix.Width()+2*quietZone, templ.EscapeString(w.label), &path)
	return err
}

func (qrWriter) Close() error { return nil }
