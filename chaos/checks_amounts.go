package main

import (
	"fmt"
	"strconv"
)

func (e evidence) misstated() (examined int, findings []string) {
	compare := func(what string, stored int64) {
		if examined++; stored != e.promised.used[what] {
			findings = append(findings, fmt.Sprintf("%s: %d is used, but the answers add up to %d", what, stored, e.promised.used[what]))
		}
	}
	for thing := range portion {
		compare(thing, e.stored.used[thing])
	}
	for _, given := range e.stored.packets {
		compare(given["id"], cell(given, "spent"))
	}
	return examined, findings
}

// cell is -1 unless it holds a number, which no balance matches.
func cell(row map[string]string, column string) int64 {
	number, err := strconv.ParseInt(row[column], 10, 64)
	if err != nil {
		return -1
	}
	return number
}

// overIssued counts stored rows, and answers for what has no row. It trusts none of the product's own counts.
func (e evidence) overIssued() (int, []string) {
	var findings []string
	used := map[string]int64{}
	use := func(what string, amount, limit int64) {
		if used[what] += amount; used[what] > limit {
			findings = append(findings, fmt.Sprintf("%s: %d, of at most %d", what, used[what], limit))
		}
	}
	for _, award := range e.stored.awards {
		if use(award["prize"], 1, e.supplied(award["prize"])); award["prize"] == gold {
			use("gold of "+award["participant"], 1, goldEach)
		}
	}
	for _, given := range e.stored.packets {
		use(packetBudget, cell(given, "amount"), e.supplied(packetBudget))
		use("packets of "+given["participant"], 1, packetsEach)
		use("spent of "+given["id"], e.promised.used[given["id"]], cell(given, "amount"))
	}
	use(offerBudget, e.promised.used[offerBudget], e.supplied(offerBudget))
	for _, op := range e.operations {
		if op.kind == draw && op.succeeded() {
			use("draws of "+op.person, 1, drawsEach)
		}
	}
	for _, each := range e.stored.trips {
		for _, seat := range each.Seats {
			use("seats of "+each.ID, 1, int64(each.Wanted))
			use("seats of "+seat.Supplier+" in "+each.ID, 1, 1)
		}
	}
	return len(used), findings
}

func (e evidence) stranded() (int, []string) {
	var findings []string
	for thing := range portion {
		if left := e.supplied(thing) - e.promised.used[thing]; left > 0 {
			findings = append(findings, fmt.Sprintf("%s: %d could not be won", thing, left))
		}
	}
	for _, each := range e.stored.trips {
		if len(each.Seats) < each.Wanted {
			findings = append(findings, fmt.Sprintf("trip %s: a seat could not be taken", each.ID))
		}
	}
	return len(portion) + len(e.stored.trips), findings
}
