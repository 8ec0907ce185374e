package bot

import (
	"context"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"slices"

	"github.com/bwmarrin/discordgo"
	"go.uber.org/zap"

	"github.com/adjutant-bot/adjutant/internal/chat"
)

// An installType says what an application can be added to.
type installType int

const (
	serverInstall installType = iota
	userInstall
)

// A commandContext is a kind of place in which a command is offered.
type commandContext int

const (
	inServers commandContext = iota
	inBotDMs
	inOtherDMs
)

type application struct {
	ID        string                   `json:"id"`
	Name      string                   `json:"name"`
	PublicKey string                   `json:"verify_key"`
	Endpoint  string                   `json:"interactions_endpoint_url"`
	Installs  map[installType]struct{} `json:"integration_types_config"`
}

func (a *api) application(ctx context.Context) (application, error) {
	app, err := get[application](ctx, a, "/applications/@me")
	if refusal(err).final() {
		return app, fatalError{fmt.Errorf("cannot read the application, so check DISCORD_API_URL: %w", err)}
	}
	return app, err
}

// A slashCommand adds the fields that discordgo's lacks.
type slashCommand struct {
	discordgo.ApplicationCommand
	Installs []installType    `json:"integration_types,omitempty"`
	Contexts []commandContext `json:"contexts,omitempty"`
}

// register makes the application's commands match, everywhere or in one server.
// It writes only if they differ, so that replicas and restarts do not queue for
// Discord's tight limit on that route.
func register(ctx context.Context, discord *api, app application, guildID string, commands []chat.Command, log *zap.Logger) error {
	path, list := app.registration(guildID, commands)
	if have, err := get[[]slashCommand](ctx, discord, path); err == nil && len(differing(have, list)) == 0 {
		log.Info("commands up to date", zap.String("application", app.Name), zap.Int("count", len(list)))
		return nil
	}
	payload, err := encode(list, nil)
	if err != nil {
		return fatalError{err}
	}
	_, err = discord.asBot(ctx, http.MethodPut, path, payload)
	switch refused := refusal(err); {
	case refused.final() && guildID != "":
		return fatalError{fmt.Errorf("cannot register the commands in server %s, so check DISCORD_GUILD_ID "+
			"and add the bot with the link from `adjutant invite`: %w", guildID, err)}
	case refused.final():
		return fatalError{fmt.Errorf("cannot register the commands: %w", err)}
	case err == nil:
		log.Info("commands registered", zap.String("application", app.Name), zap.Int("count", len(list)))
	}
	return err
}

// registration returns the route of the application's commands, and what it should hold.
func (app application) registration(guildID string, commands []chat.Command) (path string, list []slashCommand) {
	path, template := "/applications/"+app.ID+"/commands", app.everywhere()
	if guildID != "" {
		path, template = "/applications/"+app.ID+"/guilds/"+url.PathEscape(guildID)+"/commands", slashCommand{}
	}
	list = make([]slashCommand, len(commands))
	for i, c := range commands {
		list[i] = template
		list[i].ApplicationCommand = discordgo.ApplicationCommand{
			Type: discordgo.ChatApplicationCommand, Name: c.Name, Description: c.Help, Options: optionsOf(c),
		}
	}
	return path, list
}

// everywhere returns a command that is offered wherever the application can be
// installed. Discord refuses an install type that has not been enabled.
func (app application) everywhere() slashCommand {
	command := slashCommand{Installs: slices.Sorted(maps.Keys(app.Installs)), Contexts: []commandContext{inServers, inBotDMs}}
	if len(command.Installs) == 0 {
		command.Installs = []installType{serverInstall}
	}
	if slices.Contains(command.Installs, userInstall) {
		command.Contexts = append(command.Contexts, inOtherDMs)
	}
	return command
}
