// Package service starts throwaway MariaDB, MySQL, Redis, OpenSearch and Waggle servers on loopback, for tests
// and benchmarks. Except on Windows, they and their folders go when the starting process does,
// even if it panics or is killed.
package service

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"sync"
	"syscall"
	"time"
)

// patience is generous, because a busy machine is no reason to fail.
const patience = 90 * time.Second

// MissingError says that a program is not installed.
type MissingError struct {
	Program string
	Install string
}

func (e *MissingError) Error() string {
	return fmt.Sprintf("%s is not installed (%s)", e.Program, e.Install)
}

// Find gives the path of the first of names that exists, or a *MissingError.
func Find(install string, names ...string) (string, error) {
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	return "", &MissingError{Program: names[0], Install: install}
}

// FreeAddr is a loopback address that was free a moment ago.
func FreeAddr() (string, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return "", err
	}
	return listener.Addr().String(), listener.Close()
}

// Folder is a temporary folder that does not outlive this process.
type Folder struct {
	Path    string
	dismiss func()
}

// NewFolder makes an empty folder with a short path, as Unix sockets need.
func NewFolder(purpose string) (*Folder, error) {
	path, err := os.MkdirTemp("", "waggle-"+purpose+"-")
	if err != nil {
		return nil, err
	}
	dismiss, err := removeAtExit(path)
	if err != nil {
		return nil, errors.Join(err, os.Remove(path))
	}
	return &Folder{Path: path, dismiss: dismiss}, nil
}

// Remove deletes the folder now.
func (f *Folder) Remove() {
	if os.RemoveAll(f.Path) == nil {
		f.dismiss()
	}
}

// transcript collects output while others read it.
type transcript struct {
	mu      sync.Mutex
	written bytes.Buffer
}

func (t *transcript) Write(chunk []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.written.Write(chunk)
}

func (t *transcript) String() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.written.String()
}

// Process is a running program that does not outlive this one.
type Process struct {
	command        *exec.Cmd
	stdout, stderr transcript
	exited         chan struct{}
}

// Launch starts command and collects its output.
func Launch(command *exec.Cmd) (*Process, error) {
	process := &Process{command: command, exited: make(chan struct{})}
	command.Stdout, command.Stderr = &process.stdout, &process.stderr
	command.WaitDelay = time.Second // its children may hold the pipes open
	if err := command.Start(); err != nil {
		return nil, err
	}
	dismiss, err := killAtExit(command.Process.Pid)
	if err != nil {
		return nil, errors.Join(err, command.Process.Kill(), command.Wait())
	}
	go func() {
		_ = command.Wait() // Wait below reports the exit code
		dismiss()
		close(process.exited)
	}()
	return process, nil
}

// PID is the process id.
func (p *Process) PID() int { return p.command.Process.Pid }

// Stdout is what the process has printed so far.
func (p *Process) Stdout() string { return p.stdout.String() }

// Stderr is what the process has logged so far.
func (p *Process) Stderr() string { return p.stderr.String() }

// Wait gives the exit code, which is -1 after a kill. It kills a process that takes too long.
func (p *Process) Wait() int {
	select {
	case <-p.exited:
	case <-time.After(patience):
		p.Kill()
	}
	return p.command.ProcessState.ExitCode()
}

// Kill ends the process with no warning, if it is still running.
func (p *Process) Kill() {
	_ = p.command.Process.Kill()
	<-p.exited
}

// Stop sends SIGTERM and gives the exit code. Windows has no such signal, so there it kills.
func (p *Process) Stop() int {
	if p.command.Process.Signal(syscall.SIGTERM) != nil {
		p.Kill()
	}
	return p.Wait()
}

// Await calls ready until it succeeds. If the process exits or takes too long, it is killed,
// and the error holds its output.
func (p *Process) Await(ready func(context.Context) error) error {
	deadline := time.After(patience)
	for {
		ctx, cancel := context.WithTimeout(context.Background(), 2*time.Second)
		err := ready(ctx)
		cancel()
		if err == nil {
			return nil
		}
		select {
		case <-time.After(20 * time.Millisecond):
			continue
		case <-p.exited:
		case <-deadline:
		}
		p.Kill()
		return fmt.Errorf("%s did not get ready (%s): %w\n%s%s", p.command.Path, p.command.ProcessState, err, p.Stdout(), p.Stderr())
	}
}

// onFreeAddr tries again if start fails, as another process may have taken the port first.
func onFreeAddr(start func(addr string) error) (err error) {
	for range 3 {
		var addr string
		if addr, err = FreeAddr(); err != nil {
			return err
		}
		if err = start(addr); err == nil {
			return nil
		}
	}
	return err
}

// answersOK is a check for Await.
func answersOK(url string) func(context.Context) error {
	return func(ctx context.Context) error {
		request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
		if err != nil {
			return err
		}
		request.Close = true
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			return err
		}
		defer response.Body.Close()
		if response.StatusCode != http.StatusOK {
			return fmt.Errorf("%s answered %s", url, response.Status)
		}
		return nil
	}
}
