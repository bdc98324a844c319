package blocks_test

import (
	"strings"
	"testing"

	"waggle/components/blocks"
	"waggle/internal/testenv"
	"waggle/static"
)

func TestAPictureStatesWhatItsAddressKnows(t *testing.T) {
	stem := "/media/" + strings.Repeat("a", 32)
	for _, each := range []struct {
		picture     blocks.Picture
		has, hasNot string
	}{
		{blocks.Picture{Source: stem + "-400x300.png", Width: 200}, `height="300" loading="lazy" sizes="(min-width: 200px) 200px, 100vw"`, "eager"},
		{blocks.Picture{Source: stem + "-200x100.png"}, `srcset="` + stem + `-200x100-160w.png 160w, ` + stem + `-200x100.png 200w" width="200"`, "px"},
		{blocks.Picture{Source: stem + "-400x300.gif", Eager: true}, `height="300" loading="eager"`, "srcset"},
		{blocks.Picture{Source: stem + ".png"}, `src="` + stem + `.png"`, "width"},
		{blocks.Picture{Source: "https://example.com" + stem + "-400x300.png"}, `src="https://example.com/`, "srcset"},
		{blocks.Picture{Source: "/static/old/img/blocks/gift.svg"}, `src="` + static.URL("img/blocks/gift.svg") + `" width="`, "srcset"},
	} {
		html, err := blocks.HTML(t.Context(), each.picture.Draw())
		testenv.Require(t, err)
		if !strings.Contains(html, each.has) || strings.Contains(html, each.hasNot) {
			t.Errorf("%s should have %s, and no %s", html, each.has, each.hasNot)
		}
	}
}
