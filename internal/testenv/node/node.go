// Package node runs the real waggle binary for tests, and talks to it over HTTP.
package node

import (
	"errors"
	"os/exec"
	"testing"

	"waggle/internal/testenv"
	"waggle/internal/testenv/service"
)

var sharedBinary = testenv.Shared(func() (string, func(), error) {
	folder, err := service.NewFolder("binary")
	if err != nil {
		return "", nil, err
	}
	binary, err := service.Build(folder.Path, "waggle")
	return binary, folder.Remove, err
})

// Binary is the path of the waggle binary, which is built once for all tests in the process.
func Binary(t testing.TB) string {
	t.Helper()
	return sharedBinary(t)
}

// Env holds settings by their full names, such as WAGGLE_MYSQL.
type Env = map[string]string

// Node is a "waggle serve" that ends with its test. From service.Node it has URL,
// Stdout, Stderr, Kill (SIGKILL) and Stop (SIGTERM, giving the exit code).
type Node struct {
	*service.Node
	t testing.TB
}

// Start runs "waggle serve" with args on a free port and an empty data folder, and waits
// until it is ready. If the test fails, the end of the node's log is shown.
func Start(t testing.TB, env Env, args ...string) *Node {
	t.Helper()
	return start(t, Binary(t), env, args)
}

// StartProgram is Start for another main package that calls web.Main.
func StartProgram(t testing.TB, program string, env Env) *Node {
	t.Helper()
	binary, err := service.Build(t.TempDir(), program)
	testenv.Require(t, err)
	return start(t, binary, env, nil)
}

func start(t testing.TB, binary string, env Env, args []string) *Node {
	t.Helper()
	started, err := service.StartNode(binary, env, args...)
	testenv.Require(t, err)
	t.Cleanup(func() {
		started.Close()
		if log := started.Stderr(); t.Failed() {
			t.Logf("the log of %s ends:\n%s", started.URL, log[max(len(log)-8000, 0):])
		}
	})
	return &Node{started, t}
}

// Start brings a killed or stopped node back, with its data, at the same URL.
func (n *Node) Start() {
	n.t.Helper()
	testenv.Require(n.t, n.Node.Start())
}

// Run runs another command, such as "audit", with the node's settings. The output holds both streams.
func (n *Node) Run(args ...string) (output string, exitCode int) {
	n.t.Helper()
	command := n.Command(args...)
	printed, err := command.CombinedOutput()
	if _, exited := errors.AsType[*exec.ExitError](err); !exited {
		testenv.Require(n.t, err)
	}
	return string(printed), command.ProcessState.ExitCode()
}

// API is a client for paths below /api/v1, with key as its bearer token.
func (n *Node) API(key string) Client {
	return NewClient(n.t, n.URL+"/api/v1").With("Authorization", "Bearer "+key)
}

// Client is an anonymous client for any path.
func (n *Node) Client() Client { return NewClient(n.t, n.URL) }
