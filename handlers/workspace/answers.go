package workspace

import (
	"context"
	"io"

	"github.com/gofiber/fiber/v2"

	"waggle/components/ui"
	screens "waggle/components/workspace"
	"waggle/handlers/route"
	"waggle/internal/sheet"
	"waggle/models/identity"
)

const (
	// pageRows is one page of a list, and exportRows one query of an export.
	pageRows   = 50
	exportRows = 500
)

func (h *Handlers) revealed(c *route.Call, path string) (shown screens.Revealed) {
	shown.Secret, shown.Name = c.Revealed(h.Secret, path)
	return shown
}

// byID makes a handler of a change to the row whose number is the parameter "id".
func byID(change func(context.Context, identity.Actor, int64) error, answer route.Handler) route.Handler {
	return func(c *route.Call) error {
		id, err := c.ID("id")
		if err == nil {
			err = change(c.UserContext(), c.Actor, id)
		}
		if err != nil {
			return err
		}
		return answer(c)
	}
}

func noContent(c *route.Call) error { return c.SendStatus(fiber.StatusNoContent) }

func backTo(path, flash string) route.Handler {
	return func(c *route.Call) error { return c.Done(c.Href(path), flash) }
}

func cursor(c *route.Call) int64 { return int64(c.QueryInt(ui.CursorParam)) }

// export sends a list as CSV. Rows gives up to exportRows of them below an id, and the last one's id.
func export(c *route.Call, name string, header []string, rows func(ctx context.Context, before int64) ([][]string, int64, error)) error {
	ctx := c.UserContext()
	return c.Download(name, sheet.ContentType, func(w io.Writer) (err error) {
		out := sheet.NewWriter(w)
		for batch, last := [][]string{header}, int64(0); len(batch) > 0; {
			for _, row := range batch {
				if err := out.Write(row...); err != nil {
					return err
				}
			}
			if batch, last, err = rows(ctx, last); err != nil {
				return err
			}
		}
		return out.Flush()
	})
}
