package people

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/RoaringBitmap/roaring/v2"
	"gorm.io/gorm"
)

// memory is the embedded engine: one workspace's index in one node.
// The snapshot's people have the first numbers, and others get theirs when an event or a list first names them.
type memory struct {
	loaded time.Time
	// blocks are by column and then by chunk. They and imported never change.
	blocks   [][]block
	imported *roaring.Bitmap

	// mu guards the rest against catchUp, which one goroutine runs at a time.
	mu     sync.RWMutex
	ids    *idTable
	seq    int64
	series map[string]*series
	items  map[string]int32
	// lastSeen has the time of the newest event of each person outside the snapshot.
	lastSeen map[uint32]int64
	lists    map[int64]*memberList

	orderMu sync.Mutex
	order   []uint32
}

// memberList has a score for each of its people, in the order of their numbers.
type memberList struct {
	people *roaring.Bitmap
	scores []float64
}

func loadMemory(ctx context.Context, read func(context.Context) *gorm.DB, v *view, now time.Time) (*memory, error) {
	m := &memory{
		loaded: now, blocks: make([][]block, len(v.columns)), imported: roaring.New(), ids: newIDTable(),
		series: map[string]*series{}, items: map[string]int32{}, lastSeen: map[uint32]int64{}, lists: map[int64]*memberList{},
	}
	for number := range v.chunks {
		chunks, err := readChunks(read(ctx), v.SnapshotID, number, len(v.columns)+1)
		if err != nil {
			return nil, err
		}
		for m.ids.size() < number*chunkRows { // the chunk before ended early
			m.ids.add("")
		}
		for row := range chunks[0].codes {
			id := chunks[0].cell(row)
			if person, _ := m.ids.add(id); id != "" {
				m.imported.Add(person)
			}
		}
		for i := range v.columns {
			m.blocks[i] = append(m.blocks[i], newBlock(chunks[i+1], &v.columns[i], v.zone))
		}
	}
	return m, nil
}

// catchUp takes in the events and lists that the view has and the index lacks.
func (m *memory) catchUp(ctx context.Context, read func(context.Context) *gorm.DB, v *view) error {
	for m.seq < v.Seq {
		rows, err := eventsAfter(read(ctx), v.WorkspaceID, m.seq, v.Seq)
		if err != nil {
			return err
		}
		m.mu.Lock()
		for i := range rows {
			m.addEvent(&rows[i], v.ImportedOnly)
		}
		if m.seq = v.Seq; len(rows) == pageRows {
			m.seq = rows[pageRows-1].Seq
		}
		m.mu.Unlock()
	}
	for _, list := range v.lists {
		if m.lists[list.ID] == nil {
			entries, err := readEntries(read(ctx), list.ID)
			if err != nil {
				return err
			}
			m.addList(list.ID, entries)
		}
	}
	return nil
}

// addEvent needs no query to tell who is in the index.
func (m *memory) addEvent(row *eventRow, importedOnly bool) {
	person, known := m.ids.find(row.Participant)
	if !known || !m.imported.Contains(person) {
		if importedOnly {
			return
		}
		person, _ = m.ids.add(row.Participant)
		if seen, before := m.lastSeen[person]; !before || row.AtMilli > seen {
			m.lastSeen[person] = row.AtMilli
		}
	}
	item, known := m.items[row.Item]
	if !known {
		item = int32(len(m.items))
		m.items[row.Item] = item
	}
	if m.series[row.Name] == nil {
		m.series[row.Name] = &series{trails: map[uint32]trail{}}
	}
	m.series[row.Name].add(person, item, row)
}

func (m *memory) addList(id int64, entries []ListEntry) {
	list, people := &memberList{roaring.New(), make([]float64, len(entries))}, make([]uint32, 0, len(entries))
	for some := range slices.Chunk(entries, pageRows) { // plays get their turn in between
		m.mu.Lock()
		for _, entry := range some {
			person, _ := m.ids.add(entry.Participant)
			people = append(people, person)
		}
		m.mu.Unlock()
	}
	sorted := slices.Sorted(slices.Values(people))
	list.people.AddMany(sorted)
	for i, person := range people {
		at, _ := slices.BinarySearch(sorted, person)
		list.scores[at] = entries[i].Score
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	m.lists[id] = list
}

// listsOf picks the view's lists, which it keeps even after the index has moved on to their successors.
func (m *memory) listsOf(v *view) map[int64]*memberList {
	kept := make(map[int64]*memberList, len(v.lists))
	for _, list := range v.lists {
		kept[list.ID] = m.lists[list.ID]
	}
	if len(kept) < len(m.lists) {
		m.mu.Lock()
		defer m.mu.Unlock()
		m.lists = maps.Clone(kept)
	}
	return kept
}

// bytes is close to what the index takes of the heap.
func (m *memory) bytes() (size int) {
	const mapEntry = 32
	m.mu.RLock()
	defer m.mu.RUnlock()
	for _, column := range m.blocks {
		for i := range column {
			size += column[i].bytes()
		}
	}
	for _, each := range m.series {
		size += happeningBytes*cap(each.all) + mapEntry*len(each.trails)
	}
	for _, list := range m.lists {
		size += int(list.people.GetSizeInBytes()) + 8*len(list.scores)
	}
	return size + m.ids.bytes() + mapEntry*(len(m.items)+len(m.lastSeen))
}
