package supplier

import (
	"cmp"
	"context"
	_ "embed"
	"errors"
	"slices"
	"strings"
	"sync"

	"gorm.io/gorm"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/models/identity"
)

// Limits on the list of places.
const (
	MaxPlaces = 5000
	// MaxRegionDepth counts a place and the regions around it.
	MaxRegionDepth = 8
)

// Place is a city, a country or any other region.
type Place struct {
	Name      string   `json:"name" field:"required,max=80"`
	Region    string   `json:"region,omitempty" field:"max=80" doc:"The place that it lies in."`
	Spellings []string `json:"spellings,omitempty" field:"max=20"`
}

// PlaceList is all of a workspace's places.
type PlaceList struct {
	Places []Place `json:"places" field:"max=5000"`
}

// The schemas of Place and PlaceList.
var (
	PlaceSchema     = sync.OnceValue(func() field.Typed[Place] { return field.For[Place]("place.places") })
	PlaceListSchema = sync.OnceValue(func() field.Typed[PlaceList] { return field.For[PlaceList]("place") })
)

// starter has a line for each place: its name, its region and its other spellings.
//
//go:embed places.txt
var starter string

var starterAtlas = sync.OnceValue(func() *Atlas {
	var places []Place
	for line := range strings.Lines(starter) {
		cells := strings.Split(strings.TrimSpace(line), "|")
		places = append(places, Place{cells[0], cells[1], cells[2:]})
	}
	return atlasOf(places)
})

// checkPlaces gives the first fault, with the place that it is about.
func checkPlaces(places []Place) (at int, refusal *fault.Error) {
	owners := map[string]int{}
	for i, place := range places {
		for n, spelling := range append([]string{place.Name}, place.Spellings...) {
			key := []string{"name", "spellings"}[min(n, 1)]
			if owner, taken := owners[fold(spelling)]; taken && owner != i {
				return i, fault.InField(key, "place.error.taken", "name", spelling, "other", places[owner].Name)
			} else if fold(spelling) == "" {
				return i, fault.InField(key, "place.error.noLetters")
			}
			owners[fold(spelling)] = i
		}
	}
	atlas := atlasOf(places)
	for i, place := range slices.Backward(places) {
		key := fold(place.Name)
		for range MaxRegionDepth {
			key = atlas.regions[key]
		}
		if key != "" {
			return i, fault.InField("region", "place.error.circle", "name", place.Name, "limit", MaxRegionDepth)
		}
	}
	return 0, nil
}

// SavePlaces replaces the whole list.
func (s *Suppliers) SavePlaces(ctx context.Context, actor identity.Actor, places []Place) error {
	if at, refusal := checkPlaces(places); refusal != nil {
		refusal.Field = doc.Join(doc.Index("places", at), refusal.Field)
		return refusal
	}
	return s.edit(ctx, actor, func(tx *gorm.DB, row network) error {
		row.Places = append([]Place{}, places...)
		return errors.Join(tx.Select("places").Updates(&row).Error, actor.Record(tx, "trips.placesChanged", "", nil, map[string]int{"places": len(places)}))
	})
}

// ChangePlace replaces the place that has the name. An empty name adds one, and a nil place removes it.
func (s *Suppliers) ChangePlace(ctx context.Context, actor identity.Actor, name string, place *Place) error {
	return s.edit(ctx, actor, func(tx *gorm.DB, row network) error {
		if row.Places == nil {
			row.Places = slices.Clone(starterAtlas().Places)
		}
		var before *Place
		if at := slices.IndexFunc(row.Places, func(each Place) bool { return each.Name == name }); at >= 0 {
			before = new(row.Places[at])
			row.Places = slices.Delete(row.Places, at, at+1)
		} else if name != "" || place == nil {
			return fault.Of(fault.NotFound)
		}
		// What lay in the place follows its new name, or moves out into the region around it.
		heir := cmp.Or(before, place).Region
		if place != nil {
			heir, row.Places = place.Name, append(row.Places, *place)
		}
		for i, each := range row.Places {
			if before != nil && fold(each.Region) == fold(name) {
				row.Places[i].Region = heir
			}
		}
		if len(row.Places) > MaxPlaces {
			return fault.InField("name", "field.error.tooManyItems", "limit", MaxPlaces)
		}
		if _, refusal := checkPlaces(row.Places); refusal != nil {
			return refusal
		}
		return errors.Join(tx.Select("places").Updates(&row).Error, actor.Record(tx, "trips.placesChanged", cmp.Or(place, before).Name, before, place))
	})
}
