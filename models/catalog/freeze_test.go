package catalog_test

import (
	"testing"

	"gorm.io/gorm"

	"waggle/internal/fault"
	"waggle/internal/testenv"
	"waggle/models/campaign"
	"waggle/models/engine/enginetest"
	"waggle/models/identity"
)

func TestAFreezeKeepsApprovedEntries(t *testing.T) {
	s, ctx := open(enginetest.New(t, testenv.Embedded(t))), t.Context()
	s.enters(s.merchant, "{shop: hill, entries: [{product: pot, price: 100}]}", "map[]")
	s.review("{status: approved, upTo: 9}")
	s.Catalog.MayReprice = func(*gorm.DB, identity.Actor, *campaign.Campaign) error { return fault.Of(fault.Frozen) }
	_, renamed := s.merchant.PutProduct(ctx, s.Parse("{id: pot, shop: hill, title: Other, price: 20000}"), false)
	_, repriced := s.enter(s.merchant, "{shop: hill, entries: [{product: pot, price: 90}]}")
	for _, err := range []error{renamed, repriced, s.merchant.DeleteProduct(ctx, "pot")} {
		enginetest.Equal(t, fault.CodeOf(err), fault.Frozen)
	}
	testenv.Require(t, s.merchant.DeleteProduct(ctx, "cup"))
}
