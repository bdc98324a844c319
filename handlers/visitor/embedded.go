package visitor

import (
	"waggle/handlers/route"
	"waggle/models/identity"
)

// Trade signs in whom the host's token names, for an embedded page, which cannot take the trip through the host's login.
func (v *Visitors) Trade(c *route.Call, workspace identity.Workspace, token string) error {
	voucher, err := v.signingKeys.Verify(c.UserContext(), workspace.ID, token)
	if err != nil {
		return err
	}
	return v.accept(c, workspace, voucher)
}
