package cache_test

import (
	"context"
	"errors"
	"testing"

	"waggle/internal/cache"
)

func TestAValueIsLoadedOnceUntilItIsForgotten(t *testing.T) {
	numbers, loads, broken := cache.New[string, int](cache.Bounds{Size: 10}), 0, errors.New("broken")
	if _, err := numbers.Get(t.Context(), "a", func(context.Context) (int, error) { return 0, broken }); !errors.Is(err, broken) {
		t.Fatalf("a failed load gave %v", err)
	}
	for i, want := range []int{1, 1, 2} {
		if i == 2 {
			numbers.Forget("a")
		}
		got, err := numbers.Get(t.Context(), "a", func(ctx context.Context) (int, error) {
			loads++
			return loads, ctx.Err()
		})
		if got != want || err != nil {
			t.Errorf("call %d gave %d, %v, want %d", i+1, got, err, want)
		}
	}
}
