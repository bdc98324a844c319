package campaigns

import (
	"crypto/sha256"
	"fmt"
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
