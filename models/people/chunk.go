package people

import (
	"encoding/binary"
	"errors"
	"slices"

	"gorm.io/gorm"
)

const (
	// chunkRows is a multiple of 64, so that a chunk's people fill whole words of a bitmap.
	chunkRows  = 1 << 14
	chunkWords = chunkRows / 64
	// chunkBytes ends a chunk early, well before a column's part of it outgrows MySQL's packet.
	chunkBytes = 2 << 20
)

// chunk is one column of up to chunkRows people: each distinct cell once, and a code for each person.
// Cells are kept as the file spelled them, because a column's format is known only after its last row.
type chunk struct {
	// cells[0] is the empty cell. An empty id marks a row that is nobody's.
	cells []string
	codes []uint16
}

func (c chunk) cell(row int) string { return c.cells[c.codes[row]] }

// encode is a stored format: the two counts, each cell's length, the cells' text, and codes of one or two bytes.
func (c chunk) encode() []byte {
	out := binary.AppendUvarint(binary.AppendUvarint(nil, uint64(len(c.cells))), uint64(len(c.codes)))
	for _, cell := range c.cells {
		out = binary.AppendUvarint(out, uint64(len(cell)))
	}
	for _, cell := range c.cells {
		out = append(out, cell...)
	}
	for _, code := range c.codes {
		if out = append(out, byte(code)); len(c.cells) > 1<<8 {
			out = append(out, byte(code>>8))
		}
	}
	return out
}

var errDamagedChunk = errors.New("a chunk of the snapshot is damaged")

func decodeChunk(content []byte) (chunk, error) {
	damaged := false
	number := func(limit int) int {
		value, size := binary.Uvarint(content)
		if size <= 0 || value > uint64(limit) {
			damaged = true
			return 0
		}
		content = content[size:]
		return int(value)
	}
	c := chunk{cells: make([]string, number(chunkRows+1))}
	c.codes = make([]uint16, number(chunkRows))
	ends, total, width := make([]int, len(c.cells)), 0, 1
	for i := range ends {
		total += number(len(content))
		ends[i] = total
	}
	if len(c.cells) > 1<<8 {
		width = 2
	}
	if damaged || len(content) != total+width*len(c.codes) {
		return c, errDamagedChunk
	}
	text, start := string(content[:total]), 0
	for i, end := range ends {
		c.cells[i], start = text[start:end], end
	}
	for row := range c.codes {
		if c.codes[row] = uint16(content[total+width*row]); width == 2 {
			c.codes[row] |= uint16(content[total+2*row+1]) << 8
		}
		if int(c.codes[row]) >= len(c.cells) {
			return c, errDamagedChunk
		}
	}
	return c, nil
}

// without blanks some rows, and drops the cells that only they had.
func (c chunk) without(rows []int) chunk {
	kept := newChunkBuilder()
	for row := range c.codes {
		if slices.Contains(rows, row) {
			kept.add("", 0)
		} else {
			kept.add(c.cell(row), 0)
		}
	}
	return kept.chunk
}

// chunkBuilder also notes how often each cell stands, and where first.
type chunkBuilder struct {
	chunk
	known         map[string]uint16
	counts, lines []int
	bytes         int
}

func newChunkBuilder() *chunkBuilder {
	b := &chunkBuilder{known: map[string]uint16{}}
	b.reset()
	return b
}

func (b *chunkBuilder) reset() {
	clear(b.known)
	b.known[""] = 0
	b.cells, b.codes, b.counts, b.lines, b.bytes = append(b.cells[:0], ""), b.codes[:0], append(b.counts[:0], 0), append(b.lines[:0], 0), 0
}

func (b *chunkBuilder) add(cell string, line int) {
	code, known := b.known[cell]
	if !known {
		code = uint16(len(b.cells))
		b.known[cell] = code
		b.cells, b.counts, b.lines, b.bytes = append(b.cells, cell), append(b.counts, 0), append(b.lines, line), b.bytes+len(cell)
	}
	b.codes = append(b.codes, code)
	b.counts[code]++
}

type chunkRow struct {
	SnapshotID    int64 `gorm:"primaryKey;autoIncrement:false"`
	Number, Place int   `gorm:"primaryKey;autoIncrement:false"`
	Content       []byte
}

func (chunkRow) TableName() string { return "people_chunks" }

// readChunks gives the first so many columns of one chunk, the ids first.
func readChunks(tx *gorm.DB, snapshot int64, number, places int) ([]chunk, error) {
	var rows []chunkRow
	err := tx.Where("snapshot_id = ? AND number = ? AND place < ?", snapshot, number, places).Order("place").Find(&rows).Error
	if err == nil && len(rows) < places {
		err = errRetired
	}
	chunks := make([]chunk, len(rows))
	for i := 0; i < len(rows) && err == nil; i++ {
		chunks[i], err = decodeChunk(rows[i].Content)
	}
	return chunks, err
}

// errRetired says that a snapshot or an index went while it was being read. The next view has its successor.
var errRetired = errors.New("the snapshot or its index is gone")
