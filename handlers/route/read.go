package route

import (
	"strconv"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
)

// Read checks the body against schema, leaving out the ignored keys. Input is what was sent, for showing a form again.
func Read[T any](c *Call, schema field.Typed[T], ignored ...string) (settings T, input *doc.Node, err error) {
	if input, err = c.Input(); err != nil {
		return settings, nil, err
	}
	if input.Kind == doc.Map {
		input = input.Without(ignored...)
	}
	settings, err = schema.Read(input, field.Scope{})
	return settings, input, err
}

// ID is a path parameter that is a row's number. Anything else is NotFound.
func (c *Call) ID(parameter string) (int64, error) {
	id, err := strconv.ParseInt(c.Params(parameter), 10, 64)
	if err != nil {
		return 0, fault.Of(fault.NotFound)
	}
	return id, nil
}
