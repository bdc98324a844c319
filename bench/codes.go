package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"regexp"
	"strconv"
	"time"

	"github.com/valyala/fasthttp"
	"github.com/xuri/excelize/v2"
)

const importedCodes = 1_000_000

// cardNumber has 16 digits and no order. Digits are the slow case, since each cell's type must be looked up.
func cardNumber(i int) string {
	return fmt.Sprintf("6%015d", i*7_919_000_000_003%1_000_000_000_000_000)
}

func codesAsCSV() ([]byte, error) {
	file := []byte("code\n")
	for i := range importedCodes {
		file = append(append(file, cardNumber(i)...), '\n')
	}
	return file, nil
}

// codesAsXLSX keeps its text as shared strings, as Excel does.
func codesAsXLSX() ([]byte, error) {
	book := excelize.NewFile()
	defer book.Close()
	err := book.SetCellStr("Sheet1", "A1", "code")
	for i := 0; i < importedCodes && err == nil; i++ {
		err = book.SetCellStr("Sheet1", "A"+strconv.Itoa(i+2), cardNumber(i))
	}
	var file bytes.Buffer
	err = errors.Join(err, book.Write(&file))
	return file.Bytes(), err
}

// millionCodes imports each kind of file into a new node of each kind, while one participant keeps playing.
func millionCodes(l *lab) (figures []figure, err error) {
	for _, format := range []struct {
		name string
		make func() ([]byte, error)
	}{{"CSV", codesAsCSV}, {"XLSX", codesAsXLSX}} {
		file, err := format.make()
		if err != nil {
			return figures, err
		}
		for _, store := range []struct {
			name  string
			start func() (node, error)
		}{{"SQLite", func() (node, error) { return l.embeddedNode() }}, {"MariaDB", l.sharedNode}} {
			n, err := store.start()
			if err != nil {
				return figures, err
			}
			measured, err := importBesidePlays(n, "A million codes from "+format.name+" into "+store.name, file)
			n.Close()
			if figures = append(figures, measured...); err != nil {
				return figures, err
			}
		}
	}
	return figures, nil
}

func importBesidePlays(n node, what string, file []byte) ([]figure, error) {
	if _, err := n.call(fasthttp.MethodPut, "/campaigns/bench", "application/yaml",
		[]byte(`{name: Bench, status: live, begins: 2020-01-01, ends: 2090-01-01, tasks: {spin: {}}}`)); err != nil {
		return nil, err
	}
	began := time.Now()
	var slowest time.Duration
	if err := n.importFile("/code-lists/bench/imports", file, importedCodes, func() error {
		asked := time.Now()
		_, err := n.call(fasthttp.MethodPost, "/campaigns/bench/tasks/spin/plays", "", nil)
		slowest = max(slowest, time.Since(asked))
		return err
	}); err != nil {
		return nil, err
	}
	took := time.Since(began)
	peak, err := peakMegabytes(n)
	if output, failed := n.Command("audit").CombinedOutput(); failed != nil {
		return nil, fmt.Errorf("the audit failed: %s", output)
	}
	return []figure{
		under(what, took.Seconds(), 60, "s"), under("  the server's peak memory", peak, 300, "MB"), under("  the slowest play meanwhile", slowest.Seconds(), 1, "s"),
	}, err
}

var highWater = regexp.MustCompile(`VmHWM:\s+(\d+) kB`)

func peakMegabytes(n node) (float64, error) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", n.PID()))
	found := highWater.FindSubmatch(status)
	if found == nil {
		return 0, fmt.Errorf("peak memory is read from Linux's /proc: %w", err)
	}
	kibibytes, err := strconv.ParseFloat(string(found[1]), 64)
	return kibibytes * 1024 / megabyte, err
}
