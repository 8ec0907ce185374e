package bot

import (
	"context"
	"crypto/ed25519"
	"encoding/json"
	"errors"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"
	"go.uber.org/zap"
)

var pong = []byte(`{"type":1}`)

// An endpoint takes the interactions that Discord posts, in place of the gateway.
type endpoint struct {
	key     ed25519.PublicKey
	answers *answerer
}

func (e endpoint) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	d := delivery{in: new(interaction), at: time.Now(), caller: &caller{ctx: r.Context(), response: make(chan []byte, 1)}}
	// A body that takes longer than this could not be answered anyway.
	_ = http.NewResponseController(w).SetReadDeadline(d.at.Add(discordgo.InteractionDeadline))
	payload, err := readSigned(w, r, e.key, d.at)
	if err != nil {
		e.reject(w, err)
		return
	}
	if err := json.Unmarshal(payload, d.in); err != nil {
		e.answers.log.Error("unreadable interaction", zap.Error(err))
		http.Error(w, "not an interaction", http.StatusBadRequest)
		return
	}
	if d.in.Type == discordgo.InteractionPing {
		writeResponse(w, pong)
		return
	}

	switch e.answers.accept(d) {
	case admitted, shed:
		select {
		case response := <-d.caller.response:
			writeResponse(w, response)
		case <-r.Context().Done():
		}
	case duplicate:
		writeResponse(w, nil)
	case dropped, closing:
		// Nothing was done, so a load balancer is free to try another replica.
		http.Error(w, "this replica is overloaded or stopping", http.StatusServiceUnavailable)
	case unreadable:
		http.Error(w, "unknown type of interaction", http.StatusBadRequest)
	}
}

// reject answers a request that cannot be trusted. Bad signatures are not logged:
// anyone can send them, and Discord does so on purpose, to see the 401.
func (e endpoint) reject(w http.ResponseWriter, err error) {
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		http.Error(w, "too large for an interaction", http.StatusRequestEntityTooLarge)
		return
	}
	if errors.Is(err, errStale) {
		e.answers.sparseLog.Warn("a signed request was refused for its timestamp, so check this host's clock")
	}
	http.Error(w, errUnsigned.Error(), http.StatusUnauthorized)
}

// writeResponse sends a first response inline or, given nil, says that it goes by the callback.
func writeResponse(w http.ResponseWriter, response []byte) {
	if response == nil {
		w.WriteHeader(http.StatusAccepted)
		return
	}
	w.Header().Set("Content-Type", "application/json")
	_, _ = w.Write(response)
}

// A caller is an HTTP request that waits for an interaction's first response. The nil
// one, as from the gateway, takes nothing.
type caller struct {
	ctx      context.Context
	response chan []byte
	ended    bool
}

// answer ends the request as writeResponse does, and reports whether it was still open.
func (c *caller) answer(response []byte) bool {
	if c == nil || c.ended || c.ctx.Err() != nil {
		return false
	}
	c.ended = true
	c.response <- response
	return true
}

// dismiss ends the request with no response, unless it has ended already.
func (c *caller) dismiss() { c.answer(nil) }
