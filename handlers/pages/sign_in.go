package pages

import "waggle/handlers/route"

// SignInParts are what the sign-in and reminder blocks work with.
type SignInParts struct{}

func (h *handlers) mountSignIn(*route.Router, string) {}
