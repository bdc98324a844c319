package service

import (
	"fmt"
	"strings"
)

// RedisCluster is three masters that share the slots.
type RedisCluster struct {
	URL     string
	Masters []*Redis
	folder  *Folder
}

// StartRedisCluster waits until every master serves. End it with Close.
func StartRedisCluster() (*RedisCluster, error) {
	folder, err := NewFolder("cluster")
	if err != nil {
		return nil, err
	}
	cluster := &RedisCluster{folder: folder}
	if err := cluster.start(); err != nil {
		cluster.Close()
		return nil, err
	}
	return cluster, nil
}

func (c *RedisCluster) start() error {
	const masters, slots = 3, 16384
	for i := range masters {
		// The default, 10,000 above the server's own port, may be taken or out of range.
		var busPort string
		var master *Redis
		err := onFreeAddr(func(bus string) (err error) {
			_, busPort, _ = strings.Cut(bus, ":")
			master, err = startRedis("--save", "", "--dir", c.folder.Path, "--cluster-enabled", "yes",
				"--cluster-config-file", fmt.Sprint("nodes-", i, ".conf"), "--cluster-port", busPort)
			return err
		})
		if err != nil {
			return err
		}
		c.Masters = append(c.Masters, master)
		if _, err := master.Do("CLUSTER", "ADDSLOTSRANGE", i*slots/masters, (i+1)*slots/masters-1); err != nil {
			return err
		}
		host, port, _ := strings.Cut(master.addr, ":")
		for _, earlier := range c.Masters[:i] {
			if _, err := earlier.Do("CLUSTER", "MEET", host, port, busPort); err != nil {
				return err
			}
		}
	}
	for _, master := range c.Masters {
		if err := master.awaitReply([]any{"CLUSTER", "INFO"}, "cluster_state:ok"); err != nil {
			return err
		}
	}
	c.URL = "redis+cluster://" + c.Masters[0].addr + "?addr=" + c.Masters[1].addr
	return nil
}

// Close kills the masters.
func (c *RedisCluster) Close() {
	for _, master := range c.Masters {
		master.Kill()
	}
	c.folder.Remove()
}
