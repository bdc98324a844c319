package checkout

import "waggle/models/identity"

// PersonalRecords keep orders, which can still be paid and refunded, and delete the cart.
func PersonalRecords() []identity.Records {
	return []identity.Records{
		{Table: ordersTable.Name, Find: identity.ByHolder, Keep: identity.RenameWithin("terms"), Name: "orders", Shown: "order_id, status, payable, saved, JSON_EXTRACT(terms, '$.items') AS items_json"},
		{Table: "carts", Find: identity.ByHolder, Name: "cart", Shown: "basket AS basket_json"},
	}
}
