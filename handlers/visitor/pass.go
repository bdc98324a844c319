package visitor

import (
	"time"

	"github.com/golang-jwt/jwt/v5"

	"waggle/handlers/route"
	"waggle/models/identity"
)

// pass is one kind of signed cookie. Each kind has its own key, so a guest's never reads as a host's.
type pass struct {
	prefix   string
	key      []byte
	lifetime time.Duration
}

func (p pass) name(workspace identity.Workspace) string { return p.prefix + workspace.Slug }

func (p pass) give(c *route.Call, workspace identity.Workspace, id, kid string) error {
	signed, err := jwt.NewWithClaims(jwt.SigningMethodHS256, jwt.RegisteredClaims{
		Subject: id, Issuer: kid, Audience: jwt.ClaimStrings{workspace.Slug}, ExpiresAt: jwt.NewNumericDate(time.Now().Add(p.lifetime)),
	}).SignedString(p.key)
	if err == nil {
		c.SetCookie(p.name(workspace), signed, "/", p.lifetime)
	}
	return err
}

// read gives an empty id for a cookie that is missing, forged, expired or another workspace's.
func (p pass) read(c *route.Call, workspace identity.Workspace) (id, kid string) {
	signed := c.Cookies(p.name(workspace))
	if signed == "" {
		return "", ""
	}
	var claims jwt.RegisteredClaims
	_, err := jwt.ParseWithClaims(signed, &claims, func(*jwt.Token) (any, error) { return p.key, nil },
		jwt.WithValidMethods([]string{jwt.SigningMethodHS256.Name}), jwt.WithAudience(workspace.Slug))
	if err != nil {
		return "", ""
	}
	return claims.Subject, claims.Issuer
}
