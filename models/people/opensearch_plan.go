package people

import (
	"math"
)

// fewPlaces is how many circles are worth a clause each. OpenSearch allows a query 1,024 clauses, so more go into a script.
const fewPlaces = 2

const nearAny = `if (doc['events.position'].size() == 0) { return false; }
def position = doc['events.position'];
for (def place : params.places) { if (position.arcDistance(place[0], place[1]) <= place[2]) { return true; } }
return false;`

func all(parts ...object) object {
	if len(parts) == 0 {
		return object{"match_all": object{}}
	}
	return object{"bool": object{"filter": parts}}
}

func either(parts ...object) object {
	if len(parts) == 0 {
		return object{"match_none": object{}}
	}
	return object{"bool": object{"should": parts, "minimum_should_match": 1}}
}

func nested(path string, query object) object {
	return object{"nested": object{"path": path, "score_mode": "none", "query": query}}
}

func atLeast(field string, least any) object {
	return object{"range": object{field: object{"gte": least}}}
}

func translate(p plan) object {
	each := func(plans []plan) (parts []object) {
		for _, part := range plans {
			parts = append(parts, translate(part))
		}
		return parts
	}
	switch p := p.(type) {
	case allOf:
		return all(each(p)...)
	case anyOf:
		return either(each(p)...)
	case noneOf:
		return object{"bool": object{"must_not": translate(p.plan)}}
	case featureTest:
		return translateFeature(p)
	case eventTest:
		return translateEvent(p)
	case listTest:
		return nested("lists", all(object{"term": object{"lists.id": p.id}}, atLeast("lists.score", p.minScore)))
	}
	return either()
}

func translateFeature(test featureTest) object {
	field := test.column.path()
	var parts []object
	var values []any
	for _, text := range test.texts {
		values = append(values, text)
	}
	for _, each := range test.spans {
		if each.low == each.high {
			values = append(values, each.low)
		} else {
			parts = append(parts, object{"range": object{field: object{"gte": each.low, "lte": each.high}}})
		}
	}
	if len(values) > 0 {
		parts = append(parts, object{"terms": object{field: values}})
	}
	if test.except {
		return object{"bool": object{"filter": object{"exists": object{"field": field}}, "must_not": either(parts...)}}
	}
	return either(parts...)
}

// translateEvent puts every condition into one nested query, so that they all hold for the same event.
func translateEvent(test eventTest) object {
	parts := []object{{"term": object{"events.name": test.name}}, atLeast("events.at", test.sinceMilli)}
	if test.minAmount > math.MinInt64 {
		parts = append(parts, atLeast("events.amount", test.minAmount))
	}
	if test.items != nil {
		parts = append(parts, object{"terms": object{"events.item": test.items}})
	}
	if test.latest {
		parts = append(parts, object{"term": object{"events.latest": true}})
	}
	if test.near != nil {
		parts = append(parts, translatePlaces(test.near))
	}
	if test.times == 1 {
		return nested("events", all(parts...))
	}
	// Each event that passes scores 1, and the person scores their sum.
	summed := object{"nested": object{"path": "events", "score_mode": "sum", "query": object{"constant_score": object{"filter": all(parts...)}}}}
	return object{"function_score": object{"query": summed, "min_score": test.times}}
}

func translatePlaces(places []Place) object {
	var circles []object
	var numbers [][3]float64
	for _, place := range places {
		numbers = append(numbers, [3]float64{place.Lat, place.Lon, place.Meters})
		circles = append(circles, object{"geo_distance": object{"distance": place.Meters, "events.position": []float64{place.Lon, place.Lat}}})
	}
	if len(places) <= fewPlaces {
		return either(circles...)
	}
	return object{"script": object{"script": object{"source": nearAny, "params": object{"places": numbers}}}}
}
