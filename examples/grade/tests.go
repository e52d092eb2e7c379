package main

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"
)

const maxTests = 100 // for a game

// A test is one input for a program, with the means to judge its output.
type test struct {
	about      string
	size, time int // the order to run in: by squares or cells, and then by time
	input      string
	answer     []string
	check      func(output []string) error // nil for the answer, or else the reason
}

// games holds each game's maker of tests.
var games = map[string]func(*rand.Rand) []test{"centipede": centipedeTests, "linecol": lineColTests}

// makeTests returns the tests for a game and a seed, smallest first.
func makeTests(game string, seed uint64) []test {
	tests := games[game](rand.New(rand.NewPCG(seed, 0)))
	slices.SortStableFunc(tests, func(a, b test) int { return cmp.Or(a.size-b.size, a.time-b.time) })
	return tests
}

// asText ends each of the lines with a newline.
func asText(lines ...string) string { return strings.Join(lines, "\n") + "\n" }
