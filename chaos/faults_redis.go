package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"waggle/internal/testenv/service"
)

// limitKeys are the rate limits that the nodes have written, one for each person. They last an hour.
func limitKeys(server *service.Redis) map[any]bool {
	keys := map[any]bool{}
	reply, _ := server.Do("KEYS", "waggle:limit:*spin*") // no reply is no evidence, and the wait for it goes on
	found, _ := reply.([]any)
	for _, key := range found {
		keys[key] = true
	}
	return keys
}

func countAbsent(keys, from map[any]bool) (absent int) {
	for key := range keys {
		if !from[key] {
			absent++
		}
	}
	return absent
}

// awaitWrites waits until the nodes have written new keys to a server, for more people than are active at once.
func awaitWrites(server *service.Redis) (keys map[any]bool, err error) {
	before := limitKeys(server)
	err = await("the nodes write to Redis", func() bool {
		keys = limitKeys(server)
		return countAbsent(keys, before) > 2*activePeople
	})
	return keys, err
}

// killRedis kills the replica too, so that there is no Redis at all.
func killRedis(r *run, _ node) (string, error) {
	master, replica, err := r.redis.Pair()
	if err != nil {
		return "", err
	}
	outages := func() (counts []int) {
		for _, each := range r.nodes {
			counts = append(counts, strings.Count(each.Stderr(), "Redis is unavailable"))
		}
		return counts
	}
	if _, err := awaitWrites(master); err != nil {
		return "", err
	}
	before := outages()
	replica.Kill()
	master.Kill()
	stored := r.api.history.fromNow(changed)
	if err := r.bite("a node notices, and operations go on", func() bool { return !slices.Equal(outages(), before) && stored() >= 100 }); err != nil {
		return "", err
	}
	evidence := fmt.Sprintf("master and replica: %d operations were stored without them", stored())
	if err := errors.Join(master.Start(), replica.Start()); err != nil {
		return "", err
	}
	if master, _, err = r.redis.Pair(); err == nil {
		_, err = awaitWrites(master)
	}
	return evidence, err
}

func flushRedis(r *run, _ node) (string, error) {
	master, _, err := r.redis.Pair()
	if err != nil {
		return "", err
	}
	keys, err := awaitWrites(master)
	if err != nil {
		return "", err
	}
	if _, err := master.Do("FLUSHALL"); err != nil {
		return "", err
	}
	return lossOf(keys, master)
}

// loseWrites cuts the replica off, lets the master acknowledge more writes, and kills it.
func loseWrites(r *run, _ node) (string, error) {
	master, replica, err := r.redis.Pair()
	if err != nil {
		return "", err
	}
	if err := replica.Freeze(); err != nil {
		return "", err
	}
	if _, err := master.Do("CLIENT", "KILL", "TYPE", "replica"); err != nil {
		return "", err
	}
	keys, err := awaitWrites(master)
	master.Kill()
	if err = errors.Join(err, replica.Thaw()); err != nil {
		return "", err
	}
	if err := r.redis.AwaitMaster(replica); err != nil {
		return "", err
	}
	evidence, err := lossOf(keys, replica)
	return "the replica was promoted, and " + evidence, errors.Join(err, master.Start())
}

// lossOf fails unless the nodes use the server again, and some of the keys are gone from it.
func lossOf(keys map[any]bool, server *service.Redis) (string, error) {
	now, err := awaitWrites(server)
	lost := countAbsent(keys, now)
	if err == nil && lost == 0 {
		err = errors.New("no key was lost")
	}
	return fmt.Sprintf("%d of %d acknowledged keys were lost", lost, len(keys)), err
}
