package people

import (
	"context"
	"errors"
	"net/http"

	"github.com/RoaringBitmap/roaring/v2"

	"waggle/internal/search"
)

// remote answers for one view from OpenSearch, through the workspace's alias.
type remote struct {
	people *People
	view   *view
	// imported is nil until loadImported needs it.
	imported *roaring.Bitmap
}

func (r *remote) open(ctx context.Context) error {
	return r.people.on.Search.Do(ctx, http.MethodPost, "/"+r.view.SearchIndex+"/_open?wait_for_active_shards=1", nil, nil)
}

// call opens an index that was released, and tries again.
func (r *remote) call(ctx context.Context, request func() error) error {
	err := request()
	if search.Is(err, search.IndexClosed) {
		if err = r.open(ctx); err == nil {
			err = request()
		}
	}
	return r.lost(ctx, err)
}

// lost sees to it that an index which OpenSearch no longer has is built again.
func (r *remote) lost(ctx context.Context, err error) error {
	if search.Is(err, search.NoIndex) {
		return errors.Join(errRetired, r.people.disown(ctx, &r.view.state))
	}
	return err
}

type aggregation struct {
	Count   int64 `json:"doc_count"`
	Buckets []struct {
		Key   string
		Count int64 `json:"doc_count"`
	}
	Inner *aggregation
}

func (a *aggregation) buckets() []Bucket {
	buckets := []Bucket{}
	for _, each := range a.Buckets {
		buckets = append(buckets, Bucket{each.Key, each.Count})
	}
	return buckets
}

type searchAnswer struct {
	Hits struct {
		Total struct{ Value int64 }
		Hits  []struct {
			Source struct {
				ID      string
				Numbers map[string]float64
				Texts   map[string]string
			} `json:"_source"`
		}
	}
	Aggregations map[string]*aggregation
}

func (r *remote) search(ctx context.Context, body object) (answer searchAnswer, err error) {
	err = r.call(ctx, func() error { return r.people.on.Search.Search(ctx, r.view.alias(), body, &answer) })
	return answer, err
}

// members narrows the plan to known people: a document may outlive its last event or list.
func (r *remote) members(q query) object {
	lists := []int64{}
	for _, list := range r.view.lists {
		lists = append(lists, list.ID)
	}
	return all(translate(q.plan), either(
		object{"term": object{"imported": true}},
		nested("events", atLeast("events.at", q.cutoffMilli)),
		nested("lists", object{"terms": object{"lists.id": lists}}),
	))
}

func (r *remote) count(ctx context.Context, q query) (int64, error) {
	answer, err := r.search(ctx, object{"size": 0, "track_total_hits": true, "query": r.members(q)})
	return answer.Hits.Total.Value, err
}

func (r *remote) match(ctx context.Context, q query, id string) (bool, error) {
	// With no document to find, the answer must be a stranger's, so it asks for the opposite of that.
	asked, stranger := q.plan, matchesStranger(q.plan)
	if stranger {
		asked = noneOf{asked}
	}
	answer, err := r.search(ctx, object{"size": 0, "query": all(object{"term": object{"id": id}}, translate(asked))})
	return err == nil && answer.Hits.Total.Value > 0 != stranger, err
}

func (r *remote) page(ctx context.Context, q query, after string, limit int, withFeatures bool) ([]Person, error) {
	return r.find(ctx, object{"size": limit, "query": r.members(q), "sort": "id", "search_after": []string{after}}, withFeatures)
}

func (r *remote) sample(ctx context.Context, q query, size int) ([]Person, error) {
	return r.find(ctx, object{"size": size, "query": r.members(q), "sort": "shuffle"}, true)
}

func (r *remote) find(ctx context.Context, body object, withFeatures bool) (found []Person, err error) {
	if body["_source"], body["track_total_hits"] = []string{"id"}, false; withFeatures {
		body["_source"] = []string{"id", "numbers", "texts"}
	}
	answer, err := r.search(ctx, body)
	for _, hit := range answer.Hits.Hits {
		person := Person{ID: hit.Source.ID}
		if withFeatures {
			person.Features = map[string]any{}
		}
		for i := 0; withFeatures && i < len(r.view.columns); i++ {
			column := &r.view.columns[i]
			_, key := column.field()
			if text, has := hit.Source.Texts[key]; has {
				person.Features[column.Name] = text
			} else if number, has := hit.Source.Numbers[key]; has {
				person.Features[column.Name] = column.valueOf(number, r.view.zone)
			}
		}
		found = append(found, person)
	}
	return found, err
}

// commonestOf orders as commonest does.
func commonestOf(field string, limit int) object {
	return object{"terms": object{"field": field, "size": limit, "shard_size": MaxPage, "order": []object{{"_count": "desc"}, {"_key": "asc"}}}}
}

func (r *remote) tally(ctx context.Context, q query, column *Column, limit int) (tally, error) {
	parts, ranges := commonestOf(column.path(), limit), []object{{"from": lowest}}
	if column.Kind != Text {
		for i, edge := range column.Edges {
			ranges[i]["to"], ranges = edge, append(ranges, object{"from": edge})
		}
		parts = object{"range": object{"field": column.path(), "ranges": ranges}}
	}
	answer, err := r.search(ctx, object{"size": 0, "track_total_hits": true, "query": r.members(q), "aggs": object{
		"filled": object{"filter": object{"exists": object{"field": column.path()}}}, "parts": parts,
	}})
	if err != nil {
		return tally{}, err
	}
	found := tally{total: answer.Hits.Total.Value, filled: answer.Aggregations["filled"].Count, top: answer.Aggregations["parts"].buckets()}
	for _, each := range found.top {
		found.bins = append(found.bins, each.Count)
	}
	return found, nil
}

func (r *remote) eventNames(ctx context.Context, q query, limit int) ([]Bucket, error) {
	retained := object{"filter": atLeast("events.at", q.cutoffMilli), "aggs": object{"inner": commonestOf("events.name", limit)}}
	answer, err := r.search(ctx, object{"size": 0, "aggs": object{"events": object{"nested": object{"path": "events"}, "aggs": object{"inner": retained}}}})
	if err != nil {
		return nil, err
	}
	return answer.Aggregations["events"].Inner.Inner.buckets(), nil
}
