//go:build unix

package service

import (
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"sync"
	"syscall"
)

func killAtExit(pid int) (dismiss func(), err error) {
	return atExit(`kill -9 "$1"`, strconv.Itoa(pid))
}

// removeAtExit gives the servers that write to the folder a moment to die first.
func removeAtExit(path string) (dismiss func(), err error) {
	return atExit(`sleep 1; rm -rf -- "$1"`, path)
}

// atExit leaves a shell reading a pipe, which closes however this process ends.
func atExit(script, argument string) (dismiss func(), err error) {
	watcher := exec.Command("sh", "-c", "read -r _; "+script, "sh", argument)
	watcher.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} // out of reach of Ctrl-C
	if _, err := watcher.StdinPipe(); err != nil {
		return nil, err
	}
	if err := watcher.Start(); err != nil {
		return nil, err
	}
	return sync.OnceFunc(func() {
		_ = watcher.Process.Kill()
		_ = watcher.Wait()
	}), nil
}

// Freeze suspends the process. Its connections stay open and get no answers.
func (p *Process) Freeze() error { return p.command.Process.Signal(syscall.SIGSTOP) }

// Thaw resumes a frozen process.
func (p *Process) Thaw() error { return p.command.Process.Signal(syscall.SIGCONT) }

// dropRoot has a server that refuses to run as root run as nobody, and gives it its folder.
func dropRoot(command *exec.Cmd, folder string) error {
	const nobody = 65534
	if os.Geteuid() != 0 {
		return nil
	}
	command.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
	return filepath.WalkDir(folder, func(path string, _ fs.DirEntry, err error) error {
		return errors.Join(err, os.Lchown(path, nobody, nobody))
	})
}
