package pages

import (
	"bytes"
	"context"
	"crypto/sha256"
	"fmt"
	"sync"
	"sync/atomic"

	"github.com/valyala/fasthttp"

	"waggle/components/blocks"
	"waggle/internal/i18n"
)

// maxRenditions bounds what one page keeps, because without WAGGLE_URL or a domain the origin is the caller's to choose.
const maxRenditions = 8

// edition is all that a page's bytes and headers depend on, beside its blocks.
type edition struct {
	lang   i18n.Lang
	origin string
	// hosting is the revision of the workspace's site.
	hosting int64
}

// rendition is an answer that is ready to send.
type rendition struct {
	edition
	plain, gzipped, etag []byte
	policy, vary         string
}

// renditions are a page's, the newest first.
type renditions struct {
	drawing sync.Mutex
	kept    atomic.Pointer[[maxRenditions]*rendition]
}

func (r *renditions) find(wanted edition) *rendition {
	if kept := r.kept.Load(); kept != nil {
		for _, each := range kept {
			if each != nil && each.edition == wanted {
				return each
			}
		}
	}
	return nil
}

// draw renders an edition once, however many ask for it at the same time.
func (r *renditions) draw(sheet *blocks.Sheet, wanted edition, home blocks.Home) (*rendition, error) {
	r.drawing.Lock()
	defer r.drawing.Unlock()
	if found := r.find(wanted); found != nil {
		return found, nil
	}
	var html bytes.Buffer
	if err := blocks.Document(sheet).Render(blocks.WithHome(i18n.With(context.Background(), wanted.lang), home), &html); err != nil {
		return nil, err
	}
	digest := sha256.Sum256(html.Bytes())
	drawn := &rendition{
		edition: wanted, plain: html.Bytes(), gzipped: fasthttp.AppendGzipBytes(nil, html.Bytes()),
		etag:   fmt.Appendf(nil, `W/"%x"`, digest[:12]), // weak, because it stands for both encodings
		policy: pagePolicy(home), vary: fasthttp.HeaderAcceptEncoding,
	}
	if sheet.FollowsVisitor() {
		drawn.vary += ", " + fasthttp.HeaderAcceptLanguage
	}
	next := [maxRenditions]*rendition{drawn}
	if kept := r.kept.Load(); kept != nil {
		copy(next[1:], kept[:])
	}
	r.kept.Store(&next)
	return drawn, nil
}
