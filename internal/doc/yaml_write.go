package doc

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/goccy/go-yaml"
)

// YAML writes n so that ParseYAML reads the same tree back.
func (n *Node) YAML() ([]byte, error) {
	return yaml.MarshalWithOptions(n.forEncoder(), yaml.IndentSequence(true))
}

// verbatim is a scalar that the encoder must not reinterpret.
type verbatim string

func (v verbatim) MarshalYAML() ([]byte, error) { return []byte(v), nil }

var (
	plainText = regexp.MustCompile(`^[\pL][\pL\pN_ ./()'!，。！？、-]*$`)
	keyword   = regexp.MustCompile(`^(?i:true|false|null|yes|no|on|off|y|n)$`)
)

func (n *Node) forEncoder() any {
	switch {
	case n == nil || n.Kind == Null:
		return nil
	case n.Kind == Map:
		entries := yaml.MapSlice{}
		for _, entry := range n.Items {
			entries = append(entries, yaml.MapItem{Key: entry.Key, Value: entry.forEncoder()})
		}
		return entries
	case n.Kind == List:
		items := []any{}
		for _, item := range n.Items {
			items = append(items, item.forEncoder())
		}
		return items
	case n.Kind != String, plainText.MatchString(n.Text) && !keyword.MatchString(n.Text) && !strings.HasSuffix(n.Text, " "):
		return verbatim(n.Text)
	}
	// The encoder's own choice of style loses leading spaces and tabs. Go's escapes are a subset of YAML's.
	return verbatim(strconv.Quote(n.Text))
}
