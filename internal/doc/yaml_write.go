package doc

import (
	"regexp"
	"strconv"
	"strings"
)

// YAML writes n so that ParseYAML reads the same tree back. The library's encoder cannot:
// it loses leading spaces in values, and leaves keys such as a tab unquoted.
func (n *Node) YAML() ([]byte, error) { return n.appendYAML(nil, ""), nil }

// appendYAML continues the current line, and starts each further one with indent.
func (n *Node) appendYAML(out []byte, indent string) []byte {
	if n == nil || len(n.Items) == 0 {
		if n != nil && n.Kind == String {
			return append(out, yamlText(n.Text)+"\n"...)
		}
		return append(n.appendJSON(out), '\n')
	}
	deeper := indent + "  "
	for i, item := range n.Items {
		if i > 0 {
			out = append(out, indent...)
		}
		switch {
		case n.Kind == List:
			out = append(out, "- "...)
		case len(item.Items) == 0:
			out = append(out, yamlText(item.Key)+": "...)
		default:
			out = append(out, yamlText(item.Key)+":\n"+deeper...)
		}
		out = item.appendYAML(out, deeper)
	}
	return out
}

var (
	plainText = regexp.MustCompile(`^[\pL][\pL\pN_ ./()'!，。！？、-]*$`)
	keyword   = regexp.MustCompile(`^(?i:true|false|null|yes|no|on|off|y|n)$`)
)

func yamlText(text string) string {
	if plainText.MatchString(text) && !keyword.MatchString(text) && !strings.HasSuffix(text, " ") {
		return text
	}
	return strconv.Quote(text) // Go's escapes are a subset of YAML's
}
