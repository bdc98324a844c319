package media

import (
	"bytes"
	"encoding/binary"
	"io"
	"slices"
	"strings"

	"waggle/internal/fault"
)

const (
	jpegStart           = "\xff\xd8"
	pngSignature        = "\x89PNG\r\n\x1a\n"
	pngHeaderChunkBytes = 25
	exifLabel           = "Exif\x00\x00"
)

// stripped is a file with only the parts that draw it. Its pixels are untouched.
type stripped struct {
	content     []byte
	orientation orientation
	// profile is the colour profile, as whole segments or chunks of the file's own format.
	profile            []byte
	baseline, animated bool
}

// strip keeps known parts and drops all others, with whatever follows the picture's end:
// phones put videos and second pictures there, each with a location of its own.
func strip(file []byte) (stripped, error) {
	switch File(file).format() {
	case "jpeg":
		return stripJPEG(file)
	case "png":
		return stripPNG(file)
	case "gif":
		return stripGIF(file)
	case "webp":
		return stripWebP(file)
	}
	reason, opening := "media.error.format", string(file[:min(len(file), 1024)])
	switch boxed := strings.Index(opening, "ftyp") == 4; {
	case len(file) == 0:
		reason = "media.error.empty"
	case boxed && strings.Contains(opening[:min(len(opening), 64)], "avif"):
		reason = "media.error.avif"
	case boxed && slices.Contains([]string{"hei", "hev", "mif", "msf"}, opening[8:min(len(opening), 11)]):
		reason = "media.error.heic"
	case strings.Contains(opening, "<svg"):
		reason = "media.error.svg"
	}
	return stripped{}, fault.New(fault.Invalid, reason)
}

func cutShort() (stripped, error) { return stripped{}, damaged(io.ErrUnexpectedEOF) }

func stripJPEG(file []byte) (stripped, error) {
	const baseline, extended, end, scan, app0, app1, app2, adobe = 0xc0, 0xc1, 0xd9, 0xda, 0xe0, 0xe1, 0xe2, 0xee
	const jfifWithoutThumbnail = 18
	out := stripped{content: append(make([]byte, 0, len(file)), jpegStart...)}
	for rest := file[len(jpegStart):]; ; {
		if rest = rest[nextMarker(rest):]; len(rest) >= 2 && rest[1] == end {
			out.content = append(out.content, rest[:2]...)
			return out, nil
		}
		if len(rest) < 4 {
			return cutShort()
		}
		marker, length := rest[1], 2+int(binary.BigEndian.Uint16(rest[2:]))
		if length < 4 || length > len(rest) {
			return cutShort()
		}
		if marker == scan {
			length += nextMarker(rest[length:])
		}
		segment := rest[:length]
		rest = rest[length:]
		out.baseline = out.baseline || marker == baseline || marker == extended
		switch exif, isExif := bytes.CutPrefix(segment[4:], []byte(exifLabel)); {
		case marker == app1 && isExif && out.orientation == 0:
			out.orientation = orientationIn(exif)
		case marker == app2 && bytes.HasPrefix(segment[4:], []byte("ICC_PROFILE\x00")):
			out.profile, out.content = append(out.profile, segment...), append(out.content, segment...)
		case marker < app0, marker == adobe, marker == app0 && length == jfifWithoutThumbnail:
			out.content = append(out.content, segment...)
		}
	}
}

// nextMarker passes over coded pixels, in which 0xff is followed by 0, a restart number or padding.
func nextMarker(data []byte) int {
	for at := 0; at+1 < len(data); at++ {
		if next := data[at+1]; data[at] == 0xff && next != 0 && next != 0xff && next&0xf8 != 0xd0 {
			return at
		}
	}
	return len(data)
}

func stripPNG(file []byte) (stripped, error) {
	const framing = 12
	out := stripped{content: append(make([]byte, 0, len(file)), pngSignature...)}
	inColour := len(file) > 25 && file[25]&2 != 0
	for rest := file[len(pngSignature):]; len(rest) >= framing; {
		length := framing + int64(binary.BigEndian.Uint32(rest))
		if length > int64(len(rest)) {
			break
		}
		chunk, kind := rest[:length], string(rest[4:8])
		rest = rest[length:]
		switch kind {
		case "eXIf":
			out.orientation = orientationIn(chunk[8:])
		case "iCCP", "sRGB", "gAMA", "cHRM", "cICP":
			if out.content = append(out.content, chunk...); inColour {
				out.profile = append(out.profile, chunk...)
			}
		case "IHDR", "PLTE", "tRNS", "IDAT", "acTL", "fcTL", "fdAT":
			out.content, out.animated = append(out.content, chunk...), out.animated || kind == "acTL"
		case "IEND":
			out.content = append(out.content, chunk...)
			return out, nil
		}
	}
	return cutShort()
}

func stripGIF(file []byte) (stripped, error) {
	const screenBytes, frameBytes, extension, frame, trailer, timing = 13, 10, 0x21, 0x2c, 0x3b, 0xf9
	paletteBytes := func(flags byte) int { return int(flags>>7) * 3 << (flags&7 + 1) }
	if len(file) < screenBytes || len(file) < screenBytes+paletteBytes(file[10]) {
		return cutShort()
	}
	rest := file[screenBytes+paletteBytes(file[10]):]
	out := stripped{content: slices.Clone(file[:len(file)-len(rest)])}
	for len(rest) > 0 && rest[0] != trailer {
		length := 2
		if rest[0] == frame && len(rest) > frameBytes {
			length = frameBytes + paletteBytes(rest[9]) + 1
		} else if rest[0] != extension {
			return cutShort()
		}
		for length < len(rest) && rest[length] != 0 {
			length += 1 + int(rest[length])
		}
		if length >= len(rest) {
			return cutShort()
		}
		if loops := bytes.HasPrefix(rest[2:], []byte("\x0bNETSCAPE2.0")); rest[0] == frame || rest[1] == timing || loops {
			out.content = append(out.content, rest[:length+1]...)
		}
		rest = rest[length+1:]
	}
	out.content = append(out.content, trailer)
	return out, nil
}

func stripWebP(file []byte) (stripped, error) {
	const headerBytes, framing, hasExifOrXMP = 12, 8, 0x0c
	out := stripped{content: slices.Clone(file[:headerBytes])}
	end := min(int64(len(file)), framing+int64(binary.LittleEndian.Uint32(file[4:])))
	for rest := file[headerBytes:max(end, headerBytes)]; len(rest) > framing; {
		length := framing + int64(binary.LittleEndian.Uint32(rest[4:]))
		if length > int64(len(rest)) {
			return cutShort()
		}
		chunk := rest[:min(length+length%2, int64(len(rest)))]
		rest = rest[len(chunk):]
		switch kind := string(chunk[:4]); kind {
		case "ANIM":
			return out, fault.New(fault.Invalid, "media.error.animatedWebP")
		case "EXIF":
			out.orientation = orientationIn(bytes.TrimPrefix(chunk[framing:], []byte(exifLabel)))
		case "VP8X", "ICCP", "ALPH", "VP8 ", "VP8L":
			if out.content = append(out.content, chunk...); kind == "VP8X" && length > framing {
				out.content[len(out.content)-len(chunk)+framing] &^= hasExifOrXMP
			}
		}
	}
	binary.LittleEndian.PutUint32(out.content[4:], uint32(len(out.content)-framing))
	return out, nil
}
