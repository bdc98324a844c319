package live

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"sync/atomic"
	"testing"
	"time"

	"github.com/gofiber/fiber/v2"
	"github.com/gorilla/websocket"
	"go.uber.org/goleak"

	"waggle/internal/fault"
	"waggle/internal/hot"
	"waggle/internal/i18n"
	"waggle/internal/testenv"
)

func TestMain(m *testing.M) { testenv.Main(m) }

// site is a real Fiber app that serves one subscription under /:topic/:lang.
type site struct {
	*Hub
	t    *testing.T
	addr string
}

func newSite(t *testing.T, store *hot.Store, wanted Subscription, adjust ...func(*timing)) *site {
	hub := NewHub(store.Bus, testenv.Log(t))
	hub.timing.coalesce, hub.timing.retry, hub.timing.recheck = time.Millisecond, time.Millisecond, 10*time.Millisecond
	for _, each := range adjust {
		each(&hub.timing)
	}
	app := fiber.New(fiber.Config{DisableStartupMessage: true, ErrorHandler: func(c *fiber.Ctx, err error) error {
		return c.Status(map[fault.Code]int{fault.Invalid: 422, fault.Forbidden: 403, fault.Overloaded: 503}[fault.CodeOf(err)]).Send(nil)
	}})
	app.Server().KeepHijackedConns = true
	app.Get("/:topic/:lang", func(c *fiber.Ctx) error {
		own := wanted
		own.Topic, own.Lang = c.Params("topic"), i18n.Lang(c.Params("lang"))
		return hub.Serve(c, own)
	})
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	testenv.Require(t, err)
	go func() { _ = app.Listener(listener) }()
	t.Cleanup(func() {
		hub.Close()
		testenv.Require(t, app.Shutdown())
	})
	return &site{hub, t, listener.Addr().String()}
}

func (s *site) try(path string, header http.Header) (*websocket.Conn, int) {
	s.t.Helper()
	conn, response, err := (&websocket.Dialer{}).Dial("ws://"+s.addr+path, header)
	if response == nil {
		s.t.Fatal(err)
	}
	defer response.Body.Close()
	if conn != nil {
		s.t.Cleanup(func() { _ = conn.Close() })
		testenv.Require(s.t, conn.SetReadDeadline(time.Now().Add(30*time.Second)))
	}
	return conn, response.StatusCode
}

// dial connects as a page of the site, and checks the first messages.
func (s *site) dial(path string, want ...string) *websocket.Conn {
	s.t.Helper()
	conn, status := s.try(path, http.Header{"Origin": {"http://" + s.addr}})
	if conn == nil {
		s.t.Fatalf("answered %d", status)
	}
	for _, each := range want {
		expect(s.t, conn, each)
	}
	return conn
}

func (s *site) awaitSockets(count int) {
	s.t.Helper()
	testenv.Eventually(s.t, fmt.Sprint(count, " sockets"), func() bool { return s.Sockets() == count })
}

func expect(t *testing.T, conn *websocket.Conn, want string) {
	t.Helper()
	if kind, got, err := conn.ReadMessage(); kind != websocket.TextMessage || string(got) != want {
		t.Fatalf("got %q of kind %d (%v), want the text %q", got, kind, err, want)
	}
}

func expectClose(t *testing.T, conn *websocket.Conn, code int) {
	t.Helper()
	if _, got, err := conn.ReadMessage(); !websocket.IsCloseError(err, code) {
		t.Fatalf("got %q (%v), want close code %d", got, err, code)
	}
}

// score is content to follow. It renders as its language and its value.
type score struct{ value, renderings atomic.Int64 }

func (s *score) render(ctx context.Context) ([]byte, error) {
	defer s.renderings.Add(1)
	return fmt.Append(nil, i18n.Of(ctx), " ", s.value.Load()), nil
}

func TestChangesAndGapsReachEveryNode(t *testing.T) {
	var shown score
	server, wanted := testenv.RedisServer(t), Subscription{Render: shown.render}
	near, far := newSite(t, testenv.Hot(t, server.URL), wanted), newSite(t, testenv.Hot(t, server.URL), wanted)
	english, chinese := near.dial("/a/en", "en 0"), far.dial("/a/zh", "zh 0")

	shown.value.Store(1)
	near.Changed(t.Context(), "a")
	expect(t, english, "en 1")
	expect(t, chinese, "zh 1")

	server.Kill()
	shown.value.Store(2)
	near.Changed(t.Context(), "a")
	expect(t, english, "en 2")
	testenv.Require(t, server.Start())
	expect(t, chinese, "zh 2")
}

func TestBurstsAreRenderedOnceForEveryone(t *testing.T) {
	asked, answer := make(chan struct{}), make(chan string)
	served := newSite(t, testenv.Hot(t, ""), Subscription{Render: func(ctx context.Context) ([]byte, error) {
		select {
		case asked <- struct{}{}:
			return []byte(<-answer), nil
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}})
	first := served.dial("/a/en")
	<-asked
	late := []*websocket.Conn{served.dial("/a/en"), served.dial("/a/en"), served.dial("/a/en")}
	served.awaitSockets(4)
	for range 100 {
		served.Changed(t.Context(), "a")
	}
	answer <- "begun before they joined"
	expect(t, first, "begun before they joined")
	<-asked
	answer <- "fresh"
	for _, conn := range append(late, first) {
		expect(t, conn, "fresh")
	}
	served.Changed(t.Context(), "another topic")
	served.mu.Lock()
	defer served.mu.Unlock()
	if len(served.feeds[feedKey{"a", i18n.English}].stale) > 0 {
		t.Error("a third rendering is waiting")
	}
}

func TestIntervalSendsOnlyWhatChanged(t *testing.T) {
	var shown score
	conn := newSite(t, testenv.Hot(t, ""), Subscription{Render: shown.render, Every: time.Millisecond}).dial("/a/en", "en 0")
	testenv.Eventually(t, "several renderings", func() bool { return shown.renderings.Load() > 5 })
	shown.value.Store(1)
	expect(t, conn, "en 1")
}

func TestFailedRenderingIsRetried(t *testing.T) {
	var tries atomic.Int64
	newSite(t, testenv.Hot(t, ""), Subscription{Render: func(context.Context) ([]byte, error) {
		switch tries.Add(1) {
		case 1:
			return nil, errors.New("not yet")
		case 2:
			panic("nor now")
		}
		return []byte("at last\xff"), nil
	}}).dial("/a/en", "at last\uFFFD")
}

func TestRevokedAccessClosesTheSocket(t *testing.T) {
	var shown score
	var revoked atomic.Bool
	served := newSite(t, testenv.Hot(t, ""), Subscription{Render: shown.render, Allowed: func(ctx context.Context) bool {
		return !revoked.Load() || i18n.Of(ctx) == i18n.Chinese
	}})
	loses, keeps := served.dial("/a/en", "en 0"), served.dial("/a/zh", "zh 0")
	revoked.Store(true)
	expectClose(t, loses, CloseRevoked)
	expectClose(t, served.dial("/a/en"), CloseRevoked)
	shown.value.Store(1)
	served.Changed(t.Context(), "a")
	expect(t, keeps, "zh 1")
}

func TestRefusals(t *testing.T) {
	served := newSite(t, testenv.Hot(t, ""), Subscription{Render: new(score).render})
	for origin, want := range map[string]int{"": 101, "http://127.0.0.1:1": 403, "null": 403, "http://" + served.addr + ".example": 403} {
		if _, status := served.try("/a/en", http.Header{"Origin": {origin}}); status != want {
			t.Errorf("origin %q got %d, want %d", origin, status, want)
		}
	}
	for want, header := range map[int]http.Header{422: {}, 400: {"Connection": {"Upgrade"}, "Upgrade": {"websocket"}}} {
		request, err := http.NewRequest(http.MethodGet, "http://"+served.addr+"/a/en", nil)
		testenv.Require(t, err)
		request.Header = header
		response, err := (&http.Transport{DisableKeepAlives: true}).RoundTrip(request)
		testenv.Require(t, err)
		if _ = response.Body.Close(); response.StatusCode != want {
			t.Errorf("%v got %d, want %d", header, response.StatusCode, want)
		}
	}
	talker := served.dial("/a/en", "en 0")
	testenv.Require(t, talker.WriteMessage(websocket.TextMessage, make([]byte, maxIncomingBytes+1)))
	served.awaitSockets(1)
}

// follow reads in the background, which also answers pings, and counts the messages.
func follow(conn *websocket.Conn) *atomic.Int64 {
	var count atomic.Int64
	go func() {
		for _, _, err := conn.ReadMessage(); err == nil; _, _, err = conn.ReadMessage() {
			count.Add(1)
		}
	}()
	return &count
}

func TestClientsThatStopReadingAreDropped(t *testing.T) {
	for name, each := range map[string]struct {
		bytes  int
		adjust func(*timing)
	}{
		"slow":   {1 << 20, func(limits *timing) { limits.write, limits.coalesce = time.Second, 20*time.Millisecond }},
		"silent": {1, func(limits *timing) { limits.silence = time.Second }},
	} {
		t.Run(name, func(t *testing.T) {
			var turn atomic.Int64
			served := newSite(t, testenv.Hot(t, ""), Subscription{Every: 10 * time.Millisecond, Render: func(context.Context) ([]byte, error) {
				return fmt.Append(bytes.Repeat([]byte("x"), each.bytes), turn.Add(1)), nil
			}}, each.adjust)
			received := follow(served.dial("/a/en"))
			served.dial("/a/en")
			served.awaitSockets(2)
			served.awaitSockets(1)
			received.Store(0)
			testenv.Eventually(t, "the reader is still served", func() bool { return received.Load() > 3 })
		})
	}
}

func TestCloseLeavesNothingRunning(t *testing.T) {
	served := newSite(t, testenv.Hot(t, ""), Subscription{Render: new(score).render, Every: time.Hour})
	testenv.Require(t, served.dial("/left/en", "en 0").Close())
	served.awaitSockets(0)
	testenv.Eventually(t, "the feed ends with its last socket", func() bool {
		served.mu.Lock()
		defer served.mu.Unlock()
		return len(served.feeds) == 0
	})
	defer goleak.VerifyNone(t, goleak.IgnoreCurrent(), goleak.IgnoreAnyFunction("github.com/valyala/fasthttp.(*workerPool).workerFunc"),
		goleak.IgnoreAnyFunction("github.com/valyala/fasthttp.updateServerDate.func1"))

	conns := []*websocket.Conn{served.dial("/a/en", "en 0"), served.dial("/b/zh", "zh 0")}
	if served.Close(); served.Sockets() > 0 {
		t.Error("Close returned with sockets open")
	}
	for _, conn := range conns {
		expectClose(t, conn, websocket.CloseGoingAway)
	}
	if _, status := served.try("/a/en", nil); status != http.StatusServiceUnavailable {
		t.Errorf("a closed hub answered %d", status)
	}
}
