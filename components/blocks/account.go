package blocks

import (
	"slices"
	"time"

	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/models/signin"
)

func accountKinds() Catalog { return Catalog{signIn(), reminderSignUp()} }

// Account is who the visitor is, and how the workspace can send them a code.
type Account struct {
	Ways []signin.Way
	// CallingCode is the one that is assumed.
	CallingCode string
	// Name is the signed-in visitor's nickname or masked contact, and may be empty.
	Name string
	// Proven is the contact by which they signed in, if they did.
	Proven signin.Contact

	// elsewhere leads to the host's login.
	elsewhere string
}

// Accounts has one key, the empty one.
func Accounts() Source[Account] {
	return Source[Account]{Name: "account", Sample: func(stage *Stage, _ string, _ time.Time) Account {
		return Account{Ways: stage.ways(), CallingCode: "86"}
	}}
}

// ways are those of the workspace when the stage was set. A stage that was not told has them all.
func (s *Stage) ways() []signin.Way {
	return slices.DeleteFunc([]signin.Way{signin.Email, signin.Phone}, func(way signin.Way) bool { return !s.offersWay(string(way)) })
}

func (s *Stage) offersWay(way string) bool {
	offered, told := s.Refs[signin.WayRef]
	return !told || slices.ContainsFunc(offered, func(each field.Option) bool { return each.Value == way })
}

// ByWay is the setting of a block that sends codes.
type ByWay struct {
	By string `json:"by" field:"options=either|email|phone,default=either"`
}

// among are the ways that the block uses.
func (b ByWay) among(ways []signin.Way) []signin.Way {
	return slices.DeleteFunc(slices.Clone(ways), func(way signin.Way) bool { return b.By != "either" && b.By != string(way) })
}

// lacksWays speaks only to staff. A published page outlives changes to the workspace, so there the live part decides.
func (b ByWay) lacksWays(stage *Stage) i18n.Text {
	if stage.Mode == Public || len(b.among(stage.ways())) > 0 || stage.offersWay(signin.HostLogin) {
		return i18n.Text{}
	}
	return i18n.M("block.lacks.ways." + b.By)
}

// CodeWays are those of the ways that a block of the kind uses. There are none unless visitors see it.
func (s *Sheet) CodeWays(kind, block string, ways []signin.Way) []signin.Way {
	for each := range s.root.shown() {
		if each.Kind == kind && each.ID == block {
			return each.byWay().among(ways)
		}
	}
	return nil
}

func (at *Placed) byWay() ByWay {
	if by := at.Settings.Get("by").Scalar(); by != "" {
		return ByWay{by}
	}
	return ByWay{"either"}
}

// signInBlock is the first that can send a code by one of the ways, or nil.
func (s *Sheet) signInBlock(ways []signin.Way) *Placed {
	for each := range s.root.shown() {
		if each.Kind == SignInKind && len(each.byWay().among(ways)) > 0 {
			return each
		}
	}
	return nil
}

// LeadToSignIn points the page's "Sign in" buttons at its sign-in block, if it has one that works.
func (s *Sheet) LeadToSignIn(visit *Visit) {
	account, loaded := visit.data[Accounts().Need("")].(Account)
	if !loaded {
		return
	}
	account.elsewhere = visit.SignIn
	visit.data[Accounts().Need("")] = account
	if block := s.signInBlock(account.Ways); block != nil {
		visit.SignIn = "#" + signInID(block)
	}
}
