package identity

import (
	"crypto/sha256"
	"encoding/base64"
	"strconv"
	"unicode/utf8"

	"waggle/internal/fault"
)

// MaxParticipantChars bounds a participant's id.
const MaxParticipantChars = 128

// WeChatPrefix starts the id of someone who signed in through WeChat. No token may name such an id.
const WeChatPrefix = "wechat:"

// Participant is someone who takes part in campaigns. The zero value is nobody.
type Participant struct {
	// ID is the host site's own id, compared exactly, or a guest's random one.
	ID    string
	Guest bool
}

// HostParticipant checks an id that the host site sent.
func HostParticipant(id string) (Participant, error) {
	if count := utf8.RuneCountInString(id); count < 1 || count > MaxParticipantChars || !utf8.ValidString(id) {
		return Participant{}, fault.InField("Participant-Id", "participant.badId", "limit", MaxParticipantChars)
	}
	return Participant{ID: id}, nil
}

// AsGuest is what a ledger.Op lists among its Guests for the participant: their holder, or nothing.
func (p Participant) AsGuest(workspace int64) []string {
	if !p.Guest {
		return nil
	}
	return []string{p.Holder(workspace)}
}

// Holder is the short, fixed-width name under which the ledger and indexes know the
// participant, and empty for nobody. A host's id never has a guest's holder, whatever its text.
func (p Participant) Holder(workspace int64) string {
	if p.ID == "" {
		return ""
	}
	name := strconv.AppendInt(make([]byte, 0, 64), workspace, 10)
	name = append(strconv.AppendBool(name, p.Guest), p.ID...)
	digest := sha256.Sum256(name)
	return base64.RawURLEncoding.EncodeToString(digest[:15])
}
