package pages

import (
	"context"
	"slices"

	"waggle/components/blocks"
	"waggle/internal/fault"
	"waggle/models/code"
	"waggle/models/task"
)

// loadCodes shows every code of the campaign for a task that gives them only as prizes.
func (h *handlers) loadCodes(ctx context.Context, v blocks.Viewer, key string) (stock blocks.CodeStock, err error) {
	played, err := h.Tasks.Get(ctx, v.Campaign, key)
	if err != nil {
		return stock, err
	}
	var lists []string
	for _, reward := range task.StepsOf[code.Reward](played) {
		list, err := h.Codes.Get(ctx, v.Campaign.WorkspaceID, reward.List)
		if err != nil && !fault.Is(err, fault.NotFound) {
			return stock, err
		}
		stock.SoldOut = list.Remaining == 0 && (stock.SoldOut || lists == nil)
		lists = append(lists, reward.List)
	}
	held, err := h.Codes.Held(ctx, v.Campaign, v.Who)
	for _, each := range held {
		if lists == nil || slices.Contains(lists, each.Key) {
			stock.Codes = append(stock.Codes, each.Code)
		}
	}
	return stock, err
}
