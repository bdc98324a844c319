package main

import (
	"bufio"
	"encoding/binary"
	"io"
	"net"
	"strings"
	"sync/atomic"
)

// moment is where a connection to the database stands.
type moment int

const (
	// asking is before any statement is passed on, but for those below.
	asking moment = iota
	// journalling is before the ledger's insert is passed on. The transaction holds its accounts' locks.
	journalling
	// committing is before COMMIT is passed on, and committed before its reply is.
	committing
	committed
	// dismissed is when the database has closed the connection, or it was cut.
	dismissed
)

// trap is called at each moment, and may take its time. ofLedger says that the transaction has written to the journal.
type trap func(at moment, ofLedger bool) (cut bool)

// proxy reads enough of MySQL's protocol to set traps in it.
type proxy struct {
	listener net.Listener
	database string
	trap     atomic.Pointer[trap]
}

func startProxy(database string) (*proxy, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	p := &proxy{listener: listener, database: database}
	p.setTrap(nil)
	go func() {
		for {
			client, err := listener.Accept()
			if err != nil {
				return
			}
			go p.serve(client)
		}
	}()
	return p, nil
}

func (p *proxy) addr() string { return p.listener.Addr().String() }

func (p *proxy) close() { p.listener.Close() }

func (p *proxy) setTrap(set trap) { p.trap.Store(&set) }

func (p *proxy) cuts(at moment, ofLedger bool) bool {
	set := *p.trap.Load()
	return set != nil && set(at, ofLedger)
}

// session is one connection's state, which both directions use.
type session struct {
	*proxy
	client, server           net.Conn
	ofLedger, awaitingCommit atomic.Bool
}

func (p *proxy) serve(client net.Conn) {
	defer client.Close()
	server, err := net.Dial("tcp", p.database)
	if err != nil {
		return
	}
	s := &session{proxy: p, client: client, server: server}
	go func() {
		defer server.Close()
		s.passStatements()
	}()
	s.passReplies()
}

func (s *session) passStatements() {
	const headerBytes, query = 4, "\x03"
	for reader := bufio.NewReader(s.client); ; {
		header, err := reader.Peek(headerBytes)
		if err != nil {
			return
		}
		packet := make([]byte, headerBytes+binary.LittleEndian.Uint32(header)&0xffffff)
		if _, err := io.ReadFull(reader, packet); err != nil {
			return
		}
		at := asking
		switch text := string(packet[headerBytes:]); {
		case strings.Contains(text, "INSERT INTO ledger_journal"):
			at = journalling
			s.ofLedger.Store(true)
		case text == query+"COMMIT":
			at = committing
			s.awaitingCommit.Store(true)
		case text == query+"ROLLBACK":
			s.ofLedger.Store(false)
		}
		if s.cuts(at, s.ofLedger.Load()) {
			return
		}
		if _, err := s.server.Write(packet); err != nil {
			return
		}
	}
}

func (s *session) passReplies() {
	for buffer := make([]byte, 16<<10); ; {
		count, err := s.server.Read(buffer)
		if err != nil {
			s.cuts(dismissed, s.ofLedger.Load())
			return
		}
		if s.awaitingCommit.Swap(false) && s.cuts(committed, s.ofLedger.Swap(false)) {
			return
		}
		if _, err := s.client.Write(buffer[:count]); err != nil {
			return
		}
	}
}
