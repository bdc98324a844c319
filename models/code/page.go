package code

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"gorm.io/gorm"
)

const (
	// pageCodes is the most codes in a page. Pages keep a million codes to a few thousand rows with no index to grow.
	pageCodes = 200
	// pagesAtOnce keeps each write of an import short, so that plays get their turn.
	pagesAtOnce = 40
	lineEnd     = "\n"
)

// page holds the codes numbered from Start, each followed by lineEnd.
type page struct {
	ListID, Start int64
	Codes         []byte
}

func (page) TableName() string { return "code_pages" }

func (p page) codes() []string {
	return strings.Split(strings.TrimSuffix(string(p.Codes), lineEnd), lineEnd)
}

// madeUp is the sample code with that number.
func madeUp(number int64) string { return fmt.Sprintf("SAMPLE-%06d", number+1) }

// readCodes gives the codes numbered from start up to end.
func readCodes(tx *gorm.DB, list, start, end int64) ([]string, error) {
	if start >= end {
		return nil, nil
	}
	var pages []page
	if err := tx.Where("list_id = ? AND start > ? AND start < ?", list, start-pageCodes, end).Order("start").Find(&pages).Error; err != nil {
		return nil, err
	}
	codes := make([]string, 0, end-start)
	for _, each := range pages {
		for i, code := range each.codes() {
			if number := each.Start + int64(i); number == start+int64(len(codes)) && number < end {
				codes = append(codes, code)
			}
		}
	}
	if len(codes) != cap(codes) {
		return nil, fmt.Errorf("%w: number %d", errMissing, start+int64(len(codes)))
	}
	return codes, nil
}

var errMissing = errors.New("a code is missing from its list")

// walk visits the codes numbered from start up to end, some thousands at a time.
func walk(tx *gorm.DB, list, start, end int64, visit func(first int64, codes []string) error) error {
	const stride = pageCodes * pagesAtOnce
	for first := start; first < end; first += stride {
		codes, err := readCodes(tx, list, first, min(first+stride, end))
		if err == nil {
			err = visit(first, codes)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// cutPages leaves only the first count codes.
func cutPages(tx *gorm.DB, list, count int64) error {
	if err := tx.Delete(&page{}, "list_id = ? AND start >= ?", list, count).Error; err != nil || count == 0 {
		return err
	}
	var last page
	if err := tx.Where("list_id = ?", list).Order("start DESC").Take(&last).Error; err != nil {
		return err
	}
	kept := bytes.SplitAfter(last.Codes, []byte(lineEnd))[:count-last.Start]
	return tx.Model(&page{}).Where("list_id = ? AND start = ?", list, last.Start).Update("codes", bytes.Join(kept, nil)).Error
}

// pager numbers codes from next, and saves them a few pages at a time.
type pager struct {
	list, next int64
	save       func([]page) error
	pages      []page
}

func (p *pager) add(code []byte) error {
	if len(p.pages) == 0 || p.next-p.pages[len(p.pages)-1].Start == pageCodes {
		if len(p.pages) == pagesAtOnce {
			if err := p.flush(); err != nil {
				return err
			}
		}
		p.pages = append(p.pages, page{ListID: p.list, Start: p.next})
	}
	last := &p.pages[len(p.pages)-1]
	last.Codes = append(append(last.Codes, code...), lineEnd...)
	p.next++
	return nil
}

func (p *pager) flush() error {
	full := p.pages
	if p.pages = nil; len(full) == 0 {
		return nil
	}
	return p.save(full)
}
