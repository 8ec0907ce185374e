package bot

// This file steers discordgo's gateway client where it has no setting. Each function
// rests on how v0.28.1 behaves inside, and the gateway tests in e2e hold it to that.

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"net"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

var (
	// watchers holds a func(error) for each open link, by the tag in its address.
	watchers    sync.Map
	lastTag     atomic.Int64
	installHook = sync.OnceFunc(func() { discordgo.Logger = overhear })
)

// direct makes dg's next Open dial address, and passes the link's errors to watch
// until stop is called.
//
// Open looks the gateway up at a fixed host, so its HTTP client is given the answer.
// It then appends a query for v9, which lands in the fragment and is never sent. The
// fragment also tags the link in discordgo's log, the only place that tells of a close code.
func direct(dg *discordgo.Session, address string, watch func(error)) (stop func()) {
	installHook()
	tag := strconv.FormatInt(lastTag.Add(1), 10)
	watchers.Store(tag, watch)
	dg.Client = &http.Client{Transport: gatewayLookup(strings.TrimRight(address, "/") + "/?v=10&encoding=json#" + tag + "/")}
	return func() { watchers.Delete(tag) }
}

// A gatewayLookup answers every request with itself as the gateway's URL.
type gatewayLookup string

func (address gatewayLookup) RoundTrip(*http.Request) (*http.Response, error) {
	data, err := json.Marshal(discordgo.GatewayBotResponse{URL: string(address)})
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(bytes.NewReader(data))}, err
}

// overhear takes discordgo's log, where a link's failure comes as its address and an
// error. Nothing is written out, since other entries hold tokens.
func overhear(_, _ int, _ string, args ...any) {
	if len(args) != 2 {
		return
	}
	address, _ := args[0].(string)
	err, failed := args[1].(error)
	_, fragment, _ := strings.Cut(address, "#")
	tag, _, _ := strings.Cut(fragment, "/")
	found, _ := watchers.Load(tag)
	if watch, ok := found.(func(error)); ok && failed {
		watch(err)
	}
}

// forgetAddress makes dg look the gateway up again, which it does only after a failed
// dial. It would otherwise resume at the first address, not the one READY gave.
func forgetAddress(dg *discordgo.Session) {
	dg.Dialer = &websocket.Dialer{NetDial: func(string, string) (net.Conn, error) { return nil, errors.ErrUnsupported }}
	_ = dg.Open()
}

// forbidIdentify makes any further identify on dg fail with ErrWSShardBounds. discordgo
// answers each op 9 with one at once, outside any back-off or budget.
func forbidIdentify(dg *discordgo.Session) {
	dg.ShardID, dg.ShardCount = 2, 2
}
