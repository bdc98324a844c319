package page_test

import (
	"errors"
	"testing"

	"gorm.io/gorm"

	"waggle/internal/fault"
	"waggle/internal/testenv"
	"waggle/models/engine/enginetest"
	"waggle/models/page"
)

func TestOfSectionsRacingForTheLastPlaceOneIsSaved(t *testing.T) {
	eachSite(t, func(t *testing.T, s *site) {
		kept := make([]page.Section, page.MaxSections-1)
		for i := range kept {
			kept[i].WorkspaceID = s.Actor.Workspace.ID
		}
		testenv.Require(t, s.Store.Write(t.Context(), func(tx *gorm.DB) error {
			return errors.Join(tx.Create(&s.Actor.Workspace).Error, tx.Create(&kept).Error)
		}))
		hero, named := s.home().Draft.Find("b1"), s.Parse("{name: Opening}")
		codes := enginetest.AtOnce(8, func(int) fault.Code {
			_, err := s.pages.SaveSection(t.Context(), s.Actor, hero, named)
			return fault.CodeOf(err)
		})
		enginetest.Equal(t, codes, map[fault.Code]int{"": 1, fault.Invalid: 7})
	})
}
