package hosting

import (
	"net/http"

	"waggle/handlers/route"
	"waggle/models/hosting"
	"waggle/models/notify"
)

type hostingAnswer struct {
	Domain    *domainAnswer     `json:"domain,omitempty"`
	Embedding hosting.Embedding `json:"embedding"`
	WeChat    hosting.WeChat    `json:"wechat"`
}

type domainAnswer struct {
	Origin      string        `json:"origin"`
	State       hosting.State `json:"state" doc:"claimed, then verified once DNS has the record, then live once testUrl has been opened."`
	RecordName  string        `json:"recordName" doc:"The name of the TXT record that proves the domain to be yours."`
	RecordValue string        `json:"recordValue"`
	TestURL     string        `json:"testUrl"`
}

func (h Handlers) mountAPI(r *route.Router) {
	add := func(method, path string, apply change, operation route.Operation) {
		operation.Tag, operation.Answer = "Hosting", hostingAnswer{}
		r.API(method, "/hosting"+path, manage, func(c *route.Call) error {
			if apply != nil {
				if _, err := apply(c); err != nil {
					return err
				}
			}
			return h.send(c)
		}, operation)
	}
	add(http.MethodGet, "", nil, route.Operation{ID: "getHosting", Summary: "Read the domain, the embedding origins and the WeChat settings"})
	add(http.MethodPut, "/domain", h.claim(), route.Operation{ID: "putDomain", Summary: "Claim a domain, in place of any other", Body: hosting.DomainSettings{}})
	add(http.MethodPost, "/domain/verification", h.verify, route.Operation{ID: "verifyDomain", Summary: "Look for the domain's TXT record"})
	add(http.MethodDelete, "/domain", h.release, route.Operation{ID: "removeDomain", Summary: "Remove the domain"})
	add(http.MethodPut, "/embedding", h.saveEmbedding(), route.Operation{ID: "putEmbedding", Summary: "Set the origins that may embed pages", Body: hosting.Embedding{}})
	add(http.MethodPut, "/wechat", h.saveWeChat(), route.Operation{ID: "putWeChatPages", Summary: "Set what pages do inside WeChat", Body: hosting.WeChat{}})
	add(http.MethodPut, "/wechat/account", h.saveAccount(), route.Operation{
		ID: "putWeChatAccount", Summary: "Set the official account", Description: "It is that of the notice channel wechat, which is made if it is missing.", Body: notify.Account{},
	})
}

func (h Handlers) send(c *route.Call) error {
	site, err := h.Sites.Get(c.UserContext(), c.Actor.Workspace.ID)
	if err != nil {
		return err
	}
	answer := hostingAnswer{Embedding: site.Embedding, WeChat: site.WeChat}
	if site.Origin != "" {
		answer.Domain = &domainAnswer{site.Origin, site.State, site.Record(), site.Proof, site.TestURL()}
	}
	return c.JSON(answer)
}
