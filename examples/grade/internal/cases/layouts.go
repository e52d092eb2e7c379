package cases

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/centicol/centicol"
)

// openLayout returns a layout with no obstacle but its walls.
func openLayout(rows, columns int) []string {
	return slices.Repeat([]string{"#" + strings.Repeat(" ", columns-2) + "#"}, rows)
}

// diagonals returns a layout in which the head crosses nearly every row twice,
// as a diagonal of obstacles turns it back. The diagonal narrows the rows, so
// every few rows another starts from the other wall. At 50 by 50 the cycle is 4,163.
func diagonals(rows, columns int) []string {
	const rowsPerDiagonal = 7
	layout := openLayout(rows, columns)
	column, slope := columns-1, -1
	for row := 1; row < rows; row++ {
		switch {
		case row%rowsPerDiagonal != 0 || row == rows-1:
			column += slope
			put(layout, row, column, "#")
		case slope < 0:
			column, slope = 0, +1
		default:
			column, slope = columns-1, -1
		}
	}
	return layout
}

// smallLayout returns a random layout so small that its turns are close to both
// the start and the exit.
func smallLayout(rng *rand.Rand) []string {
	const mostRows, mostColumns = 5, 15
	return randomLayout(rng, between(rng, 2, mostRows), between(rng, minColumns, mostColumns))
}

// largeLayout returns a random layout of any larger size. Its sides are drawn from
// too wide a range and then cut, so that about a third of them are at the limit.
func largeLayout(rng *rand.Rand) []string {
	const fewestRows, longestDrawn = 6, 70
	rows := min(between(rng, fewestRows, longestDrawn), maxSide)
	columns := min(between(rng, minColumns, longestDrawn), maxSide)
	return randomLayout(rng, rows, columns)
}

// randomLayout scatters obstacles, and clears a way out of each trap.
func randomLayout(rng *rand.Rand, rows, columns int) []string {
	const lowestPercent, highestPercent = 5, 44
	layout := openLayout(rows, columns)
	obstacles := (rows - 1) * columns * between(rng, lowestPercent, highestPercent) / 100
	for range obstacles {
		put(layout, between(rng, 1, rows-1), between(rng, 1, columns-2), "#")
	}
	for {
		_, err := mustCentipede(layout).CycleLength()
		var trap *centicol.LayoutError
		if !errors.As(err, &trap) {
			return layout
		}
		put(layout, trap.Row+1, trap.Column, " ")
	}
}

func put(layout []string, row, column int, char string) {
	layout[row] = layout[row][:column] + char + layout[row][column+1:]
}

// turnTimes returns the times in the first cycle at which the head has just
// turned on the spot.
func turnTimes(layout []string) []int {
	c := mustCentipede(layout)
	var times []int
	for time := range cycleOf(layout) {
		segments := c.Segments(time)
		head, neck := segments[0], segments[1]
		if head == neck && head.Row < len(layout) {
			times = append(times, time)
		}
	}
	return times
}

func cycleOf(layout []string) int {
	cycle, err := mustCentipede(layout).CycleLength()
	if err != nil {
		panic(err) // the grader's own layouts have no trap
	}
	return cycle
}

func mustCentipede(layout []string) *centicol.Centipede {
	c, err := centicol.NewCentipede(layout)
	if err != nil {
		panic(err) // the grader's own layouts are well formed
	}
	return c
}
