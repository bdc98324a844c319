package main

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"
)

// report prints one table after another.
type report struct {
	table  *tabwriter.Writer
	failed bool
}

func newReport(out io.Writer) *report {
	return &report{table: tabwriter.NewWriter(out, 0, 0, 3, ' ', 0)}
}

func (r *report) section(headings ...any) {
	r.row()
	r.row(headings...)
}

func (r *report) row(cells ...any) {
	texts := make([]string, len(cells))
	for i, each := range cells {
		texts[i] = fmt.Sprint(each)
	}
	fmt.Fprintln(r.table, strings.Join(texts, "\t"))
}

func (r *report) verdict(name string, examined int, findings []string) {
	const shown = 8
	if len(findings) == 0 {
		r.row(name, examined, "ok")
		return
	}
	r.failed = true
	r.row(name, examined, fmt.Sprintf("FAILED, findings: %d", len(findings)))
	for _, finding := range findings[:min(shown, len(findings))] {
		r.row("", "", finding)
	}
}

func (r *report) operations(all []operation) {
	r.section("Operation", "Succeeded", "Refused", "Sent again", "Replayed")
	for _, each := range kinds {
		those := func(matches func(operation) bool) int {
			return count(all, func(op operation) bool { return op.kind == each && matches(op) })
		}
		r.row(each, those(operation.succeeded), those(func(op operation) bool { return op.Code != "" }),
			those(func(op operation) bool { return op.attempts > 1 }), those(func(op operation) bool { return op.replayed }))
	}
}

func (r *report) close() error {
	err := r.table.Flush()
	if r.failed {
		return errors.Join(err, errors.New("a check failed"))
	}
	return err
}
