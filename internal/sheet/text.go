package sheet

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"waggle/internal/fault"
	"waggle/internal/i18n"
)

// text is a decoded CSV file.
type text struct {
	content []byte
	wanted  *layout
}

func readText(content []byte, encodingName string, wanted *layout, emit func(Row) error) error {
	content, err := decode(content, cmp.Or(encodingName, Encodings()[0]))
	if err != nil {
		return err
	}
	// Excel for the Mac ends lines with a bare carriage return.
	if !bytes.Contains(content, []byte("\n")) {
		content = bytes.ReplaceAll(content, []byte("\r"), []byte("\n"))
	}
	file := text{content, wanted}
	separator := file.separator()
	wanted.sawCells = false // a wrong separator makes cells of empty rows
	return file.read(separator, wanted.newTable(), emit)
}

func decode(content []byte, name string) ([]byte, error) {
	encoding, err := htmlindex.Get(name)
	if err != nil {
		return nil, fault.InField("encoding", "sheet.unknownEncoding", "encoding", name, "choices", strings.Join(Encodings(), ", "))
	}
	decoded, _, err := transform.Bytes(unicode.BOMOverride(encoding.NewDecoder()), content)
	if err != nil {
		return nil, err
	}
	// A decoder puts U+FFFD for what it cannot read. In a file that was UTF-8 already, that character is the author's own.
	unreadable := "\x00\uFFFD"
	if utf8.Valid(content) && bytes.HasSuffix(content, decoded) {
		unreadable = "\x00"
	}
	if bad := bytes.IndexAny(decoded, unreadable); bad >= 0 {
		line := bytes.Count(decoded[:bad], []byte("\n")) + 1
		return nil, atLine(line, fault.New(fault.Invalid, "sheet.wrongEncoding", "encoding", name))
	}
	return decoded, nil
}

// separator is the one that splits the header, or the first row of a file without one, into most cells.
func (t text) separator() rune {
	best, widest := ',', 0
	for _, separator := range ",;\t" {
		trial := t.wanted.newTable()
		for records := t.records(separator); trial.heading == nil && !trial.hopeless(); {
			cells, line, err := records.next()
			if errors.Is(err, csv.ErrBareQuote) {
				trial.titles++
				continue
			}
			if err != nil {
				break
			}
			// A header that is at fault still settles the separator.
			if isData, err := trial.isData(cells, line); isData || err != nil {
				trial.heading = cells
			}
		}
		if len(trial.heading) > widest {
			best, widest = separator, len(trial.heading)
		}
	}
	return best
}

func (t text) read(separator rune, found *table, emit func(Row) error) error {
	for records := t.records(separator); !found.hopeless(); {
		cells, line, err := records.next()
		strayQuote := errors.Is(err, csv.ErrBareQuote)
		if errors.Is(err, io.EOF) {
			break
		}
		// With no header to go by, the separator is the likelier fault.
		if errors.Is(err, csv.ErrQuote) && found.places == nil {
			return found.missingColumns()
		}
		if err != nil && !strayQuote {
			return explain(err, line)
		}
		isData, err := found.isData(cells, line)
		if err != nil {
			return err
		}
		if !isData && (!strayQuote || found.places == nil) {
			continue
		}
		row := found.row("", line, func(place int) (string, i18n.Text) { return readCell(cellAt(cells, place)) })
		if strayQuote {
			row.Fault = atLine(line, fault.New(fault.Invalid, "sheet.strayQuote"))
		} else if width := len(found.heading); width > 0 && len(cells) > width && !isBlank(cells[width:]) {
			row.Fault = atLine(line, fault.New(fault.Invalid, "sheet.extraCells"))
		}
		if err := emit(row); err != nil {
			return err
		}
	}
	if found.places == nil || !found.sawCells {
		return found.noHeader()
	}
	return nil
}

// explain words an error after which the rows can no longer be told apart.
func explain(err error, line int) error {
	if errors.Is(err, errLongLine) {
		return atLine(line, fault.New(fault.TooLarge, "sheet.longLine", "limit", MaxLineBytes>>20))
	}
	return atLine(line, fault.New(fault.Invalid, "sheet.openQuote").Because(err))
}

var errLongLine = errors.New("the row is too long")

// records reads CSV, and refuses a long row before it has been split into millions of cells.
type records struct {
	content []byte
	offset  int
	start   int // of the row being read
	parser  *csv.Reader
}

func (t text) records(separator rune) *records {
	source := &records{content: t.content}
	source.parser = csv.NewReader(source)
	source.parser.Comma, source.parser.FieldsPerRecord = separator, -1
	source.parser.TrimLeadingSpace = separator != '\t'
	return source
}

func (r *records) Read(buffer []byte) (int, error) {
	if r.offset == len(r.content) {
		return 0, io.EOF
	}
	if r.offset-r.start > MaxLineBytes {
		return 0, errLongLine
	}
	count := copy(buffer, r.content[r.offset:])
	r.offset += count
	return count, nil
}

func (r *records) next() (cells []string, line int, err error) {
	r.start = int(r.parser.InputOffset())
	cells, err = r.parser.Read()
	if malformed, ok := errors.AsType[*csv.ParseError](err); ok {
		line = malformed.StartLine
	} else if len(cells) > 0 {
		line, _ = r.parser.FieldPos(0)
	}
	return cells, line, err
}
