package cases

import (
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/centicol/centicol"
)

const (
	maxLongLine = 50

	// maxEmptyCells keeps the game tree of a long line smaller than that of the
	// longest short one, so a search that passes the short lines has time for these.
	maxEmptyCells = 8
)

// EveryLineCol returns the tests for a solution that is called many times in one
// process. First comes every position that play can reach on a short line, and then a
// sample of each longer length, all shortest first. Some short positions end the list.
func EveryLineCol(seed uint64) []Test {
	rng := newRand(seed)
	short := shortLines()
	return slices.Concat(slices.Concat(short...), longLines(rng), shortLinesAgain(rng, short))
}

// shortLines returns every position that play can reach on a short line, by length.
func shortLines() [][]Test {
	byLength := make([][]Test, maxShortLine+1)
	for cells := 1; cells <= maxShortLine; cells++ {
		for _, p := range reachable(cells) {
			byLength[cells] = append(byLength[cells], p.test())
		}
	}
	return byLength
}

// shortLinesAgain draws from the tests of each length, first in falling lengths and
// then in mixed ones. While lines only grow, each overwrites what the last one left in
// a solution's own arrays. Only a shorter line shows that it reads such leftovers.
func shortLinesAgain(rng *rand.Rand, byLength [][]Test) []Test {
	const falls, mixed = 15, 150
	draw := func(cells int) Test { return byLength[cells][rng.IntN(len(byLength[cells]))] }
	var tests []Test
	for range falls {
		for cells := maxShortLine; cells >= 1; cells-- {
			tests = append(tests, draw(cells))
		}
	}
	for range mixed {
		tests = append(tests, draw(between(rng, 1, maxShortLine)))
	}
	return tests
}

// longLines returns a random position for each long length and each of the longAims.
func longLines(rng *rand.Rand) []Test {
	var tests []Test
	for cells := maxShortLine + 1; cells <= maxLongLine; cells++ {
		tests = append(tests, longTests(rng, cells)...)
	}
	return tests
}

// longAims say which positions are worth a test on a long line.
var longAims = []func(position) bool{
	isOfKind(lost),
	isOfKind(lost),
	isOfKind(firstWins),
	isOfKind(laterWins),
	isOfKind(laterWins),
	answerHasTwoDigits,
	answerIsLastCell,
	answerIsNotLowestAsText,
}

func isOfKind(kind string) func(position) bool {
	return func(p position) bool { return p.kind() == kind }
}

func answerHasTwoDigits(p position) bool {
	return centicol.GetWinningMove(p.state, p.player) >= 10
}

func answerIsLastCell(p position) bool {
	return centicol.GetWinningMove(p.state, p.player) == len(p.state)-1
}

// answerIsNotLowestAsText reports whether, say, 2 and 10 both win: "10" sorts first.
func answerIsNotLowestAsText(p position) bool {
	winning := centicol.WinningMoves(p.state, p.player)
	return slices.ContainsFunc(winning, func(move int) bool { return strconv.Itoa(move) < strconv.Itoa(winning[0]) })
}

// longTests draws positions until it has a different one for each aim.
//
// Every second one has play at both ends. A memo that packs the line into too small
// an integer loses one end, and seldom goes wrong without that.
func longTests(rng *rand.Rand, cells int) []Test {
	var tests []Test
	for len(tests) < len(longAims) {
		atBothEnds := len(tests)%2 == 0
		state := crowdedState(rng, emptyCells(rng, cells, atBothEnds))
		player, ok := playerToMove(state)
		p := position{state, player}
		if !ok || !longAims[len(tests)](p) {
			continue
		}
		if t := p.test(); !hasInput(tests, t.Input) {
			tests = append(tests, t)
		}
	}
	return tests
}

// emptyCells chooses a few runs of cells. They may overlap, which only leaves fewer.
func emptyCells(rng *rand.Rand, cells int, atBothEnds bool) []bool {
	empty := make([]bool, cells)
	left := between(rng, maxEmptyCells/2, maxEmptyCells)
	addRun := func(from, length int) {
		for cell := from; cell < from+length; cell++ {
			empty[cell] = true
		}
		left -= length
	}
	if atBothEnds {
		addRun(0, between(rng, 1, left-1))
		length := between(rng, 1, left)
		addRun(cells-length, length)
	}
	for left > 0 {
		length := between(rng, 1, left)
		addRun(rng.IntN(cells-length+1), length)
	}
	return empty
}

// crowdedState colors all but the empty cells, so that no color is beside itself.
func crowdedState(rng *rand.Rand, empty []bool) []int {
	state := make([]int, len(empty))
	for cell := range state {
		switch {
		case empty[cell]:
			state[cell] = centicol.UNCOLORED
		case cell == 0 || empty[cell-1]:
			state[cell] = between(rng, centicol.BLUE, centicol.RED)
		default:
			state[cell] = opponentOf(state[cell-1])
		}
	}
	return state
}
