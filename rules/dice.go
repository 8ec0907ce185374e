// Package rules holds what the games share: where dice come from, and exact odds.
//
// It and the packages below it are pure functions over values. They use the
// standard library only, read no clock, and leave all wording to their callers.
package rules

import (
	crand "crypto/rand"
	"math/rand/v2"
	"sync"
)

// A Source rolls dice.
type Source interface {
	// Roll returns a face from 1 to sides.
	Roll(sides int) int
}

// Random returns a fair Source that nobody can predict. It is safe for concurrent use.
func Random() Source {
	var seed [32]byte
	_, _ = crand.Read(seed[:]) // documented never to fail
	return Seeded(seed)
}

// Seeded returns a fair Source that gives the same faces for the same seed.
// It is safe for concurrent use.
func Seeded(seed [32]byte) Source {
	return &generator{rand: rand.New(rand.NewChaCha8(seed))}
}

type generator struct {
	mu   sync.Mutex
	rand *rand.Rand
}

func (g *generator) Roll(sides int) int {
	g.mu.Lock()
	defer g.mu.Unlock()
	return 1 + g.rand.IntN(sides)
}

// Loaded is a Source that shows Faces in order, as they are, and then asks Then.
type Loaded struct {
	Faces []int
	Then  Source
}

// Roll implements Source.
func (l *Loaded) Roll(sides int) int {
	if len(l.Faces) == 0 {
		return l.Then.Roll(sides)
	}
	face := l.Faces[0]
	l.Faces = l.Faces[1:]
	return face
}

// Faces rolls n dice.
func Faces(src Source, n, sides int) []int {
	faces := make([]int, n)
	for i := range faces {
		faces[i] = src.Roll(sides)
	}
	return faces
}
