package e2e

import (
	"net"
	"net/url"
	"sync"
	"sync/atomic"
	"testing"
)

// A proxy stands between the bot and PostgreSQL, as a network that can fail.
type proxy struct {
	server string
	// flowing is locked for writing while the network is silent.
	flowing sync.RWMutex
	// turnedAway counts the connections that were closed at once.
	turnedAway atomic.Int32

	mu     sync.Mutex
	isCut  bool
	opened []net.Conn
}

// newProxy returns a proxy for a database, and the URL that reaches it that way.
func newProxy(t testing.TB, database string) (*proxy, string) {
	t.Helper()
	address, err := url.Parse(database)
	if err != nil {
		t.Fatal(err)
	}
	if address.Port() == "" {
		t.Skip("ADJUTANT_TEST_POSTGRES names no TCP port to stand in front of")
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	p := &proxy{server: address.Host}
	t.Cleanup(func() {
		listener.Close()
		p.cut()
	})
	go func() {
		for {
			client, err := listener.Accept()
			if err != nil {
				return
			}
			p.connect(client)
		}
	}()
	address.Host = listener.Addr().String()
	return p, address.String()
}

func (p *proxy) connect(client net.Conn) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.isCut {
		p.turnedAway.Add(1)
		client.Close()
		return
	}
	server, err := net.Dial("tcp", p.server)
	if err != nil {
		client.Close()
		return
	}
	p.opened = append(p.opened, client, server)
	go p.forward(server, client)
	go p.forward(client, server)
}

func (p *proxy) forward(to, from net.Conn) {
	defer to.Close()
	buffer := make([]byte, 4<<10)
	for {
		n, err := from.Read(buffer)
		p.flowing.RLock()
		_, _ = to.Write(buffer[:n]) // The other direction notices a dead peer.
		p.flowing.RUnlock()
		if err != nil {
			return
		}
	}
}

// cut closes every connection, and each new one.
func (p *proxy) cut() (mend func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, conn := range p.opened {
		conn.Close()
	}
	p.isCut, p.opened = true, nil
	return func() {
		p.mu.Lock()
		defer p.mu.Unlock()
		p.isCut = false
	}
}

// silence stops forwarding but closes nothing. The delayed bytes arrive once mend is called.
func (p *proxy) silence() (mend func()) {
	p.flowing.Lock()
	return p.flowing.Unlock
}
