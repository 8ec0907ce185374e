package bot

import (
	"cmp"
	"context"
	"encoding/json"
	"time"

	"github.com/bwmarrin/discordgo"
	"go.uber.org/zap"
	"go.uber.org/zap/zapcore"

	"github.com/adjutant-bot/adjutant/commands"
	"github.com/adjutant-bot/adjutant/internal/chat"
)

// How long after an interaction arrives each step must be done.
const (
	deferAfter  = 1500 * time.Millisecond
	suggestBy   = 2500 * time.Millisecond
	decideBy    = 15 * time.Second
	deliveredBy = 25 * time.Second
)

// crashed answers a Request whose handler panicked.
var crashed = chat.Reply{Private: true, Embed: chat.Embed{
	Title:       "Something went wrong",
	Description: "That is a fault in Adjutant, and it has been logged. Check `/table show` before you try again.",
	Tone:        chat.Bad,
}}

// A delivery is an interaction's JSON, however it reached us.
type delivery struct {
	payload []byte
	at      time.Time
	// delayed says that it waited on Discord's side, so its deadline may have passed.
	delayed bool
}

// An answerer turns deliveries into replies. It knows nothing of the gateway.
type answerer struct {
	api    *api
	engine Engine
	log    *zap.Logger
	work   workload
}

// accept answers d in the background.
func (a *answerer) accept(d delivery) {
	a.work.start(func() { a.answer(d) })
}

func (a *answerer) answer(d delivery) {
	defer a.survive()
	var in interaction
	if err := json.Unmarshal(d.payload, &in); err != nil {
		a.log.Error("unreadable interaction", zap.Error(err))
		return
	}
	if !a.work.claim(in.ID) {
		a.log.Debug("duplicate skipped", zap.String("interaction", in.ID))
		return
	}
	x := &exchange{api: a.api, in: &in, arrived: d.at}
	defer func() { a.work.release(in.ID, x.stage != unanswered) }()

	// This outlives Run's context, so that a shutdown finishes the work in hand.
	ctx, cancel := context.WithDeadline(context.Background(), d.at.Add(deliveredBy))
	defer cancel()

	var err error
	req := in.request(a.api)
	switch in.Type {
	case discordgo.InteractionApplicationCommandAutocomplete:
		err = a.complete(ctx, x, req)
	case discordgo.InteractionApplicationCommand, discordgo.InteractionMessageComponent, discordgo.InteractionModalSubmit:
		err = a.perform(ctx, x, req, d.delayed)
	default:
		return
	}
	switch code := refusal(err).Code; {
	case err == nil:
		a.report(zap.DebugLevel, "answered", req, nil)
	case code == codeAnswered:
		a.report(zap.DebugLevel, "already answered", req, nil)
	case code == codeExpired:
		a.report(zap.WarnLevel, "too late to answer", req, nil)
	case blocked(err):
		a.report(zap.WarnLevel, "reply blocked by the server's filters", req, err)
	default:
		a.report(zap.ErrorLevel, "reply not delivered", req, err)
	}
}

// perform has the Engine act on req and sends its Reply, after a defer if it is slow.
func (a *answerer) perform(ctx context.Context, x *exchange, req chat.Request, delayed bool) error {
	if delayed {
		// Change nothing for a player who has been told that the bot did not respond.
		if err := x.stall(ctx, commands.Private(req)); err != nil {
			return err
		}
		return x.deliver(ctx, a.decide(ctx, x.arrived, req))
	}
	stalled := make(chan error, 1)
	late := time.AfterFunc(time.Until(x.arrived.Add(deferAfter)), func() {
		defer close(stalled)
		defer a.survive()
		stalled <- x.stall(ctx, commands.Private(req))
	})
	reply := a.decide(ctx, x.arrived, req)
	if !late.Stop() {
		if err := <-stalled; refusal(err).final() {
			return err
		}
	}
	return x.deliver(ctx, reply)
}

func (a *answerer) decide(ctx context.Context, arrived time.Time, req chat.Request) (reply chat.Reply) {
	ctx, cancel := context.WithDeadline(ctx, arrived.Add(decideBy))
	defer cancel()
	reply = crashed
	defer a.survive()
	reply, err := a.engine.Handle(ctx, req)
	if err != nil {
		a.report(zap.ErrorLevel, "command failed", req, err)
	}
	return reply
}

// complete answers autocomplete, which cannot be deferred: a failure suggests nothing.
func (a *answerer) complete(ctx context.Context, x *exchange, req chat.Request) error {
	thinking, cancel := context.WithDeadline(ctx, x.arrived.Add(suggestBy))
	defer cancel()
	focused := x.in.focused()
	choices, err := a.engine.Suggest(thinking, req, focused.Name)
	if err != nil {
		a.report(zap.ErrorLevel, "autocomplete failed", req, err)
	}
	return respond(ctx, x, discordgo.InteractionApplicationCommandAutocompleteResult, suggestionsFor(focused, choices), nil)
}

// survive, when deferred, logs a panic in place of ending the process.
func (a *answerer) survive() {
	if cause := recover(); cause != nil {
		a.log.Error("panic", zap.Any("cause", cause), zap.Stack("stack"))
	}
}

// report logs what became of a Request, without anything that people typed.
func (a *answerer) report(level zapcore.Level, outcome string, req chat.Request, err error) {
	if entry := a.log.Check(level, outcome); entry != nil {
		entry.Write(zap.String("interaction", req.ID), zap.String("command", cmp.Or(req.Command, req.Control)),
			zap.String("channel", req.Channel), zap.Error(err))
	}
}
