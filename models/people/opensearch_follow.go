package people

import (
	"context"
	"slices"

	"github.com/RoaringBitmap/roaring/v2"

	"waggle/internal/search"
)

// versioned applies a change unless the document has a later one. Any node may send any change again, in any order.
const versioned = `if (ctx._source.version != null && ctx._source.version >= params.change.version) { ctx.op = 'none'; return; }
if (params.erase) { ctx._source.clear(); }
ctx._source.putAll(params.change);
if (params.importedOnly && ctx._source.imported != true) { ctx._source.remove('events'); }`

func (r *remote) update(ctx context.Context, bulk *search.Bulk, digest string, change object, erase bool) error {
	params := object{"change": change, "erase": erase, "importedOnly": r.view.ImportedOnly}
	return bulk.Update(ctx, digest, object{"scripted_upsert": true, "upsert": object{}, "script": object{"source": versioned, "params": params}})
}

// catchUp leaves only a version where someone was erased, so that a slow node cannot write them back.
func (r *remote) catchUp(ctx context.Context) error {
	client, v := r.people.on.Search, r.view
	bulk := client.BulkToAlias(v.alias())
	erased, err := erasuresAfter(r.people.on.Store.Read(ctx), v.WorkspaceID, v.SearchSeq)
	for i := 0; i < len(erased) && erased[i].Seq <= v.Seq && err == nil; i++ {
		err = r.update(ctx, bulk, erased[i].Digest, object{"version": erased[i].Seq}, true)
	}
	if err == nil {
		err = bulk.Flush(ctx)
	}
	if err == nil {
		err = r.follow(ctx, bulk, v.SearchSeq)
	}
	if err != nil {
		return err
	}
	return client.Refresh(ctx, v.alias())
}

// follow writes the events and lists of everyone whom a change after seq has touched, as SQL now has them.
func (r *remote) follow(ctx context.Context, bulk *search.Bulk, after int64) error {
	touched, err := r.touched(ctx, after)
	if err != nil {
		return err
	}
	// One person whose document is refused must not hold up everyone else's for good.
	bulk.Rejected = func(digest string, reason *search.Error) {
		r.people.on.Log.Error("OpenSearch refused a person's events", "workspace", r.view.WorkspaceID, "document", digest, "error", reason)
	}
	for first := 0; first < touched.size(); first += valuesAtOnce {
		var some []string
		for person := first; person < min(first+valuesAtOnce, touched.size()); person++ {
			some = append(some, string(touched.id(uint32(person))))
		}
		if err := r.write(ctx, bulk, some); err != nil {
			return err
		}
	}
	return bulk.Flush(ctx)
}

func (r *remote) touched(ctx context.Context, after int64) (*idTable, error) {
	read, v, touched := r.people.on.Store.Read, r.view, newIDTable()
	if err := r.loadImported(ctx); err != nil {
		return nil, err
	}
	for from := after; from < v.Seq; {
		rows, err := eventsAfter(read(ctx), v.WorkspaceID, from, v.Seq)
		if err != nil {
			return nil, err
		}
		for i := range rows {
			if id := rows[i].Participant; !v.ImportedOnly || r.imported.Contains(uint32(shuffleOf(id))) {
				touched.add(id)
			}
		}
		if from = v.Seq; len(rows) == pageRows {
			from = rows[pageRows-1].Seq
		}
	}
	// Those who left a list keep its old number, which no query asks for again.
	for _, list := range v.lists {
		if list.Seq > after {
			entries, err := readEntries(read(ctx), list.ID)
			if err != nil {
				return nil, err
			}
			for _, each := range entries {
				touched.add(each.Participant)
			}
		}
	}
	return touched, nil
}

// loadImported hashes the snapshot's ids into a bitmap, which passes over the events of others with no query.
// The script catches the few whose hash is also an imported person's.
func (r *remote) loadImported(ctx context.Context) error {
	if !r.view.ImportedOnly || r.imported != nil {
		return nil
	}
	var hashes []uint32
	if _, err := locate(r.people.on.Store.Read(ctx), r.view.SnapshotID, r.view.chunks, func(id string) bool {
		hashes = append(hashes, uint32(shuffleOf(id)))
		return false
	}); err != nil {
		return err
	}
	slices.Sort(hashes)
	r.imported = roaring.BitmapOf(hashes...)
	return nil
}

type eventDocument struct {
	Name   string `json:"name"`
	At     int64  `json:"at"`
	Item   string `json:"item"`
	Amount int64  `json:"amount"`
	// Position is the longitude and then the latitude.
	Position []float64 `json:"position,omitempty"`
	Latest   bool      `json:"latest,omitempty"`
}

func (r *remote) write(ctx context.Context, bulk *search.Bulk, people []string) error {
	rows, err := eventsOf(r.people.on.Store.Read(ctx), r.view.WorkspaceID, people)
	if err != nil {
		return err
	}
	entries, err := entriesOf(r.people.on.Store.Read(ctx), r.view.lists, people)
	events, lists, newest := map[string][]*eventDocument{}, map[string][]object{}, map[[2]string]*eventDocument{}
	for _, row := range rows {
		event := &eventDocument{Name: row.Name, At: row.AtMilli, Item: row.Item, Amount: row.Amount}
		if row.Lat != nil && row.Lon != nil {
			event.Position = []float64{*row.Lon, *row.Lat}
		}
		if key := [2]string{row.Participant, row.Name}; newest[key] == nil || newest[key].At <= event.At {
			newest[key] = event
		}
		events[row.Participant] = append(events[row.Participant], event)
	}
	for _, event := range newest {
		event.Latest = true
	}
	for _, each := range entries {
		lists[each.Participant] = append(lists[each.Participant], object{"id": each.ListID, "score": each.Score})
	}
	for _, id := range people {
		if err == nil && len(events[id])+len(lists[id]) > 0 { // with neither, they have been erased since
			change := object{"id": id, "shuffle": shuffleOf(id), "version": r.view.Seq, "events": events[id], "lists": lists[id]}
			err = r.update(ctx, bulk, digestOf(r.view.WorkspaceID, id), change, false)
		}
	}
	return err
}
