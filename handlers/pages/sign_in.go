package pages

import (
	"cmp"
	"context"
	"net/http"

	"waggle/components/blocks"
	"waggle/handlers/route"
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/models/identity"
	"waggle/models/reminder"
	"waggle/models/signin"
)

// SignInParts are what the sign-in and reminder blocks work with.
type SignInParts struct {
	OneTimeCodes *signin.Codes
	Reminders    *reminder.Reminders
}

func (h *handlers) mountSignIn(r *route.Router, path string) {
	h.Loaders = append(h.Loaders, blocks.Accounts().LoadedBy(h.loadAccount))
	r.Public(http.MethodPost, path+"/sign-in/:block/codes", h.visiting(h.proving(signin.SignIn, h.sendCode)))
	r.Public(http.MethodPost, path+"/sign-in/:block", h.visiting(h.proving(signin.SignIn, h.signIn)))
	r.Public(http.MethodPost, path+"/sign-out", h.visiting(h.signOut))
	h.mountReminders(r, path+"/reminders/:block")
}

func (h *handlers) loadAccount(ctx context.Context, v blocks.Viewer, _ string) (account blocks.Account, err error) {
	setup, err := h.OneTimeCodes.Cached(ctx, v.Workspace.ID)
	if account.Ways = setup.Ways(); len(setup.CallingCodes) > 0 {
		account.CallingCode = setup.CallingCodes[0]
	}
	if err != nil || v.Who.ID == "" || v.Who.Guest {
		return account, err
	}
	profile, err := h.Profiles.Get(ctx, v.Workspace.ID, v.Who)
	if fault.Is(err, fault.NotFound) {
		return account, nil
	} else if err != nil {
		return account, err
	}
	masked := profile.Masked()
	account.Name = cmp.Or(profile.Nickname, masked.Email, masked.Phone)
	account.Proven, err = h.OneTimeCodes.Proven(ctx, profile)
	return account, err
}

// proof is a request from a block that sends codes.
type proof struct {
	visit
	who     identity.Participant
	purpose signin.Purpose
	setup   signin.Setup
	// ways are those that the block offers. There is at least one.
	ways  []signin.Way
	input *doc.Node
}

func (p proof) contact() (signin.Contact, error) {
	return p.setup.Read(p.input.Get(signin.ContactField).Scalar(), p.ways)
}

// proving runs handle only for a block that visitors see, of the kind that the purpose is named after.
func (h *handlers) proving(purpose signin.Purpose, handle func(*route.Call, proof) error) func(*route.Call, visit, identity.Participant) error {
	return func(c *route.Call, v visit, who identity.Participant) (err error) {
		p := proof{visit: v, who: who, purpose: purpose}
		if p.setup, err = h.OneTimeCodes.Cached(c.UserContext(), v.workspace.ID); err != nil {
			return err
		}
		if p.ways = v.sheet.CodeWays(string(purpose), c.Params("block"), p.setup.Ways()); len(p.ways) == 0 {
			return fault.New(fault.NotFound, "signin.error.gone")
		}
		if p.input, err = c.Input(); err != nil {
			return err
		}
		return handle(c, p)
	}
}

func (h *handlers) sendCode(c *route.Call, p proof) error {
	contact, err := p.contact()
	if err != nil {
		return err
	}
	sent, err := h.OneTimeCodes.Send(c.UserContext(), p.setup, signin.Request{Workspace: p.workspace, Contact: contact, Purpose: p.purpose, Address: c.Address(), Lang: c.Lang()})
	if err != nil {
		return err
	}
	return c.JSON(sent)
}

// checkCode gives the contact that the request proves.
func (h *handlers) checkCode(c *route.Call, p proof) (signin.Contact, error) {
	contact, err := p.contact()
	if err != nil {
		return "", err
	}
	return contact, h.OneTimeCodes.Check(c.UserContext(), p.workspace.ID, contact, p.purpose, p.input.Get(signin.CodeField).Scalar())
}

func (h *handlers) signIn(c *route.Call, p proof) error {
	contact, err := h.checkCode(c, p)
	if err != nil {
		return err
	}
	voucher, err := h.OneTimeCodes.Vouch(c.UserContext(), p.workspace.ID, contact)
	if err == nil {
		err = h.Visitors.AcceptProven(c, p.workspace, voucher)
	}
	if err != nil {
		return err
	}
	return c.JSON(struct{}{})
}

func (h *handlers) signOut(c *route.Call, v visit, _ identity.Participant) error {
	if err := h.Visitors.SignOut(c, v.workspace); err != nil {
		return err
	}
	return c.JSON(struct{}{})
}
