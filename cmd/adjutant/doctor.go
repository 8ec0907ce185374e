package main

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/adjutant-bot/adjutant/bot"
	"github.com/adjutant-bot/adjutant/internal/config"
)

// discordPatience bounds the checks of Discord. The database's have no such bound,
// as checking a large file takes as long as it takes.
const discordPatience = 30 * time.Second

// doctor prints what is well and what is not, with how to mend it. It changes nothing.
func doctor(ctx context.Context) error {
	cfg, problems := config.Check(dotenv)
	// A check is left out if its settings are in doubt: it could send the token astray.
	sound := func(prefix string) bool {
		return !slices.ContainsFunc(problems, func(p config.Problem) bool {
			return p.Setting == "" || strings.HasPrefix(p.Setting, prefix)
		})
	}

	c := checkup{secrets: secretsOf(cfg), healthy: true}
	c.report(checkSettings(problems)...)
	if sound("DISCORD_") {
		c.report(checkDiscord(ctx, cfg)...)
	} else {
		c.skip("Discord")
	}
	if sound("DATABASE_") {
		c.report(checkDatabase(ctx, cfg))
	} else {
		c.skip("Database")
	}
	if !c.healthy {
		return errReported
	}
	return nil
}

// A checkup prints findings as they come, and remembers whether all were good.
type checkup struct {
	secrets *strings.Replacer
	healthy bool
}

func (c *checkup) report(findings ...bot.Finding) {
	for _, f := range findings {
		if f.OK {
			c.print("ok", f.Subject+": "+f.Detail)
			continue
		}
		c.healthy = false
		c.print("FAIL", f.Subject+": "+f.Detail)
		if f.Remedy != "" {
			c.print("", f.Remedy)
		}
	}
}

func (c *checkup) skip(subject string) {
	c.print("skip", subject+": mend its settings first")
}

func (c *checkup) print(verdict, text string) {
	for line := range strings.SplitSeq(c.secrets.Replace(text), "\n") {
		fmt.Printf("%-4s  %s\n", verdict, line)
		verdict = ""
	}
}

func checkSettings(problems []config.Problem) []bot.Finding {
	if len(problems) == 0 {
		return []bot.Finding{{Subject: "Settings", Detail: "all are valid", OK: true}}
	}
	findings := make([]bot.Finding, len(problems))
	for i, problem := range problems {
		findings[i] = bot.Finding{Subject: "Settings", Detail: problem.Error()}
	}
	return findings
}

func checkDiscord(ctx context.Context, cfg config.Config) []bot.Finding {
	if cfg.Token == "" {
		return []bot.Finding{{Subject: "Token", Detail: "DISCORD_TOKEN is not set", Remedy: howToGetAToken}}
	}
	ctx, cancel := context.WithTimeout(ctx, discordPatience)
	defer cancel()
	return bot.Diagnose(ctx, botConfig(cfg))
}
