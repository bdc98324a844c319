package main

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"waggle/internal/testenv/service"
)

const apiKey = "a-key-for-chaos-runs-with-32-characters"

// clockOffsets has one for each node. They hold for the whole run, so every other fault meets them too.
var clockOffsets = []time.Duration{0, 3 * time.Second, -3 * time.Second}

// node reaches the database through a proxy of its own.
type node struct {
	*service.Node
	proxy *proxy
}

type cluster struct {
	sql *service.SQLServer
	// dsn passes no proxy.
	dsn   string
	redis *service.Sentinel
	nodes []node
	// pastLogs are those of nodes that were since started again.
	pastLogs strings.Builder
	cleanups []func()
}

func startCluster() (*cluster, error) {
	c := &cluster{}
	if err := c.start(); err != nil {
		c.close()
		return nil, err
	}
	return c, nil
}

func (c *cluster) start() error {
	folder, err := service.NewFolder("chaos")
	if err != nil {
		return err
	}
	c.cleanups = append(c.cleanups, folder.Remove)
	binary, err := service.Build(folder.Path, "waggle")
	if err != nil {
		return err
	}
	if c.sql, err = service.StartSQL(service.Volatile); err != nil {
		return err
	}
	c.cleanups = append(c.cleanups, c.sql.Close)
	if c.dsn, err = c.sql.NewDatabase(); err != nil {
		return err
	}
	if c.redis, err = service.StartSentinel(); err != nil {
		return err
	}
	c.cleanups = append(c.cleanups, c.redis.Close)
	for _, offset := range clockOffsets {
		if err := c.addNode(binary, offset); err != nil {
			return err
		}
	}
	return nil
}

func (c *cluster) addNode(binary string, offset time.Duration) error {
	between, err := startProxy(c.sql.Addr)
	if err != nil {
		return err
	}
	c.cleanups = append(c.cleanups, between.close)
	started, err := service.StartNode(binary, map[string]string{
		"WAGGLE_API_KEY": apiKey, "WAGGLE_MYSQL": strings.Replace(c.dsn, c.sql.Addr, between.addr(), 1), "WAGGLE_REDIS": c.redis.URL,
		"WAGGLE_ALLOW_PRIVATE": "127.0.0.1", "WAGGLE_CLOCK_OFFSET": offset.String(),
	})
	if err != nil {
		return err
	}
	c.nodes, c.cleanups = append(c.nodes, node{started, between}), append(c.cleanups, started.Close)
	return nil
}

func (c *cluster) urls() (urls []string) {
	for _, each := range c.nodes {
		urls = append(urls, each.URL)
	}
	return urls
}

// revive starts a node that has ended.
func (c *cluster) revive(n node) error {
	fmt.Fprintf(&c.pastLogs, "== %s, before a restart\n%s", n.URL, n.Stderr())
	return n.Start()
}

// setTrap sets the same trap on every node's connections, or none.
func (c *cluster) setTrap(set trap) {
	for _, each := range c.nodes {
		each.proxy.setTrap(set)
	}
}

// keepLogs leaves the nodes' logs in a file that outlives the run.
func (c *cluster) keepLogs() error {
	file, err := os.CreateTemp("", "waggle-chaos-*.log")
	if err != nil {
		return err
	}
	fmt.Fprint(file, c.pastLogs.String())
	for _, each := range c.nodes {
		fmt.Fprintf(file, "== %s\n%s", each.URL, each.Stderr())
	}
	fmt.Fprintln(os.Stderr, "the nodes' logs are in", file.Name())
	return file.Close()
}

func (c *cluster) close() {
	for _, cleanup := range slices.Backward(c.cleanups) {
		cleanup()
	}
}
