package blocks

func accountKinds() Catalog { return nil }
