package commands

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/adjutant-bot/adjutant/internal/chat"
	"github.com/adjutant-bot/adjutant/internal/game"
	"github.com/adjutant-bot/adjutant/internal/names"
	"github.com/adjutant-bot/adjutant/internal/sheet"
	"github.com/adjutant-bot/adjutant/internal/view"
	"github.com/adjutant-bot/adjutant/rules/sta"
)

var (
	optPlayers = integer("players", "How many players there are (default: those with a crew sheet)", 1, 20)
	optTrait   = text("name", "The trait, such as Thick smoke", sheet.MaxName).required().suggesting(func(r *request) ([]chat.Choice, error) {
		stage, err := r.Stage()
		if err != nil || !optRemove.of(r) {
			return nil, err
		}
		return plainChoices(stage.Traits), nil
	})
	optRemove = boolean("remove", "Remove the trait, in place of adding it")
)

func sceneCommand() *command {
	return &command{name: "scene", help: "See the scene at a glance, or move on from it", subcommands: []*command{
		{name: "show", help: "Show the board: pools, traits, Stress, turns and extended tasks", examples: []string{"/scene show"}, reads: true, run: showBoard},
		{
			name: "trait", help: "Add or remove one of the scene's traits", examples: []string{"/scene trait name:Thick smoke", "/scene trait name:smoke remove:true"},
			options: []declaration{optTrait, optRemove}, gmOnly: "change the scene's traits", run: changeTrait,
		},
		{name: "end", help: "End the scene, and do its bookkeeping", examples: []string{"/scene end"}, gmOnly: "end a scene", run: endScene},
		{
			name: "mission", help: "Start a mission: reset the pools, Determination, Stress and Injuries", examples: []string{"/scene mission players:4"},
			options: []declaration{optPlayers}, gmOnly: "start a mission", run: startMission,
		},
	}}
}

func changeTrait(r *request) (chat.Reply, error) {
	name := optTrait.of(r)
	if !optRemove.of(r) {
		err := r.addTrait(name)
		return r.announce("Trait added", view.Bold(name)), err
	}
	stage, err := r.Stage()
	if err != nil {
		return chat.Reply{}, err
	}
	if name, err = pick("trait in this scene", name, stage.Traits); err != nil {
		return chat.Reply{}, err
	}
	stage.Traits = slices.DeleteFunc(stage.Traits, func(trait string) bool { return trait == name })
	return r.announce("Trait removed", view.Bold(name)), nil
}

func (r *request) addTrait(name string) error {
	stage, err := r.Stage()
	switch {
	case err != nil:
		return err
	case sheet.CheckName("A trait", name) != nil:
		return refusePlainly(sheet.CheckName("A trait", name))
	case names.Compare(name, stage.Traits...) == names.Exact:
		return refuse("The scene already has the trait %s.", view.Bold(name)).try("/scene show")
	case len(stage.Traits) >= game.MaxTraits:
		return refuse("A scene holds %d traits at most. Remove one first.", game.MaxTraits).try("/scene trait remove:true name:" + stage.Traits[0])
	}
	stage.Traits = append(stage.Traits, name)
	return nil
}

// clearStage closes the scene's cards and puts away what belonged to it. It returns a line for each thing done.
func (r *request) clearStage(sheets []*sheet.Sheet, over func(*game.Project) bool) ([]string, error) {
	stage, err := r.Stage()
	if err != nil {
		return nil, err
	}
	for _, s := range sheets {
		s.Offstage = s.NPC() && s.Condition != sta.Condition{}
	}
	open := slices.DeleteFunc(slices.Clone(stage.Projects), over)
	lines := []string{
		view.When(len(stage.Traits) > 0, view.Count(len(stage.Traits), "trait")+" cleared."),
		view.When(stage.Turns != nil, "The turn order is over."),
		view.When(len(open) < len(stage.Projects), view.Count(len(stage.Projects)-len(open), "extended task")+" put away."),
		view.When(len(open) > 0, view.Count(len(open), "extended task")+" still open."),
		view.When(r.Table.Unrevealed > 0, "⚠️ "+view.Count(r.Table.Unrevealed, "hidden call")+" went unrevealed, and earned nothing. `/undo` to reveal first."),
	}
	*stage = game.Stage{Projects: open, BoardMoves: stage.BoardMoves + 1, TurnMoves: stage.TurnMoves + 1}
	r.Table.Scene++
	r.Table.Unrevealed = 0
	return lines, nil
}

// someOf names a few sheets, and counts the rest.
func someOf(names []string) string {
	const most = 8
	if len(names) > most {
		names = append(names[:most], strconv.Itoa(len(names)-most)+" more")
	}
	return chat.Escape(view.List(names, "and"))
}

func endScene(r *request) (chat.Reply, error) {
	sheets, err := r.Sheets()
	if err != nil {
		return chat.Reply{}, err
	}
	lines, err := r.clearStage(sheets, func(p *game.Project) bool { return p.Progress().Done })
	if err != nil {
		return chat.Reply{}, err
	}
	var rested, injured []string
	for _, s := range sheets {
		before := s.Condition
		if s.Condition = r.Table.Rules().BetweenScenes(before); s.Condition.Stress < before.Stress && !s.NPC() {
			rested = append(rested, s.Name)
		}
		if s.Condition.Injuries > 0 && !s.NPC() {
			injured = append(injured, s.Name)
		}
	}
	r.Table.Pools.EndScene()
	return r.announce(fmt.Sprintf("Scene %d ended", r.Table.Scene-r.Table.FirstScene), view.Lines(append([]string{
		"Its cards are closed" + view.When(r.before != r.Table.Pools, ", and 1 Momentum is lost") + ".",
		view.When(len(rested) > 0, "Stress is restored for "+someOf(rested)+"."),
		view.When(len(injured) > 0, "Still in need of treatment: "+someOf(injured)+"."),
	}, lines...)...)), nil
}

func startMission(r *request) (chat.Reply, error) {
	sheets, err := r.Sheets()
	if err != nil {
		return chat.Reply{}, err
	}
	owners := map[string]bool{}
	for _, s := range sheets {
		if !s.NPC() || s.Condition.Injuries == 0 { // the fallen do not rejoin the next fight
			s.Condition = sta.Condition{}
		}
		if s.Kind == sheet.Crew && !s.NPC() && !s.Supporting {
			s.Determination, owners[s.Owner] = sta.StartingDetermination, true
		}
	}
	players := optPlayers.or(r, len(owners))
	if players == 0 {
		return chat.Reply{}, refuse("Nobody here has a crew sheet, so say how many `players` there are.")
	}
	lines, err := r.clearStage(sheets, func(*game.Project) bool { return true })
	r.Table.Pools, r.Table.FirstScene = sta.StartingPools(players), r.Table.Scene
	reply := r.announce("New mission", view.Lines(append([]string{
		fmt.Sprintf("The pools are set for %s.", view.Count(players, "player")),
		view.When(len(owners) > 0, fmt.Sprintf("The crew are healed, and have %d Determination each.", sta.StartingDetermination)),
	}, lines...)...))
	reply.Embed.Fields = view.PoolFields(r.before, r.Table.Pools)
	return reply, err
}
