package search

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"time"
)

const (
	bulkBytes    = 4 << 20
	bulkAttempts = 6
	firstPause   = 100 * time.Millisecond
)

// Bulk gathers writes to one index, and sends them a few megabytes at a time. End with Flush.
//
// OpenSearch answers 200 to a bulk whose items failed. Items that it was too busy for are sent again.
type Bulk struct {
	// Rejected, if set, is told of a document that can never be stored, and the rest go on. Otherwise that is an error.
	Rejected func(id string, reason *Error)

	client *Client
	path   string
	items  [][]byte
	bytes  int
}

// Bulk writes to an index.
func (c *Client) Bulk(index string) *Bulk { return &Bulk{client: c, path: "/" + index + "/_bulk"} }

// BulkToAlias fails with NoIndex where Bulk would make a missing index afresh, with only these documents in it.
func (c *Client) BulkToAlias(alias string) *Bulk {
	return &Bulk{client: c, path: "/" + alias + "/_bulk?require_alias=true"}
}

// Index stores a whole document.
func (b *Bulk) Index(ctx context.Context, id string, document any) error {
	return b.add(ctx, Map{"index": Map{"_id": id}}, document)
}

// Update takes the body of an update request, such as a script.
func (b *Bulk) Update(ctx context.Context, id string, update any) error {
	return b.add(ctx, Map{"update": Map{"_id": id, "retry_on_conflict": 3}}, update)
}

// Delete does nothing if there is no such document.
func (b *Bulk) Delete(ctx context.Context, id string) error {
	return b.add(ctx, Map{"delete": Map{"_id": id}})
}

func (b *Bulk) add(ctx context.Context, lines ...any) error {
	var item bytes.Buffer
	for _, line := range lines {
		if err := json.NewEncoder(&item).Encode(line); err != nil {
			return err
		}
	}
	if b.items, b.bytes = append(b.items, item.Bytes()), b.bytes+item.Len(); b.bytes < bulkBytes {
		return nil
	}
	return b.Flush(ctx)
}

// Flush sends what has been gathered.
func (b *Bulk) Flush(ctx context.Context) error {
	items := b.items
	b.items, b.bytes = nil, 0
	for attempt := 0; len(items) > 0; attempt++ {
		again, err := b.send(ctx, items)
		if len(again) == 0 || attempt == bulkAttempts-1 {
			return err
		}
		select {
		case <-time.After(firstPause << attempt):
			items = again
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return nil
}

// send gives the items that are worth another try, and why.
func (b *Bulk) send(ctx context.Context, items [][]byte) (again [][]byte, err error) {
	var answer struct {
		Items []map[string]struct {
			ID     string `json:"_id"`
			Status int
			Error  *Error
		}
	}
	err = b.client.send(ctx, http.MethodPost, b.path, "application/x-ndjson", bytes.Join(items, nil), &answer)
	if refusal, ok := errors.AsType[*Error](err); ok && refusal.mayPass() {
		return items, err
	} else if err != nil {
		return nil, err
	} else if len(answer.Items) != len(items) {
		return nil, errors.New("OpenSearch did not answer for every item of a bulk")
	}
	for at, actions := range answer.Items {
		for _, item := range actions {
			if item.Error == nil {
				continue
			}
			switch item.Error.Status = item.Status; {
			case item.Error.mayPass():
				again, err = append(again, items[at]), unavailable(item.Error)
			case b.Rejected != nil && item.Status == http.StatusBadRequest && item.Error.Type != IndexClosed:
				b.Rejected(item.ID, item.Error)
			default:
				return nil, item.Error
			}
		}
	}
	return again, err
}
