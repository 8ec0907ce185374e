package e2e

import (
	"strings"
	"testing"

	"github.com/adjutant-bot/adjutant/internal/fakediscord"
)

const badToken = "the bot token is wrong or was reset"

func TestRegistersInOneServer(t *testing.T) {
	t.Parallel()
	w := newWorld(t, fakediscord.Options{})
	w.start("DISCORD_GUILD_ID=" + fakediscord.ID(fakediscord.HomeServer))
	w.wantThreat(w.gm, 0)
	if global := w.Registered(""); len(global) != 0 {
		t.Errorf("%q were registered everywhere", global)
	}
}

func TestAServerWithoutTheBotIsExplained(t *testing.T) {
	t.Parallel()
	w := newWorld(t, fakediscord.Options{})
	w.Fail(fakediscord.Register, fakediscord.MissingAccess)
	w.launch(nil, "DISCORD_GUILD_ID="+fakediscord.ID("outpost")).fails("adjutant invite")
}

func TestAWrongTokenIsExplained(t *testing.T) {
	t.Parallel()
	w := newWorld(t, fakediscord.Options{})
	w.RevokeToken()
	w.launch(nil).fails(badToken)
	w.launch([]string{"invite"}).fails(badToken)
}

func TestInvite(t *testing.T) {
	t.Parallel()
	invite := newWorld(t, fakediscord.Options{}).launch([]string{"invite"})
	if status := invite.wait(); status != 0 || !strings.Contains(invite.output.String(), "client_id="+fakediscord.AppID+"&permissions=0") {
		t.Errorf("exit status %d, want 0 and a link with no permissions", status)
	}
}
