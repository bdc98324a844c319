package field

import (
	"time"

	"waggle/internal/doc"
)

// Shift moves wall-clock readings, so that 09:00 stays 09:00 across a change of the clocks.
type Shift struct {
	// Zone is where times with an offset are read.
	Zone *time.Location
	By   time.Duration
}

// Apply moves every date and time in settings, which have the schema. What cannot be read stays as it is.
func (s Shift) Apply(schema Schema, settings *doc.Node) {
	for _, f := range schema {
		s.Value(f, settings.Get(f.Key))
	}
}

// Value is Apply for one field.
func (s Shift) Value(f Field, node *doc.Node) {
	switch f.Type {
	case TypeGroup:
		s.Apply(f.Fields, node)
	case TypeList:
		for _, item := range node.Elements() {
			s.Value(*f.Item, item)
		}
	case TypeTime:
		parsed, _ := parseLocalTime(node.Scalar(), s.Zone)
		if reading, ok := parsed.(LocalTime); ok {
			node.Kind, node.Text = doc.String, string(LocalTimeOf(reading.In(time.UTC).Add(s.By)))
		}
	default:
	}
}
