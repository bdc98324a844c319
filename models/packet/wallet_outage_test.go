package packet_test

import (
	"testing"

	"gorm.io/gorm"

	"waggle/internal/testenv"
	"waggle/models/engine/enginetest"
	"waggle/models/identity"
)

// Checkout prices whatever a wallet gives it, and only then looks at the error.
func TestAWalletWhoseTermsCannotBeReadGivesNothing(t *testing.T) {
	first := enginetest.New(t, testenv.Embedded(t))
	first.Apply(file("total: 1000", "amount: 100"))
	first.Gets("open", "a", "")
	testenv.Require(t, first.Store.Write(t.Context(), func(tx *gorm.DB) error { return tx.Exec("ALTER TABLE benefit_terms RENAME TO unreachable").Error }))

	cold := enginetest.New(t, first.Store)
	if held, err := cold.Wallets.Of(t.Context(), first.Actor.Workspace.ID, identity.Participant{ID: "a"}); err == nil || len(held) > 0 {
		t.Errorf("the wallet gave %d benefits and the error %v", len(held), err)
	}
}
