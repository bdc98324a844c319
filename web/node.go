package web

import (
	"context"
	"errors"
	"fmt"
	"log/slog"

	"waggle/handlers/route"
	"waggle/internal/db"
	"waggle/internal/hot"
	"waggle/internal/live"
	"waggle/internal/search"
	"waggle/internal/secret"
	"waggle/models/engine"
	"waggle/models/warroom"
	"waggle/models/wording"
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
	ground   engine.Ground
	glossary wording.Glossary
	*engine.Engine
	identityParts
	engineParts
	pageParts
	hostingParts
	tripParts
	signInParts
	operationsParts
	// workers run beside the server, until it has drained.
	workers []func(context.Context)
}

func openNode(ctx context.Context, settings settings, log *slog.Logger) (*node, error) {
	searcher, err := search.Open(settings.OpenSearch)
	if err != nil {
		return nil, fmt.Errorf("cannot use WAGGLE_OPENSEARCH: %w", err)
	}
	store, err := db.Open(ctx, settings.store())
	if err != nil {
		return nil, err
	}
	root, err := secret.Load(ctx, store, settings.Secret)
	if err != nil {
		return nil, errors.Join(err, store.Close())
	}
	hotStore, err := hot.Open(context.WithoutCancel(ctx), settings.Redis, log)
	if err != nil {
		return nil, errors.Join(fmt.Errorf("cannot use WAGGLE_REDIS: %w", err), store.Close())
	}
	ground := engine.Ground{Store: store, Hot: hotStore, Log: log, Now: settings.clock(), Secret: root, AllowPrivate: prefixes(settings.AllowPrivate), Extra: settings.extras.steps}
	ground.Deals, ground.Search = settings.extras.deals, searcher
	n := &node{
		settings: settings, log: log, store: store, hot: hotStore, identityParts: identityParts{secret: root},
		ground: ground, Engine: engine.New(ground),
		hub:    live.NewHub(hotStore.Bus, log),
		router: route.New(route.Config{PublicURL: settings.publicURL(), Proxies: prefixes(settings.Proxies), Log: log}),
	}
	n.metrics, n.answers, n.router.Observe = newMetrics(n.Ledger, n.hub), warroom.NewAnswers(store, log), n.observe
	// The system routes come last, because they describe all before them.
	for _, wire := range []func(context.Context) error{
		n.wireIdentity, n.wireEngine, n.openTrips, n.wirePages, n.wireConsole, n.wireOperations, n.wireMedia, n.wireTrips, n.wireComposer,
		n.wireSupport, n.wirePartners, n.wireNotices, n.wireDraws, n.wireMoney, n.wireSaleDay,
		n.wirePeople, n.wireAudiences, n.wireResults, n.wireDelivery, n.wireSystem,
	} {
		if err := wire(ctx); err != nil {
			return nil, errors.Join(err, n.close())
		}
	}
	return n, nil
}

func (n *node) close() error {
	n.hub.Close()
	n.Ledger.Close()
	n.ground.Search.Close()
	return errors.Join(n.hot.Close(), n.store.Close())
}
