package main

import (
	"io"
	"net/http"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/gorilla/websocket"
	"github.com/valyala/fasthttp"
)

// broadcastArgument, with an address, makes this program the bare server.
const broadcastArgument = "--serve-broadcast"

func timeBareBroadcast(messageBytes int) (delivery, error) {
	server, address, err := startBare(broadcastArgument)
	if err != nil {
		return delivery{}, err
	}
	defer server.Kill()
	sockets, err := listen("http://"+address, func(int) http.Header { return nil })
	defer sockets.close()
	if err != nil {
		return delivery{}, err
	}
	return sockets.timeRounds(func(mark string) error {
		var request fasthttp.Request
		request.SetRequestURI("http://" + address)
		request.Header.SetMethod(fasthttp.MethodPost)
		request.SetBodyString(mark + strings.Repeat(" ", messageBytes-len(mark)))
		return fasthttp.Do(&request, nil)
	})
}

// serveBroadcast writes each posted body, framed once, to every socket from all cores. It stores and checks nothing.
func serveBroadcast(address string) error {
	var mu sync.Mutex
	var sockets []*websocket.Conn
	routes := http.NewServeMux()
	routes.HandleFunc("GET /", func(w http.ResponseWriter, r *http.Request) {
		if socket, err := (&websocket.Upgrader{}).Upgrade(w, r, nil); err == nil {
			mu.Lock()
			defer mu.Unlock()
			sockets = append(sockets, socket)
		}
	})
	routes.HandleFunc("POST /", func(_ http.ResponseWriter, r *http.Request) {
		// A failure here shows as sockets that got no message.
		body, _ := io.ReadAll(r.Body)
		message, _ := websocket.NewPreparedMessage(websocket.TextMessage, body)
		mu.Lock()
		defer mu.Unlock()
		var writers sync.WaitGroup
		for share := range slices.Chunk(sockets, len(sockets)/runtime.GOMAXPROCS(0)+1) {
			writers.Go(func() {
				for _, socket := range share {
					_ = socket.WritePreparedMessage(message)
				}
			})
		}
		writers.Wait()
	})
	return (&http.Server{Addr: address, Handler: routes, ReadHeaderTimeout: time.Minute}).ListenAndServe()
}
