package people

import (
	"bytes"
	"encoding/json"
	"errors"
	"strings"
	"time"
	"unicode/utf8"

	"waggle/internal/doc"
	"waggle/internal/fault"
)

// ParseEvents reads {"events": [...]}. A full batch may be larger than a doc.Node is allowed to be.
func ParseEvents(body []byte) ([]Event, error) {
	if !utf8.Valid(body) {
		return nil, fault.New(fault.Invalid, "doc.notUTF8")
	}
	var batch struct {
		Events []json.RawMessage `json:"events"`
	}
	err := json.Unmarshal(bytes.TrimPrefix(body, []byte("\uFEFF")), &batch)
	if _, malformed := errors.AsType[*json.SyntaxError](err); malformed {
		return nil, fault.New(fault.Invalid, "doc.badJSON", "reason", err.Error())
	} else if err != nil || batch.Events == nil {
		return nil, fault.InField("events", "people.rule.list")
	} else if len(batch.Events) > MaxBatch {
		return nil, tooManyEvents()
	}
	events := make([]Event, len(batch.Events))
	for i, source := range batch.Events {
		if key, message := parseEvent(source, &events[i]); message != "" {
			return nil, fault.InField(strings.TrimSuffix(doc.Join(doc.Index("events", i), key), "."), message)
		}
	}
	return events, nil
}

// parseEvent gives the key at fault, and the string that says why.
func parseEvent(source []byte, into *Event) (key, message string) {
	written := struct {
		*Event
		At string `json:"at"`
	}{Event: into}
	decoder := json.NewDecoder(bytes.NewReader(source))
	decoder.DisallowUnknownFields() // "lng" for "lon" would otherwise be dropped unseen
	err := decoder.Decode(&written)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		switch key = strings.TrimPrefix(wrong.Field, "Event."); key {
		case "":
			return "", "people.error.eventForm"
		case "amount":
			return key, "people.error.amount"
		case "lat", "lon":
			return key, "people.rule.number"
		case "at":
			return key, "people.error.time"
		}
		return key, "people.error.quoted"
	} else if err != nil {
		return "", "people.error.eventForm"
	}
	if into.At, err = time.Parse(time.RFC3339, written.At); err != nil && written.At != "" {
		return "at", "people.error.time"
	}
	return "", ""
}
