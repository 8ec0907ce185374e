package commands

import (
	"github.com/adjutant-bot/adjutant/internal/chat"
)

func sceneCommand() *command {
	return &command{name: "scene", help: "See the scene, or move on from it", subcommands: []*command{
		{name: "end", help: "End the scene: Momentum drops by 1, and its cards close", examples: []string{"/scene end"}, gmOnly: "end a scene", run: endScene},
	}}
}

func endScene(r *request) (chat.Reply, error) {
	r.Table.Scene++
	r.Table.Pools.EndScene()
	return r.announce("Scene ended", "Its cards are closed."), nil
}
