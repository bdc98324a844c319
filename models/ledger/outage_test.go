package ledger_test

import (
	"bytes"
	"io"
	"net"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/go-sql-driver/mysql"

	"waggle/internal/db"
	"waggle/internal/testenv"
)

// cutter stands between the ledger and MariaDB, and cuts one connection at its COMMIT.
type cutter struct {
	server string
	// armed cuts once. With delivers, the server gets the COMMIT and only its reply is lost.
	armed, delivers atomic.Bool
}

func (c *cutter) relay(client net.Conn) {
	defer client.Close()
	server, err := net.Dial("tcp", c.server)
	if err != nil {
		return
	}
	defer server.Close()
	go func() { _, _ = io.Copy(client, server) }()
	for packet := make([]byte, 64<<10); ; {
		size, err := client.Read(packet)
		if err != nil {
			return
		}
		if bytes.HasSuffix(packet[:size], []byte("COMMIT")) && c.armed.CompareAndSwap(true, false) {
			if client.Close(); !c.delivers.Load() {
				return
			}
		}
		if _, err := server.Write(packet[:size]); err != nil {
			return
		}
	}
}

func TestACommitWhoseFateIsUnknownCountsOnce(t *testing.T) {
	dsn := testenv.MySQL(t)
	settings, err := mysql.ParseDSN(dsn)
	testenv.Require(t, err)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	testenv.Require(t, err)
	defer listener.Close()
	between := &cutter{server: settings.Addr}
	go func() {
		for client, err := listener.Accept(); err == nil; client, err = listener.Accept() {
			go between.relay(client)
		}
	}()
	store := testenv.OpenDB(t, db.Config{MySQL: strings.Replace(dsn, settings.Addr, listener.Addr().String(), 1)})
	books, count := open(t, store), book.Shared("count")

	for i, delivers := range []bool{true, false, true, false} {
		between.delivers.Store(delivers)
		between.armed.Store(true)
		outcome := must(t, books, move("", count, 1))
		if between.armed.Load() || outcome.Replayed != delivers {
			t.Errorf("with the commit delivered %v, the cut is still armed %v and the outcome is %+v", delivers, between.armed.Load(), outcome)
		}
		wantBalance(t, books, count, int64(i+1))
	}
	wantCleanAudit(t, store)
}
