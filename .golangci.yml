version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - durationcheck
    - errorlint
    - gocritic
    - intrange
    - misspell
    - nilerr
    - nolintlint
    - revive
    - rowserrcheck
    - sqlclosecheck
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
  settings:
    nolintlint:
      require-explanation: true
      require-specific: true
    # Imports run one way: cmd -> bot, console -> commands -> store, rules.
    depguard:
      rules:
        rules:
          list-mode: strict
          files: ["${base-path}/rules/**", "!$test"]
          allow:
            - $gostd
            - github.com/adjutant-bot/adjutant/rules
        discordgo:
          list-mode: lax
          files: ["$all", "!${base-path}/bot/**", "!${base-path}/e2e/**floor/**"]
          deny:
            - pkg: github.com/bwmarrin/discordgo
              desc: only bot speaks to Discord
        front-ends:
          list-mode: lax
          files: ["$all", "!$test", "!${base-path}/cmd/**", "!${base-path}/e2e/**"]
          deny:
            - pkg: github.com/adjutant-bot/adjutant/bot
              desc: only cmd starts a front end
            - pkg: github.com/adjutant-bot/adjutant/internal/console
              desc: only cmd starts a front end
            - pkg: github.com/adjutant-bot/adjutant/internal/config
              desc: cmd reads the settings and passes them down
        below-commands:
          list-mode: lax
          files: ["${base-path}/internal/**", "!${base-path}/internal/console/**", "!$test"]
          deny:
            - pkg: github.com/adjutant-bot/adjutant/commands
              desc: commands builds on this package
  exclusions:
    presets:
      - std-error-handling

formatters:
  enable:
    - gofmt
    - goimports
  settings:
    goimports:
      local-prefixes:
        - github.com/adjutant-bot/adjutant

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
