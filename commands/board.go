package commands

import (
	"github.com/adjutant-bot/adjutant/internal/chat"
	"github.com/adjutant-bot/adjutant/internal/view"
)

// onBoard marks a turn control that sits on the board.
const onBoard = "board"

func boardActions() []*command {
	return []*command{
		{name: "raise", help: "The GM adds 1 Threat, from the board", gmOnly: threatPool.gmOnly, run: fromBoard(func(r *request) (chat.Reply, error) {
			return redrawn(r, threatPool.add)
		})},
		{name: "lower", help: "The GM spends 1 Threat, from the board", gmOnly: threatPool.gmOnly, run: fromBoard(func(r *request) (chat.Reply, error) {
			return redrawn(r, threatPool.spend)
		})},
		{name: "end", help: "The GM ends the scene, from the board", gmOnly: "end a scene", run: fromBoard(endScene)},
		{name: "refresh", help: "Bring the board up to date", reads: true, run: showBoard},
		{name: "peek", help: "The GM sees the board with the NPCs' numbers", gmOnly: "see the NPCs' numbers", reads: true, run: func(r *request) (chat.Reply, error) {
			return r.board(true)
		}},
	}
}

// fromBoard makes a handler for one of the board's buttons, which carry its count of moves.
func fromBoard(run handler) handler {
	return func(r *request) (chat.Reply, error) {
		stage, err := r.Stage()
		if err != nil {
			return chat.Reply{}, err
		}
		if r.control.argument != r.stamp(stage.BoardMoves) {
			refused := refuse("That board is out of date: this was a double click, or the scene or the table has changed.")
			refused.controls = []chat.Control{button("refresh", "", "Post the board as it stands", chat.Secondary)}
			return chat.Reply{}, refused
		}
		stage.BoardMoves++
		return run(r)
	}
}

// redrawn moves a pool by 1, and replies with the board.
func redrawn(r *request, move func(*request, int) (chat.Reply, error)) (chat.Reply, error) {
	if _, err := move(r, 1); err != nil {
		return chat.Reply{}, err
	}
	return showBoard(r)
}

func showBoard(r *request) (chat.Reply, error) { return r.board(false) }

func (r *request) board(forGM bool) (chat.Reply, error) {
	sheets, err := r.Sheets()
	if err != nil {
		return chat.Reply{}, err
	}
	stage, err := r.Stage()
	if err != nil {
		return chat.Reply{}, err
	}
	reply := chat.Reply{Private: forGM, Embed: view.Board(r.Table, stage, sheets, forGM)}
	if forGM {
		return reply, nil
	}
	moves := r.stamp(stage.BoardMoves)
	reply.Update = r.Control != "" && !r.OnPrivate
	reply.Controls = []chat.Control{
		button("refresh", "", "Refresh", chat.Secondary),
		controlID{action: "raise", argument: moves}.button("Threat +1", chat.Secondary),
		controlID{action: "lower", argument: moves}.button("Threat −1", chat.Secondary),
		button("peek", "", "GM's view", chat.Secondary),
		controlID{action: "end", argument: moves}.button("End scene", chat.Danger),
	}
	if stage.Turns != nil {
		reply.Controls = append(reply.Controls, r.turnMenu(stage, onBoard)...)
	}
	return reply, nil
}
