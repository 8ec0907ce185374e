package sta

// Determination is gained and spent one at a time.
const (
	StartingDetermination = 1
	MaxDetermination      = 3
)

// A Tier is how much an NPC matters. The zero value is a player character.
type Tier string

// The Tiers.
const (
	Minor   Tier = "minor"
	Notable Tier = "notable"
	Major   Tier = "major"
)

// A Condition is what a character has suffered. The zero value is unhurt.
type Condition struct {
	// Stress is how much has been taken, so that it means the same whatever the maximum.
	Stress   int `json:"stress,omitempty"`
	Injuries int `json:"injuries,omitempty"`
	// Avoided says that an Injury has been avoided in this scene.
	Avoided bool `json:"avoided,omitempty"`
}

// MaxStress returns the length of a character's Stress track, before talents.
func (e *Edition) MaxStress(fitness, security int) int { return e.maxStress(fitness, security) }
