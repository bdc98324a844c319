package web

import (
	"waggle/handlers/gallery"
	"waggle/handlers/pages"
)

func (n *node) wireGallery(parts pages.Parts) {
	gallery.Handlers{Campaigns: n.Campaigns, Files: n.Files, Showroom: pages.NewShowroom(parts, n.ground)}.Mount(n.router)
}
