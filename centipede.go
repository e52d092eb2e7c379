package centicol

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math/bits"
	"sort"
	"strings"
	"unicode/utf8"
)

// Each segment follows in the head's steps, so this file follows only the head.
// It uses four words for that:
//
//   - The route lists the head's square at each time unit, as if the head had set
//     out from column 1 of row 0, where the tail starts.
//   - An entry is an index into that list. At time t, the segments are on the
//     entries from t (the tail) to t+9 (the head).
//   - A stretch is an unbroken line of spaces in a row.
//   - A pass is a part of the route that goes straight along a stretch. The route
//     is stored as its passes, so no time unit is ever stepped through.

// Simulate returns the Centipede screen after timeUnits time units: a copy of
// screenLayout with 'x' on each square that holds a segment. The answer is
// exact at any time from 0 to [math.MaxInt], even if the centipede is trapped.
//
// Simulate panics with the [*LayoutError] that [NewCentipede] would return if
// the layout is malformed, and with an error if timeUnits is negative.
//
// It takes O(squares) time, whatever timeUnits is. On a layout of up to 50 by
// 50 it allocates twice, both times for the result.
func Simulate(screenLayout []string, timeUnits int) []string {
	if err := checkLayout(screenLayout); err != nil {
		panic(err)
	}
	// A row has at most two passes, and a trap about one more a segment, so
	// this buffer keeps the route of any contest layout on the stack.
	c := planRoute(screenLayout, make([]routePass, 0, 2*contestSide+segmentCount))
	return c.Frame(timeUnits)
}

const (
	segmentCount = 10
	minRowWidth  = segmentCount + 2   // the centipede between two walls
	largestInt   = int(^uint(0) >> 1) // math.MaxInt, which the Go 1.12 of some online judges lacks
	maxSquares   = largestInt / 4     // keeps the length of a route within an int
	contestSide  = 50                 // the contest's most rows and columns: sizes buffers, limits nothing
)

// A Centipede is a checked layout, with the way through it worked out. It is
// immutable, and safe for concurrent use.
//
// Get one from [NewCentipede]: the methods of a zero or nil Centipede panic.
type Centipede struct {
	layout      []string
	route       []routePass // long enough to place the head at any time before repeatsFrom+period
	trapped     bool        // whether the head never leaves the screen
	repeatsFrom int         // the time from which the frames repeat: 0 unless trapped
	period      int         // how long they take to repeat
}

// A routePass is one pass. It starts at the entry where the one before it ends.
type routePass struct {
	end             int // the first entry after the pass
	row, lastColumn int // the square of its last entry, end-1
	heading         int // +1 to the right, -1 to the left, 0 once off the screen
}

// A Square is a place on the screen, counted from zero at the top left.
type Square struct{ Row, Column int }

// NewCentipede checks screenLayout and follows the centipede through it once,
// so that many questions about one layout share that work. The error, if any,
// is a [*LayoutError] for the topmost malformed row. A layout that traps the
// centipede is not malformed: see [Centipede.CycleLength].
//
// It takes O(squares) time and O(rows) memory.
func NewCentipede(screenLayout []string) (*Centipede, error) {
	if err := checkLayout(screenLayout); err != nil {
		return nil, err
	}
	c := planRoute(append([]string(nil), screenLayout...), nil)
	return &c, nil
}

// Frame returns the screen after timeUnits time units, as [Simulate] does.
// It panics with an error if timeUnits is negative.
//
// It takes O(rows + columns) time.
func (c *Centipede) Frame(timeUnits int) []string {
	tail := c.tailEntry(timeUnits)
	return c.draw(tail, tail+segmentCount)
}

// CheckFrame returns nil if frame is the screen after timeUnits time units.
// Otherwise its error tells a contestant what is wrong: that the frame is one
// time unit early or late, its number of rows, or where it first differs.
// Spaces count.
//
// A negative timeUnits is the setter's mistake, not the contestant's, so
// CheckFrame panics as [Centipede.Frame] does.
//
// It takes O(squares) time.
func (c *Centipede) CheckFrame(timeUnits int, frame []string) error {
	want := c.Frame(timeUnits)
	switch {
	case isSameFrame(frame, want):
		return nil
	case timeUnits > 0 && isSameFrame(frame, c.Frame(timeUnits-1)):
		return errors.New("it is the frame of one time unit earlier")
	case timeUnits < largestInt && isSameFrame(frame, c.Frame(timeUnits+1)):
		return errors.New("it is the frame of one time unit later")
	case len(frame) != len(want):
		return fmt.Errorf("wrong number of rows: %d, want %d", len(frame), len(want))
	}
	r := commonRows(frame, want)
	return explainDifference(r, frame[r], want[r])
}

// Segments returns the squares of the segments after timeUnits time units,
// head first. Segments can share a square. One that has left the screen has a
// Row equal to the number of rows, and the Column that it left by.
// Segments panics with an error if timeUnits is negative.
//
// It takes O(log rows) time and does not allocate.
func (c *Centipede) Segments(timeUnits int) [10]Square {
	var segments [segmentCount]Square
	entry := c.tailEntry(timeUnits)
	passes := c.passesFrom(entry)
	for i := segmentCount - 1; i >= 0; i-- {
		if entry == passes[0].end {
			passes = passes[1:]
		}
		segments[i] = Square{passes[0].row, passes[0].columnAt(entry)}
		entry++
	}
	return segments
}

// CycleLength returns the first time at which the centipede, having left the
// screen, is back at its start. The frames repeat with that period.
//
// If the centipede never leaves, CycleLength returns 0 and a [*LayoutError]
// that wraps [ErrTrapped] and points to the end of the trap that the head
// reaches first. Clearing the square at (Row+1, Column) lets the head down one
// row, where it may be trapped again.
//
// It takes O(1) time, or O(log rows) to report a trap.
func (c *Centipede) CycleLength() (int, error) {
	c.mustBePlanned()
	if c.trapped {
		first := c.passesFrom(c.repeatsFrom - 1)[0] // the first pass in the trap
		return 0, &LayoutError{first.row, first.lastColumn, ErrTrapped}
	}
	return c.period, nil
}

// Trace returns the layout with 'x' on every square that a segment ever
// visits, whether or not the centipede is trapped.
//
// It takes O(squares) time.
func (c *Centipede) Trace() []string {
	c.mustBePlanned()
	return c.draw(0, c.repeatsFrom+c.period)
}

// A LayoutError says where a layout is malformed, or where it traps the
// centipede.
type LayoutError struct {
	Row, Column int   // the place, from zero; -1 for one that does not apply
	Err         error // the cause
}

// Error returns the place and the cause, on one line.
func (e *LayoutError) Error() string {
	switch {
	case e.Row < 0:
		return fmt.Sprintf("centicol: %v", e.Err)
	case e.Column < 0:
		return fmt.Sprintf("centicol: row %d: %v", e.Row, e.Err)
	}
	return fmt.Sprintf("centicol: row %d, column %d: %v", e.Row, e.Column, e.Err)
}

// Unwrap returns the cause, for [errors.Is].
func (e *LayoutError) Unwrap() error { return e.Err }

// ErrTrapped is the cause in the [*LayoutError] from [Centipede.CycleLength]
// when the head goes back and forth in one row for ever.
var ErrTrapped = errors.New("the centipede is trapped: both ends of its stretch have an obstacle below")

// checkLayout returns a *LayoutError for the first fault in layout, or nil.
func checkLayout(layout []string) error {
	if len(layout) == 0 {
		return &LayoutError{-1, -1, errors.New("the layout has no rows")}
	}
	// Row 0 sets the width, and after its left wall has no '#' but its right wall.
	width := len(layout[0])
	if width < minRowWidth || strings.IndexByte(layout[0][1:], '#') != width-2 {
		return explainRow(layout, 0)
	}
	if len(layout) > maxSquares/width {
		return &LayoutError{-1, -1, fmt.Errorf("%d rows of width %d exceed the limit of %d squares", len(layout), width, maxSquares)}
	}
	for r, row := range layout {
		if len(row) != width || row[0] != '#' || row[width-1] != '#' || !isSpacesAndObstacles([]byte(row)) {
			return explainRow(layout, r)
		}
	}
	return nil
}

// explainRow finds the fault in a row that checkLayout has refused. Layouts
// arrive by copy and paste, so it names the likely cause where there is one.
func explainRow(layout []string, r int) error {
	row, width := layout[r], len(layout[0])
	fault := func(column int, cause string) error {
		return &LayoutError{r, column, errors.New(cause)}
	}
	if rest := strings.TrimLeft(row, " #"); rest != "" {
		return fault(len(row)-len(rest), explainCharacter(rest))
	}
	trimmed := len(strings.Trim(row, " "))
	padded := trimmed == width || r == 0 && trimmed >= 2 // whole, but for spaces around it
	switch last := len(row) - 1; {
	case row == "" && r == len(layout)-1:
		return fault(-1, "empty row; was the text split at its final newline?")
	case row == "":
		return fault(-1, "empty row")
	case row[0] == ' ' && padded:
		return fault(0, "spaces before the left wall")
	case row[0] == ' ':
		return fault(0, "missing wall: the row starts with a space, not '#'")
	case row[last] == ' ' && padded:
		return fault(trimmed, "spaces after the right wall")
	case row[last] == ' ':
		return fault(last, "missing wall: the row ends with a space, not '#'")
	case r > 0:
		return fault(-1, fmt.Sprintf("uneven rows: width %d, but row 0 has width %d", len(row), width))
	case strings.Count(row, "#") > 2:
		return fault(1+strings.IndexByte(row[1:], '#'), "obstacle in the first row, which must be clear")
	case row == "# #":
		return fault(-1, fmt.Sprintf("width %d, want at least %d; spaces may have been collapsed, as on a web page", width, minRowWidth))
	}
	return fault(-1, fmt.Sprintf("width %d, want at least %d", width, minRowWidth))
}

// explainCharacter says what is wrong with the first character of text.
func explainCharacter(text string) string {
	const want = ", want ' ' or '#'"
	switch char, size := utf8.DecodeRuneInString(text); {
	case char == 'x':
		return "found 'x'" + want + "; this looks like a frame, not a layout"
	case char == '\r':
		return "found a carriage return" + want + "; was a Windows file split at its line feeds?"
	case char == '\ufeff':
		return "found a byte order mark" + want
	case char == '\u00a0':
		return "found a no-break space" + want
	case char == utf8.RuneError && size == 1:
		return fmt.Sprintf("found the byte %#x, which is not UTF-8"+want, text[0])
	default:
		return fmt.Sprintf("found %q"+want, char)
	}
}

// columnAt returns the column of one of the pass's entries.
func (p routePass) columnAt(entry int) int {
	return p.lastColumn - p.heading*(p.end-1-entry)
}

// planRoute follows the head through a checked layout, a pass at a time. It
// appends to route, which is empty, so that the caller can provide the memory.
func planRoute(layout []string, route []routePass) Centipede {
	if cap(route) < 2*len(layout) {
		route = append(route, make([]routePass, 2*len(layout))...)[:0] // slices.Grow, without Go 1.21
	}
	end, column := 0, 1 // the entries so far, and where the next pass starts
	turned := false     // whether the head has turned on the spot in this row
	for r, heading := 0, 1; r < len(layout); heading = -heading {
		row, from := []byte(layout[r]), column
		if heading > 0 {
			column = slideRight(row, column)
			end += column - from + 1
		} else {
			column = slideLeft(row, column)
			end += from - column + 1
		}
		route = append(route, routePass{end, r, column, heading})
		switch {
		case r+1 == len(layout) || layout[r+1][column] == ' ':
			r, turned = r+1, false
		case turned:
			return finishTrap(layout, route)
		default:
			turned = true
		}
	}
	// The head waits below the screen until the tail has left too.
	route = append(route, routePass{end + segmentCount, len(layout), column, 0})
	return Centipede{layout: layout, route: route, period: end}
}

// finishTrap finishes a route whose last two passes found an obstacle below both
// ends of a stretch. The first of them may have started midway, but the second
// crossed it all, and there and back is the period. Each later pass ends as the
// one two before it did, a period later.
func finishTrap(layout []string, route []routePass) Centipede {
	repeatsFrom := route[len(route)-2].end
	period := 2 * (route[len(route)-1].end - repeatsFrom)
	for route[len(route)-1].end < repeatsFrom+period+segmentCount {
		p := route[len(route)-2]
		p.end += period
		route = append(route, p)
	}
	return Centipede{layout: layout, route: route, trapped: true, repeatsFrom: repeatsFrom, period: period}
}

// mustBePlanned panics unless c came from planRoute.
func (c *Centipede) mustBePlanned() {
	if c == nil || c.route == nil {
		panic(errors.New("centicol: zero or nil Centipede; use NewCentipede"))
	}
}

// tailEntry returns the entry that the tail is on after timeUnits time units.
// That is timeUnits itself, less whole periods once the frames repeat.
func (c *Centipede) tailEntry(timeUnits int) int {
	c.mustBePlanned()
	if timeUnits < 0 {
		panic(fmt.Errorf("centicol: timeUnits is %d, must not be negative", timeUnits))
	}
	if timeUnits < c.repeatsFrom {
		return timeUnits
	}
	return c.repeatsFrom + (timeUnits-c.repeatsFrom)%c.period
}

// passesFrom returns the route from the pass that holds entry onwards.
func (c *Centipede) passesFrom(entry int) []routePass {
	return c.route[sort.Search(len(c.route), func(i int) bool { return c.route[i].end > entry }):]
}

// draw returns the layout with 'x' on the route's entries in [entry, end).
// They lie in consecutive rows, which are copied into one new string; the other
// rows are shared with the layout.
func (c *Centipede) draw(entry, end int) []string {
	layout, passes := c.layout, c.passesFrom(entry)
	top, width := passes[0].row, len(layout[0])
	canvas := make([]byte, 0, segmentCount*contestSide)
	for _, p := range passes {
		if entry == end || p.row == len(layout) {
			break
		}
		offset := (p.row - top) * width
		if offset == len(canvas) {
			canvas = append(canvas, layout[p.row]...)
		}
		for ; entry < p.end && entry < end; entry++ {
			canvas[offset+p.columnAt(entry)] = 'x'
		}
	}
	screen := make([]string, len(layout))
	copy(screen, layout)
	for r, text := top, string(canvas); text != ""; r++ {
		screen[r], text = text[:width], text[width:]
	}
	return screen
}

// isSameFrame reports whether a and b have the same rows.
func isSameFrame(a, b []string) bool {
	return len(a) == len(b) && commonRows(a, b) == len(a)
}

// commonRows returns how many rows two frames of one height share at the top.
func commonRows(a, b []string) int {
	r := 0
	for r < len(a) && a[r] == b[r] {
		r++
	}
	return r
}

// explainDifference says where got first departs from want, which is row r.
func explainDifference(r int, got, want string) error {
	column := 0
	for column < len(got) && column < len(want) && got[column] == want[column] {
		column++
	}
	describe := func(row string) string {
		if column == len(row) {
			return "the end of the row"
		}
		return fmt.Sprintf("%.1q", row[column:])
	}
	return fmt.Errorf("row %d, column %d: found %s, want %s", r, column, describe(got), describe(want))
}

// The rest of the file reads a row eight squares at a time, as the bytes of a
// uint64, or word, with the leftmost lowest. Near a wall it reads the row's first
// or last eight, and shifts out any that are behind the head. The shift is always
// below 64: the % 64 only tells the compiler so.
//
// Simulate's speed rests on these functions being inlined, which .ci/run checks.
// As they only read the row, converting it to []byte copies nothing.

// lowByteBits is the lowest bit of each byte. It is set in '#' and clear in ' '.
const lowByteBits = 0x0101010101010101

// isSpacesAndObstacles reports whether row holds only ' ' and '#'.
//
// As '#' is ' '+3, a good word less eight spaces is 3 times a word whose bytes
// are 0 or 1. Multiplying by the inverse of 3 recovers that word and, being
// one-to-one, turns no bad word into such a word.
func isSpacesAndObstacles(row []byte) bool {
	const spaces, inverseOf3 = ' ' * lowByteBits, 0xaaaaaaaaaaaaaaab // modulo 1<<64
	seen := (binary.LittleEndian.Uint64(row[len(row)-8:]) - spaces) * inverseOf3
	for i := 0; i < len(row)-8; i += 8 {
		seen |= (binary.LittleEndian.Uint64(row[i:i+8]) - spaces) * inverseOf3
	}
	return seen&^lowByteBits == 0
}

// slideRight returns the column just before the first '#' to the right of column.
func slideRight(row []byte, column int) int {
	for ; column < len(row)-8; column += 8 {
		if ahead := binary.LittleEndian.Uint64(row[column+1:column+9]) & lowByteBits; ahead != 0 {
			return column + bits.TrailingZeros64(ahead)>>3
		}
	}
	ahead := binary.LittleEndian.Uint64(row[len(row)-8:]) >> (8 * uint(column+9-len(row)) % 64) & lowByteBits
	return column + bits.TrailingZeros64(ahead)>>3
}

// slideLeft returns the column just after the first '#' to the left of column.
func slideLeft(row []byte, column int) int {
	for ; column >= 8; column -= 8 {
		if ahead := binary.LittleEndian.Uint64(row[column-8:column]) & lowByteBits; ahead != 0 {
			return column - bits.LeadingZeros64(ahead)>>3
		}
	}
	ahead := binary.LittleEndian.Uint64(row) << (8 * uint(8-column) % 64) & lowByteBits
	return column - bits.LeadingZeros64(ahead)>>3
}
