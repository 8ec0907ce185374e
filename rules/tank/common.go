package tank

// A Common check is one whose abilities the rules name.
type Common struct {
	Name      string
	Abilities []string
}

// CommonChecks returns the Common checks.
func CommonChecks() []Common {
	return []Common{
		{"Catch something falling", []string{"Perception", "Reflexes"}},
		{"Navigate with no map", []string{"RealityCom"}},
		{"Rally an ally", []string{"Mentality", "Insight"}},
		{"Move something large", []string{"Strength", "Size"}},
		{"Move something small", []string{"Dexterity"}},
		{"Salvage a wreck", []string{"Dexterity", "MechaniCon"}},
		{"Focus amid distraction", []string{"Buffer"}},
	}
}
