package web

import (
	"context"
	"encoding/json"
	"errors"
	"os"
)

type schemaCommand struct{}

// Run wires a node on a store of its own, so that the schema has all that a server would register, extensions too.
func (schemaCommand) Run(ctx context.Context, given settings, term terminal) (err error) {
	folder, err := os.MkdirTemp("", "waggle-schema-")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(folder)) }()
	n, err := openNode(ctx, settings{Data: folder, extras: given.extras}, term.log)
	if err != nil {
		return err
	}
	encoder := json.NewEncoder(term.out)
	encoder.SetIndent("", "  ")
	return errors.Join(encoder.Encode(n.Files.JSONSchema()), n.close())
}
