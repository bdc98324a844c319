package web

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"waggle/handlers/route"
	"waggle/internal/db"
	"waggle/internal/hot"
	"waggle/internal/live"
	"waggle/models/engine"
)

// node holds one server's parts while they are wired together. No other package sees it:
// each is handed only what it needs.
type node struct {
	settings settings
	log      *slog.Logger
	store    *db.DB
	hot      *hot.Store
	hub      *live.Hub
	router   *route.Router
	*engine.Engine
	identityParts
	engineParts
	pageParts
	// workers run beside the server, until it has drained.
	workers []func(context.Context)
}

func openNode(ctx context.Context, settings settings, log *slog.Logger) (*node, error) {
	store, err := db.Open(ctx, settings.store())
	if err != nil {
		return nil, err
	}
	hotStore, err := hot.Open(context.WithoutCancel(ctx), settings.Redis, log)
	if err != nil {
		return nil, errors.Join(fmt.Errorf("cannot use WAGGLE_REDIS: %w", err), store.Close())
	}
	n := &node{
		settings: settings, log: log, store: store, hot: hotStore,
		Engine: engine.New(engine.Ground{Store: store, Hot: hotStore, Log: log, Now: time.Now}),
		hub:    live.NewHub(hotStore.Bus, log),
		router: route.New(route.Config{PublicURL: settings.publicURL(), Proxies: settings.proxies(), Log: log}),
	}
	// The system routes come last, because they describe all before them.
	for _, wire := range []func(context.Context) error{n.wireIdentity, n.wireEngine, n.wirePages, n.wireConsole, n.wireComposer, n.wireSystem} {
		if err := wire(ctx); err != nil {
			return nil, errors.Join(err, n.close())
		}
	}
	return n, nil
}

func (n *node) close() error {
	n.hub.Close()
	n.Ledger.Close()
	return errors.Join(n.hot.Close(), n.store.Close())
}
