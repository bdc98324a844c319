package service

import (
	"errors"
	"os/exec"
)

// On Windows, only an orderly Close ends a server and removes its folder.

func killAtExit(int) (dismiss func(), err error) { return func() {}, nil }

func removeAtExit(string) (dismiss func(), err error) { return func() {}, nil }

// Freeze needs Unix signals.
func (p *Process) Freeze() error { return errors.ErrUnsupported }

// Thaw needs Unix signals.
func (p *Process) Thaw() error { return errors.ErrUnsupported }

func dropRoot(*exec.Cmd, string) error { return nil }
