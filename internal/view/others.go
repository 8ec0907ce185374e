package view

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/adjutant-bot/adjutant/internal/chat"
	"github.com/adjutant-bot/adjutant/internal/game"
	"github.com/adjutant-bot/adjutant/internal/plain"
)

func plainRoll(p *game.Plain) chat.Embed {
	var lines []string
	for _, t := range p.Roll {
		faces := make([]string, len(t.Faces))
		for i, kept := range t.Kept() {
			if faces[i] = "`" + strconv.Itoa(t.Faces[i]) + "`"; !kept {
				faces[i] = fmt.Sprintf("~~(%d)~~", t.Faces[i])
			}
		}
		if t.Sides > 0 {
			lines = append(lines, fmt.Sprintf("**%s** %s = %d", plain.Roll{t}, strings.Join(faces, " "), t.Value()))
		} else {
			lines = append(lines, "**"+t.String()+"**")
		}
	}
	return chat.Embed{Author: dotted(p.Name, p.Roll.String()), Title: "🎲 " + strconv.Itoa(p.Roll.Total()), Description: Lines(lines...)}
}

func call(c *game.Call) chat.Embed {
	e := chat.Embed{Title: "📣 The GM calls for a task", Description: callTerms(c)}
	if c.Tank != nil {
		e.Title = "📣 The MM calls for a check"
	}
	var lines []string
	for _, a := range c.Answers {
		lines = append(lines, When(a.Summary != "", Bold(a.Name)+" "+a.Summary))
	}
	e.Fields = chat.Section("Answers", lines...)
	return e
}

func callTerms(c *game.Call) string {
	if t := c.Tank; t != nil {
		target := When(c.Hidden, "TN hidden")
		if t.TN != nil && !c.Hidden {
			target = "**" + t.TN.String() + "**"
		}
		return dotted(t.Name, chat.Escape(strings.Join(t.Abilities, " + ")), target, When(t.Bonus != 0, fmt.Sprintf("%+d to each die", t.Bonus)))
	}
	t := c.Task
	target := When(c.Hidden, "Difficulty hidden")
	if t.Difficulty != nil && !c.Hidden {
		target = fmt.Sprintf("**Difficulty %d**", *t.Difficulty)
	}
	return dotted(Join(" + ", t.Scores.Attribute, t.Scores.Discipline), target, complicationRange(t.Range))
}
