// Package config reads the program's settings from the environment, then a .env file.
//
// Its errors name a line or a setting and never show a value: people paste tokens
// into the wrong place, and errors into public ones.
package config

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"strings"
	"unicode"

	"go.uber.org/zap/zapcore"
)

// DefaultAPIURL is where Discord is.
const DefaultAPIURL = "https://discord.com/api/v10"

// Config holds the settings, checked and with their defaults filled in.
type Config struct {
	// Token is the bot's token without "Bot ", or empty.
	Token string
	// GuildID is the one server to register commands in, or empty for all.
	GuildID string
	// APIURL has no trailing slash.
	APIURL      string
	DatabaseURL string
	// Pictures is the choice for tables that have made none.
	Pictures bool
	LogLevel zapcore.Level
}

// settings lists each setting with its reader, which is given "" when it is not set.
var settings = []struct {
	name string
	read func(c *Config, value string) error
}{
	{"DISCORD_TOKEN", (*Config).readToken},
	{"DISCORD_GUILD_ID", (*Config).readGuildID},
	{"DISCORD_API_URL", (*Config).readAPIURL},
	{"DATABASE_URL", (*Config).readDatabaseURL},
	{"DICE_PICTURES", (*Config).readPictures},
	{"LOG_LEVEL", (*Config).readLogLevel},
}

// Load reads the settings from the environment and, for those that are unset or
// empty there, from the file at path, which need not exist.
func Load(path string) (Config, error) {
	file, err := readFile(path)
	if err != nil {
		return Config{}, err
	}
	var (
		c    Config
		errs []error
	)
	for _, setting := range settings {
		found := lookup(setting.name, file)
		err := found.flaw
		if err == nil {
			err = setting.read(&c, found.value)
		}
		if err != nil {
			errs = append(errs, fmt.Errorf("%s%s %w", found.origin, setting.name, err))
		}
	}
	return c, errors.Join(errs...)
}

func (c *Config) readToken(value string) error {
	if words := strings.Fields(value); len(words) == 2 && strings.EqualFold(words[0], "Bot") {
		value = tidy(words[1])
	}
	if strings.ContainsFunc(value, func(r rune) bool { return r <= ' ' || r >= unicode.MaxASCII }) {
		return errors.New("has a space or another character that no token has; copy it again from the Bot page")
	}
	c.Token = value
	return nil
}

func (c *Config) readGuildID(value string) error {
	if strings.Trim(value, "0123456789") != "" {
		return errors.New(`must be a number; with Developer Mode on in Discord, right-click the server and choose "Copy Server ID"`)
	}
	c.GuildID = value
	return nil
}

func (c *Config) readAPIURL(value string) error {
	c.APIURL = strings.TrimRight(cmp.Or(value, DefaultAPIURL), "/")
	if u, err := url.Parse(c.APIURL); err != nil || u.Host == "" || u.Scheme != "http" && u.Scheme != "https" {
		return errors.New("must be an address like " + DefaultAPIURL)
	}
	return nil
}

func (c *Config) readDatabaseURL(value string) (err error) {
	if c.DatabaseURL, err = databasePath(value); err != nil {
		return fmt.Errorf("must be set to a file's full path, as there is no home folder: %w", err)
	}
	return nil
}

func (c *Config) readPictures(value string) error {
	switch strings.ToLower(value) {
	case "", "on", "true", "yes", "1":
		c.Pictures = true
	case "off", "false", "no", "0":
		c.Pictures = false
	default:
		return errors.New("must be on or off")
	}
	return nil
}

func (c *Config) readLogLevel(value string) error {
	if c.LogLevel.Set(strings.ToLower(value)) != nil {
		return errors.New("must be debug, info, warn or error")
	}
	return nil
}
