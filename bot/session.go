package bot

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"net"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
	"go.uber.org/zap"
)

const (
	// handshakeTimeout bounds Open, which waits for ever on silence and deadlocks on
	// op 7 or 11 in place of READY. Such a Session is abandoned.
	handshakeTimeout = 10 * time.Second
	// farewell is time enough for Close to write its frame. It then sleeps for a second.
	farewell = 100 * time.Millisecond
	// releaseTimeout is how long discordgo gets to let go of a lost link.
	releaseTimeout = 3 * time.Second
)

var (
	errNoHandshake = errors.New("the gateway did not finish its handshake")
	errLinkClosed  = errors.New("the gateway asked for a new connection, or stopped answering")
	errInvalidated = errors.New("the gateway ended the session")
)

// A session is a login to the gateway, which can outlast a link.
type session struct {
	dg *discordgo.Session
	// address is the gateway's, and from READY on, where to resume.
	address  string
	resuming bool
}

func newSession(token, address string) (*session, error) {
	dg, err := discordgo.New("Bot " + token)
	if err != nil {
		return nil, err
	}
	dg.Identify.Intents = discordgo.IntentsNone
	dg.StateEnabled = false
	dg.Compress = false
	dg.SyncEvents = true
	dg.LogLevel = discordgo.LogWarning
	// Its own reconnection ignores fatal close codes, and never backs off from a flapping link.
	dg.ShouldReconnectOnError = false
	dg.AddHandler(func(dg *discordgo.Session, _ *discordgo.Connect) { forbidIdentify(dg) })
	return &session{dg: dg, address: address}, nil
}

// hold opens a link and passes interactions to answers until it is lost or ctx ends.
// It returns the cause, and whether the session is in a state to be held again.
func (s *session) hold(ctx context.Context, answers *answerer) (intact bool, err error) {
	l := &link{answers: answers, replaying: s.resuming, ready: make(chan string, 1), released: make(chan struct{})}
	l.ctx, l.cancel = context.WithCancelCause(context.Background())
	defer l.hangUp(nil)
	if s.resuming {
		forgetAddress(s.dg)
	}
	s.dg.Dialer = &websocket.Dialer{Proxy: http.ProxyFromEnvironment, NetDial: l.dial}
	defer direct(s.dg, s.address, l.hangUp)()
	defer s.dg.AddHandler(l.onEvent)()
	defer s.dg.AddHandler(l.onDisconnect)()
	go func() {
		if err := s.dg.Open(); err != nil {
			l.hangUp(err)
		}
	}()

	select {
	case <-ctx.Done():
		return false, ctx.Err()
	case <-time.After(handshakeTimeout):
		return false, errNoHandshake
	case <-l.ctx.Done():
		return false, context.Cause(l.ctx)
	case address := <-l.ready:
		answers.observer.Connected(true)
		answers.log.Info("connected to Discord", zap.Bool("resumed", s.resuming))
		s.address, s.resuming = cmp.Or(address, s.address), true
	}

	select {
	case <-ctx.Done():
	case <-l.ctx.Done():
	}
	answers.observer.Connected(false)
	if err = context.Cause(l.ctx); err == nil {
		go s.dg.Close()
		time.Sleep(farewell)
		return false, ctx.Err()
	}
	select {
	case <-l.released:
		intact = !errors.Is(err, errInvalidated)
	case <-time.After(releaseTimeout):
	case <-ctx.Done():
	}
	return intact, err
}

// A link is one socket to the gateway.
type link struct {
	answers *answerer
	// ctx ends with the link, and holds the first cause.
	ctx    context.Context
	cancel context.CancelCauseFunc
	socket atomic.Pointer[net.Conn]

	// ready gets the address to resume at, if a new one was given, when the handshake is done.
	ready chan string
	// replaying is true while Discord sends what it kept during the gap.
	replaying bool
	// released closes when discordgo has let go of the socket.
	released chan struct{}
	release  sync.Once
}

// dial keeps the socket, since closing it is the only way to interrupt discordgo.
func (l *link) dial(network, address string) (net.Conn, error) {
	conn, err := new(net.Dialer).DialContext(l.ctx, network, address)
	if err != nil {
		return nil, err
	}
	l.socket.Store(&conn)
	if l.ctx.Err() != nil {
		_ = conn.Close()
	}
	return conn, nil
}

// hangUp closes the socket with no close frame. That also stops the one discordgo
// sends after an error, whose code would tell Discord to forget the session.
func (l *link) hangUp(cause error) {
	if errors.Is(cause, discordgo.ErrWSShardBounds) {
		cause = errInvalidated // See forbidIdentify.
	}
	l.cancel(cause)
	if conn := l.socket.Load(); conn != nil {
		_ = (*conn).Close()
	}
}

func (l *link) onEvent(_ *discordgo.Session, event *discordgo.Event) {
	switch event.Type {
	case "INTERACTION_CREATE":
		l.answers.receive(event.RawData, l.replaying)
	case "READY", "RESUMED":
		var ready struct {
			Address string `json:"resume_gateway_url"`
		}
		_ = json.Unmarshal(event.RawData, &ready) // Without one, the old address serves.
		l.replaying = false
		select {
		case l.ready <- ready.Address:
		default:
		}
	}
}

func (l *link) onDisconnect(*discordgo.Session, *discordgo.Disconnect) {
	l.hangUp(errLinkClosed)
	l.release.Do(func() { close(l.released) })
}
