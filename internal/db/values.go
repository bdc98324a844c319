package db

import (
	"encoding/hex"
	"strconv"
)

// longValue is left to the driver, since hexadecimal doubles its size.
const longValue = 64 << 10

// Text is SQL under construction, for the statements that run for every play.
type Text struct {
	// MySQL has values written out. It parses hexadecimal a third faster than a quoted string, and there is nothing in it to escape.
	// Such a value is bytes, so compare it only with a column that is exact.
	MySQL bool
	SQL   []byte
	Args  []any
	// argBytes counts the texts among Args.
	argBytes int
}

// Add appends SQL as it is, with the values of its placeholders.
func (t *Text) Add(sql string, args ...any) {
	t.SQL, t.Args = append(t.SQL, sql...), append(t.Args, args...)
	for _, each := range args {
		text, _ := each.(string)
		bytes, _ := each.([]byte)
		t.argBytes += len(text) + len(bytes)
	}
}

// Size is about what it takes to send.
func (t *Text) Size() int { return len(t.SQL) + t.argBytes }

// List appends values in brackets, as a row or for IN. There must be one at least.
func (t *Text) List(values []any) {
	separator := byte('(')
	for _, value := range values {
		if t.SQL, separator = append(t.SQL, separator), ','; !t.MySQL || !t.spell(value) {
			t.Add("?", value)
		}
	}
	t.SQL = append(t.SQL, ')')
}

// spell knows every type that a win has, because one placeholder makes the driver read the whole text.
func (t *Text) spell(value any) bool {
	switch value := value.(type) {
	case nil:
		t.SQL = append(t.SQL, "NULL"...)
	case bool:
		t.SQL = strconv.AppendBool(t.SQL, value)
	case int64:
		t.SQL = strconv.AppendInt(t.SQL, value, 10)
	case string:
		return t.spellBytes([]byte(value))
	case []byte:
		return value != nil && t.spellBytes(value)
	default:
		return false
	}
	return true
}

func (t *Text) spellBytes(value []byte) bool {
	if len(value) < longValue {
		t.SQL = append(hex.AppendEncode(append(t.SQL, "x'"...), value), '\'')
	}
	return len(value) < longValue
}

// Take gives the statement, and starts the next.
func (t *Text) Take() (sql string, args []any) {
	sql, args = string(t.SQL), t.Args
	t.SQL, t.Args, t.argBytes = t.SQL[:0], nil, 0
	return sql, args
}
