package media

import (
	"bytes"
	"context"
	"image"
	_ "image/gif" // registers the format with package image
	"image/jpeg"
	"image/png"
	"math"
	"runtime/debug"
	"slices"
	"sync/atomic"
	"time"

	_ "golang.org/x/image/webp" // likewise

	"waggle/internal/fault"
)

// Limits on one upload.
const (
	MaxBytes = 30 << 20
	// MaxPhotoPixels is for a baseline JPEG, which is what cameras write.
	MaxPhotoPixels = 65_000_000
	// MaxPixels is for the rest, which take several times the memory for each pixel.
	MaxPixels = 25_000_000
)

// A larger picture is scaled down to these. The height is free, because a long poster must stay readable.
const (
	keptWidth  = 2560
	keptPixels = 16_000_000
)

const (
	jpegQuality = 85
	maxWaiting  = 16
	// manyPixels leave enough garbage to be worth handing back to the system at once.
	manyPixels = 8_000_000
)

// studio decodes one picture at a time, which bounds the memory that uploads take.
type studio struct {
	turn    chan struct{}
	waiting atomic.Int32
}

func newStudio() *studio { return &studio{turn: make(chan struct{}, 1)} }

// developed is an upload made ready to serve, with its files by width.
type developed struct {
	size  image.Point
	files map[int]File
}

// TooManyBytes refuses a file past MaxBytes.
func TooManyBytes() error {
	return fault.New(fault.TooLarge, "media.error.tooManyBytes", "limit", MaxBytes>>20)
}

func damaged(cause error) error {
	return fault.New(fault.Invalid, "media.error.damaged").Because(cause)
}

func (s *studio) develop(ctx context.Context, upload []byte) (developed, error) {
	if len(upload) > MaxBytes {
		return developed{}, TooManyBytes()
	}
	source, err := strip(upload)
	if err != nil {
		return developed{}, err
	}
	header, _, err := image.DecodeConfig(bytes.NewReader(source.content))
	if err != nil || header.Width == 0 || header.Height == 0 {
		return developed{}, damaged(err)
	}
	pixels, limit := int64(header.Width)*int64(header.Height), int64(MaxPixels)
	if source.baseline {
		limit = MaxPhotoPixels
	}
	if pixels > limit {
		return developed{}, fault.New(fault.TooLarge, "media.error.tooManyPixels", "width", header.Width, "height", header.Height, "limit", limit)
	}
	defer s.waiting.Add(-1)
	if s.waiting.Add(1) > maxWaiting {
		return developed{}, fault.Of(fault.Overloaded).After(5 * time.Second)
	}
	select {
	case s.turn <- struct{}{}:
		defer func() { <-s.turn }()
	case <-ctx.Done():
		return developed{}, fault.Of(fault.Overloaded).Because(ctx.Err())
	}
	if pixels > manyPixels {
		defer debug.FreeOSMemory()
	}
	return source.develop()
}

func (s stripped) develop() (developed, error) {
	decoded, format, err := image.Decode(bytes.NewReader(s.content))
	if err != nil {
		return developed{}, damaged(err)
	}
	size := decoded.Bounds().Size()
	out := developed{size, map[int]File{whole: s.content}}
	if format == "gif" { // its first frame may be smaller than its screen
		screen, _, err := image.DecodeConfig(bytes.NewReader(s.content))
		return developed{image.Pt(screen.Width, screen.Height), out.files}, err
	}
	if s.animated {
		return out, nil
	}
	if _, inRGB := decoded.(*image.YCbCr); format == "jpeg" && !inRGB {
		s.profile = nil // it describes grey or ink, and what is encoded here is RGB
	}
	encode := func(picture *image.RGBA) (File, error) { return s.encode(picture, format != "png" && picture.Opaque()) }

	scale := min(1, keptWidth/float64(s.orientation.turned(size).X), math.Sqrt(keptPixels/float64(size.X*size.Y)))
	upright := s.orientation.apply(shrink(decoded, scaled(size, scale)))
	if out.size = upright.Rect.Size(); scale < 1 || s.orientation > asStored {
		if out.files[whole], err = encode(upright); err != nil {
			return out, err
		}
	}
	for _, width := range variantWidths() {
		if width >= out.size.X {
			break
		}
		variant, err := encode(shrink(upright, scaled(out.size, float64(width)/float64(out.size.X))))
		if err != nil {
			return out, err
		}
		if len(variant) < len(out.files[whole]) {
			out.files[width] = variant
		}
	}
	return out, nil
}

func scaled(size image.Point, by float64) image.Point {
	return image.Pt(max(1, int(math.Round(float64(size.X)*by))), max(1, int(math.Round(float64(size.Y)*by))))
}

// encode keeps the source's colour profile: phones shoot in Display P3, and look dull without it.
func (s stripped) encode(picture *image.RGBA, asJPEG bool) (File, error) {
	var file bytes.Buffer
	var err error
	header := len(pngSignature) + pngHeaderChunkBytes
	if asJPEG {
		header, err = len(jpegStart), jpeg.Encode(&file, picture, &jpeg.Options{Quality: jpegQuality})
	} else {
		err = png.Encode(&file, picture)
	}
	if err != nil {
		return nil, err
	}
	return slices.Insert(file.Bytes(), header, s.profile...), nil
}
