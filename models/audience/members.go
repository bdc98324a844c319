package audience

import (
	"context"
	"io"

	"gorm.io/gorm"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/sheet"
	"waggle/models/identity"
	"waggle/models/people"
)

// pageSize is how many members are read at a time, where all are wanted.
const pageSize = 10_000

// Rule stands for the audience in package people. With may be nil. It is NotFound for an audience that does not exist.
func (s *Audiences) Rule(ctx context.Context, workspace int64, key string, with *doc.Node) (people.Rule, error) {
	pages, err := s.bookOf(ctx, workspace)
	if _, exists := pages[key]; !exists && err == nil {
		err = missing(fault.NotFound, key)
	}
	return people.Rule{Audience: key, With: with}, err
}

// Has reports whether a participant belongs now. Guests belong to none. Nobody belongs to an audience that is missing,
// or whose rule no longer fits the features, so that a mistake gives nothing away and stops no checkout.
func (s *Audiences) Has(ctx context.Context, workspace int64, key string, who identity.Participant) (bool, error) {
	if who.ID == "" || who.Guest {
		return false, nil
	}
	belongs, err := s.match(ctx, workspace, key, who.ID)
	if isBroken(err) {
		return false, nil
	}
	return belongs, err
}

func (s *Audiences) match(ctx context.Context, workspace int64, key, id string) (bool, error) {
	rule, err := s.Rule(ctx, workspace, key, nil)
	if err != nil {
		return false, err
	}
	return s.on.People.Match(ctx, workspace, rule, id)
}

func isBroken(err error) bool {
	return fault.Is(err, fault.NotFound) || fault.Is(err, fault.Invalid) || fault.Is(err, fault.TooLarge)
}

// Asker is Has for one participant, and remembers its answers.
func (s *Audiences) Asker(workspace int64, who identity.Participant) func(ctx context.Context, key string) (bool, error) {
	var answers map[string]bool
	return func(ctx context.Context, key string) (belongs bool, err error) {
		belongs, asked := answers[key]
		if asked {
			return belongs, nil
		} else if answers == nil {
			answers = map[string]bool{}
		}
		if belongs, err = s.Has(ctx, workspace, key, who); err == nil {
			answers[key] = belongs
		}
		return belongs, err
	}
}

// Count is how many belong now.
func (s *Audiences) Count(ctx context.Context, workspace int64, key string) (int64, error) {
	rule, err := s.Rule(ctx, workspace, key, nil)
	if err != nil {
		return 0, err
	}
	return s.on.People.Count(ctx, workspace, rule)
}

// Members gives those after an id, in the order of the ids' bytes. Next is empty after the last page.
func (s *Audiences) Members(ctx context.Context, workspace int64, key, after string, limit int) (ids []string, next string, err error) {
	rule, err := s.Rule(ctx, workspace, key, nil)
	if err != nil {
		return nil, "", err
	}
	return s.Matching(ctx, workspace, rule, after, limit)
}

// Matching is Members for any rule.
func (s *Audiences) Matching(ctx context.Context, workspace int64, rule people.Rule, after string, limit int) (ids []string, next string, err error) {
	if ids, err = s.on.People.Members(ctx, workspace, rule, after, limit+1); len(ids) > limit {
		return ids[:limit], ids[limit-1], err
	}
	return append([]string{}, ids...), "", err
}

func (s *Audiences) eachPerson(ctx context.Context, workspace int64, rule people.Rule, visit func(people.Person) error) error {
	for after := ""; ; {
		found, err := s.on.People.Profiles(ctx, workspace, rule, after, pageSize)
		for i := 0; i < len(found) && err == nil; i++ {
			after, err = found[i].ID, visit(found[i])
		}
		if len(found) < pageSize || err != nil {
			return err
		}
	}
}

// Export logs who took the members away, and gives what writes them as CSV, with their features.
func (s *Audiences) Export(ctx context.Context, actor identity.Actor, key string, with *doc.Node) (write func(io.Writer) error, err error) {
	workspace, header := actor.Workspace.ID, []string{"participant"}
	rule, err := s.Rule(ctx, workspace, key, with)
	if err == nil {
		err = s.on.People.Check(ctx, workspace, rule)
	}
	if err != nil {
		return nil, err
	}
	columns, err := s.on.People.Columns(ctx, workspace)
	for _, column := range columns {
		header = append(header, column.Name)
	}
	if err == nil {
		err = s.recordExport(ctx, actor, key)
	}
	return func(out io.Writer) error {
		rows, cells := sheet.NewWriter(out), make([]string, len(header))
		if err := rows.Write(header...); err != nil {
			return err
		}
		err := s.eachPerson(context.WithoutCancel(ctx), workspace, rule, func(person people.Person) error {
			cells[0] = person.ID
			for i, column := range columns {
				cells[i+1] = people.Spell(person.Features[column.Name])
			}
			return rows.Write(cells...)
		})
		if err != nil {
			return err
		}
		return rows.Flush()
	}, err
}

func (s *Audiences) recordExport(ctx context.Context, actor identity.Actor, key string) error {
	return s.on.Store.Write(ctx, func(tx *gorm.DB) error { return actor.Record(tx, "audience.exported", key, nil, nil) })
}
