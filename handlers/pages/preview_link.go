package pages

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"encoding/binary"
	"net/http"
	"time"

	"waggle/components/builder"
	"waggle/components/form"
	"waggle/handlers/route"
	"waggle/internal/doc"
	"waggle/internal/field"
	"waggle/models/campaign"
)

// previewLasts is how long a preview's link opens.
const previewLasts = 2 * time.Hour

// previewPass opens one campaign's drafts for a while. It is short, to keep a QR code easy to scan.
type previewPass struct {
	// Expires and At are Unix times. At is 0 for the real clock.
	Expires, At int64
	Guest       bool
}

func (h *handlers) sealPass(in *campaign.Campaign, pass previewPass) string {
	body, _ := binary.Append(nil, binary.BigEndian, pass) // it has a fixed size
	mac := hmac.New(sha256.New, h.PreviewKey)
	mac.Write(binary.AppendVarint(body, in.ID))
	return base64.RawURLEncoding.EncodeToString(append(body, mac.Sum(nil)[:16]...))
}

func (h *handlers) openPass(in *campaign.Campaign, sealed string) (pass previewPass, valid bool) {
	body, _ := base64.RawURLEncoding.DecodeString(sealed) // only the seal decides
	_, err := binary.Decode(body, binary.BigEndian, &pass)
	return pass, err == nil && hmac.Equal([]byte(h.sealPass(in, pass)), []byte(sealed)) && time.Now().Unix() < pass.Expires
}

// viewpoint is whom a preview is for, and when.
type viewpoint struct {
	As string          `json:"as,omitempty" field:"options=participant|guest,default=participant"`
	At field.LocalTime `json:"at,omitempty" doc:"On the campaign's clock. The default is now, or the start of a campaign that is not running."`
}

func viewpointSchema() field.Typed[viewpoint] { return field.For[viewpoint]("preview") }

type previewLink struct {
	URL     string    `json:"url" doc:"It opens the campaign's drafts for anyone who has it."`
	Expires time.Time `json:"expires"`
	path    string
	view    viewpoint
}

func (h *handlers) newPreviewLink(c *route.Call, open builder.Props, asked *doc.Node) (link previewLink, err error) {
	in, now := open.Campaign, time.Now()
	link.view, err = viewpointSchema().Read(asked, field.Scope{Zone: in.Zone()})
	if link.view.At == "" && (now.Before(in.Begins) || !now.Before(in.Ends)) {
		link.view.At = field.LocalTimeOf(in.Begins.In(in.Zone()))
	}
	link.Expires = now.Add(previewLasts).Truncate(time.Second)
	pass := previewPass{Expires: link.Expires.Unix(), Guest: link.view.As == "guest"}
	if link.view.At != "" {
		pass.At = link.view.At.In(in.Zone()).Unix()
	}
	link.path = "/preview/" + c.Actor.Workspace.Slug + "/" + in.Slug + "/" + h.sealPass(in, pass) + "/" + open.Page.Slug
	link.URL = c.Origin() + link.path
	return link, err
}

func (h *handlers) linkFromQuery(c *route.Call, open builder.Props) (previewLink, error) {
	return h.newPreviewLink(c, open, doc.NewMap().Set("as", doc.Text(c.Query("as"))).Set("at", doc.Text(c.Query("at"))))
}

func (h *handlers) toPreview(c *route.Call, open builder.Props) error {
	link, err := h.linkFromQuery(c, open)
	if err != nil {
		return err
	}
	return c.Redirect(link.path, http.StatusSeeOther)
}

// review is the screen around a preview. A date that cannot be read is shown as an error, beside a preview without it.
func (h *handlers) review(c *route.Call, open builder.Props) error {
	link, refusal := h.linkFromQuery(c, open)
	return c.Present(refusal, builder.Review(builder.ReviewProps{
		Props: open, Frame: link.path, Link: link.URL, Expires: link.Expires, Device: c.Query("device"),
		Viewpoint: form.Props{Schema: viewpointSchema().Schema, Values: doc.From(link.view), Err: refusal, Zone: open.Campaign.Zone()},
	}))
}
