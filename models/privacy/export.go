package privacy

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"gorm.io/gorm"

	"waggle/models/campaign"
	"waggle/models/identity"
	"waggle/models/ledger"
)

// Export is all that a workspace stores about one participant.
type Export struct {
	Workspace   string         `json:"workspace"`
	Participant string         `json:"participant"`
	Guest       bool           `json:"guest"`
	At          time.Time      `json:"at"`
	Data        map[string]any `json:"data" doc:"By kind of record. Kinds of which there is none are left out."`
}

// booksShown are only read: ledger.Renaming erases them.
func booksShown() []identity.Records {
	return []identity.Records{
		{Table: "ledger_journal", Name: "operations", Shown: "id AS operation_id, campaign_id, kind, target, at_milli, result AS result_json", Find: func(rows *gorm.DB, s identity.Subject) *gorm.DB {
			return ledger.OperationsOf(rows, s.Holder(s.Workspace)).Order("id")
		}},
		{Table: "ledger_accounts", Name: "balances", Shown: "name AS account, balance", Find: func(rows *gorm.DB, s identity.Subject) *gorm.DB {
			return ledger.AccountsOf(rows, s.Workspace, s.Holder(s.Workspace)).Where("balance <> 0")
		}},
	}
}

// Export reads the rows in one snapshot, and notes in the audit log who asked.
func (s *Privacy) Export(ctx context.Context, actor identity.Actor, who identity.Participant) (Export, error) {
	export := Export{actor.Workspace.Slug, who.ID, who.Guest, s.on.Now().UTC().Truncate(time.Second), map[string]any{}}
	subject, err := s.subject(ctx, actor.Workspace.ID, who)
	if err != nil {
		return export, err
	}
	if err := s.on.Store.Snapshot(ctx, func(tx *gorm.DB) error { return s.exportRows(tx, subject, export.Data) }); err != nil {
		return export, err
	}
	for _, each := range s.keepers {
		kept, err := each.ExportPerson(ctx, subject.Workspace, who)
		if err != nil {
			return export, fmt.Errorf("exporting %s: %w", each.name, err)
		}
		if kept != nil {
			export.Data[each.name] = kept
		}
	}
	return export, s.on.Store.Write(ctx, func(tx *gorm.DB) error { return actor.Record(tx, "participant.exported", who.ID, nil, nil) })
}

func (s *Privacy) exportRows(tx *gorm.DB, subject identity.Subject, into map[string]any) error {
	slugs, err := campaign.Slugs(tx, subject.Workspace)
	if err != nil {
		return err
	}
	for _, each := range slices.Concat(s.records, booksShown()) {
		if each.Name == "" {
			continue
		}
		shown, err := readAll(find(tx, each, subject).Select(each.Shown), slugs)
		if err != nil {
			return fmt.Errorf("%s: %w", each.Table, err)
		}
		if len(shown) > 0 {
			into[each.Name] = shown
		}
	}
	return nil
}

func readAll(query *gorm.DB, slugs map[int64]string) (all []map[string]any, err error) {
	rows, err := query.Rows()
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	columns, err := rows.Columns()
	values, pointers := make([]any, len(columns)), make([]any, len(columns))
	for i := range values {
		pointers[i] = &values[i]
	}
	for err == nil && rows.Next() {
		err = rows.Scan(pointers...)
		row := map[string]any{}
		for i, column := range columns {
			if key, value := present(column, values[i], slugs); value != nil && value != "" {
				row[camelCase(key)] = value
			}
		}
		all = append(all, row)
	}
	return all, errors.Join(err, rows.Err())
}

// present goes by the end of a column's name: _milli is a time, _json is JSON, and a number in _id is the ledger's.
func present(column string, value any, slugs map[int64]string) (string, any) {
	if bytes, ok := value.([]byte); ok {
		value = string(bytes)
	}
	number, isNumber := value.(int64)
	switch key, _, _ := strings.Cut(column, "_milli"); {
	case column == "campaign_id":
		return "campaign", slugs[number]
	case key != column && number == 0:
		return key, nil
	case key != column:
		return key, time.UnixMilli(number).UTC()
	case isNumber && strings.HasSuffix(column, "_id"):
		return strings.TrimSuffix(column, "_id"), ledger.ID(number)
	}
	key, isJSON := strings.CutSuffix(column, "_json")
	var decoded any
	if text, _ := value.(string); isJSON && text != "" && strings.ContainsAny(text[:1], `{["`) && json.Unmarshal([]byte(text), &decoded) == nil {
		return key, withoutCodes(decoded)
	}
	return key, value
}

// withoutCodes hides each reward's code, since whoever reads one can spend it.
func withoutCodes(value any) any {
	switch within := value.(type) {
	case []any:
		for _, each := range within {
			withoutCodes(each)
		}
	case map[string]any:
		if within["code"] != nil && within["kind"] != nil {
			within["code"] = "•••"
		}
		for _, each := range within {
			withoutCodes(each)
		}
	}
	return value
}

func camelCase(name string) string {
	words := strings.Split(name, "_")
	for i, word := range words[1:] {
		words[i+1] = strings.ToUpper(word[:1]) + word[1:]
	}
	return strings.Join(words, "")
}
