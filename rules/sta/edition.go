package sta

import (
	"slices"

	"github.com/adjutant-bot/adjutant/rules"
)

// An Edition holds the prices, limits and procedures that differ between printings
// of the game. Callers ask it what to do, and never which one it is.
type Edition struct {
	number  int
	weapons []Weapon // unarmed first
	// determinationDice is how many dice Determination adds to a Hand.
	determinationDice int

	maxStress  func(fitness, security int) int
	resolve    func(Opposed) Verdict
	damageDice func(Strike) (damage, cover int)
	// harm completes a Harm that holds only what the dice show.
	harm func(Strike, Harm) Harm
	// prices are those that the Edition adds to commonPrices.
	prices     func(Weapon) []Price
	suffer     func(b *Body, net int) (injuries int)
	avoidances func(Body, Weapon, Harm) []Avoidance
	extended   extendedRules

	scenesRestoreStress bool
	// misuse is the Difficulty added for using a weapon against its nature.
	misuse int
}

// EditionNumbered returns an Edition by its Number, or false.
func EditionNumbered(n int) (*Edition, bool) {
	for _, e := range Editions() {
		if e.number == n {
			return e, true
		}
	}
	return nil, false
}

// Editions returns every Edition, oldest first.
func Editions() []*Edition { return []*Edition{first} }

// Number names the Edition in settings and stored rolls.
func (e *Edition) Number() int { return e.number }

// Weapons returns the standard weapons.
func (e *Edition) Weapons() []Weapon { return slices.Clone(e.weapons) }

// Unarmed returns the weapon that everyone has.
func (e *Edition) Unarmed() Weapon { return e.weapons[0] }

// Unbought returns the size of a Hand before any die is bought.
func (e *Edition) Unbought(h Hand) int {
	if h.Determination {
		return BaseDice + h.Free + e.determinationDice
	}
	return BaseDice + h.Free
}

// Bought returns how many of a Hand's dice must be paid for.
func (e *Edition) Bought(h Hand) int { return max(0, h.Size-e.Unbought(h)) }

// Resolve scores an opposed roll.
func (e *Edition) Resolve(o Opposed) Verdict { return e.resolve(o) }

// Misuse returns the Difficulty added for an attack that the weapon does not suit.
func (e *Edition) Misuse(w Weapon, lethal bool) int {
	if w.Suits(lethal) {
		return 0
	}
	return e.misuse
}

// DamageDice returns how many Challenge Dice a Strike rolls for damage and for cover.
func (e *Edition) DamageDice(s Strike) (damage, cover int) { return e.damageDice(s) }

// Land rolls a Strike's damage dice, then its cover dice, unless it has them already.
func (e *Edition) Land(src rules.Source, s *Strike) {
	if len(s.Dice)+len(s.CoverDice) == 0 {
		damage, cover := e.damageDice(*s)
		s.Dice = RollDice(src, damage, D6)
		s.CoverDice = RollDice(src, cover, D6)
	}
}

// Harm scores a Strike that has landed.
func (e *Edition) Harm(s Strike) Harm {
	var h Harm
	h.Total, h.Effects = ChallengeTotal(s.Dice)
	h.Cover, _ = ChallengeTotal(s.CoverDice)
	return e.harm(s, h)
}
