package cases

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// longLineMistakes names the mistakes of lineColEntry that show only past 10 cells,
// each with the length from which every length must catch it: 0 if any one will do.
var longLineMistakes = map[string]int{
	"keeps one digit of the answer":            11,
	"compares the winning moves as strings":    11,
	"never plays the last cell of a long line": 11,
	"tries only the first 32 cells":            33,
	"keeps each color in 32 bits":              0,
	"has room for 49 cells":                    50,
}

const shortPositions, longPositions = 6634, 320

func TestEveryShortPositionIsTested(t *testing.T) {
	t.Parallel()
	want, got := map[string]bool{}, map[string]bool{}
	for cells := 1; cells <= 10; cells++ {
		playOut(make([]int, cells), 1, want)
	}
	tests := EveryLineCol(1)
	for _, test := range tests[:shortPositions] {
		got[test.Input] = true
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-reached by play +tested):\n%s", diff)
	}
	if !slices.IsSortedFunc(tests[:shortPositions+longPositions], func(a, b Test) int { return len(a.Input) - len(b.Input) }) {
		t.Error("the tests are not shortest first")
	}
	if diff := cmp.Diff(inputsOf(longLines(newRand(1))), inputsOf(tests[shortPositions:][:longPositions])); diff != "" {
		t.Errorf("the long lines (-made +tested):\n%s", diff)
	}
	again := tests[shortPositions+longPositions:]
	if len(again) != 300 || slices.ContainsFunc(again, func(t Test) bool { return !want[t.Input] }) {
		t.Errorf("want 300 short positions at the end, got %d tests", len(again))
	}
	// The short positions are the same for every seed.
	for _, mistake := range lineColMistakes {
		if passesAll(lineColEntry(mistake), tests[:shortPositions]) {
			t.Errorf("an entry that %s passes", mistake)
		}
	}
}

func passesAll(s solution, tests []Test) bool {
	return !slices.ContainsFunc(tests, func(t Test) bool { return !s.passes(t) })
}

func TestLongLines(t *testing.T) {
	t.Parallel()
	for seed := range seedCount() {
		long := longLines(newRand(seed))
		seen := map[string]bool{}
		for i, test := range long {
			state, player := parsePosition(test.Input)
			var count [3]int
			for cell, color := range state {
				count[color]++
				if cell > 0 && color != 0 && color == state[cell-1] {
					t.Errorf("seed %d: a color is beside itself in\n%s", seed, test.Input)
				}
			}
			if len(state) != 11+i/8 || count[0] > 8 || count[1]-count[2] != player-1 || seen[test.Input] {
				t.Errorf("seed %d: out of order, too empty, out of turn or repeated:\n%s", seed, test.Input)
			}
			seen[test.Input] = true
		}
		if len(long) != 40*8 || !passesAll(lineColEntry(""), long) {
			t.Errorf("seed %d: want 320 long lines that the right entry passes, got %d", seed, len(long))
		}
		for mistake, from := range longLineMistakes {
			if passesAll(lineColEntry(mistake), long) {
				t.Errorf("seed %d: an entry that %s passes", seed, mistake)
			}
			for tests := range slices.Chunk(long, 8) {
				state, _ := parsePosition(tests[0].Input)
				if from > 0 && len(state) >= from && passesAll(lineColEntry(mistake), tests) {
					t.Errorf("seed %d: an entry that %s passes on %d cells", seed, mistake, len(state))
				}
			}
		}
	}
	for mistake := range longLineMistakes {
		if !passesAll(lineColEntry(mistake), suites()["linecol"][0]) {
			t.Errorf("an entry that %s fails on a short line, and so proves nothing here", mistake)
		}
	}
}

// leftoverEntry returns a solution that copies each state into one array, and then
// takes the cell after the line's end for a neighbor. It sees only the colors given.
func leftoverEntry(colors ...int) solution {
	var array [51]int
	return func(input string) string {
		state, player := parsePosition(input)
		copy(array[:], state)
		if after := array[len(state)]; slices.Contains(colors, after) {
			state = append(state, after)
		}
		return lineColEntry("")(fmt.Sprintln(len(state), player) + strings.Trim(fmt.Sprint(state), "[]"))
	}
}

func TestShortLinesAgainShowLeftovers(t *testing.T) {
	t.Parallel()
	byLength := shortLines()
	for seed := range seedCount() {
		tests := shortLinesAgain(newRand(seed), byLength)
		for _, colors := range [][]int{{1}, {2}, {1, 2}} {
			if passesAll(leftoverEntry(colors...), tests) {
				t.Errorf("seed %d: an entry that reads a leftover %v passes", seed, colors)
			}
		}
		if !passesAll(leftoverEntry(1, 2), smallestFirst(tests)) {
			t.Errorf("seed %d: the entry fails on growing lines too, and so proves nothing", seed)
		}
		for cells := 1; cells <= 10; cells++ {
			if !slices.ContainsFunc(tests, func(t Test) bool { return len(t.Items) == cells }) {
				t.Errorf("seed %d: no line has %d cells", seed, cells)
			}
		}
	}
}
