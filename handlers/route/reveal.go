package route

import (
	"strconv"
	"strings"
	"time"

	"waggle/internal/secret"
)

const revealCookie = "waggle_reveal"

// Reveal redirects to a console path that shows a secret once, beside a name. Were the secret in the
// answer to the post itself, a reload would make a second one.
func (c *Call) Reveal(seal *secret.Secret, path, text, name string) error {
	c.SetCookie(revealCookie, seal.Seal(c.revealLabel(path), text+" "+name), c.Href(path), time.Minute)
	return c.Done(c.Href(path), "")
}

// Revealed takes what Reveal left for this screen, if anything.
func (c *Call) Revealed(seal *secret.Secret, path string) (text, name string) {
	if opened, err := seal.Open(c.revealLabel(path), c.Cookies(revealCookie)); err == nil {
		text, name, _ = strings.Cut(opened, " ")
		c.SetCookie(revealCookie, "", c.Href(path), 0)
	}
	return text, name
}

func (c *Call) revealLabel(path string) string {
	return c.Href(path) + " for " + strconv.FormatInt(c.Actor.ID, 10)
}
