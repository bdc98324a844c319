package service

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

const sentinelMaster = "waggle"

// Sentinel is a Redis master and its replica, under one Sentinel that promotes the replica a second after the master is lost.
type Sentinel struct {
	URL     string
	servers []*Redis
	watcher *Redis
	folder  *Folder
}

// StartSentinel waits until a failover could succeed. End it with Close.
func StartSentinel() (*Sentinel, error) {
	folder, err := NewFolder("sentinel")
	if err != nil {
		return nil, err
	}
	sentinel := &Sentinel{folder: folder}
	if err := sentinel.start(); err != nil {
		sentinel.Close()
		return nil, err
	}
	return sentinel, nil
}

func (s *Sentinel) start() error {
	for range 2 {
		// Without a file from replication, a killed server comes back empty.
		server, err := startRedis("--save", "", "--dir", s.folder.Path, "--repl-diskless-sync", "yes",
			"--repl-diskless-sync-delay", "0", "--repl-diskless-load", "swapdb")
		if err != nil {
			return err
		}
		s.servers = append(s.servers, server)
	}
	host, port, _ := strings.Cut(s.servers[0].addr, ":")
	if _, err := s.servers[1].Do("REPLICAOF", host, port); err != nil {
		return err
	}
	config := filepath.Join(s.folder.Path, "sentinel.conf")
	err := os.WriteFile(config, fmt.Appendf(nil, "sentinel monitor %[1]s %[2]s %[3]s 1\n"+
		"sentinel down-after-milliseconds %[1]s 1000\nsentinel failover-timeout %[1]s 3000\n", sentinelMaster, host, port), 0o600)
	if err != nil {
		return err
	}
	watcher, err := startRedis(config, "--sentinel")
	if err != nil {
		return err
	}
	s.watcher, s.URL = watcher, "redis+sentinel://"+watcher.addr+"/0?master_name="+sentinelMaster
	// By default it looks for replicas every 10 s, and does nothing for 30 s after a busy machine has held it up.
	if _, err := watcher.Do("SENTINEL", "DEBUG", "INFO-PERIOD", 300, "PING-PERIOD", 200, "PUBLISH-PERIOD", 200, "TILT-PERIOD", 1000); err != nil {
		return err
	}
	_, _, err = s.Pair()
	return err
}

// Pair waits until the Sentinel knows a master and a replica that follows it.
func (s *Sentinel) Pair() (master, replica *Redis, err error) {
	err = s.watcher.Await(func(context.Context) (err error) {
		if master, err = s.master(); err != nil {
			return err
		}
		replica = s.servers[1-slices.Index(s.servers, master)]
		known, err := s.watcher.Do("SENTINEL", "REPLICAS", sentinelMaster)
		own, unasked := replica.Do("INFO", "replication")
		if text := fmt.Sprint(known, own); !strings.Contains(text, "flags slave ") ||
			!strings.Contains(text, "master-link-status ok") || !strings.Contains(text, "master_link_status:up") {
			return errors.Join(fmt.Errorf("the replica does not follow: %s", text), err, unasked)
		}
		return nil
	})
	return master, replica, err
}

// AwaitMaster waits until the Sentinel has made server the master.
func (s *Sentinel) AwaitMaster(server *Redis) error {
	_, port, _ := strings.Cut(server.addr, ":")
	return s.watcher.awaitReply([]any{"SENTINEL", "MASTER", sentinelMaster}, " port "+port+" ", "flags master ")
}

func (s *Sentinel) master() (*Redis, error) {
	reply, err := s.watcher.Do("SENTINEL", "GET-MASTER-ADDR-BY-NAME", sentinelMaster)
	for _, server := range s.servers {
		if fmt.Sprint(reply) == "["+strings.Replace(server.addr, ":", " ", 1)+"]" {
			return server, nil
		}
	}
	return nil, errors.Join(fmt.Errorf("the Sentinel names %v as the master", reply), err)
}

// Close kills all three.
func (s *Sentinel) Close() {
	if s.watcher != nil {
		s.watcher.Kill()
	}
	for _, server := range s.servers {
		server.Kill()
	}
	s.folder.Remove()
}
