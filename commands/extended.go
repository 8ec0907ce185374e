package commands

import (
	"slices"
	"strconv"

	"github.com/adjutant-bot/adjutant/internal/chat"
	"github.com/adjutant-bot/adjutant/internal/game"
	"github.com/adjutant-bot/adjutant/internal/sheet"
	"github.com/adjutant-bot/adjutant/internal/view"
	"github.com/adjutant-bot/adjutant/rules/sta"
)

const usualMagnitude = 3

var (
	optWork       = integer("work", "The length of its Work track", 1, game.MaxTrack).required()
	optMagnitude  = integer("magnitude", "The Breakthroughs that finish it (first edition; default 3)", 1, game.MaxMagnitude)
	optStubborn   = integer("resistance", "Taken off each task's Work", 0, sheet.MaxArmour)
	optToward     = text("toward", "The extended task that this works toward; it sets the Difficulty", maxTyped).suggesting(suggestProjects)
	optProjectEnd = text("name", "Which extended task", maxTyped).required().suggesting(suggestProjects)
)

func extendedCommand() *command {
	return &command{name: "extended", help: "Run an extended task, which /task toward: works on", subcommands: []*command{
		{
			name: "start", help: "Start an extended task", examples: []string{"/extended start name:Seal the breach work:12 diff:3 magnitude:3 resistance:1"},
			options: []declaration{optNewName, optWork, taskSide.difficulty.described("Its Difficulty (default 2)"), optMagnitude, optStubborn},
			gmOnly:  "start an extended task", run: startProject,
		},
		{name: "show", help: "Show the extended tasks", examples: []string{"/extended show"}, reads: true, run: showProjects},
		{
			name: "end", help: "Put an extended task away, done or not", examples: []string{"/extended end name:Seal the breach"},
			options: []declaration{optProjectEnd}, gmOnly: "end an extended task", run: endProject,
		},
	}}
}

func projectNames(stage *game.Stage) []string {
	return namesOf(stage.Projects, func(p *game.Project) string { return p.Name })
}

func suggestProjects(r *request) ([]chat.Choice, error) {
	stage, err := r.Stage()
	if err != nil {
		return nil, err
	}
	return plainChoices(projectNames(stage)), nil
}

func (r *request) project(typed string) (*game.Stage, *game.Project, error) {
	stage, err := r.Stage()
	if err != nil {
		return nil, nil, err
	}
	p, err := pickFrom("extended task", typed, stage.Projects, projectNames(stage))
	return stage, p, err
}

func startProject(r *request) (chat.Reply, error) {
	stage, err := r.Stage()
	if err != nil {
		return chat.Reply{}, err
	}
	p := &game.Project{ID: r.ID, Name: optNewName.of(r), Terms: sta.Extended{
		Track: optWork.of(r), Magnitude: optMagnitude.or(r, usualMagnitude), Resistance: optStubborn.of(r), Difficulty: taskSide.difficulty.or(r, 2),
	}}
	switch err := sheet.CheckName("The name", p.Name); {
	case err != nil:
		return chat.Reply{}, refusePlainly(err)
	case slices.ContainsFunc(stage.Projects, func(other *game.Project) bool { return sheet.Key(other.Name) == sheet.Key(p.Name) }):
		return chat.Reply{}, refuse("There is already an extended task called %s.", view.Bold(p.Name)).try("/extended end name:" + p.Name)
	case len(stage.Projects) >= game.MaxProjects:
		return chat.Reply{}, refuse("A table runs %d extended tasks at most. End one first.", game.MaxProjects).try("/extended end name:" + stage.Projects[0].Name)
	}
	stage.Projects = append(stage.Projects, p)
	return r.announce("Extended task started", view.Lines(r.describeProject(p), "Work on it with "+chat.Code("/task toward:"+p.Name))), nil
}

func (r *request) describeProject(p *game.Project) string {
	return view.Lines(
		view.Join(" · ", view.Bold(p.Name), view.When(p.Terms.Resistance > 0, "Resistance "+strconv.Itoa(p.Terms.Resistance))),
		view.Progress(r.Table.Rules(), p.Terms, p.Progress()))
}

func showProjects(r *request) (chat.Reply, error) {
	stage, err := r.Stage()
	if err != nil {
		return chat.Reply{}, err
	}
	lines := []string{view.When(len(stage.Projects) == 0, "There are none. The GM starts one with `/extended start`.")}
	for _, p := range stage.Projects {
		lines = append(lines, r.describeProject(p))
	}
	return chat.Reply{Embed: chat.Embed{Title: "Extended tasks", Description: view.Lines(lines...)}}, nil
}

func endProject(r *request) (chat.Reply, error) {
	stage, p, err := r.project(optProjectEnd.of(r))
	if err != nil {
		return chat.Reply{}, err
	}
	stage.Projects = slices.DeleteFunc(stage.Projects, func(other *game.Project) bool { return other == p })
	return r.announce("Extended task ended", r.describeProject(p)), nil
}

// toward returns the extended task that a roll works on, or nil.
func (r *request) toward() (*game.Project, error) {
	typed, given := optToward.get(r)
	if !given {
		return nil, nil
	}
	_, p, err := r.project(typed)
	switch {
	case err != nil:
		return nil, err
	case p.Progress().Done:
		return nil, refuse("%s is already done.", view.Bold(p.Name)).try("/extended show")
	case optSecret.of(r):
		return nil, refuse("Everyone sees an extended task's progress, so a roll `toward` one cannot be `secret`.")
	}
	return p, nil
}
