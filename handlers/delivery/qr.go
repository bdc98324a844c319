package delivery

import (
	"context"
	"image"
	"image/color"
	"image/png"
	"io"
	"strings"

	"github.com/yeqown/go-qrcode/v2"

	"waggle/components/ui"
	"waggle/handlers/route"
	"waggle/models/campaign"
)

type qrFormat struct {
	extension, mediaType, operation string
	write                           func(ctx context.Context, out io.Writer, text string) error
}

func qrFormats() []qrFormat {
	return []qrFormat{{"png", "image/png", "getChannelPNG", writePNG}, {"svg", "image/svg+xml", "getChannelSVG", writeSVG}}
}

func (h Handlers) sendQR(c *route.Call, in *campaign.Campaign, as qrFormat) error {
	channel, err := h.Channels.Parts.Get(c.UserContext(), in, c.Params("entry"))
	if err != nil {
		return err
	}
	ctx, address := context.WithoutCancel(c.UserContext()), addressOf(c, in, channel)
	return c.Download(in.Slug+"-"+channel.Key+"."+as.extension, as.mediaType, func(out io.Writer) error { return as.write(ctx, out, address) })
}

// writeSVG adds the namespace that a file needs, and a page does not.
func writeSVG(ctx context.Context, out io.Writer, text string) error {
	var inline strings.Builder
	if err := ui.QR(text, text).Render(ctx, &inline); err != nil {
		return err
	}
	_, err := io.WriteString(out, strings.Replace(inline.String(), "<svg ", `<svg xmlns="http://www.w3.org/2000/svg" `, 1))
	return err
}

func writePNG(_ context.Context, out io.Writer, text string) error {
	code, err := qrcode.NewWith(text, qrcode.WithEncodingMode(qrcode.EncModeByte), qrcode.WithErrorCorrectionLevel(qrcode.ErrorCorrectionMedium))
	if err != nil {
		return err
	}
	return code.Save(pngWriter{out})
}

// pngWriter is a Writer as the library means it.
type pngWriter struct{ out io.Writer }

// Write makes a picture of over 1,000 pixels a side, which is enough for a poster, with the margin that a scanner needs.
func (w pngWriter) Write(matrix qrcode.Matrix) error {
	const margin, least = 4, 1000
	modules := matrix.Width() + 2*margin
	scale := least/modules + 1
	picture := image.NewPaletted(image.Rect(0, 0, modules*scale, modules*scale), color.Palette{color.White, color.Black})
	for y, row := range matrix.Bitmap() {
		for x, dark := range row {
			for pixel := 0; dark && pixel < scale*scale; pixel++ {
				picture.SetColorIndex((x+margin)*scale+pixel%scale, (y+margin)*scale+pixel/scale, 1)
			}
		}
	}
	return png.Encode(w.out, picture)
}

func (pngWriter) Close() error { return nil }
