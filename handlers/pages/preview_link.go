package pages

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"encoding/binary"
	"hash/crc32"
	"net/http"
	"slices"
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
	// Audience and Arm are the marks of their keys.
	Audience, Arm uint32
}

func markOf(key string) uint32 { return crc32.ChecksumIEEE([]byte(key)) }

// marked is the key that has a mark, or empty.
func marked(options []field.Option, mark uint32) string {
	for _, each := range options {
		if markOf(each.Value) == mark {
			return each.Value
		}
	}
	return ""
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
	As       string          `json:"as,omitempty" field:"options=participant|guest,default=participant"`
	At       field.LocalTime `json:"at,omitempty" doc:"On the campaign's clock. The default is now, or the start of a campaign that is not running."`
	Audience string          `json:"audience,omitempty" field:"ref=audience" doc:"The key of one that the visitor is in."`
	Arm      string          `json:"arm,omitempty" field:"ref=arm" doc:"Such as headline/b."`
}

func viewpointSchema() field.Typed[viewpoint] { return field.For[viewpoint]("preview") }

type previewLink struct {
	URL     string    `json:"url" doc:"It opens the campaign's drafts for anyone who has it."`
	Expires time.Time `json:"expires"`
	path    string
	view    viewpoint
	refs    field.Refs
}

func (h *handlers) newPreviewLink(c *route.Call, open builder.Props, asked *doc.Node) (link previewLink, err error) {
	in, now := open.Campaign, time.Now()
	scope, err := h.Campaigns.Scope(c.UserContext(), in)
	if err != nil {
		return link, err
	}
	link.refs = scope.Refs
	link.view, err = viewpointSchema().Read(asked, scope)
	if link.view.At == "" && (now.Before(in.Begins) || !now.Before(in.Ends)) {
		link.view.At = field.LocalTimeOf(in.Begins.In(in.Zone()))
	}
	link.Expires = now.Add(previewLasts).Truncate(time.Second)
	pass := previewPass{Expires: link.Expires.Unix(), Guest: link.view.As == "guest", Audience: markOf(link.view.Audience), Arm: markOf(link.view.Arm)}
	if link.view.At != "" {
		pass.At = link.view.At.In(in.Zone()).Unix()
	}
	link.path = "/preview/" + c.Actor.Workspace.Slug + "/" + in.Slug + "/" + h.sealPass(in, pass) + "/" + open.Page.Slug
	link.URL = c.Origin() + link.path
	return link, err
}

func (h *handlers) linkFromQuery(c *route.Call, open builder.Props) (previewLink, error) {
	asked := doc.NewMap()
	for _, key := range viewpointSchema().Schema.Keys() {
		asked.Set(key, doc.Text(c.Query(key)))
	}
	return h.newPreviewLink(c, open, asked)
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
	offered := slices.DeleteFunc(viewpointSchema().Schema, func(f field.Field) bool { return f.Type == field.TypeRef && len(link.refs[f.Ref]) == 0 })
	return c.Present(refusal, builder.Review(builder.ReviewProps{
		Props: open, Frame: link.path, Link: link.URL, Expires: link.Expires, Device: c.Query("device"),
		Viewpoint: form.Props{Schema: offered, Refs: link.refs, Values: doc.From(link.view), Err: refusal, Zone: open.Campaign.Zone()},
	}))
}
