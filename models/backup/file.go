// Package backup owns the copy of a whole store as one file, which either kind of store can take.
//
// The file is the line in magic, a gzip stream of gob values, and the SHA-256 of both. The values are a head and then pages.
package backup

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"time"

	"waggle/internal/db/migrations"
)

const magic = "Waggle backup 1\n"

// Summary says what a backup holds.
type Summary struct {
	head
	Tables, Rows int64
}

// head is a stored format.
type head struct {
	// Format is the number of the store's last migration.
	Format int
	Made   time.Time
}

// page is some rows of one table, and is a stored format. Every table has one at least.
type page struct {
	Table   string
	Columns []string
	// NextID, on a table's last page, keeps the ids of deleted rows from being given out again. It may be 0.
	NextID int64
	// Rows hold nil, int64, float64, time.Time, and string for both text and bytes.
	Rows [][]any
}

func (s *Summary) count(each page, previous string) {
	if s.Rows += int64(len(each.Rows)); each.Table != previous {
		s.Tables++
	}
}

// IsOne reports whether content starts as a backup does.
func IsOne(content io.Reader) bool {
	start := make([]byte, len(magic))
	_, err := io.ReadFull(content, start)
	return err == nil && string(start) == magic
}

// encode writes what produce sends.
func encode(out io.Writer, produce func(send func(any) error) error) error {
	gob.Register(time.Time{})
	sum, buffered := sha256.New(), bufio.NewWriterSize(out, 1<<20)
	summed := io.MultiWriter(buffered, sum)
	if _, err := io.WriteString(summed, magic); err != nil {
		return err
	}
	packed, err := gzip.NewWriterLevel(summed, gzip.BestSpeed)
	if err != nil {
		return err
	}
	if err := errors.Join(produce(gob.NewEncoder(packed).Encode), packed.Close()); err != nil {
		return err
	}
	_, err = buffered.Write(sum.Sum(nil))
	return errors.Join(err, buffered.Flush())
}

// reader is a file whose checksum is right, and whose format this program knows.
type reader struct {
	head
	values *gob.Decoder
}

func open(file io.ReaderAt, size int64) (*reader, error) {
	body := size - sha256.Size
	if !IsOne(io.NewSectionReader(file, 0, size)) {
		return nil, errors.New("it is not a file that `waggle backup` wrote, or its start is damaged")
	}
	sum, stated := sha256.New(), make([]byte, sha256.Size)
	if _, err := io.Copy(sum, io.NewSectionReader(file, 0, max(body, 0))); err != nil {
		return nil, err
	}
	if _, err := file.ReadAt(stated, max(body, 0)); err != nil || !bytes.Equal(sum.Sum(nil), stated) {
		return nil, errors.New("it is damaged or cut short: its checksum does not match")
	}
	unpacked, err := gzip.NewReader(io.NewSectionReader(file, int64(len(magic)), body-int64(len(magic))))
	if err != nil {
		return nil, err
	}
	gob.Register(time.Time{})
	r := &reader{values: gob.NewDecoder(unpacked)}
	if err := r.values.Decode(&r.head); err != nil {
		return nil, err
	}
	if r.Format > migrations.Latest() {
		return nil, fmt.Errorf("it has format %d from a newer Waggle, and this one knows up to %d", r.Format, migrations.Latest())
	}
	return r, nil
}

func (r *reader) eachPage(visit func(page) error) error {
	for {
		var next page
		if err := r.values.Decode(&next); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		if err := visit(next); err != nil {
			return err
		}
	}
}
