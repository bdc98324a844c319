package campaigns

import (
	"crypto/sha256"
	"fmt"
	"strconv"
	"strings"

	"waggle/components/campaigns"
	"waggle/components/editor"
	"waggle/handlers/route"
	"waggle/internal/fault"
)

func version(content []byte) string { return fmt.Sprintf("%.8x", sha256.Sum256(content)) }

// requireSeen refuses a form that was made from other content than the current one.
// Such a form replaces the whole, so it would quietly undo a colleague's work.
func requireSeen(c *route.Call, current []byte) error {
	if c.FormValue(campaigns.SeenInput) != version(current) {
		return fault.New(fault.Conflict, "campaigns.stale")
	}
	return nil
}

// typedSource is the editor's text. Browsers send each of its line breaks as CRLF.
func typedSource(c *route.Call) string {
	return strings.ReplaceAll(c.FormValue(editor.Name), "\r\n", "\n")
}

// freeKey is wanted, with a number after it if it is taken.
func freeKey(wanted string, taken func(string) bool) string {
	key := wanted
	for number := 2; taken(key); number++ {
		key = wanted + "-" + strconv.Itoa(number)
	}
	return key
}
