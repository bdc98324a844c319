package pricing

import (
	"errors"
	"slices"
	"strings"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/money"
)

// Template is one way of charging for delivery.
type Template struct {
	Key   string `json:"key" field:"required,slug"`
	By    string `json:"by" field:"options=piece|weight,default=piece" doc:"piece, or weight in grams."`
	Rates []Rate `json:"rates" field:"required,max=100"`
}

// Rate is a template's fee in some regions.
type Rate struct {
	Regions    []string    `json:"regions,omitempty" field:"max=400" doc:"Such as CN or CN-XJ. With none, it is the rate for everywhere else."`
	First      int64       `json:"first" field:"min=1,default=1" doc:"The pieces or grams that firstFee covers."`
	FirstFee   field.Money `json:"firstFee" field:"max=1000000000"`
	Further    int64       `json:"further" field:"min=1,default=1" doc:"The pieces or grams for each furtherFee."`
	FurtherFee field.Money `json:"furtherFee" field:"max=1000000000"`
	FreeAbove  field.Money `json:"freeAbove,omitempty" doc:"A parcel that is worth this much at list prices ships free."`
}

// CheckTemplates finds what is ambiguous in templates that were read from the list written.
func CheckTemplates(templates []Template, written *doc.Node) error {
	var faults []error
	for i, template := range templates {
		at := written.Elements()[i]
		if slices.ContainsFunc(templates[:i], func(earlier Template) bool { return earlier.Key == template.Key }) {
			faults = append(faults, at.FaultAt("key", "parts.error.taken", "key", template.Key))
		}
		named := map[string]bool{}
		for j, rate := range template.Rates {
			for _, region := range rate.regions() {
				if named[strings.ToUpper(region)] {
					faults = append(faults, at.Get("rates").Elements()[j].FaultAt("regions", "pricing.error.regionTwice"))
				}
				named[strings.ToUpper(region)] = true
			}
		}
	}
	return errors.Join(faults...)
}

func (r Rate) regions() []string {
	if len(r.Regions) == 0 {
		return []string{""}
	}
	return r.Regions
}

// rateFor tries CN-XJ, then CN, then everywhere else.
func (t Template) rateFor(region string) (Rate, bool) {
	for ; ; region = region[:max(0, strings.LastIndex(region, "-"))] {
		for _, rate := range t.Rates {
			if slices.ContainsFunc(rate.regions(), func(each string) bool { return strings.EqualFold(each, region) }) {
				return rate, true
			}
		}
		if region == "" {
			return Rate{}, false
		}
	}
}

// Ship gives each line's part of the fee. The lines of one shop with one template are a parcel.
func Ship(lines []Line, region string, templates []Template) ([]int64, error) {
	type parcel struct{ shop, template string }
	places := map[parcel][]int{}
	for i := range lines {
		key := parcel{lines[i].Shop, lines[i].Shipping}
		places[key] = append(places[key], i)
	}
	fees := make([]int64, len(lines))
	for first := range lines {
		key := parcel{lines[first].Shop, lines[first].Shipping}
		if key.template == "" || places[key][0] != first {
			continue
		}
		at := slices.IndexFunc(templates, func(each Template) bool { return each.Key == key.template })
		if at < 0 {
			return nil, fault.InField(doc.Join(doc.Index("lines", first), "shipping"), "pricing.error.template", "key", key.template)
		}
		if err := templates[at].charge(lines, places[key], region, fees); err != nil {
			return nil, err
		}
	}
	return fees, nil
}

func (t Template) charge(lines []Line, parcel []int, region string, fees []int64) error {
	rate, delivers := t.rateFor(region)
	if !delivers {
		return fault.InField("region", "pricing.error.region", "key", t.Key, "region", region)
	}
	var size, worth int64
	pieces := make([]int64, len(parcel))
	for at, i := range parcel {
		if pieces[at], worth = lines[i].Quantity, worth+lines[i].Total(); t.By == "weight" {
			size += lines[i].Quantity * lines[i].Grams
		} else {
			size += lines[i].Quantity
		}
	}
	steps := (max(0, size-rate.First) + rate.Further - 1) / rate.Further
	switch {
	case rate.FreeAbove > 0 && worth >= int64(rate.FreeAbove):
		return nil
	case rate.FurtherFee > 0 && steps > MaxTotal/int64(rate.FurtherFee):
		return fault.InField(doc.Join(doc.Index("lines", parcel[0]), "shipping"), "pricing.error.tooDear", "limit", int64(MaxTotal))
	}
	for at, share := range money.Split(int64(rate.FirstFee)+steps*int64(rate.FurtherFee), pieces) {
		fees[parcel[at]] = share
	}
	return nil
}
