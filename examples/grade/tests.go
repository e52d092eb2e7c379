package main

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"
)

// testCount is how many tests a game has when each costs a new process.
const testCount = 100

// A test is one input for a program, with the means to judge its output.
type test struct {
	about      string // what it is meant to show
	brief      string // the input in a few words
	size, time int    // the order to run in: by squares or cells, and then by time
	input      string // for a command
	call       string // the same, for a driver
	answer     []string
	check      func(output []string) error // nil for the answer, or else the reason
}

// A testMaker makes a set of tests, in any order.
type testMaker func(*rand.Rand) []test

// makeTests returns the tests for a seed, smallest first.
func makeTests(maker testMaker, seed uint64) []test {
	tests := maker(rand.New(rand.NewPCG(seed, 0)))
	slices.SortStableFunc(tests, func(a, b test) int { return cmp.Or(a.size-b.size, a.time-b.time) })
	return tests
}

// hasInput reports whether one of the tests has that input.
func hasInput(tests []test, input string) bool {
	return slices.ContainsFunc(tests, func(t test) bool { return t.input == input })
}

// between returns a random number from low to high, both included.
func between(rng *rand.Rand, low, high int) int { return low + rng.IntN(high-low+1) }

// asText ends each of the lines with a newline.
func asText(lines ...string) string { return strings.Join(lines, "\n") + "\n" }
