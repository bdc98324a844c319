package hot

import (
	"cmp"
	"errors"
	"strings"

	"github.com/redis/go-redis/v9"
	"github.com/redis/go-redis/v9/maintnotifications"
)

const (
	poolSize = 32
	// noRetries is for a script whose reply was lost, and which may have run.
	noRetries = -1
)

// connect makes the client for the URL's scheme: redis or rediss, perhaps with +sentinel or +cluster.
func connect(address string) (client redis.UniversalClient, database int, err error) {
	scheme, rest, _ := strings.Cut(address, "://")
	switch transport, topology, _ := strings.Cut(scheme, "+"); topology {
	case "sentinel":
		return connectSentinel(transport + "://" + rest)
	case "cluster":
		return connectCluster(transport + "://" + rest)
	}
	options, err := redis.ParseURL(address)
	if err != nil {
		return nil, 0, err
	}
	options.MaxRetries, options.DialerRetries, options.PoolSize = noRetries, 1, cmp.Or(options.PoolSize, poolSize)
	options.DialTimeout, options.ReadTimeout, options.WriteTimeout = callTimeout, callTimeout, callTimeout
	options.ContextTimeoutEnabled, options.DisableIdentity = true, true
	options.MaintNotificationsConfig = &maintnotifications.Config{Mode: maintnotifications.ModeDisabled}
	return redis.NewClient(options), options.DB, nil
}

func connectSentinel(address string) (redis.UniversalClient, int, error) {
	options, err := redis.ParseFailoverURL(address)
	if err != nil {
		return nil, 0, err
	} else if options.MasterName == "" {
		return nil, 0, errors.New("a Sentinel's URL needs ?master_name=")
	}
	options.MaxRetries, options.DialerRetries, options.PoolSize = noRetries, 1, cmp.Or(options.PoolSize, poolSize)
	options.DialTimeout, options.ReadTimeout, options.WriteTimeout = callTimeout, callTimeout, callTimeout
	options.ContextTimeoutEnabled, options.DisableIdentity = true, true
	return redis.NewFailoverClient(options), options.DB, nil
}

// connectCluster keeps the client's redirects, which it also spends on a lost connection. A limit may then count a call twice.
func connectCluster(address string) (redis.UniversalClient, int, error) {
	options, err := redis.ParseClusterURL(address)
	if err != nil {
		return nil, 0, err
	}
	options.MaxRetries, options.DialerRetries, options.PoolSize = noRetries, 1, cmp.Or(options.PoolSize, poolSize)
	options.DialTimeout, options.ReadTimeout, options.WriteTimeout = callTimeout, callTimeout, callTimeout
	options.ContextTimeoutEnabled, options.DisableIdentity = true, true
	options.MaintNotificationsConfig = &maintnotifications.Config{Mode: maintnotifications.ModeDisabled}
	return redis.NewClusterClient(options), 0, nil
}
