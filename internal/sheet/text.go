package sheet

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"slices"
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
	file := text{unfenced(content), wanted}
	if wanted.lettered != nil {
		separator, width := file.shape()
		found := wanted.newTable()
		found.width = width
		return file.read(separator, found, emit)
	}
	separator := file.separator()
	wanted.sawCells = false // a wrong separator makes cells of empty rows
	return file.read(separator, wanted.newTable(), emit)
}

var openingFence = regexp.MustCompile("^(`{3,}|~{3,}) ?[A-Za-z]*$")

// unfenced drops a Markdown code fence around the whole text, as copied from a chat. Lines keep their numbers.
func unfenced(content []byte) []byte {
	inner := bytes.TrimSpace(content)
	first, _, _ := bytes.Cut(inner, []byte("\n"))
	fence := openingFence.FindSubmatch(bytes.TrimSpace(first))
	if fence == nil {
		return content
	}
	rows, closed := bytes.CutSuffix(inner[len(first):], append([]byte("\n"), fence[1]...))
	if !closed && fence[1][0] == '~' { // tildes alone may be a code
		return content
	}
	blank, _, _ := bytes.Cut(content, first)
	above := bytes.Count(blank, []byte("\n"))
	return slices.Concat(bytes.Repeat([]byte("\n"), above), rows)
}

// CheckEncoding refuses a name that Options.Encoding cannot have.
func CheckEncoding(name string) error {
	if _, err := htmlindex.Get(name); err != nil && name != "" {
		return fault.InField("encoding", "sheet.unknownEncoding", "encoding", name, "choices", strings.Join(Encodings(), ", "))
	}
	return nil
}

func decode(content []byte, name string) (decoded []byte, err error) {
	encoding, err := htmlindex.Get(name)
	if err != nil {
		return nil, CheckEncoding(name)
	}
	if encoding == unicode.UTF8 && utf8.Valid(content) { // a large file is not worth a copy
		decoded = bytes.TrimPrefix(content, []byte("\uFEFF"))
	} else if decoded, _, err = transform.Bytes(unicode.BOMOverride(encoding.NewDecoder()), content); err != nil {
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

// shape finds the separator of a file with no header: the one that splits most of its first rows, titles aside.
// If none splits half of them, the file has one column, and its width is 1.
func (t text) shape() (best rune, width int) {
	best, width = ',', 1
	mostSplit, mostCells := 0, 0
	for _, separator := range ",;\t" {
		var rows, split, cellCount int
		for records := t.records(separator); rows < peekRows; {
			cells, _, err := records.next()
			if err != nil && !errors.Is(err, csv.ErrBareQuote) {
				break
			}
			if !isBlank(cells) {
				rows++
			}
			if len(cells) > 1 && !isBlank(cells) {
				split, cellCount = split+1, cellCount+len(cells)
			}
		}
		if 2*split >= rows && (split > mostSplit || split == mostSplit && cellCount > mostCells) {
			best, width, mostSplit, mostCells = separator, 0, split, cellCount
		}
	}
	return best, width
}

// separator is the one that splits the header into most cells.
func (t text) separator() rune {
	best, widest := ',', 0
	for _, separator := range ",;\t" {
		trial := t.wanted.newTable()
		for records := t.records(separator); (trial.heading == nil || trial.doubt > 0) && !trial.isOver(); {
			cells, line, err := records.next()
			if errors.Is(err, csv.ErrBareQuote) {
				trial.titles++
				continue
			}
			if err != nil {
				break
			}
			// A header that is at fault still settles the separator.
			if _, err := trial.isData(cells, line); err != nil {
				trial.heading, trial.doubt = cells, 0
			}
		}
		if len(trial.heading) > widest {
			best, widest = separator, len(trial.heading)
		}
	}
	return best
}

func (t text) read(separator rune, found *table, emit func(Row) error) error {
	for records := t.records(separator); !found.isOver(); {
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
		} else if found.width > 0 && len(cells) > found.width && !isBlank(cells[found.width:]) {
			row.Fault = atLine(line, fault.New(fault.Invalid, "sheet.extraCells"))
		}
		if err := found.send(row, emit); err != nil {
			return err
		}
	}
	if found.places == nil || !found.sawCells {
		return found.noHeader()
	}
	return found.flush(emit)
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
	source.parser.ReuseRecord = true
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
	if errors.Is(err, csv.ErrBareQuote) {
		if mended, failed := r.withoutTextFormulas(); failed == nil {
			return mended, line, nil
		}
	}
	return cells, line, err
}

var unquotedTextFormula = regexp.MustCompile(`(?m)(^|[,;\t]) *=("[^"]*")`)

// withoutTextFormulas reads the last row again. Excel takes ="000731" as it stands, although that is not CSV.
func (r *records) withoutTextFormulas() ([]string, error) {
	row := unquotedTextFormula.ReplaceAll(r.content[r.start:r.parser.InputOffset()], []byte("$1$2"))
	parser := csv.NewReader(bytes.NewReader(row))
	parser.Comma, parser.TrimLeadingSpace = r.parser.Comma, r.parser.TrimLeadingSpace
	return parser.Read()
}
