package cases

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// centipedeMistakes names the mistakes that centipedeEntry can make.
var centipedeMistakes = []string{
	// Sizes.
	"swaps rows and columns",
	"has room for 49 columns",
	"has no room below row 49",
	"keeps a row in 32 bits",
	"assumes a second row",
	"keeps its route in 50*50 entries",
	"keeps its route in 4096 entries",
	"keeps its route in rows*columns entries",
	// Moving.
	"starts at the right wall",
	"takes its heading from the row's number",
	"is blocked by its own body",
	"drops through obstacles",
	"drops through obstacles in the last row",
	"drops through obstacles beside the left wall",
	"looks below the square ahead",
	"keeps its heading when it drops at an obstacle",
	"never drops twice running",
	"turns in no time",
	"turns in no time right after a drop",
	"holds its body still while it turns",
	"leaves only at a wall",
	// The cycle.
	"steps through every time unit",
	"restarts when the head leaves",
	"restarts a time unit late",
	"restarts with its last heading",
	"sees a cycle when the head is back on its square",
	"sees a cycle when the first frame is back",
	"sees a cycle when a frame repeats at once",
	// Time.
	"always takes one step",
	"subtracts the cycle only once",
	"reduces only a time above the cycle",
	"takes a late multiple of the cycle for its end",
	"keeps the time in a float32",
	"reads nine digits of the time",
	// Drawing.
	"draws nine squares at most",
	"draws departed segments in the first row",
	"erases the square that the tail left",
	"erases the square that the tail turned on",
	"toggles each segment's square",
	"draws ten different squares",
}

// A crawler moves ten segments, head first, a time unit at a time.
type crawler struct {
	mistake string
	layout  []string
	body    [10]square
	left    square // where the tail was before
	heading int
}

type square struct{ row, column int }

func (c *crawler) restart() {
	head := 10
	if c.mistake == "starts at the right wall" {
		head = len(c.layout[0]) - 2
	}
	for i := range c.body {
		c.body[i] = square{0, head - i}
	}
	if c.left = (square{}); c.mistake != "restarts with its last heading" || c.heading == 0 {
		c.heading = 1
	}
}

func (c *crawler) blocked(s square) bool {
	switch {
	case c.mistake == "has no room below row 49" && s.row == 50:
		panic("index out of range")
	case s.row == len(c.layout):
		return false
	case c.mistake == "is blocked by its own body" && slices.Contains(c.body[:], s):
		return true
	case c.mistake == "keeps a row in 32 bits" && s.column < len(c.layout[0])-1:
		s.column %= 32
	}
	return c.layout[s.row][s.column] == '#'
}

func (c *crawler) step() {
	m, head, rows := c.mistake, c.body[0], len(c.layout)
	if m == "takes its heading from the row's number" {
		c.heading = 1 - head.row%2*2
	}
	ahead, below := square{head.row, head.column + c.heading}, square{head.row + 1, head.column}
	atWall, dropped := ahead.column == 0 || ahead.column == len(c.layout[0])-1, head.row > c.body[1].row
	switch {
	case head.row == rows:
	case !c.blocked(ahead), m == "never drops twice running" && dropped && !atWall,
		m == "leaves only at a wall" && below.row == rows && !atWall:
		head = ahead
	case m == "looks below the square ahead" && !atWall && !c.blocked(square{below.row, ahead.column}),
		!c.blocked(below), m == "drops through obstacles",
		m == "drops through obstacles in the last row" && below.row == rows-1,
		m == "drops through obstacles beside the left wall" && below.column == 1:
		if head = below; m != "keeps its heading when it drops at an obstacle" || atWall {
			c.heading = -c.heading
		}
	default:
		c.heading = -c.heading
		if m == "holds its body still while it turns" {
			return
		} else if m == "turns in no time" || m == "turns in no time right after a drop" && dropped {
			head.column += c.heading
		}
	}
	c.left = c.body[9]
	copy(c.body[1:], c.body[:9])
	c.body[0] = head
}

// cycleLength steps a copy of c until it has left the screen.
func (c crawler) cycleLength() int {
	first, rows := c, len(c.layout)
	room, limited := map[string]int{
		"keeps its route in 50*50 entries":        50 * 50,
		"keeps its route in 4096 entries":         4096,
		"keeps its route in rows*columns entries": rows * len(c.layout[0]),
	}[c.mistake]
	for length := 1; ; length++ {
		before := c
		switch c.step(); {
		case length > 10_000 || limited && length > room:
			panic("hangs, or overruns its array")
		case c.mistake == "restarts a time unit late" && c.body[9].row == rows:
			return length + 1
		case c.body[9].row == rows,
			c.mistake == "restarts when the head leaves" && c.body[0].row == rows,
			c.mistake == "sees a cycle when the head is back on its square" && c.body[0] == first.body[0],
			c.mistake == "sees a cycle when the first frame is back" && slices.Equal(c.draw(), first.draw()),
			c.mistake == "sees a cycle when a frame repeats at once" && slices.Equal(c.draw(), before.draw()):
			return length
		}
	}
}

func (c crawler) draw() []string {
	frame, rows := slices.Clone(c.layout), len(c.layout)
	set := func(s square, char string) {
		if s.row < rows {
			frame[s.row] = frame[s.row][:s.column] + char + frame[s.row][s.column+1:]
		}
	}
	for i, s := range c.body {
		switch shared := slices.Contains(c.body[:i], s); {
		case c.mistake == "draws nine squares at most" && i == 9:
		case c.mistake == "draws departed segments in the first row" && s.row == rows:
			set(square{0, s.column}, "x")
		case c.mistake == "toggles each segment's square" && shared:
			set(s, " ")
		case c.mistake == "draws ten different squares" && shared && s.row < rows && c.left != square{}:
			set(c.left, "x")
		default:
			set(s, "x")
		}
	}
	if c.mistake == "erases the square that the tail left" && c.left != (square{}) ||
		c.mistake == "erases the square that the tail turned on" && c.left == c.body[9] {
		set(c.left, " ")
	}
	return frame
}

// centipedeEntry returns a solution that follows the rules, but for the mistake named.
func centipedeEntry(mistake string) solution {
	return func(input string) string {
		var rows, columns, time int
		fmt.Sscan(input, &rows, &columns, &time)
		switch {
		case mistake == "swaps rows and columns":
			rows = columns
		case mistake == "has room for 49 columns" && columns > 49, mistake == "assumes a second row" && rows < 2:
			panic("index out of range")
		case mistake == "steps through every time unit" && time > 500_000_000:
			panic("takes too long")
		case mistake == "always takes one step":
			time = max(time, 1)
		case mistake == "keeps the time in a float32":
			time = int(float32(time))
		case mistake == "reads nine digits of the time":
			fmt.Sscanf(fmt.Sprint(time), "%9d", &time)
		}
		c := crawler{mistake: mistake, layout: strings.Split(input, "\n")[1 : 1+rows]}
		c.restart()
		switch length := c.cycleLength(); {
		case mistake == "subtracts the cycle only once" && time >= 2*length,
			mistake == "reduces only a time above the cycle" && time == length,
			mistake == "takes a late multiple of the cycle for its end" && time > length && time%length == 0:
			time = length
		case mistake == "restarts with its last heading" && time >= length:
			for range length {
				c.step()
			}
			c.restart()
			fallthrough
		default:
			time %= length
		}
		for range time {
			c.step()
		}
		return strings.Join(c.draw(), "\n")
	}
}

func TestCentipedeTestsCatchMistakes(t *testing.T) {
	checkStrength(t, "centipede", centipedeEntry, centipedeMistakes)
}

func TestCentipedeTestsAreFair(t *testing.T) {
	for seed, tests := range suites()["centipede"] {
		var heights, widths, times, cycles []int
		for _, test := range tests {
			var rows, columns, time int
			fmt.Sscan(test.Input, &rows, &columns, &time)
			layout := strings.Split(test.Input, "\n")[1:]
			if len(layout) != rows+1 || layout[rows] != "" || len(layout[0]) != columns {
				t.Fatalf("seed %d: the first line does not describe the rest:\n%s", seed, test.Input)
			}
			c := crawler{layout: layout[:rows]}
			c.restart()
			heights, widths, times = append(heights, rows), append(widths, columns), append(times, time)
			cycles = append(cycles, c.cycleLength()) // panics on a trap
			if i := len(heights) - 1; i > 0 && rows*columns < heights[i-1]*widths[i-1] {
				t.Errorf("seed %d: test %d is smaller than the one before", seed, i+1)
			}
		}
		var got []int
		for _, values := range [][]int{heights, widths, times, cycles} {
			got = append(got, slices.Min(values), slices.Max(values))
		}
		if want := []int{1, 50, 12, 50, 0, 1e9, 10, 4163}; !slices.Equal(got, want) {
			t.Errorf("seed %d: rows, columns, times and cycles span %v, want %v", seed, got, want)
		}
	}
}

// Each random test is stepped to its time, to see that the moment is the one named.
func TestAimsHitTheirMoments(t *testing.T) {
	const prefix = "random obstacles, and "
	for seed, tests := range suites()["centipede"] {
		aimsMet, lapsMet := map[string]bool{}, map[string]bool{}
		for _, test := range tests {
			about, isRandom := strings.CutPrefix(test.About, prefix)
			if !isRandom {
				continue
			}
			aim, _, _ := strings.Cut(about, " (")
			var rows, columns, time int
			fmt.Sscan(test.Input, &rows, &columns, &time)
			c := crawler{layout: strings.Split(test.Input, "\n")[1 : 1+rows]}
			c.restart()
			cycle := c.cycleLength()
			for range time % cycle {
				c.step()
			}
			shared := func(i int) bool { return c.body[i] == c.body[i+1] && c.body[i].row < rows }
			hits := map[string]bool{
				"a turn on the spot":              shared(0),
				"the shared squares after a turn": slices.ContainsFunc([]int{1, 2, 3, 4, 5, 6, 7, 8}, shared),
				"the tail's turn on the spot":     c.body[9] == c.left,
				"leaving the screen":              c.body[0].row == rows && c.body[8].row < rows,
				"the last time unit of a cycle":   c.body[8].row == rows && c.body[9].row < rows,
				"the start of a cycle":            time > 0 && time%cycle == 0,
				"any moment":                      true,
			}
			if !hits[aim] {
				t.Errorf("seed %d: this is not %s:\n%s", seed, aim, test.Input)
			}
			aimsMet[aim] = true
			if time <= cycle {
				lapsMet["first: "+aim] = true
			}
			if time+cycle > 1e9 {
				lapsMet["last: "+aim] = true
			}
		}
		if len(aimsMet) != 7 || len(lapsMet) != 2*7 {
			t.Errorf("seed %d: want seven aims, each in the first cycle and in the last; got %v", seed, lapsMet)
		}
	}
}

func TestAboutSaysWhichCycle(t *testing.T) {
	// One row of 23 columns has 21 spaces, and so a cycle of 21.
	for time, want := range map[int]string{
		12:    "it (12 into cycle 1; a cycle takes 21 time units)",
		21:    "it (0 into cycle 2; a cycle takes 21 time units)",
		67191: "it (12 into cycle 3200; a cycle takes 21 time units)",
		1e9:   "it (13 into cycle 47619048; a cycle takes 21 time units)",
	} {
		if got := centipedeTest("it", openLayout(1, 23), time).About; got != want {
			t.Errorf("time %d gives %q, want %q", time, got, want)
		}
	}
}
