package main

import (
	"errors"
	"fmt"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"time"
)

const megabyte = 1e6

func under(what string, result, limit float64, unit string) figure {
	return figure{what, fmt.Sprintf("%.3g %s", result, unit), fmt.Sprintf("under %g %s", limit, unit), result < limit}
}

func residentMegabytes(n node) (float64, error) {
	output, err := exec.Command("ps", "-o", "rss=", "-p", strconv.Itoa(n.PID())).Output()
	if err != nil {
		return 0, fmt.Errorf("ps: %w", err)
	}
	kibibytes, err := strconv.ParseFloat(strings.TrimSpace(string(output)), 64)
	return kibibytes * 1024 / megabyte, err
}

// idleMemory measures the heavier set-up: the database inside the process, and the demo loaded.
func idleMemory(l *lab) (figures []figure, err error) {
	for _, args := range [][]string{nil, {"--demo"}} {
		n, err := l.embeddedNode(args...)
		if err != nil {
			return figures, err
		}
		time.Sleep(10 * time.Second)
		resident, err := residentMegabytes(n)
		if n.Close(); err != nil {
			return figures, err
		}
		figures = append(figures, under(strings.Join(append([]string{"Memory of an idle server"}, args...), " with "), resident, 80, "MB"))
	}
	return figures, nil
}

var usedMemory = regexp.MustCompile(`used_memory:(\d+)`)

func (l *lab) redisMegabytes() (float64, error) {
	info, err := l.redis.Do("INFO", "memory")
	found := usedMemory.FindStringSubmatch(fmt.Sprint(info))
	if found == nil {
		return 0, fmt.Errorf("no memory figure from Redis: %w", err)
	}
	used, err := strconv.ParseFloat(found[1], 64)
	return used / megabyte, err
}

// largePool plays before it looks at Redis, because a gate is loaded only when someone draws.
func largePool(l *lab) ([]figure, error) {
	n, err := l.sharedNode()
	if err != nil {
		return nil, err
	}
	defer n.Close()
	before, err := l.redisMegabytes()
	if err != nil {
		return nil, err
	}
	began := time.Now()
	if err := n.putWheel("even", 10_000_000, began, began.AddDate(0, 1, 0)); err != nil {
		return nil, err
	}
	took := time.Since(began)
	if played, _ := crowd(n.URL+playPath, 3*time.Second); played == 0 {
		return nil, errors.New("no play succeeded")
	}
	after, err := l.redisMegabytes()
	if err != nil {
		return nil, err
	}
	return []figure{
		under("Creating a pool of 10 million units", took.Seconds(), 1, "s"),
		under("  what it adds to Redis under a crowd", after-before, 20, "MB"),
	}, nil
}
