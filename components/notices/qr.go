package notices

import (
	"fmt"
	"strings"

	"github.com/yeqown/go-qrcode/v2"
)

// quietZone is the margin, in modules, that a scanner needs.
const quietZone = 4

// qrDrawing is a QR code as an SVG path, in a square of side modules.
type qrDrawing struct {
	path strings.Builder
	side int
}

func drawQR(text string) (*qrDrawing, error) {
	code, err := qrcode.NewWith(text, qrcode.WithEncodingMode(qrcode.EncModeByte), qrcode.WithErrorCorrectionLevel(qrcode.ErrorCorrectionMedium))
	if err != nil {
		return nil, err
	}
	drawing := &qrDrawing{}
	return drawing, code.Save(drawing)
}

// Write and Close make it the library's Writer.
func (d *qrDrawing) Write(matrix qrcode.Matrix) error {
	d.side = matrix.Width() + 2*quietZone
	matrix.Iterate(qrcode.IterDirection_ROW, func(x, y int, module qrcode.QRValue) {
		if module.IsSet() {
			fmt.Fprintf(&d.path, "M%d %dh1v1h-1z", x+quietZone, y+quietZone)
		}
	})
	return nil
}

func (*qrDrawing) Close() error { return nil }

func (d *qrDrawing) viewBox() string { return fmt.Sprintf("0 0 %d %d", d.side, d.side) }
