package sheetfile_test

import (
	"testing"

	"github.com/adjutant-bot/adjutant/internal/sheet"
	"github.com/adjutant-bot/adjutant/rules/sta"
)

func TestWeapons(t *testing.T) {
	const unmarked, marked = "characterweapon", "characterweapon2e"
	strike := second(sta.Weapon{Name: "Unarmed Strike", Reach: sta.Melee, Rating: 2, NonLethal: true})
	for _, c := range []struct {
		name, file      string
		want            []sheet.Weapon
		doubts, skipped []string
	}{
		{
			name: "the builder's second edition",
			file: actor(
				item(unmarked, "Phaser type-2", `"damage": 4, "qualities": {"deadly": true, "stun": true}`),
				item(unmarked, "Unarmed Strike", `"damage": 2, "qualities": {"stun": true}`)),
			want: []sheet.Weapon{second(sta.Weapon{Name: "Phaser type-2", Reach: sta.Ranged, Rating: 4}), strike},
		},
		{
			name: "the second edition on Roll20",
			file: roll20("Kel", roll20Scores+"\nrepeating_weapons_-a_weapon_name=Unarmed Strike\nrepeating_weapons_-a_weapon_damage=2"),
			want: []sheet.Weapon{strike},
		},
		{
			name: "both editions, and a rating raised in Foundry",
			file: actor(
				item(marked, "Unarmed Strike", `"damage": 2, "severity": 0, "qualities": {"stun": true}`),
				item(unmarked, "Unarmed Strike", `"damage": 2, "qualities": {"nonlethal": true}`)),
			want: []sheet.Weapon{strike, first(strike.Weapon)},
		},
		{
			name: "severity and Piercing",
			file: actor(
				item(marked, "Lance", `"severity": 3, "range": "Mêlée", "qualities": {"deadly": true, "piercingx": true}`),
				item(marked, "Bow", `"damage": 2, "range": "RANGED", "qualities": {"piercingx": 2, "cumbersome": true}`)),
			want: []sheet.Weapon{
				second(sta.Weapon{Name: "Lance", Reach: sta.Melee, Rating: 3, Piercing: 1, Deadly: true}),
				second(sta.Weapon{Name: "Bow", Reach: sta.Ranged, Rating: 2, Piercing: 1}),
			},
			skipped: []string{"Cumbersome"},
		},
		{
			name: "range",
			file: actor(
				item(unmarked, "Disruptor Pistol", `"damage": 3, "range": "Nahkampf"`),
				item(unmarked, "Spear", `"damage": 2, "range": "Nahkampf"`),
				item(unmarked, "Net", `"damage": 0, "range": "?"`)),
			want: []sheet.Weapon{
				first(sta.Weapon{Name: "Disruptor Pistol", Reach: sta.Ranged, Rating: 3}),
				first(sta.Weapon{Name: "Spear", Reach: sta.Melee, Rating: 2}),
				first(sta.Weapon{Name: "Net"}),
			},
			doubts: []string{`whether "Net" is melee or ranged`},
		},
		{
			name: "repeated or unusable",
			file: actor(
				item(unmarked, "Phaser II", `"damage": 3`), item(unmarked, "Phaser type-2", `"damage": 5`),
				item(unmarked, "Knife", `"damage": null`), item(unmarked, "Blade", `"damage": 99`)),
			want:   []sheet.Weapon{first(sta.Weapon{Name: "Phaser II", Reach: sta.Ranged, Rating: 3})},
			doubts: []string{"listed again", `"Knife" was left out`, "from 0 to 20, not 99"},
		},
		{
			name: "qualities typed on Roll20",
			file: roll20("Kel", roll20Scores+`
repeating_weapons_-a_weapon_name=Whip
repeating_weapons_-a_weapon_damage=2
repeating_weapons_-a_weapon_type=Melee
repeating_weapons_-a_weapon_quality=Non lethal; Opportunity 1, shiny
repeating_weapons_-a_weapon_effects=VICIOUS 2 and Piercing (3)`),
			want:   []sheet.Weapon{first(sta.Weapon{Name: "Whip", Reach: sta.Melee, Rating: 2, Vicious: 2, Piercing: 3, NonLethal: true})},
			doubts: []string{`"shiny" is unknown`},
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			got := read(t, c.file)
			equal(t, "weapons", got.Sheet.Weapons, c.want)
			says(t, got.Doubts, c.doubts...)
			says(t, got.Skipped, c.skipped...)
		})
	}
}
