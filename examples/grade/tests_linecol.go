package main

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/centicol/centicol"
)

// The kinds of position.
const (
	lost      = "no move wins"
	firstWins = "the first legal move wins"
	laterWins = "the first legal move loses, but a later one wins"
)

// lineColTests returns all 43 positions of up to 4 cells. For each length from
// 5 to 10, where a search is still quick in Python, it adds the empty line and
// a few of each kind. Random ones would be much alike, so it takes those with
// the most traits that no test has yet.
func lineColTests(rng *rand.Rand) (tests []test) {
	for cells := 1; cells <= 4; cells++ {
		for _, p := range reachable(cells) {
			tests = append(tests, p.test())
		}
	}
	tested := map[string]bool{}
	novelty := func(p position) (n int) {
		for _, trait := range p.traits {
			if !tested[trait] {
				n++
			}
		}
		return n
	}
	for i, ofEachKind := range []int{1, 1, 2, 3, 4, 6} {
		all := reachable(5 + i)
		tests, all = append(tests, all[0].test()), all[1:]
		rng.Shuffle(len(all), func(a, b int) { all[a], all[b] = all[b], all[a] })
		for _, kind := range []string{lost, firstWins, laterWins} {
			pool := slices.DeleteFunc(slices.Clone(all), func(p position) bool { return p.kind != kind })
			for range ofEachKind {
				best := slices.MaxFunc(pool, func(a, b position) int { return novelty(a) - novelty(b) })
				for _, trait := range best.traits {
					tested[trait] = true
				}
				tests = append(tests, best.test())
				pool = slices.DeleteFunc(pool, func(p position) bool { return slices.Equal(p.state, best.state) })
			}
		}
	}
	return tests
}

// reachable returns the positions of a length that play can reach, the empty line
// first: no color is beside itself, and BLUE has as many cells as RED, or one more.
func reachable(cells int) (all []position) {
	var extend func(state []int, blueAhead int)
	extend = func(state []int, blueAhead int) {
		if len(state) < cells {
			for color, gain := range []int{centicol.UNCOLORED: 0, centicol.BLUE: 1, centicol.RED: -1} {
				if color == centicol.UNCOLORED || len(state) == 0 || color != state[len(state)-1] {
					extend(append(state, color), blueAhead+gain)
				}
			}
		} else if blueAhead == 0 || blueAhead == 1 {
			all = append(all, newPosition(slices.Clone(state), centicol.BLUE+blueAhead))
		}
	}
	extend(nil, 0)
	return all
}

type position struct {
	state  []int
	player int
	kind   string
	traits []string // what a short cut might go by, and so get wrong
}

var emptyRun = regexp.MustCompile(`\.+`)

func newPosition(state []int, player int) position {
	opponent := centicol.BLUE + centicol.RED - player
	// Spell the line between its edges, as the player sees it: "|.po..|".
	line, letters := "|", [3]string{centicol.UNCOLORED: "."}
	letters[player], letters[opponent] = "p", "o"
	for _, color := range state {
		line += letters[color]
	}
	line += "|"
	p := position{state: state, player: player, kind: lost}
	legal, winning := centicol.LegalMoves(state, player), centicol.WinningMoves(state, player)
	if winning != nil {
		if p.kind = laterWins; winning[0] == legal[0] {
			p.kind = firstWins
		}
		// The answer's neighbors, and whether another move wins too.
		p.traits = append(p.traits, fmt.Sprint(line[winning[0]:][:3], player, len(winning) > 1))
	}
	// Each player's number of moves, and each run of empty cells with its two ends.
	p.traits = append(p.traits, fmt.Sprint(p.kind, len(legal), len(centicol.LegalMoves(state, opponent))))
	for _, run := range emptyRun.FindAllStringIndex(line, -1) {
		p.traits = append(p.traits, p.kind+line[run[0]-1:run[1]+1])
	}
	return p
}

func (p position) test() test {
	name := map[int]string{centicol.BLUE: "BLUE", centicol.RED: "RED"}[p.player]
	return test{
		about:  fmt.Sprintf("%s is to move, and %s", name, p.kind),
		size:   len(p.state),
		input:  fmt.Sprintln(len(p.state), p.player) + asText(strings.Trim(fmt.Sprint(p.state), "[]")),
		answer: []string{strconv.Itoa(centicol.GetWinningMove(p.state, p.player))},
		check: func(output []string) error {
			if len(output) != 1 {
				return fmt.Errorf("wrong number of lines: %d, want 1", len(output))
			}
			// "+3" and "03" would fail a contest system's checker, so they fail here.
			move, _ := strconv.Atoi(output[0])
			if output[0] != strconv.Itoa(move) {
				return fmt.Errorf("found %s, want only a cell's index, or -1", quoteLine(output[0]))
			}
			return centicol.CheckMove(p.state, p.player, move)
		},
	}
}
