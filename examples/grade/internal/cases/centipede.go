package cases

import (
	"fmt"
	"math/rand/v2"
	"slices"
)

// The contest's limits. It also promised that no layout is a trap.
const (
	maxSide    = 50
	minColumns = 12
	maxTime    = 1_000_000_000
)

// bodyLength is the number of segments. The tail does what the head did
// tailDelay time units before.
const (
	bodyLength = 10
	tailDelay  = bodyLength - 1
)

// Centipede returns 100 tests, smallest first: fixed ones of each rule and limit, and
// random ones that combine the rules. A mistake in the route shifts every later cycle,
// so any late time shows it. A mistake in drawing shows only at some moments, so the
// times are aimed at those.
func Centipede(seed uint64) []Test {
	rng := newRand(seed)
	tests := fixedCentipedeTests()
	fixed := len(tests)
	for len(tests) < testCount {
		t := randomCentipedeTest(rng, len(tests)-fixed)
		if !hasInput(tests, t.Input) {
			tests = append(tests, t)
		}
	}
	return smallestFirst(tests)
}

func fixedCentipedeTests() []Test {
	var tests []Test
	add := func(about string, layout []string, times ...int) {
		for _, time := range times {
			tests = append(tests, centipedeTest(about, layout, time))
		}
	}
	add("the start", openLayout(1, minColumns), 0)
	add("leaving a screen of one row", openLayout(1, minColumns), 1, 9)
	add("coming back to the start", openLayout(1, minColumns), 10, 11, maxTime)
	add("stepping down at a wall", openLayout(2, minColumns), 1, 2, 10)
	add("leaving at the left wall, and coming back", openLayout(2, minColumns), 11, 19, 20, 21)
	add("a turn on the spot, and the shared squares after it", diagonals(2, minColumns), 1, 2, 6, 10, 11, maxTime)
	add("turns at the left wall and right after stepping down", []string{
		"#          #",
		"#          #",
		"##   #     #",
		"#      #   #",
		"# #   #    #",
	}, 11, 27, 34, maxTime)
	add("the widest row", openLayout(1, maxSide), 39, maxTime)
	add("the largest screen", openLayout(maxSide, maxSide), 2399, maxTime)
	shaft := slices.Repeat([]string{"########## #"}, maxSide-1)
	add("falling down a shaft", append(openLayout(1, minColumns), shaft...), 12, 55, maxTime)
	for _, layout := range [][]string{diagonals(9, 14), diagonals(maxSide, maxSide)} {
		cycle := cycleOf(layout)
		beforeLeaving := cycle - bodyLength - 1
		lastStart := maxTime / cycle * cycle
		add("a cycle longer than the screen has squares", layout, beforeLeaving, cycle, lastStart-1, lastStart, maxTime)
	}
	return tests
}

// randomCentipedeTest returns the nth random test. It takes the two sizes, the seven
// aims and the five choices of cycle each in turn. Those counts share no factor, so
// every test has a different combination.
func randomCentipedeTest(rng *rand.Rand, n int) Test {
	makeLayout := smallLayout
	if n%2 == 1 {
		makeLayout = largeLayout
	}
	var layout []string
	var turns []int
	for len(turns) == 0 {
		layout = makeLayout(rng)
		turns = turnTimes(layout)
	}
	cycle := cycleOf(layout)

	aims := aimsOf(rng, turns[rng.IntN(len(turns))], cycle)
	aim := aims[n%len(aims)]

	// Choose how many whole cycles come before the aim. Halving a random number a
	// random number of times makes a few hundred as likely as a few million.
	const mostHalvings = 19
	most := (maxTime - aim.time) / cycle
	some := rng.IntN(most) >> between(rng, 0, mostHalvings)
	laps := []int{0, most, 1, most, some}

	return centipedeTest("random obstacles, and "+aim.about, layout, aim.time+laps[n%len(laps)]*cycle)
}

// An aim is a moment of the first cycle that is worth a test.
type aim struct {
	about string
	time  int
}

// aimsOf returns the aims in a cycle in which the head turns on the spot at time turn.
func aimsOf(rng *rand.Rand, turn, cycle int) []aim {
	return []aim{
		{"a turn on the spot", turn},
		{"the shared squares after a turn", turn + between(rng, 1, tailDelay-1)},
		{"the tail's turn on the spot", turn + tailDelay},
		{"leaving the screen", cycle - between(rng, 2, tailDelay)},
		{"the last time unit of a cycle", cycle - 1},
		{"the start of a cycle", cycle},
		{"any moment", rng.IntN(cycle)},
	}
}

func centipedeTest(about string, layout []string, time int) Test {
	c := mustCentipede(layout)
	rows, columns := len(layout), len(layout[0])
	cycle := cycleOf(layout)
	return Test{
		About:  fmt.Sprintf("%s (%d into cycle %d; a cycle takes %d time units)", about, time%cycle, time/cycle+1, cycle),
		Brief:  fmt.Sprintf("layout %dx%d, time %d", rows, columns, time),
		size:   rows * columns,
		time:   time,
		Input:  fmt.Sprintln(rows, columns, time) + asText(layout...),
		Items:  layout,
		Number: time,
		Answer: c.Frame(time),
		check:  func(output []string) error { return c.CheckFrame(time, output) },
	}
}
