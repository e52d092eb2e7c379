package main

import (
	"slices"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// seedCount is how many seeds the tests are tried on.
func seedCount() uint64 {
	if testing.Short() {
		return 2
	}
	return 20
}

// suites holds each game's tests for a command, for each seed.
var suites = sync.OnceValue(func() map[string][][]test {
	all := map[string][][]test{}
	for game := range games {
		for seed := range seedCount() {
			all[game] = append(all[game], makeTests(games[game].commandTests, seed))
		}
	}
	return all
})

// A solution turns a test's input into an output. Where a program would crash or
// run out of time, it panics.
type solution func(input string) string

func (s solution) passes(t test) (ok bool) {
	defer func() { recover() }()
	return t.judge(linesOf(s(t.input))) == nil
}

// checkStrength wants the entry with no mistake to pass, and each of the others
// to fail, on every seed. Each must pass some test too, or it would prove nothing.
func checkStrength(t *testing.T, game string, entry func(mistake string) solution, mistakes []string) {
	t.Parallel()
	for seed, tests := range suites()[game] {
		for _, test := range tests {
			if !entry("").passes(test) {
				t.Fatalf("seed %d: the right entry fails on\n%s", seed, test.input)
			}
		}
		for _, mistake := range mistakes {
			if passes := entry(mistake).passes; !slices.ContainsFunc(tests, func(t test) bool { return !passes(t) }) {
				t.Errorf("seed %d: an entry that %s passes", seed, mistake)
			} else if !slices.ContainsFunc(tests, passes) {
				t.Errorf("seed %d: an entry that %s gets nothing right", seed, mistake)
			}
		}
	}
}

func TestSeedGivesSameHundredTests(t *testing.T) {
	inputsOf := func(tests []test) (inputs []string) {
		for _, test := range tests {
			inputs = append(inputs, test.input)
		}
		return inputs
	}
	for game, suite := range suites() {
		if diff := cmp.Diff(inputsOf(suite[1]), inputsOf(makeTests(games[game].commandTests, 1))); diff != "" {
			t.Errorf("%s: the tests change:\n%s", game, diff)
		}
		for seed, tests := range suite {
			if slices.Equal(inputsOf(tests), inputsOf(suite[(seed+1)%len(suite)])) {
				t.Errorf("%s: seed %d gives the same tests as the next", game, seed)
			}
			if n := len(slices.Compact(slices.Sorted(slices.Values(inputsOf(tests))))); n != 100 || len(tests) != 100 {
				t.Errorf("%s, seed %d: %d tests, of which %d differ; want 100", game, seed, len(tests), n)
			}
		}
	}
}
