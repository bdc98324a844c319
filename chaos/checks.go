package main

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"
)

// evidence is all that the checks go by.
type evidence struct {
	*run
	operations []operation
	promised   promises
	stored     *books
}

// check gives how many things it looked at, and what was wrong with them.
type check struct {
	name string
	run  func(evidence) (examined int, findings []string)
}

var (
	existsOnce   = check{"what was acknowledged exists", evidence.missing}
	nothingExtra = check{"nothing exists twice or unasked", evidence.extra}
	balanced     = check{"balances match the answers", evidence.misstated}
	withinLimits = check{"nothing is over-issued", evidence.overIssued}
	noneStranded = check{"nothing is stranded", evidence.stranded}
	delivered    = check{"each event arrived, under one id", evidence.undelivered}
	audited      = check{"waggle audit is clean", evidence.auditDifferences}
	replayable   = check{"a replay gets the same answer", evidence.replayDifferences}
	wellAnswered = check{"no 500, and no unearned refusal", evidence.badAnswers}
)

func (r *run) gather() (evidence, error) {
	operations := r.api.history.all()
	stored, err := r.readBooks()
	return evidence{r, operations, promisesOf(operations), stored}, err
}

func (r *run) checkAll(out *report) error {
	found, err := r.gather()
	if err != nil {
		return err
	}
	out.section("Check", "Examined", "Result")
	for _, each := range []check{existsOnce, nothingExtra, balanced, withinLimits, noneStranded, delivered, replayable, audited, wellAnswered} {
		examined, findings := each.run(found)
		if examined == 0 {
			findings = append(findings, "there was nothing to examine")
		}
		out.verdict(each.name, examined, findings)
	}
	return nil
}

func (e evidence) missing() (int, []string) {
	return len(e.promised.rows), e.promised.rows.beyond(e.stored.rows, "not stored")
}

func (e evidence) extra() (int, []string) {
	return len(e.stored.rows), e.stored.rows.beyond(e.promised.rows, "not acknowledged")
}

func (e evidence) undelivered() (int, []string) {
	received, _ := e.receiver.received()
	return len(e.promised.events), append(e.promised.events.beyond(received, "not received"), received.beyond(e.promised.events, "not expected")...)
}

func (e evidence) auditDifferences() (operations int, findings []string) {
	output, err := e.nodes[0].Command("audit").CombinedOutput()
	if err == nil {
		_, err = fmt.Sscanf(string(output), "The books agree: %d operations", &operations)
	}
	if err != nil {
		findings = append(strings.Split(strings.TrimSpace(string(output)), "\n"), err.Error())
	}
	return operations, findings
}

func (e evidence) replayDifferences() (int, []string) {
	var mu sync.Mutex
	var findings []string
	acknowledged := slices.DeleteFunc(slices.Clone(e.operations), func(op operation) bool { return !changed(op) })
	_ = inParallel(acknowledged, func(first operation) error {
		if again := e.api.post(first.request); !isReplay(first, again) {
			mu.Lock()
			defer mu.Unlock()
			findings = append(findings, fmt.Sprintf("%s, and then %d %.200s", first, again.status, again.text))
		}
		return nil
	})
	return len(acknowledged), findings
}

// isReplay allows for orders and trips, which answer as they now stand.
func isReplay(first, again operation) bool {
	switch first.kind {
	case draw, packet, refund:
		return again.replayed && again.text == first.text
	case place:
		return again.replayed && reflect.DeepEqual(again.answer, first.answer)
	default:
		return again.status == first.status && again.ID == first.ID
	}
}

func (e evidence) badAnswers() (int, []string) {
	type tally struct {
		kind   kind
		person string
	}
	plays, limits := map[tally]int{}, map[kind]int{draw: drawsEach, packet: packetsEach}
	for _, op := range e.operations {
		if op.succeeded() {
			plays[tally{op.kind, op.person}]++
		}
	}
	findings := slices.Clone(e.api.history.serverErrors)
	for _, op := range e.operations {
		earned := slices.Contains(refusals[op.kind], op.Code) || op.kind == place && op.Code == "price_changed"
		if op.Code == "limit_reached" {
			earned = earned && plays[tally{op.kind, op.person}] >= limits[op.kind]
		}
		if !op.succeeded() && !earned {
			findings = append(findings, op.String())
		}
	}
	return len(e.operations), findings
}
