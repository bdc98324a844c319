package media_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"image/color/palette"
	"image/gif"
	"image/jpeg"
	"image/png"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"waggle/internal/fault"
	"waggle/internal/testenv"
	"waggle/models/engine/enginetest"
	"waggle/models/media"
)

// secret stands for where a photo was taken.
const secret = "31.2304N 121.4737E"

const (
	colourProfile = "ICC_PROFILE\x00\x01\x01Display P3"
	// onePixel is the chunk of a lossless WebP of 1 by 1.
	onePixel = "VP8L\x0d\x00\x00\x00\x2f\x00\x00\x00\x10\x07\x10\x11\x11\x88\x88\xfe\x07\x00"
)

// quarters is red and green above blue and white.
func quarters(width, height int) *image.NRGBA {
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	colours := []color.NRGBA{{255, 0, 0, 255}, {0, 255, 0, 255}, {0, 0, 255, 255}, {255, 255, 255, 255}}
	for y := range height {
		for x := range width {
			picture.SetNRGBA(x, y, colours[2*x/width+2*(2*y/height)])
		}
	}
	return picture
}

// corners gives the size, and the colours' initials in reading order. A dash is clear.
func corners(t *testing.T, file []byte) string {
	t.Helper()
	picture, _, err := image.Decode(bytes.NewReader(file))
	testenv.Require(t, err)
	size := picture.Bounds().Size()
	seen := fmt.Sprintf("%dx%d ", size.X, size.Y)
	for _, at := range []image.Point{{0, 0}, {size.X - 1, 0}, {0, size.Y - 1}, {size.X - 1, size.Y - 1}} {
		r, g, b, a := picture.At(at.X, at.Y).RGBA()
		seen += string("-???????KRG?B??W"[r>>15|g>>15<<1|b>>15<<2|a>>15<<3])
	}
	return seen
}

func asPNG(t *testing.T, picture image.Image) []byte {
	var file bytes.Buffer
	testenv.Require(t, png.Encode(&file, picture))
	return file.Bytes()
}

// exif is little-endian for odd orientations, since cameras write both.
func exif(orientation byte) string {
	if orientation%2 == 1 {
		return "II*\x00\x08\x00\x00\x00\x01\x00\x12\x01\x03\x00\x01\x00\x00\x00" + string(orientation) + "\x00\x00\x00" + secret
	}
	return "MM\x00*\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00" + string(orientation) + "\x00\x00" + secret
}

// photo has its location in EXIF, XMP, a comment and after its end.
func photo(t *testing.T, picture image.Image, orientation byte) []byte {
	var file bytes.Buffer
	testenv.Require(t, jpeg.Encode(&file, picture, nil))
	segment := func(marker byte, body string) []byte {
		return append([]byte{0xff, marker, 0, byte(len(body) + 2)}, body...)
	}
	return slices.Concat(file.Bytes()[:2], segment(0xe1, "Exif\x00\x00"+exif(orientation)), segment(0xe1, "http://ns.adobe.com/xap/1.0/\x00"+secret),
		segment(0xe2, colourProfile), segment(0xfe, secret), file.Bytes()[2:], []byte(secret))
}

func withChunk(file []byte, kind, body string) []byte {
	chunk := append(binary.BigEndian.AppendUint32(nil, uint32(len(body))), kind+body...)
	return slices.Concat(file[:33], binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:])), file[33:])
}

func webP(chunks string) []byte {
	return append(binary.LittleEndian.AppendUint32([]byte("RIFF"), uint32(4+len(chunks))), "WEBP"+chunks...)
}

func animation(t *testing.T) []byte {
	var file bytes.Buffer
	frame := image.NewPaletted(image.Rect(0, 0, 400, 2), palette.Plan9)
	testenv.Require(t, gif.EncodeAll(&file, &gif.GIF{Image: []*image.Paletted{frame, frame}, Delay: []int{10, 20}, LoopCount: 3}))
	return file.Bytes()
}

func TestEveryOrientationComesOutUpright(t *testing.T) {
	library := media.New(testenv.Embedded(t))
	for i, want := range []string{"400x200 RGBW", "400x200 GRWB", "400x200 WBGR", "400x200 BWRG", "200x400 RBGW", "200x400 BRWG", "200x400 WGBR", "200x400 GWRB"} {
		for _, upload := range [][]byte{photo(t, quarters(400, 200), byte(i+1)), withChunk(asPNG(t, quarters(400, 200)), "eXIf", exif(byte(i+1)))} {
			picture := add(t, library, "", upload)
			address := media.ParseAddress(picture.URL())
			whole, small := open(t, library, picture.URL()), open(t, library, address.AtLeast(1))
			enginetest.Equal(t, corners(t, whole), want)
			enginetest.Equal(t, corners(t, small)[len(corners(t, small))-4:], want[8:])
			enginetest.Equal(t, fmt.Sprintf("%dx%d", address.Width, address.Height), want[:7])
			for _, file := range [][]byte{whole, small} {
				enginetest.Equal(t, bytes.Contains(file, []byte(secret)), false)
				enginetest.Equal(t, bytes.Contains(file, []byte(colourProfile)), bytes.Contains(upload, []byte(colourProfile)))
			}
		}
	}
}

func TestAPhonesLargestPhotoIsScaledDown(t *testing.T) {
	library := media.New(testenv.Embedded(t))
	picture := add(t, library, "", photo(t, image.NewGray(image.Rect(0, 0, 8160, 6144)), 1))
	enginetest.Equal(t, corners(t, open(t, library, picture.URL())), "2560x1928 KKKK")
	enginetest.Equal(t, corners(t, open(t, library, media.ParseAddress(picture.URL()).AtLeast(600))), "640x482 KKKK")
	_, err := library.Open(t.Context(), strings.Replace(picture.Name, ".", "-641w.", 1))
	enginetest.Equal(t, fault.CodeOf(err), fault.NotFound)
}

func TestTransparencyAndAnimationAreKept(t *testing.T) {
	library := media.New(testenv.Embedded(t))
	cutOut := quarters(3000, 300)
	clear(cutOut.Pix[:len(cutOut.Pix)/2])
	address := media.ParseAddress(add(t, library, "", withChunk(asPNG(t, cutOut), "tEXt", secret)).URL())
	enginetest.Equal(t, corners(t, open(t, library, address.AtLeast(320))), "320x32 --BW")
	enginetest.Equal(t, corners(t, open(t, library, address.AtLeast(9999))), "2560x256 --BW")

	moving, movingPNG := animation(t), withChunk(asPNG(t, quarters(400, 200)), "acTL", "\x00\x00\x00\x01\x00\x00\x00\x00")
	comment := fmt.Appendf(nil, "\x21\xfe%c%s\x00;", len(secret), secret)
	const extended = "VP8X\x0a\x00\x00\x00%c\x00\x00\x00\x00\x00\x00\x00\x00\x00" + onePixel
	for _, each := range [][2][]byte{
		{slices.Concat(moving[:len(moving)-1], comment), moving},
		{withChunk(movingPNG, "iTXt", secret), movingPNG},
		{webP(fmt.Sprintf(extended, 4) + "XMP \x12\x00\x00\x00" + secret), webP(fmt.Sprintf(extended, 0))},
	} {
		if served := open(t, library, media.ParseAddress(add(t, library, "", each[0]).URL()).AtLeast(1)); !bytes.Equal(served, each[1]) {
			t.Errorf("the %s was changed in more than its metadata", served.MediaType())
		}
	}
}

func TestAWrongFileIsRefusedWithItsReason(t *testing.T) {
	store, good, jpg := testenv.Embedded(t), asPNG(t, quarters(8, 8)), photo(t, quarters(64, 64), 1)
	vast := bytes.Clone(good) // its header claims 6,000 by 6,000
	binary.BigEndian.PutUint32(vast[16:], 6000)
	binary.BigEndian.PutUint32(vast[20:], 6000)
	binary.BigEndian.PutUint32(vast[29:], crc32.ChecksumIEEE(vast[12:29]))
	for reason, contents := range map[string][][]byte{
		"empty":         {nil},
		"not a PNG":     {[]byte("%PDF-1.7")},
		"SVG":           {[]byte(`<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg"/>`)},
		"HEIC":          {[]byte("\x00\x00\x00\x18ftypheic\x00\x00\x00\x00mif1heic")},
		"AVIF":          {[]byte("\x00\x00\x00\x18ftypavif\x00\x00\x00\x00mif1avif")},
		"Animated WebP": {webP("VP8X\x0a\x00\x00\x00\x02\x00\x00\x00\x00\x00\x00\x00\x00\x00ANIM\x06\x00\x00\x00\x00\x00\x00\x00\x00\x00")},
		"damaged":       {good[:len(good)-20], jpg[:len(jpg)-60], animation(t)[:len(animation(t))-5]},
		"6,000 × 6,000": {vast},
		"at most 30 MB": {append(bytes.Clone(good), make([]byte, media.MaxBytes)...)},
	} {
		for _, content := range contents {
			_, err := media.New(store).Add(t.Context(), actorIn(1), "", bytes.NewReader(content))
			enginetest.WantFault(t, err, reason)
		}
	}
	stored, _, err := media.New(store).List(t.Context(), 1, media.Filter{Limit: 1})
	if err != nil || len(stored) != 0 {
		t.Errorf("%d pictures were stored: %v", len(stored), err)
	}
}

func TestAMangledFileIsStoredOrRefusedWithAReason(t *testing.T) {
	library := media.New(testenv.Embedded(t))
	sound := [][]byte{photo(t, quarters(16, 8), 6), withChunk(asPNG(t, quarters(8, 8)), "eXIf", exif(3)), animation(t), webP(onePixel)}
	rapid.Check(t, func(r *rapid.T) {
		file := bytes.Clone(rapid.SampledFrom(sound).Draw(r, "file"))
		file[rapid.IntRange(0, len(file)-1).Draw(r, "at")] = rapid.Byte().Draw(r, "byte")
		file = file[:len(file)-rapid.IntRange(0, len(file)).Draw(r, "cut")]
		if _, err := library.Add(t.Context(), actorIn(1), "", bytes.NewReader(file)); err != nil && fault.Is(err, fault.Internal) {
			r.Fatal(err)
		}
	})
}
