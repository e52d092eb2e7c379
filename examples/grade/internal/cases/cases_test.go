package cases

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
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

var makers = map[string]func(seed uint64) []Test{"centipede": Centipede, "linecol": LineCol}

// suites holds each game's tests for a command, for each seed.
var suites = sync.OnceValue(func() map[string][][]Test {
	all := map[string][][]Test{}
	for game := range makers {
		for seed := range seedCount() {
			all[game] = append(all[game], makers[game](seed))
		}
	}
	return all
})

// A solution turns a test's input into an output. Where a program would crash or
// run out of time, it panics.
type solution func(input string) string

func (s solution) passes(t Test) bool {
	output, crashed := s.run(t.Input)
	return !crashed && t.Check(strings.Split(output, "\n")) == nil
}

// run recovers the solution's panics alone. One in a check is our own mistake.
func (s solution) run(input string) (output string, crashed bool) {
	defer func() { crashed = recover() != nil }()
	return s(input), false
}

func TestPanicInACheckIsNoMistakeCaught(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("the check's panic was hidden")
		}
	}()
	silent := solution(func(string) string { return "" })
	silent.passes(Test{check: func([]string) error { panic("in the check") }})
}

func TestQuoteCutsALongLine(t *testing.T) {
	longest := strings.Repeat("é", 60)
	for line, want := range map[string]string{"a\x1b": `"a\x1b"`, longest: `"` + longest + `"`, longest + "!": `"` + longest + `"...`} {
		if got := Quote(line); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	err := position{[]int{0}, 1}.test().Check([]string{longest + "!"})
	if want := `found "` + longest + `"..., want`; err == nil || !strings.HasPrefix(err.Error(), want) {
		t.Errorf("got %v, want it to start %s", err, want)
	}
}

func TestArgumentsAreTheInput(t *testing.T) {
	for _, test := range suites()["centipede"][0] {
		if want := fmt.Sprintln(len(test.Items), len(test.Items[0]), test.Number) + asText(test.Items...); test.Input != want {
			t.Errorf("the input is %q, but the arguments make %q", test.Input, want)
		}
	}
	for _, test := range suites()["linecol"][0] {
		if want := fmt.Sprintln(len(test.Items), test.Number) + asText(strings.Join(test.Items, " ")); test.Input != want {
			t.Errorf("the input is %q, but the arguments make %q", test.Input, want)
		}
	}
}

// checkStrength wants the entry with no mistake to pass, and each of the others
// to fail, on every seed. Each must pass some test too, or it would prove nothing.
func checkStrength(t *testing.T, game string, entry func(mistake string) solution, mistakes []string) {
	t.Parallel()
	for seed, tests := range suites()[game] {
		for _, test := range tests {
			if !entry("").passes(test) {
				t.Fatalf("seed %d: the right entry fails on\n%s", seed, test.Input)
			}
		}
		for _, mistake := range mistakes {
			if passes := entry(mistake).passes; !slices.ContainsFunc(tests, func(t Test) bool { return !passes(t) }) {
				t.Errorf("seed %d: an entry that %s passes", seed, mistake)
			} else if !slices.ContainsFunc(tests, passes) {
				t.Errorf("seed %d: an entry that %s gets nothing right", seed, mistake)
			}
		}
	}
}

func inputsOf(tests []Test) (inputs []string) {
	for _, test := range tests {
		inputs = append(inputs, test.Input)
	}
	return inputs
}

func TestSeedGivesSameHundredTests(t *testing.T) {
	for game, suite := range suites() {
		if diff := cmp.Diff(inputsOf(suite[1]), inputsOf(makers[game](1))); diff != "" {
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

// The manual gives this count, to show that it is no grade.
func TestCountOfAnEntryThatNeverMoves(t *testing.T) {
	count := 0
	for _, test := range suites()["linecol"][1] {
		if lineColEntry("")(test.Input) == "-1" {
			count++
		}
	}
	if want := fmt.Sprintf("`echo -1` passes %d of", count); !strings.Contains(mustRead(t, "..", "..", "..", "..", "docs", "grade.md"), want) {
		t.Errorf("docs/grade.md does not say %q", want)
	}
}

func mustRead(t *testing.T, path ...string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}
