package media

import (
	"github.com/a-h/templ"

	screens "waggle/components/media"
	"waggle/handlers/route"
	"waggle/internal/field"
	"waggle/models/identity"
)

func (h Handlers) showing(screen func(screens.ListProps) templ.Component) route.Handler {
	return func(c *route.Call) error {
		found, next, err := h.page(c)
		if err != nil {
			return err
		}
		return c.Show(screen(screens.ListProps{Pictures: found, Next: next, CanEdit: c.Actor.Can(identity.EditCampaigns)}))
	}
}

func (h Handlers) showOne(c *route.Call) error { return h.present(c, nil) }

func (h Handlers) present(c *route.Call, refusal error) error {
	found, uses, err := h.find(c)
	if err != nil {
		return err
	}
	zone, err := field.LoadZone(c.Actor.Workspace.Timezone)
	if err != nil {
		return err
	}
	return c.Present(refusal, screens.Detail(screens.DetailProps{
		Picture: found, Uses: uses, Origin: c.Origin(), Zone: zone, CanEdit: c.Actor.Can(identity.EditCampaigns), Err: refusal,
	}))
}

func (h Handlers) deleteOne(c *route.Call) error {
	if err := h.Library.Delete(c.UserContext(), c.Actor, c.Params("picture")); err != nil {
		return h.present(c, err)
	}
	return c.Done(c.Href(screens.Path), "media.done.deleted")
}
