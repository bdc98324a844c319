package pages

import "waggle/handlers/route"

// SharingParts are what sharing and embedding work with.
type SharingParts struct{}

func (h *handlers) mountSharing(*route.Router, string) {}
