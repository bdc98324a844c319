package service

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

// Root is the folder that holds go.mod.
func Root() (string, error) {
	output, err := exec.Command("go", "env", "GOMOD").Output()
	if err != nil {
		return "", fmt.Errorf("go env GOMOD: %w", err)
	}
	return filepath.Dir(strings.TrimSpace(string(output))), nil
}

// Build compiles a main package, such as waggle, into folder and gives the binary's path.
func Build(folder, program string) (string, error) {
	binary := filepath.Join(folder, "waggle")
	if runtime.GOOS == "windows" {
		binary += ".exe"
	}
	if output, err := exec.Command("go", "build", "-buildvcs=false", "-ldflags=-w", "-o", binary, program).CombinedOutput(); err != nil {
		return "", fmt.Errorf("go build: %w\n%s", err, output)
	}
	return binary, nil
}

// Node is a running "waggle serve".
type Node struct {
	*Process
	// URL is like http://127.0.0.1:4321.
	URL    string
	binary string
	env    []string
	args   []string
	folder *Folder
}

// StartNode runs "serve" with args and waits until it is ready. End it with Close.
// Its only WAGGLE_ settings are a free address, an empty data folder, and env, which may replace that folder.
func StartNode(binary string, env map[string]string, args ...string) (*Node, error) {
	folder, err := NewFolder("node")
	if err != nil {
		return nil, err
	}
	settings := slices.DeleteFunc(os.Environ(), func(setting string) bool { return strings.HasPrefix(setting, "WAGGLE_") })
	settings = append(settings, "WAGGLE_DATA="+filepath.Join(folder.Path, "data"))
	for name, value := range env {
		settings = append(settings, name+"="+value)
	}
	node := &Node{binary: binary, args: args, folder: folder}
	err = onFreeAddr(func(addr string) error {
		node.URL, node.env = "http://"+addr, append(slices.Clip(settings), "WAGGLE_ADDR="+addr)
		return node.Start()
	})
	if err != nil {
		folder.Remove()
		return nil, err
	}
	return node, nil
}

// Command is another run of the binary with the node's settings, such as "audit".
func (n *Node) Command(args ...string) *exec.Cmd {
	command := exec.Command(n.binary, args...)
	command.Env = n.env
	return command
}

// Start brings a killed or stopped node back, with its data, at the same URL.
func (n *Node) Start() error {
	process, err := Launch(n.Command(append([]string{"serve"}, n.args...)...))
	if err != nil {
		return err
	}
	n.Process = process
	return n.Await(answersOK(n.URL + "/readyz"))
}

// Close kills the node and deletes its own data folder.
func (n *Node) Close() {
	n.Kill()
	n.folder.Remove()
}
