package main

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/centicol/centicol"
)

// The contest's limits. It also promised that no layout is a trap.
const maxSide, minColumns, maxTime = 50, 12, 1_000_000_000

// centipedeTests returns fixed tests of each rule and limit, and random ones that
// combine the rules. A slip in the route shifts every cycle, so any late time
// shows it. A slip in drawing shows only at some moments, so times aim at those.
func centipedeTests(rng *rand.Rand) (tests []test) {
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
		cycle, _ := mustCentipede(layout).CycleLength()
		last := maxTime / cycle * cycle
		add("a cycle longer than the screen has squares", layout, cycle-11, cycle, last-1, last, maxTime)
	}

	for i := 0; len(tests) < maxTests; {
		// Every other layout is small, so that it turns close to its start and its
		// exit. Of the rest, about a third are as tall, or as wide, as can be.
		rows, columns := 2+rng.IntN(4), minColumns+rng.IntN(4)
		if i%2 == 1 {
			rows, columns = min(6+rng.IntN(66), maxSide), min(minColumns+rng.IntN(57), maxSide)
		}
		layout, cycle, turns := randomLayout(rng, rows, columns)
		if turns == nil {
			continue
		}
		turn := turns[rng.IntN(len(turns))]
		aims := []struct {
			about string
			time  int
		}{
			{"a turn on the spot", turn},
			{"the shared squares after a turn", turn + 1 + rng.IntN(8)},
			{"the tail's turn on the spot", turn + 9},
			{"leaving the screen", cycle - 2 - rng.IntN(8)},
			{"the last time unit of a cycle", cycle - 1},
			{"the start of a cycle", cycle},
			{"any moment", rng.IntN(cycle)},
		}
		aim := aims[i%len(aims)]
		last := (maxTime - aim.time) / cycle
		laps := []int{0, last, 1, last, rng.IntN(last) >> rng.IntN(20)}
		t := centipedeTest("random obstacles, and "+aim.about, layout, aim.time+laps[i%len(laps)]*cycle)
		if !slices.ContainsFunc(tests, func(old test) bool { return old.input == t.input }) {
			tests = append(tests, t)
			i++ // through 2 sizes, 7 aims and 5 laps, so that no combination comes twice
		}
	}
	return tests
}

func centipedeTest(about string, layout []string, time int) test {
	c, rows, columns := mustCentipede(layout), len(layout), len(layout[0])
	cycle, _ := c.CycleLength()
	return test{
		about:  fmt.Sprintf("%s (time %d of a cycle of %d)", about, time%cycle, cycle),
		size:   rows * columns,
		time:   time,
		input:  fmt.Sprintln(rows, columns, time) + asText(layout...),
		answer: c.Frame(time),
		check:  func(output []string) error { return c.CheckFrame(time, output) },
	}
}

func mustCentipede(layout []string) *centicol.Centipede {
	c, err := centicol.NewCentipede(layout)
	if err != nil {
		panic(err) // the layouts are this file's own
	}
	return c
}

func openLayout(rows, columns int) []string {
	return slices.Repeat([]string{"#" + strings.Repeat(" ", columns-2) + "#"}, rows)
}

func put(layout []string, row, column int, char string) {
	layout[row] = layout[row][:column] + char + layout[row][column+1:]
}

// diagonals returns a layout in which the head crosses nearly every row twice,
// as a diagonal of obstacles turns it back. The diagonal narrows the rows, so
// every seventh row starts another from the other wall. At 50 by 50 the cycle
// is 4,163.
func diagonals(rows, columns int) []string {
	layout := openLayout(rows, columns)
	column, slope := columns-1, -1
	for r := 1; r < rows; r++ {
		if r%7 == 0 && r < rows-1 {
			column, slope = max(0, slope*(columns-1)), -slope // the wall that it was heading for
			continue
		}
		column += slope
		put(layout, r, column, "#")
	}
	return layout
}

// randomLayout scatters obstacles, and clears a way out of each trap. It also
// returns the cycle's length, and the times at which the head turns on the spot.
func randomLayout(rng *rand.Rand, rows, columns int) (layout []string, cycle int, turns []int) {
	layout, percent := openLayout(rows, columns), 5+rng.IntN(40)
	for range (rows - 1) * columns * percent / 100 {
		put(layout, 1+rng.IntN(rows-1), 1+rng.IntN(columns-2), "#")
	}
	for {
		c := mustCentipede(layout)
		cycle, err := c.CycleLength()
		if trap := new(centicol.LayoutError); errors.As(err, &trap) {
			put(layout, trap.Row+1, trap.Column, " ")
			continue
		}
		for time := range cycle {
			if s := c.Segments(time); s[0] == s[1] && s[0].Row < rows {
				turns = append(turns, time)
			}
		}
		return layout, cycle, turns
	}
}
