package people

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"

	"waggle/internal/doc"
	"waggle/internal/fault"
)

const maxTimes = 1_000_000

func checkSize(path string, depth, clauses int) *fault.Error {
	switch {
	case depth > MaxDepth:
		return fault.InField(path, "people.rule.tooDeep", "limit", MaxDepth)
	case clauses > MaxClauses:
		return fault.InField(path, "people.rule.tooMany", "limit", MaxClauses)
	}
	return nil
}

// checkClause checks what needs no data, in this rule but not in those below it.
func (r Rule) checkClause(path string) *fault.Error {
	heads := 0
	for _, set := range []bool{r.All != nil, r.Any != nil, r.Not != nil, r.Feature != "", r.Event != "", r.List != "", r.Audience != ""} {
		if set {
			heads++
		}
	}
	switch {
	case heads > 1, heads == 0 && !reflect.ValueOf(r).IsZero():
		return fault.InField(path, "people.rule.form")
	case r.Feature != "":
		return r.checkFeature(path)
	case r.Event != "":
		return r.checkEvent(path)
	}
	return nil
}

func (r Rule) checkFeature(path string) *fault.Error {
	list, value := reflect.ValueOf(r.Value), doc.Join(path, "value")
	isList := list.Kind() == reflect.Slice
	switch {
	case !slices.Contains(Ops(), r.Op):
		return fault.InField(doc.Join(path, "op"), "people.rule.op", "ops", strings.Join(Ops(), ", "))
	case r.Op == "exists" || r.Op == "missing":
	case r.Op == "in" || r.Op == "notIn":
		if !isList {
			return fault.InField(value, "people.rule.list")
		} else if list.Len() > MaxValues {
			return fault.InField(value, "people.rule.tooManyValues", "limit", MaxValues)
		}
	case isList || r.Value == nil:
		return fault.InField(value, "people.rule.oneValue", "feature", r.Feature)
	}
	return nil
}

func (r Rule) checkEvent(path string) *fault.Error {
	if r.Within != "" {
		if _, err := periodOf(r.Within); err != nil {
			return fault.InField(doc.Join(path, "within"), "people.rule.period", "text", r.Within)
		}
	}
	switch {
	case r.Times < 0 || r.Times > maxTimes:
		return fault.InField(doc.Join(path, "times"), "people.rule.times", "limit", maxTimes)
	case len(r.Items) > MaxValues:
		return fault.InField(doc.Join(path, "items"), "people.rule.tooManyValues", "limit", MaxValues)
	case len(r.Near) > MaxPlaces:
		return fault.InField(doc.Join(path, "near"), "people.rule.tooManyPlaces", "limit", MaxPlaces)
	}
	for i, place := range r.Near {
		if err := checkPosition(place.Lat, place.Lon); err != nil {
			err.Field = doc.Join(doc.Index(doc.Join(path, "near"), i), err.Field)
			return err
		}
		if !(place.Meters > 0 && place.Meters <= maxMeters) {
			return fault.InField(doc.Join(doc.Index(doc.Join(path, "near"), i), "meters"), "people.rule.meters", "limit", maxMeters)
		}
	}
	return nil
}

func checkPosition(lat, lon float64) *fault.Error {
	switch {
	case !(lat >= -90 && lat <= 90):
		return fault.InField("lat", "people.error.latitude", "value", plain(lat))
	case !(lon >= -180 && lon <= 180):
		return fault.InField("lon", "people.error.longitude", "value", plain(lon))
	}
	return nil
}

func plain(number float64) string { return strconv.FormatFloat(number, 'f', -1, 64) }

// Values spells the rule's value, or each of them.
func (r Rule) Values() (texts []string) {
	list := reflect.ValueOf(r.Value)
	if r.Value == nil {
		return nil
	} else if list.Kind() != reflect.Slice {
		return []string{spell(r.Value)}
	}
	for i := range list.Len() {
		texts = append(texts, spell(list.Index(i).Interface()))
	}
	return texts
}

func spell(value any) string {
	switch value := value.(type) {
	case string:
		return value
	case float64:
		return plain(value)
	case time.Time:
		return value.Format(time.RFC3339Nano)
	}
	return fmt.Sprint(value)
}
