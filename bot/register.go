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
	ID       string                   `json:"id"`
	Name     string                   `json:"name"`
	Endpoint string                   `json:"interactions_endpoint_url"`
	Installs map[installType]struct{} `json:"integration_types_config"`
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

// register replaces the application's commands, everywhere or in one server.
func register(ctx context.Context, discord *api, guildID string, commands []chat.Command, log *zap.Logger) error {
	app, err := discord.application(ctx)
	if err != nil {
		return err
	}
	if app.Endpoint != "" {
		log.Warn("no command will arrive until the application's Interactions Endpoint URL is cleared in the developer portal")
	}
	path, template := "/applications/"+app.ID+"/commands", app.everywhere()
	if guildID != "" {
		path, template = "/applications/"+app.ID+"/guilds/"+url.PathEscape(guildID)+"/commands", slashCommand{}
	}
	list := make([]slashCommand, len(commands))
	for i, c := range commands {
		list[i] = template
		list[i].ApplicationCommand = discordgo.ApplicationCommand{
			Type: discordgo.ChatApplicationCommand, Name: c.Name, Description: c.Help, Options: optionsOf(c),
		}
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

// optionsOf returns a command's subcommands, or its options with the required ones first.
func optionsOf(c chat.Command) []*discordgo.ApplicationCommandOption {
	var first, last []*discordgo.ApplicationCommandOption
	for _, sub := range c.Subcommands {
		kind := discordgo.ApplicationCommandOptionSubCommand
		if len(sub.Subcommands) > 0 {
			kind = discordgo.ApplicationCommandOptionSubCommandGroup
		}
		first = append(first, &discordgo.ApplicationCommandOption{Type: kind, Name: sub.Name, Description: sub.Help, Options: optionsOf(sub)})
	}
	for _, o := range c.Options {
		if o.Required {
			first = append(first, optionOf(o))
		} else {
			last = append(last, optionOf(o))
		}
	}
	return append(first, last...)
}

// textChannels are the channels in which a command can be typed.
var textChannels = []discordgo.ChannelType{
	discordgo.ChannelTypeGuildText, discordgo.ChannelTypeGuildNews,
	discordgo.ChannelTypeGuildVoice, discordgo.ChannelTypeGuildStageVoice,
	discordgo.ChannelTypeGuildPublicThread, discordgo.ChannelTypeGuildPrivateThread, discordgo.ChannelTypeGuildNewsThread,
}

func optionOf(o chat.Option) *discordgo.ApplicationCommandOption {
	option := &discordgo.ApplicationCommandOption{Name: o.Name, Description: o.Help, Required: o.Required, Autocomplete: o.Suggests}
	switch o.Kind {
	case chat.Text:
		option.Type, option.MaxLength = discordgo.ApplicationCommandOptionString, o.Max
		for _, c := range o.Choices {
			option.Choices = append(option.Choices, &discordgo.ApplicationCommandOptionChoice{Name: c.Label, Value: c.Value})
		}
	case chat.Integer:
		option.Type = discordgo.ApplicationCommandOptionInteger
		// discordgo drops a maximum of 0, which leaves that bound to the Engine's own check.
		if o.Min != 0 || o.Max != 0 {
			option.MinValue, option.MaxValue = new(float64(o.Min)), float64(o.Max)
		}
	case chat.Boolean:
		option.Type = discordgo.ApplicationCommandOptionBoolean
	case chat.Mentionable:
		option.Type = discordgo.ApplicationCommandOptionMentionable
	case chat.Channel:
		option.Type, option.ChannelTypes = discordgo.ApplicationCommandOptionChannel, textChannels
	case chat.Attachment:
		option.Type = discordgo.ApplicationCommandOptionAttachment
	}
	return option
}
