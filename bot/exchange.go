package bot

import (
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/adjutant-bot/adjutant/internal/chat"
)

const (
	original = "/messages/@original"
	formLate = "That took too long for Discord to open the form. Nothing was changed: please try again."
)

// A stage is how far an interaction has been answered.
type stage int

const (
	unanswered stage = iota
	// A deferred command shows "thinking", and has fixed the privacy of what replaces it.
	thinkingInPublic
	thinkingInPrivate
	answered
)

func thinking(private bool) stage {
	if private {
		return thinkingInPrivate
	}
	return thinkingInPublic
}

// An exchange is our side of one interaction. It chooses each route by what has been sent already.
type exchange struct {
	api     *api
	in      *interaction
	arrived time.Time
	stage   stage
	caller  *caller
	// confirm keeps the first response from going inline, where nothing says when or
	// whether Discord took it. Whatever must come after it needs to know.
	confirm bool
}

// stall defers the answer. A click's defer shows nothing, and so fixes no privacy.
func (x *exchange) stall(ctx context.Context, private bool) error {
	type deferral struct {
		Flags discordgo.MessageFlags `json:"flags,omitempty"`
	}
	x.confirm = true
	if x.in.Message != nil {
		return respond(ctx, x, discordgo.InteractionResponseDeferredMessageUpdate, deferral{}, nil)
	}
	err := respond(ctx, x, discordgo.InteractionResponseDeferredChannelMessageWithSource, deferral{flags(private)}, nil)
	if err == nil {
		x.stage = thinking(private)
	}
	return err
}

// deliver sends a Reply. If Discord will not take it as it is, the player is told
// what became of their command, and the error is still returned.
func (x *exchange) deliver(ctx context.Context, reply chat.Reply) error {
	err := x.show(ctx, reply)
	refused := refusal(err)
	if blocked(err) || refused.Code != codeAnswered &&
		(refused.status == http.StatusBadRequest || refused.status == http.StatusRequestEntityTooLarge) {
		private := reply.Private || reply.Form != nil || reply.Update && x.in.onPrivate()
		return errors.Join(err, x.post(ctx, plain(apology(reply, err)), private))
	}
	return err
}

func (x *exchange) show(ctx context.Context, reply chat.Reply) error {
	switch {
	case reply.Form != nil && x.stage == unanswered && x.in.Type != discordgo.InteractionModalSubmit:
		return respond(ctx, x, discordgo.InteractionResponseModal, modalOf(reply.Form), nil)
	case reply.Form != nil:
		return x.post(ctx, plain(formLate), true)
	case reply.Receipt != "":
		x.confirm = true
		if err := x.post(ctx, plain(reply.Receipt), true); err != nil {
			return err
		}
	case reply.Update && x.in.Message != nil && (!reply.Private || x.in.onPrivate()):
		return x.update(ctx, card(reply))
	}
	return x.post(ctx, card(reply), reply.Private)
}

func (x *exchange) suggest(ctx context.Context, choices []chat.Choice) error {
	return respond(ctx, x, discordgo.InteractionApplicationCommandAutocompleteResult, suggestionsFor(x.in.focused(), choices), nil)
}

// update replaces the message that holds the control.
func (x *exchange) update(ctx context.Context, m message) error {
	if x.stage == unanswered {
		x.confirm = true // The next click on the message waits for this.
		return respond(ctx, x, discordgo.InteractionResponseUpdateMessage, m, m.files)
	}
	return x.webhook(ctx, http.MethodPatch, original, m)
}

// post shows a new message, with the given privacy whatever was deferred.
func (x *exchange) post(ctx context.Context, m message, private bool) error {
	if x.stage == thinking(private) {
		return x.webhook(ctx, http.MethodPatch, original, m)
	}
	m.Flags = flags(private)
	switch x.stage {
	case unanswered:
		return respond(ctx, x, discordgo.InteractionResponseChannelMessageWithSource, m, m.files)
	case answered:
		return x.webhook(ctx, http.MethodPost, "", m)
	default:
		return x.postApart(ctx, m)
	}
}

// postApart posts m in place of a "thinking" message of the other privacy. Discord
// would pour a follow-up into that message, so it is settled first and then removed.
func (x *exchange) postApart(ctx context.Context, m message) error {
	if err := x.webhook(ctx, http.MethodPatch, original, plain("Answered separately.")); err != nil {
		return err
	}
	err := x.webhook(ctx, http.MethodPost, "", m)
	// The note is harmless if it stays.
	_, _ = x.api.send(ctx, x.webhookCall(http.MethodDelete, original, body{}))
	return err
}

// respond sends the first response, which Discord takes once, and for three seconds.
func respond[T any](ctx context.Context, x *exchange, kind discordgo.InteractionResponseType, data T, files []*discordgo.File) error {
	payload, err := encode(struct {
		Type discordgo.InteractionResponseType `json:"type"`
		Data T                                 `json:"data"`
	}{kind, data}, files)
	if err != nil {
		return err
	}
	if len(files) == 0 && !x.confirm && x.caller.answer(payload.data) {
		x.stage = answered
		return nil
	}
	defer x.caller.dismiss()
	return x.send(ctx, call{
		method: http.MethodPost, path: "/interactions/" + x.in.ID + "/" + x.in.Token + "/callback",
		body: payload, retryUntil: x.arrived.Add(discordgo.InteractionDeadline),
	})
}

// webhook edits or follows the first response.
func (x *exchange) webhook(ctx context.Context, method, route string, m message) error {
	payload, err := encode(m, m.files)
	if err != nil {
		return err
	}
	return x.send(ctx, x.webhookCall(method, route, payload))
}

func (x *exchange) webhookCall(method, route string, b body) call {
	return call{method: method, path: "/webhooks/" + x.in.AppID + "/" + x.in.Token + route, body: b, retryUntil: x.arrived.Add(deliveredBy)}
}

func (x *exchange) send(ctx context.Context, c call) error {
	_, err := x.api.send(ctx, c)
	if err == nil {
		x.stage = answered
	}
	return err
}

// blocked reports whether a server's filters refused a message.
func blocked(err error) bool {
	code := refusal(err).Code
	return code == codeAutoMod || code == codeHarmfulLink
}

// apology stands in for a Reply that Discord refused. Of the Reply it repeats only
// the title, which never holds people's text.
func apology(reply chat.Reply, err error) string {
	text := "Discord would not show the full reply."
	if blocked(err) {
		text = "This server's AutoMod blocked the full reply, probably for a word in a name or note."
	}
	if reply.Embed.Title != "" {
		text = "**" + reply.Embed.Title + "**\n" + text
	}
	if reply.Refused || reply.Form != nil {
		return text + " Nothing was changed."
	}
	return text + " The command still counted, so do not repeat it: `/table show` has the pools."
}
