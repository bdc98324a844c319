package media_test

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/gif"
	"image/jpeg"
	"image/png"
	"testing"

	"waggle/internal/db"
	"waggle/internal/fault"
	"waggle/internal/testenv"
	"waggle/models/engine/enginetest"
	"waggle/models/identity"
	"waggle/models/media"
	"waggle/models/trail"
)

func TestMain(m *testing.M) { testenv.Main(m) }

// onePixelWebP is a lossless WebP of 1 by 1.
const onePixelWebP = "RIFF\x1a\x00\x00\x00WEBPVP8L\x0d\x00\x00\x00\x2f\x00\x00\x00\x10\x07\x10\x11\x11\x88\x88\xfe\x07\x00"

func samples(t *testing.T) map[string][]byte {
	var asPNG, asJPEG, asGIF bytes.Buffer
	pixel := image.NewGray(image.Rect(0, 0, 1, 1))
	testenv.Require(t, png.Encode(&asPNG, pixel))
	testenv.Require(t, jpeg.Encode(&asJPEG, pixel, nil))
	testenv.Require(t, gif.Encode(&asGIF, pixel, nil))
	return map[string][]byte{"image/png": asPNG.Bytes(), "image/jpeg": asJPEG.Bytes(), "image/gif": asGIF.Bytes(), "image/webp": []byte(onePixelWebP)}
}

func actorIn(workspace int64) identity.Actor {
	return identity.System(identity.Workspace{ID: workspace})
}

func TestAPictureIsStoredOnceAndEveryNodeHasIt(t *testing.T) {
	testenv.EachDB(t, func(t *testing.T, store *db.DB) {
		library, otherNode := media.New(store), media.New(store)
		add := func(workspace int64, content []byte) string {
			picture, err := library.Add(t.Context(), actorIn(workspace), bytes.NewReader(content))
			testenv.Require(t, err)
			return picture.Name
		}
		files := samples(t)
		files["image/png"] = append(files["image/png"], make([]byte, media.MaxBytes-len(files["image/png"]))...)
		for mediaType, content := range files {
			name := add(1, content)
			if again, elsewhere := add(1, content), add(2, content); again != name || elsewhere == name {
				t.Errorf("%s was named %s the second time, and %s in another workspace", name, again, elsewhere)
			}
			found, err := otherNode.Get(t.Context(), name)
			testenv.Require(t, err)
			if !bytes.Equal(found.Content, content) || found.MediaType() != mediaType || found.Width != 1 {
				t.Errorf("%s came back as %d bytes of %s", mediaType, len(found.Content), found.MediaType())
			}
		}
		logged, err := trail.List(store.Read(t.Context()), 1, trail.Filter{Action: "media.uploaded", Limit: 100})
		if err != nil || len(logged) != len(files) {
			t.Errorf("the audit log has %d uploads: %v", len(logged), err)
		}
		if _, err := library.Get(t.Context(), "missing.png"); !fault.Is(err, fault.NotFound) {
			t.Errorf("a missing picture gave %v", err)
		}
	})
}

func TestAWrongFileIsRefusedWithItsReason(t *testing.T) {
	store, good := testenv.Embedded(t), samples(t)["image/png"]
	vast := bytes.Clone(good) // its header claims 60,000 by 60,000
	binary.BigEndian.PutUint32(vast[16:], 60_000)
	binary.BigEndian.PutUint32(vast[20:], 60_000)
	binary.BigEndian.PutUint32(vast[29:], crc32.ChecksumIEEE(vast[12:29]))
	for _, each := range []struct {
		content []byte
		reason  string
	}{
		{nil, "not a PNG"},
		{[]byte(`<svg xmlns="http://www.w3.org/2000/svg"/>`), "not a PNG"},
		{good[:len(good)-20], "damaged"},
		{vast, "60,000 × 60,000"},
		{append(bytes.Clone(good), make([]byte, media.MaxBytes)...), "at most 5 MB"},
	} {
		_, err := media.New(store).Add(t.Context(), actorIn(1), bytes.NewReader(each.content))
		enginetest.WantFault(t, err, each.reason)
	}
	var stored int64
	if err := store.Read(t.Context()).Model(&media.Picture{}).Count(&stored).Error; err != nil || stored != 0 {
		t.Errorf("%d pictures were stored: %v", stored, err)
	}
}
