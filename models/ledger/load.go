package ledger

import "gorm.io/gorm"

// Loader asks for rows that an account guards, such as the next codes of a list.
type Loader struct {
	// Account must be among the operation's. All loaders of one account must have the same Rows.
	Account Account
	// Rows runs once for a whole batch, under the account's lock and before any operation is decided.
	// Asked counts the batch's loaders of the account. It only reads, and its error fails the batch.
	Rows func(tx *gorm.DB, state State, asked int) (any, error)
}

// Loaded is what the Rows of the operation's Loader of that account gave. The whole batch shares it.
func (t *Turn) Loaded(name Account) any { return t.batch.loaded[name] }

func (b *batch) load(tx *gorm.DB, ops []*pending) (err error) {
	var distinct []Loader
	var asked map[Account]int
	for _, op := range ops {
		for _, load := range op.Loaders {
			if asked == nil {
				asked, b.loaded = map[Account]int{}, map[Account]any{}
			}
			if asked[load.Account]++; asked[load.Account] == 1 {
				distinct = append(distinct, load)
			}
		}
	}
	for _, load := range distinct {
		account := b.accounts[load.Account]
		if account == nil { // nobody declared it, so the operation fails alone when it looks
			continue
		}
		if b.loaded[load.Account], err = load.Rows(tx, account.State, asked[load.Account]); err != nil {
			return err
		}
	}
	return nil
}
