package hosting

import (
	"context"
	"errors"
	"regexp"
	"slices"

	"gorm.io/gorm"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/models/identity"
)

const verifyPrefix, verifySuffix = "MP_verify_", ".txt"

var verifyFilePattern = regexp.MustCompile(`^` + verifyPrefix + `[A-Za-z0-9]+\` + verifySuffix + `$`)

// Embedding says who may show the pages in a frame. Its JSON is a stored format.
type Embedding struct {
	Origins []string `json:"origins,omitempty" field:"max=20" doc:"Each is a scheme, a host and any port, such as https://www.example.com."`
}

// WeChat says what pages do inside WeChat, through the official account of the workspace's notices. Its JSON is a stored format.
type WeChat struct {
	SignIn     string `json:"signIn,omitempty" field:"options=off|base|userinfo,default=off" doc:"The scope of the web sign-in, without snsapi_."`
	ShareCard  bool   `json:"shareCard"`
	VerifyFile string `json:"verifyFile,omitempty" field:"max=80" doc:"The name of the file by which WeChat checks a domain."`
	VerifyText string `json:"verifyText,omitempty" field:"max=200" doc:"What that file holds."`
}

// Scope is that of the web sign-in, and empty when it is off.
func (w WeChat) Scope() string {
	if w.SignIn == "" || w.SignIn == "off" {
		return ""
	}
	return "snsapi_" + w.SignIn
}

// SaveEmbedding sets the origins that may embed the pages of the actor's workspace.
func (s *Sites) SaveEmbedding(ctx context.Context, actor identity.Actor, typed Embedding) (Site, error) {
	var next Embedding
	var mistakes []error
	for i, written := range typed.Origins {
		if origin, _ := parseOrigin(written); origin == "" {
			mistakes = append(mistakes, fault.InField(doc.Index("origins", i), "hosting.error.origin"))
		} else if !slices.Contains(next.Origins, origin) {
			next.Origins = append(next.Origins, origin)
		}
	}
	if err := errors.Join(mistakes...); err != nil {
		return Site{}, err
	}
	return s.change(ctx, actor, func(tx *gorm.DB, site *Site) error {
		before := site.Embedding
		site.Embedding = next
		return actor.Record(tx, "hosting.embeddingSaved", actor.Workspace.Name, before, next)
	})
}

// SaveWeChat sets what the pages of the actor's workspace do inside WeChat.
func (s *Sites) SaveWeChat(ctx context.Context, actor identity.Actor, next WeChat) (Site, error) {
	switch {
	case next.VerifyFile == "" && next.VerifyText == "":
	case !verifyFilePattern.MatchString(next.VerifyFile):
		return Site{}, fault.InField("verifyFile", "hosting.error.verifyFile")
	case next.VerifyText == "":
		return Site{}, fault.InField("verifyText", "hosting.error.verifyText")
	}
	return s.change(ctx, actor, func(tx *gorm.DB, site *Site) error {
		before := site.WeChat
		site.WeChat = next
		return actor.Record(tx, "hosting.weChatSaved", actor.Workspace.Name, before, next)
	})
}
