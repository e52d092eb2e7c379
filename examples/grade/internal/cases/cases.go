// Package cases makes each game's tests, and checks an output against one.
// The same seed always gives the same tests.
package cases

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// testCount is how many tests Centipede and LineCol return. It is small, as a whole
// program is started anew for each.
const testCount = 100

// quotedColumns is how much of a line Quote shows.
const quotedColumns = 60

// A Test is one input for a solution, with the means to check its output.
type Test struct {
	About  string   // what it is meant to show
	Brief  string   // the input in a few words
	Input  string   // the input as a whole program reads it
	Items  []string // a method's first argument: the rows or the cells
	Number int      // its second argument: the time or the player
	Answer []string // the frame's rows, or the move

	size, time int // the order to run in: by squares or cells, and then by time
	check      func(output []string) error
}

// Check returns nil if output is the test's answer. Otherwise it says what is wrong.
func (t Test) Check(output []string) error { return t.check(output) }

// Quote quotes a line of an output, cut short if it is long.
func Quote(line string) string {
	if utf8.RuneCountInString(line) > quotedColumns {
		return fmt.Sprintf("%.*q...", quotedColumns, line)
	}
	return strconv.Quote(line)
}

func newRand(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

// smallestFirst sorts the tests, and returns them.
func smallestFirst(tests []Test) []Test {
	slices.SortStableFunc(tests, func(a, b Test) int { return cmp.Or(a.size-b.size, a.time-b.time) })
	return tests
}

// hasInput reports whether one of the tests has that input.
func hasInput(tests []Test, input string) bool {
	return slices.ContainsFunc(tests, func(t Test) bool { return t.Input == input })
}

// between returns a random number from low to high, both included.
func between(rng *rand.Rand, low, high int) int { return low + rng.IntN(high-low+1) }

// asText ends each of the lines with a newline.
func asText(lines ...string) string { return strings.Join(lines, "\n") + "\n" }
