package pages

import (
	"cmp"
	"net/url"
	"strings"

	"github.com/gofiber/fiber/v2"

	"waggle/components/blocks"
	"waggle/handlers/route"
	"waggle/handlers/visitor"
	"waggle/models/campaign"
	"waggle/models/hosting"
	"waggle/models/identity"
	"waggle/models/notify"
)

const videoPlayers = "https://www.youtube-nocookie.com https://player.vimeo.com https://player.bilibili.com https://v.qq.com"

// pagePolicy is the console's content security policy, widened for video, WeChat and the sites that embed the page.
func pagePolicy(home blocks.Home) string {
	scripts, frames := "", videoPlayers
	if home.WeChatCard {
		// WeChat's bridge signals to the app by loading that scheme in a frame.
		scripts, frames = " "+notify.WeChatSDK, frames+" weixin:"
		if hosting.IsLocal(home.Origin) { // for a stand-in
			scripts += " http://127.0.0.1:*" + notify.WeChatSDKPath
		}
	}
	return strings.NewReplacer(
		"script-src 'self'", "script-src 'self'"+scripts,
		"frame-ancestors 'self'", strings.Join(append([]string{"frame-ancestors 'self'"}, home.Embedders...), " "),
	).Replace(route.ContentSecurityPolicy) + "; media-src 'self' https:; frame-src " + frames
}

// draftAt readies an answer that shows a page's draft: it may play video, and its codes and links lead to the published page.
func draftAt(c *route.Call, workspace identity.Workspace, in *campaign.Campaign, slug string) {
	home := blocks.Home{Origin: c.Origin(), Address: c.PageURL(workspace, in.Slug, slug)}
	c.SetUserContext(blocks.WithHome(c.UserContext(), home))
	// The builder frames its own canvas.
	c.Set(fiber.HeaderContentSecurityPolicy, pagePolicy(home)+" 'self'")
}

// siblingLink leads from one of a campaign's pages to another, from a long address and from either short one.
func siblingLink(in *campaign.Campaign, slug string) string { return "../" + in.Slug + "/" + slug }

func (v visit) home(c *route.Call) blocks.Home {
	site := c.Site(v.workspace)
	return blocks.Home{
		Origin: c.PagesOrigin(v.workspace), Address: c.PageURL(v.workspace, v.campaign.Slug, v.slug), Self: siblingLink(v.campaign, v.slug),
		Embedders: site.Embedding.Origins, WeChatCard: site.WeChat.ShareCard,
	}
}

// isAt reports whether the page is at that path, on the host that was called.
func (v visit) isAt(c *route.Call, path string) bool {
	if domain := c.Domain(); domain != nil {
		path = domain.Route(path)
	}
	return path == hosting.LongPath(v.workspace.Slug, v.campaign.Slug, v.slug)
}

// locate gives the link by which this visitor signs in, and the page's address for sharing.
// The link leads back with the query that they have, so that they lose neither their language nor their source.
func (h *handlers) locate(c *route.Call, v visit) (signIn, address string) {
	back := hosting.LongPath(v.workspace.Slug, v.campaign.Slug, v.slug)
	if from, err := url.Parse(c.Get(fiber.HeaderReferer)); err == nil && v.isAt(c, from.Path) {
		back = from.RequestURI()
	}
	signIn = cmp.Or(visitor.WeChatHref(c, v.workspace, back), h.Visitors.SignInHref(v.workspace, back))
	return signIn, c.PageURL(v.workspace, v.campaign.Slug, v.slug)
}
