package reconcile

import (
	"context"
	"database/sql"
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/internal/money"
	"waggle/models/code"
	"waggle/models/identity"
	"waggle/models/ledger"
)

// The starts of the keys of sources that a workspace has several of.
const (
	statementMark = "statement:"
	codesMark     = "codes:"
)

// Source is one side of a comparison: some of Waggle's own records, or a partner's statement.
type Source struct {
	Key     string    `json:"key"`
	Columns []string  `json:"columns"`
	Name    i18n.Text `json:"-"`

	// amounts are the columns of Waggle's own that hold numbers. It is nil for a statement.
	amounts []string
	eachRow func(*gorm.DB, scope, func(record) error) error
}

// Label names one of the source's columns.
func (s Source) Label(column string) i18n.Text {
	if strings.HasPrefix(s.Key, statementMark) {
		return i18n.Verbatim(column)
	}
	return i18n.M("comparison.column." + column)
}

// Options are the source's columns, for a picker.
func (s Source) Options(lang i18n.Lang) []field.Option {
	options := make([]field.Option, len(s.Columns))
	for i, column := range s.Columns {
		options[i] = field.Option{Value: column, Label: s.Label(column).In(lang)}
	}
	return options
}

// record is one row of a source. Only a statement's has a line, and perhaps a fault.
type record struct {
	cells []string
	line  int
	fault *fault.Error
}

// scope narrows Waggle's own records.
type scope struct {
	workspace identity.Workspace
	// campaign is a slug, or empty for all.
	campaign    string
	from, until time.Time
}

func (s scope) holds(at time.Time) bool {
	return !at.Before(s.from) && (s.until.IsZero() || at.Before(s.until))
}

// table describes a source in SQL. Each of its columns is a name and an expression. In front of the name,
// "$" marks an amount and "#" an id of the ledger.
type table struct {
	key, from, workspace string
	columns              []string
	// campaign is empty for rows that belong to none. One of id and unix gives a row's time.
	campaign, id, unix string
}

func tables() []table {
	const joined, inCampaign = " t JOIN campaigns c ON c.id = t.campaign_id", "campaign c.slug"
	order := []string{"order t.order_id", "participant t.participant", "status t.status", "$payable t.payable", "$saved t.saved"}
	return []table{
		{
			key: "awards", from: "awards" + joined + " LEFT JOIN deliveries d ON d.campaign_id = t.campaign_id AND d.award_id = t.id", workspace: "c.workspace_id", campaign: "c.slug", id: "t.id",
			columns: []string{"#id t.id", "participant t.participant", inCampaign, "prize t.prize", "status t.status", "tracking d.tracking"},
		},
		{
			key: "benefits", from: "benefits" + joined, workspace: "t.workspace_id", campaign: "c.slug", id: "t.id",
			columns: []string{"#id t.id", "participant t.participant", inCampaign, "kind t.kind", "offer t.part", "$amount t.amount", "$spent t.spent", "$lapsed t.lapsed"},
		},
		{key: "orders", from: "orders t", workspace: "t.workspace_id", id: "t.number", columns: order},
		{key: "paidOrders", from: "orders t", workspace: "t.status IN ('paid', 'refunded') AND t.workspace_id", id: "t.number", columns: order},
		{
			key: "refunds", from: "order_refunds r JOIN orders t ON t.number = r.order_number", workspace: "t.workspace_id", id: "t.number",
			columns: []string{"refund JSON:id", "order t.order_id", "participant t.participant", "$cash JSON:cash", "$fee JSON:fee"},
		},
		{
			key: "entries", from: "money_entries" + joined, workspace: "t.order_id <> '' AND t.workspace_id", campaign: "c.slug", unix: "t.at_unix",
			columns: []string{"order t.order_id", inCampaign, "kind t.source", "offer t.part", "funder t.funder", "$redeemed t.redeemed", "$refunded t.refunded"},
		},
	}
}

func (t table) source() Source {
	source := Source{Key: t.key, Name: i18n.M("comparison.source." + t.key), amounts: []string{}, eachRow: t.eachRow}
	for _, column := range t.columns {
		marked, _, _ := strings.Cut(column, " ")
		name := strings.TrimLeft(marked, "$#")
		if source.Columns = append(source.Columns, name); marked[0] == '$' {
			source.amounts = append(source.amounts, name)
		}
	}
	return source
}

func (t table) query(tx *gorm.DB, in scope) *gorm.DB {
	expressions := make([]string, len(t.columns))
	for i, column := range t.columns {
		_, expressions[i], _ = strings.Cut(column, " ")
		if key, isInside := strings.CutPrefix(expressions[i], "JSON:"); isInside && db.IsMySQL(tx) {
			expressions[i] = "JSON_UNQUOTE(JSON_EXTRACT(r.detail, '$." + key + "'))"
		} else if isInside {
			expressions[i] = "JSON_EXTRACT(r.detail, '$." + key + "')"
		}
	}
	where, args := t.workspace+" = ?", []any{in.workspace.ID}
	if in.campaign != "" && t.campaign != "" {
		where, args = where+" AND "+t.campaign+" = ?", append(args, in.campaign)
	}
	bound := func(at time.Time, unset int64) int64 {
		switch {
		case at.IsZero():
			return unset
		case t.unix != "":
			return at.Unix()
		}
		return int64(ledger.LastIDAt(at.Add(-time.Millisecond))) + 1
	}
	when := t.id + t.unix
	return tx.Raw("SELECT "+strings.Join(expressions, ", ")+" FROM "+t.from+" WHERE "+where+" AND "+when+" >= ? AND "+when+" < ?", append(args, bound(in.from, 0), bound(in.until, math.MaxInt64))...)
}

func (t table) eachRow(tx *gorm.DB, in scope, visit func(record) error) error {
	rows, err := t.query(tx, in).Rows()
	if err != nil {
		return err
	}
	defer rows.Close()
	values, into := make([]sql.NullString, len(t.columns)), make([]any, len(t.columns))
	for i := range into {
		into[i] = &values[i]
	}
	for err == nil && rows.Next() {
		cells := make([]string, len(values))
		err = rows.Scan(into...)
		for i, value := range values {
			number, _ := strconv.ParseInt(value.String, 10, 64)
			switch cells[i] = value.String; t.columns[i][0] {
			case '$':
				cells[i] = money.Currency(in.workspace.Currency).Major(number)
			case '#':
				cells[i] = ledger.ID(number).String()
			}
		}
		if err == nil {
			err = visit(record{cells: cells})
		}
	}
	return errors.Join(err, rows.Err())
}

func issuedCodes(list code.List) Source {
	return Source{
		Key: codesMark + list.Name, Name: i18n.M("comparison.source.codes", "name", list.Label()), Columns: []string{"code", "participant", "campaign"}, amounts: []string{},
		eachRow: func(tx *gorm.DB, in scope, visit func(record) error) error {
			return code.EachIssued(tx, list, func(each code.Code) error {
				if !in.holds(each.IssuedAt) || in.campaign != "" && in.campaign != each.Campaign {
					return nil
				}
				return visit(record{cells: []string{each.Code, each.Participant, each.Campaign}})
			})
		},
	}
}

// Sources lists what a workspace can compare.
func (s *Reconciler) Sources(ctx context.Context, workspace int64) (sources []Source, err error) {
	for _, each := range tables() {
		sources = append(sources, each.source())
	}
	lists, unlisted := s.codes.All(ctx, workspace, "")
	for _, list := range lists {
		sources = append(sources, issuedCodes(list))
	}
	statements, err := s.Statements(ctx, workspace)
	for _, each := range statements {
		sources = append(sources, Source{Key: each.Source(), Name: i18n.M("comparison.source.statement", "name", each.Slug), Columns: each.Header, eachRow: each.eachRow})
	}
	return sources, errors.Join(err, unlisted)
}

// Sides finds the two sources that a comparison names.
func (s *Reconciler) Sides(ctx context.Context, workspace int64, left, right string) (sides [2]Source, err error) {
	sources, err := s.Sources(ctx, workspace)
	for i, key := range []string{left, right} {
		if at := slices.IndexFunc(sources, func(each Source) bool { return each.Key == key }); at >= 0 {
			sides[i] = sources[at]
		} else if err == nil {
			err = fault.InField([]string{"left", "right"}[i], "comparison.error.noSource", "key", key)
		}
	}
	return sides, err
}
