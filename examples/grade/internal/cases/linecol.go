package cases

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"

	"github.com/centicol/centicol"
)

const (
	maxTinyLine  = 4  // every position this short is a test: there are 43
	maxShortLine = 10 // a search is still quick in Python, even on the empty line
)

// rarePositions each show a mistake that hardly any other position shows.
var rarePositions = []position{
	// The line reads the same backwards, and only its center wins.
	{[]int{1, 2, 0, 2, 1}, centicol.BLUE},
	// These catch a memo that is keyed by the legal cells, without whose turn it is.
	// The second catches it even if it leaves out finished games.
	{[]int{0, 0, 0, 1, 2, 0, 0}, centicol.BLUE},
	{[]int{0, 0, 1, 2, 0, 0, 0, 0}, centicol.BLUE},
}

// LineCol returns 100 tests, shortest first: every tiny position, the rare ones, each
// empty line that is short, and a sample of the other short positions.
func LineCol(seed uint64) []Test { return sampleOfLineCol(newRand(seed), rarePositions) }

func sampleOfLineCol(rng *rand.Rand, rare []position) []Test {
	s := sample{tested: map[string]bool{}}
	for cells := 1; cells <= maxTinyLine; cells++ {
		for _, p := range reachable(cells) {
			s.tests = append(s.tests, p.test())
		}
	}
	for _, p := range rare {
		s.tests = append(s.tests, p.test())
	}
	for cells := maxTinyLine + 1; cells <= maxShortLine; cells++ {
		empty := position{make([]int, cells), centicol.BLUE}
		s.tests = append(s.tests, empty.test())
	}

	// Longer lines can go wrong in more ways. The longest gets all the room left.
	roundsByLength := map[int]int{5: 1, 6: 1, 7: 2, 8: 3, 9: 4}
	for cells := maxTinyLine + 1; cells < maxShortLine; cells++ {
		s.add(rng, cells, roundsByLength[cells]*len(kinds))
	}
	s.add(rng, maxShortLine, testCount-len(s.tests))
	return smallestFirst(s.tests)
}

// A sample is a set of tests that grows. Random positions would be much alike,
// so it takes those with the most traits that it has not tested yet.
type sample struct {
	tests  []Test
	tested map[string]bool // by trait
}

// A candidate is a position that a sample may take.
type candidate struct {
	position
	traits []string
}

// add takes n more positions with that many cells, shared out among the kinds.
func (s *sample) add(rng *rand.Rand, cells, n int) {
	all := reachable(cells)
	rng.Shuffle(len(all), func(a, b int) { all[a], all[b] = all[b], all[a] })
	byKind := map[string][]candidate{}
	for _, p := range all {
		kind := p.kind()
		byKind[kind] = append(byKind[kind], candidate{p, traitsOf(p, kind)})
	}
	for i, kind := range kinds {
		share := n / (len(kinds) - i)
		s.addBest(byKind[kind], share)
		n -= share
	}
}

// addBest takes n of the candidates, passing over those that it already has.
func (s *sample) addBest(candidates []candidate, n int) {
	goal := len(s.tests) + n
	for len(s.tests) < goal {
		best := slices.MaxFunc(candidates, func(a, b candidate) int { return s.novelty(a) - s.novelty(b) })
		candidates = slices.DeleteFunc(candidates, func(c candidate) bool { return slices.Equal(c.state, best.state) })
		for _, trait := range best.traits {
			s.tested[trait] = true
		}
		if t := best.test(); !hasInput(s.tests, t.Input) {
			s.tests = append(s.tests, t)
		}
	}
}

// novelty counts the candidate's traits that are not tested yet.
func (s *sample) novelty(c candidate) int {
	n := 0
	for _, trait := range c.traits {
		if !s.tested[trait] {
			n++
		}
	}
	return n
}

var emptyRun = regexp.MustCompile(`\.+`)

// traitsOf lists the features of a position that a wrong solution might decide by, in
// place of a search.
func traitsOf(p position, kind string) []string {
	line := spell(p)

	// Each player's number of moves.
	own := centicol.LegalMoves(p.state, p.player)
	others := centicol.LegalMoves(p.state, opponentOf(p.player))
	traits := []string{fmt.Sprint(kind, len(own), len(others))}

	// Each run of empty cells, with its two ends.
	for _, run := range emptyRun.FindAllStringIndex(line, -1) {
		traits = append(traits, kind+line[run[0]-1:run[1]+1])
	}

	// The answer with its neighbors, and whether another move wins too.
	if winning := centicol.WinningMoves(p.state, p.player); winning != nil {
		answer := len("|") + winning[0]
		traits = append(traits, fmt.Sprint(line[answer-1:answer+2], p.player, len(winning) > 1))
	}
	return traits
}

// spell writes a line between its edges, with p for the player's color and o for
// the opponent's: "|.po..|".
func spell(p position) string {
	letters := map[int]string{centicol.UNCOLORED: ".", p.player: "p", opponentOf(p.player): "o"}
	line := "|"
	for _, color := range p.state {
		line += letters[color]
	}
	return line + "|"
}
