package commands

import (
	"slices"

	"github.com/adjutant-bot/adjutant/internal/chat"
	"github.com/adjutant-bot/adjutant/internal/game"
	"github.com/adjutant-bot/adjutant/internal/sheet"
	"github.com/adjutant-bot/adjutant/internal/view"
	"github.com/adjutant-bot/adjutant/rules/sta"
)

var (
	optNewName    = text("name", "The name", sheet.MaxName).required()
	optOwnName    = sheetOption("name", "Which sheet (default: the one that you use)", (*request).controls)
	optSeenName   = sheetOption("name", "Which sheet (default: the one that you use)", (*request).sees)
	optChosenName = optOwnName.described("Which sheet").required()
	optRename     = text("rename", "A new name", sheet.MaxName)
	optNewTier    = choice("tier", "Make it an NPC of this tier, or with none, one of the crew (GM only)", sta.Minor, sta.Notable, sta.Major, noTier)
	optOwner      = reference("owner", "The person who plays this character", chat.Mentionable)
)

const noTier sta.Tier = "none"

func characterCommand() *command {
	return &command{name: "character", help: "Sheets for crew, ships and tanks, so that you can roll by name", subcommands: []*command{
		{
			name: "create", help: "Make a sheet and use it. Giving systems makes a ship, and abilities a tank",
			examples: []string{
				"/character create name:Ila Varn control:10 daring:9 fitness:8 insight:10 presence:8 reason:11 command:2 conn:1 security:2 engineering:3 science:4 medicine:4 focuses:Xenobiology, Triage weapons:phaser 2",
				"/character create name:USS Heron systems:9 10 9 11 8 9 command:2 conn:2 security:2 engineering:3 science:4 medicine:2",
				"/character create name:Wespe abilities:mobility 3, dexterity 2, mechanicon 3, sonar 2",
			},
			options: slices.Concat([]declaration{optNewName}, sheetFields()), run: createSheet,
		},
		importCommand(),
		{name: "show", help: "Show a sheet", examples: []string{"/character show"}, options: []declaration{optSeenName}, reads: true, private: true, run: showSheet},
		{
			name: "edit", help: "Change a sheet. A list is replaced, unless it starts with + to add or - to remove",
			examples: []string{"/character edit determination:2 focuses:+Virology", "/character edit name:Ila stress:13 weapons:+Unarmed (2, knockdown)"},
			options:  slices.Concat([]declaration{optOwnName}, sheetFields(), []declaration{optRename, optOwner, optNewTier}), private: true, run: editSheet,
		},
		{name: "use", help: "Choose the sheet that you roll as at this table", examples: []string{"/character use name:Ila"}, options: []declaration{optChosenName}, run: useSheet},
		{name: "list", help: "List this table's sheets", examples: []string{"/character list"}, reads: true, private: true, run: listSheets},
		exportCommand(),
		{name: "delete", help: "Delete a sheet or a numbered group; /undo brings it back", examples: []string{"/character delete name:Wespe"}, options: []declaration{optChosenName}, run: deleteSheet},
	}}
}

// named returns the sheet that the name option gives, or else the sender's active one.
// It must be of one of the kinds, if any are given.
func (r *request) named(kinds ...sheet.Kind) (*sheet.Sheet, error) {
	if typed, given := optOwnName.get(r); given {
		return r.findSheet(typed, kinds...)
	}
	if kind := r.kindTyped(); kind != sheet.Crew {
		kinds = []sheet.Kind{kind}
	} else if kinds == nil {
		kinds = []sheet.Kind{sheet.Crew, sheet.Tank, sheet.Ship}
	}
	for _, kind := range kinds {
		if s, err := r.actor(kind); s != nil || err != nil {
			return s, err
		}
	}
	return nil, refuse("You have no sheet in use at this table. Give a `name`, or bring one.").try("/character import file:sheet.json")
}

// namedToChange is named, for a sheet that the sender must control.
func (r *request) namedToChange(what string, kinds ...sheet.Kind) (*sheet.Sheet, error) {
	s, err := r.named(kinds...)
	if err != nil {
		return nil, err
	}
	return s, r.needControl(s, what)
}

// add stores new sheets, if they are sound, their names are free and the table has room.
func (r *request) add(sheets ...*sheet.Sheet) error {
	keys, err := r.SheetKeys()
	if err != nil {
		return err
	}
	if len(keys)+len(sheets) > game.MaxSheets {
		return refuse("A table holds %d sheets at most, and this one has %d. Delete some first.", game.MaxSheets, len(keys)).try("/character list")
	}
	for _, s := range sheets {
		if err := checked(s); err != nil {
			return err
		}
		if slices.Contains(keys, s.Key()) {
			return taken(s.Name)
		}
		r.AddSheet(s)
	}
	return nil
}

func taken(name string) error {
	return refuse("This table already has a sheet called %s. Choose another name, or edit that one.", view.Bold(name)).try("/character show name:" + name)
}

func checked(s *sheet.Sheet) error {
	if len(s.Scores) == 0 {
		return refuse("A sheet needs at least one score.")
	}
	if err := s.Check(); err != nil {
		return refusePlainly(err)
	}
	return nil
}

// sheetReply shows a sheet that has changed. An NPC's numbers are for the GM alone.
func (r *request) sheetReply(title string, s *sheet.Sheet) chat.Reply {
	r.record(title + ": " + view.Bold(s.Name))
	e := view.Sheet(r.Table.Rules(), s)
	e.Title, e.Tone = title, chat.Good
	return chat.Reply{Private: s.NPC() || r.command.private, Embed: e}
}

func createSheet(r *request) (chat.Reply, error) {
	s := &sheet.Sheet{Name: optNewName.of(r), Kind: r.kindTyped(), Owner: r.From.ID}
	if s.Kind == sheet.Crew {
		s.Determination = sta.StartingDetermination
	}
	if err := r.fill(s); err != nil {
		return chat.Reply{}, err
	}
	if err := r.add(s); err != nil {
		return chat.Reply{}, err
	}
	return r.sheetReply("Sheet created", s), r.adopt(s)
}

// adopt puts a new sheet into use for its owner. A second ship does not displace the table's.
func (r *request) adopt(s *sheet.Sheet) error {
	if ship, err := r.Active(s.Owner, sheet.Ship); err != nil || ship != nil && s.Kind == sheet.Ship {
		return err
	}
	return r.Activate(s.Owner, s)
}

func showSheet(r *request) (chat.Reply, error) {
	s, err := r.named()
	if err != nil {
		return chat.Reply{}, err
	}
	if !r.sees(s) {
		return chat.Reply{}, r.needGM("see an NPC's numbers")
	}
	return chat.Reply{Private: true, Embed: view.Sheet(r.Table.Rules(), s)}, nil
}

func useSheet(r *request) (chat.Reply, error) {
	s, err := r.namedToChange("act for")
	if err != nil {
		return chat.Reply{}, err
	}
	text := view.Bold(s.Name) + " is now " + chat.Escape(r.name()) + "'s at this table."
	if s.Kind == sheet.Ship {
		if s.NPC() {
			return chat.Reply{}, refuse("%s is an NPC, so it cannot be the crew's ship. Roll `as` it instead.", view.Bold(s.Name))
		}
		text = view.Bold(s.Name) + " is now the ship that assists at this table."
	}
	return r.announce("Sheet in use", text), r.Activate(r.From.ID, s)
}

// deleteSheet takes a whole name, to be sure: a sheet's, or a numbered group's.
func deleteSheet(r *request) (chat.Reply, error) {
	typed := optChosenName.of(r)
	found, err := r.FindSheets(typed)
	if err != nil {
		return chat.Reply{}, err
	}
	found = slices.DeleteFunc(found, func(s *sheet.Sheet) bool { return s.Key() != sheet.Key(typed) && groupOf(s) != sheet.Key(typed) })
	if len(found) == 0 {
		s, err := r.findSheet(typed)
		if err != nil {
			return chat.Reply{}, err
		}
		return chat.Reply{}, refuse("Deleting takes the whole name, to be sure.").try("/character delete name:" + s.Name)
	}
	for _, s := range found {
		if err := r.needControl(s, "delete"); err != nil {
			return chat.Reply{}, err
		}
		r.DeleteSheet(s.Key())
	}
	return r.announce(view.Count(len(found), "sheet")+" deleted", view.Lines(someOf(sheetNames(found)), "`/undo` takes this back.")), nil
}
