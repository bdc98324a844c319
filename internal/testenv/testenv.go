// Package testenv gives tests real parts to run on: throwaway databases and Redis servers,
// a stub clock and a log. Its subpackages add whole nodes and a browser.
//
// A package that uses it declares:
//
//	func TestMain(m *testing.M) { testenv.Main(m) }
package testenv

import (
	"errors"
	"fmt"
	"log/slog"
	"os"
	"slices"
	"sync"
	"testing"
	"time"

	"waggle/internal/testenv/service"
)

// atExit holds the clean-ups of what all tests in the process share.
var atExit struct {
	sync.Mutex
	cleanups []func()
}

// Main runs the tests, then stops what they shared.
func Main(m *testing.M) {
	m.Run()
	atExit.Lock()
	defer atExit.Unlock()
	for _, cleanup := range slices.Backward(atExit.cleanups) {
		cleanup()
	}
}

// Shared makes something that starts at its first use, serves every test in the process,
// and is stopped by Main.
func Shared[T any](start func() (thing T, stop func(), err error)) func(testing.TB) T {
	once := sync.OnceValues(func() (T, error) {
		thing, stop, err := start()
		if err == nil {
			atExit.Lock()
			defer atExit.Unlock()
			atExit.cleanups = append(atExit.cleanups, stop)
		}
		return thing, err
	})
	return func(t testing.TB) T {
		t.Helper()
		thing, err := once()
		Require(t, err)
		return thing
	}
}

// Require ends the test on an error: with a skip if a program is missing, otherwise with a failure.
func Require(t testing.TB, err error) {
	t.Helper()
	if missing, ok := errors.AsType[*service.MissingError](err); ok {
		Skip(t, missing.Error())
	}
	if err != nil {
		t.Fatal(err)
	}
}

// Skip skips the test, or fails it when CI=true. It adds the reason to the file
// named by WAGGLE_SKIPS, from which "make test" prints its summary.
func Skip(t testing.TB, reason string) {
	t.Helper()
	if os.Getenv("CI") == "true" {
		t.Fatalf("nothing may be skipped with CI=true: %s", reason)
	}
	if path := os.Getenv("WAGGLE_SKIPS"); path != "" {
		file, err := os.OpenFile(path, os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600)
		Require(t, err)
		_, err = fmt.Fprintln(file, reason)
		Require(t, errors.Join(err, file.Close()))
	}
	t.Skip(reason)
}

// Eventually waits for something that gives no signal. The time limit only ends a test that would hang.
func Eventually(t testing.TB, what string, happened func() bool) {
	t.Helper()
	deadline := time.Now().Add(30 * time.Second)
	for wait := time.Millisecond; !happened(); wait = min(2*wait, 50*time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting: %s", what)
		}
		time.Sleep(wait)
	}
}

// Log writes to the test's output, and drops what arrives after the test has ended.
func Log(t testing.TB) *slog.Logger {
	writer := &logWriter{t: t}
	t.Cleanup(func() {
		writer.mu.Lock()
		defer writer.mu.Unlock()
		writer.t = nil
	})
	return slog.New(slog.NewTextHandler(writer, nil))
}

type logWriter struct {
	mu sync.Mutex
	t  testing.TB
}

func (w *logWriter) Write(line []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.t == nil {
		return len(line), nil
	}
	return w.t.Output().Write(line)
}
