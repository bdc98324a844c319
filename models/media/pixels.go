package media

import (
	"encoding/binary"
	"image"
	"image/draw"
)

// shrink gives each new pixel the mean of the area that it covers. It works a row at a time:
// the scalers of x/image/draw would take half a gigabyte for a phone's photo.
func shrink(source image.Image, size image.Point) *image.RGBA {
	bounds, out := source.Bounds(), image.NewRGBA(image.Rectangle{Max: size})
	if bounds.Size() == size {
		draw.Draw(out, out.Rect, source, bounds.Min, draw.Src)
		return out
	}
	width, height := bounds.Dx(), bounds.Dy()
	row := image.NewRGBA(image.Rect(0, 0, width, 1))
	narrowed, sums := make([]int, 4*size.X), make([]int, 4*size.X)
	// In these units a source row is size.Y high, and a new one is height high.
	room, line := height, out.Pix
	for y := range height {
		draw.Draw(row, row.Rect, source, bounds.Min.Add(image.Pt(0, y)), draw.Src)
		narrow(narrowed, row.Pix)
		part := min(room, size.Y)
		for i, value := range narrowed {
			sums[i] += value * part
		}
		if room -= part; room > 0 {
			continue
		}
		for i, value := range narrowed {
			line[i], sums[i] = uint8((sums[i]+width*height/2)/(width*height)), value*(size.Y-part)
		}
		room, line = height-(size.Y-part), line[out.Stride:]
	}
	return out
}

// narrow adds a row's pixels up into fewer. Each sum is the mean times the row's width.
func narrow(sums []int, row []uint8) {
	from, to := len(row)/4, len(sums)/4
	var r, g, b, a int
	for room := from; len(row) >= 4; row = row[4:] {
		part := min(room, to)
		r, g, b, a = r+int(row[0])*part, g+int(row[1])*part, b+int(row[2])*part, a+int(row[3])*part
		if room -= part; room == 0 {
			sums[0], sums[1], sums[2], sums[3] = r, g, b, a
			rest := to - part
			r, g, b, a = int(row[0])*rest, int(row[1])*rest, int(row[2])*rest, int(row[3])*rest
			room, sums = from-rest, sums[4:]
		}
	}
}

// orientation is the EXIF tag that says how the camera was held, from 1 to 8, or 0 if there is none.
type orientation uint16

const asStored orientation = 1

const (
	orientationTag = 0x0112
	exifEntryBytes = 12
)

// orientationIn reads the first directory of an EXIF block. One that makes no sense turns nothing, as in browsers.
func orientationIn(exif []byte) orientation {
	if len(exif) < 8 {
		return 0
	}
	var order binary.ByteOrder = binary.BigEndian
	if exif[0] == 'I' {
		order = binary.LittleEndian
	}
	start := int64(order.Uint32(exif[4:]))
	if start+2 > int64(len(exif)) {
		return 0
	}
	entries := exif[start+2:]
	for left := order.Uint16(exif[start:]); left > 0 && len(entries) >= exifEntryBytes; left, entries = left-1, entries[exifEntryBytes:] {
		if value := order.Uint16(entries[8:]); order.Uint16(entries) == orientationTag && value <= 8 {
			return orientation(value)
		}
	}
	return 0
}

func (o orientation) isSideways() bool { return o >= 5 }

func (o orientation) turned(size image.Point) image.Point {
	if o.isSideways() {
		return image.Pt(size.Y, size.X)
	}
	return size
}

func (o orientation) apply(stored *image.RGBA) *image.RGBA {
	if o <= asStored {
		return stored
	}
	size := stored.Rect.Size()
	upright := image.NewRGBA(image.Rectangle{Max: o.turned(size)})
	fromRight, fromBottom := o == 2 || o == 3 || o == 7 || o == 8, o == 3 || o == 4 || o == 6 || o == 7
	for y := range size.Y {
		for x := range size.X {
			at := image.Pt(x, y)
			if fromRight {
				at.X = size.X - 1 - x
			}
			if fromBottom {
				at.Y = size.Y - 1 - y
			}
			at = o.turned(at)
			upright.SetRGBA(at.X, at.Y, stored.RGBAAt(x, y))
		}
	}
	return upright
}
