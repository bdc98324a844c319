package live

import (
	"bufio"
	"bytes"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/gofiber/fiber/v2"
	"github.com/gorilla/websocket"

	"waggle/internal/fault"
	"waggle/internal/i18n"
)

// bufferBytes fits a control frame. Messages are prepared once for a feed, and bypass the buffers.
const bufferBytes = 256

// Serve upgrades the request and sends a fresh rendering at once, then each one that differs.
// A page from another origin is refused. The socket opens after the handler has returned,
// and the server must have KeepHijackedConns set.
func (h *Hub) Serve(c *fiber.Ctx, wanted Subscription) error {
	request := &http.Request{Method: strings.Clone(c.Method()), Header: http.Header{}}
	for _, name := range []string{"Connection", "Upgrade", "Sec-WebSocket-Key", "Sec-WebSocket-Version"} {
		request.Header.Set(name, strings.Clone(c.Get(name)))
	}
	switch {
	case !websocket.IsWebSocketUpgrade(request):
		return fault.New(fault.Invalid, "live.notASocket")
	case !sameOrigin(c):
		return fault.New(fault.Forbidden, "live.otherOrigin")
	case h.life.Err() != nil || h.Sockets() >= MaxSockets:
		return fault.Of(fault.Overloaded).After(time.Second)
	}
	wanted.Topic, wanted.Lang = strings.Clone(wanted.Topic), i18n.Lang(strings.Clone(string(wanted.Lang)))

	// The socket runs on the bare connection and a goroutine of its own. The connection that Hijack passes in
	// holds the server's read buffer, and its goroutine holds the request: over 20 KB for each socket.
	raw := c.Context().Conn()
	c.Status(fiber.StatusSwitchingProtocols)
	c.Context().HijackSetNoResponse(true)
	c.Context().Hijack(func(net.Conn) {
		upgrader := websocket.Upgrader{HandshakeTimeout: h.timing.write, ReadBufferSize: bufferBytes, WriteBufferSize: bufferBytes}
		conn, err := upgrader.Upgrade(&hijacked{conn: raw, header: http.Header{}}, request, nil)
		if err != nil || !h.start((&socket{hub: h, conn: conn, wanted: wanted}).serve) {
			_ = raw.Close()
		}
	})
	return nil
}

// sameOrigin lets programs in: only browsers send an Origin, and only they send cookies unasked.
func sameOrigin(c *fiber.Ctx) bool {
	origin := c.Get(fiber.HeaderOrigin)
	if origin == "" {
		return true
	}
	parsed, err := url.Parse(origin)
	return err == nil && parsed.Host != "" && strings.EqualFold(parsed.Host, c.Hostname())
}

// hijacked is the http.ResponseWriter that gorilla wants, over a bare connection.
type hijacked struct {
	conn   net.Conn
	header http.Header
}

func (h *hijacked) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	return h.conn, bufio.NewReadWriter(bufio.NewReaderSize(h.conn, 0), bufio.NewWriterSize(h.conn, 1)), nil
}

func (h *hijacked) Header() http.Header { return h.header }

// WriteHeader is called only to refuse a malformed handshake. Closing the connection ends the body.
func (h *hijacked) WriteHeader(status int) {
	var head bytes.Buffer
	fmt.Fprintf(&head, "HTTP/1.1 %d %s\r\nConnection: close\r\n", status, http.StatusText(status))
	_ = h.header.Write(&head)
	_, _ = h.Write(append(head.Bytes(), "\r\n"...))
}

func (h *hijacked) Write(body []byte) (int, error) { return h.conn.Write(body) }
