package centicol

import (
	"errors"
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"
)

// TestMain makes the property tests repeatable, unless rapid's own variables say
// otherwise. To explore with a random seed:
//
//	RAPID_SEED=0 RAPID_CHECKS=10000 go test -count=1 ./...
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"seed": "1", "checks": "300"} {
		if _, chosen := os.LookupEnv("RAPID_" + strings.ToUpper(name)); chosen {
			continue
		}
		if err := flag.Set("rapid."+name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

func TestRapidVariablesWin(t *testing.T) {
	child := exec.Command(os.Args[0], "-test.run=^TestOnlySpacesBecomeX$", "-test.v")
	child.Env = append(os.Environ(), "RAPID_SEED=42", "RAPID_CHECKS=7", "RAPID_V=true")
	out, err := child.CombinedOutput()
	if err != nil || !strings.Contains(string(out), "(seed 42)") || !strings.Contains(string(out), "passed 7 tests") {
		t.Errorf("got %v, want 7 checks from seed 42:\n%.2000s", err, out)
	}
}

// panicOf returns the error that f panics with, or nil if it returns.
func panicOf(f func()) (err error) {
	defer func() {
		if value := recover(); value != nil {
			err = value.(error)
		}
	}()
	f()
	return nil
}

// A crawler is the oracle: ten segments, moved by the rules one time unit at a
// time. Crawlers on one layout that are equal have the same future.
type crawler struct {
	body    [10]Square
	heading int
}

func newCrawler() crawler {
	c := crawler{heading: 1}
	for i := range c.body {
		c.body[i] = Square{0, 10 - i}
	}
	return c
}

func (c crawler) next(layout []string) crawler {
	copy(c.body[1:], c.body[:9])
	switch head := &c.body[0]; {
	case head.Row == len(layout):
	case layout[head.Row][head.Column+c.heading] != '#':
		head.Column += c.heading
	case head.Row+1 == len(layout) || layout[head.Row+1][head.Column] != '#':
		head.Row++
		c.heading = -c.heading
	default:
		c.heading = -c.heading
	}
	if c.body[9].Row == len(layout) {
		return newCrawler()
	}
	return c
}

// A history is the crawler at each time until it first repeats itself, by
// coming back to how it was at time loop.
type history struct {
	crawlers []crawler
	loop     int
}

func crawl(layout []string) history {
	var h history
	seen := map[crawler]int{}
	for c := newCrawler(); ; c = c.next(layout) {
		if time, ok := seen[c]; ok {
			h.loop = time
			return h
		}
		seen[c] = len(h.crawlers)
		h.crawlers = append(h.crawlers, c)
	}
}

func (h history) bodyAt(time int) [10]Square {
	if time >= h.loop {
		time = h.loop + (time-h.loop)%(len(h.crawlers)-h.loop)
	}
	return h.crawlers[time].body
}

// trap returns the square where the head first turns back in the row that it
// never leaves, if there is such a row.
func (h history) trap() (Square, bool) {
	row := h.crawlers[h.loop].body[0].Row
	if h.crawlers[len(h.crawlers)-1].body[0].Row != row {
		return Square{}, false
	}
	i := slices.IndexFunc(h.crawlers, func(c crawler) bool { return c.body[0].Row == row && c.body[0] == c.body[1] })
	return h.crawlers[i].body[0], true
}

// with returns a copy of layout with char on each of the squares that is on the screen.
func with(layout []string, char byte, squares ...Square) []string {
	layout = slices.Clone(layout)
	for _, s := range squares {
		if s.Row < len(layout) {
			row := []byte(layout[s.Row])
			row[s.Column] = char
			layout[s.Row] = string(row)
		}
	}
	return layout
}

func openLayout(rows, width int) []string {
	return slices.Repeat([]string{"#" + strings.Repeat(" ", width-2) + "#"}, rows)
}

// untrapped clears squares until the oracle completes its cycle.
func untrapped(layout []string) []string {
	for {
		end, trapped := crawl(layout).trap()
		if !trapped {
			return layout
		}
		layout = with(layout, ' ', Square{end.Row + 1, end.Column})
	}
}

// layouts draws layouts from empty to crowded, and frees half of them of their
// traps. They shrink toward one open row.
var layouts = rapid.Custom(func(t *rapid.T) []string {
	rows, width := rapid.IntRange(1, 14).Draw(t, "rows"), rapid.IntRange(12, 70).Draw(t, "width")
	layout := openLayout(1, width)
	crowding := rapid.IntRange(0, 3).Draw(t, "crowding")
	for range rows - 1 {
		row := []byte(layout[0])
		// rapid favors small numbers, so count from either wall.
		for _, n := range rapid.SliceOfN(rapid.IntRange(-(width-2), width-3), crowding, width).Draw(t, "obstacles") {
			row[1+(n+width-2)%(width-2)] = '#'
		}
		layout = append(layout, string(row))
	}
	if rapid.Bool().Draw(t, "untrapped") {
		return untrapped(layout)
	}
	return layout
})

var times = rapid.OneOf(rapid.IntRange(0, 2000), rapid.IntMin(0), rapid.IntRange(math.MaxInt-100, math.MaxInt))

func mustCentipede(t rapid.TB, layout []string) *Centipede {
	t.Helper()
	c, err := NewCentipede(layout)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// checkTime holds Segments, Frame and Simulate to the oracle at one time.
func checkTime(t rapid.TB, c *Centipede, layout []string, h history, time int) {
	t.Helper()
	body := h.bodyAt(time)
	if got := c.Segments(time); got != body {
		t.Fatalf("Segments(%d) on %q (-want +got):\n%s", time, layout, cmp.Diff(body, got))
	}
	want := with(layout, 'x', body[:]...)
	if got := c.Frame(time); !slices.Equal(got, want) {
		t.Fatalf("Frame(%d) (-want +got):\n%s", time, cmp.Diff(want, got))
	}
	if got := Simulate(layout, time); !slices.Equal(got, want) {
		t.Fatalf("Simulate at %d (-want +got):\n%s", time, cmp.Diff(want, got))
	}
}

// checkWholeLayout holds every method to the oracle: at each time through two
// cycles, and at the last times there are.
func checkWholeLayout(t rapid.TB, layout []string) {
	t.Helper()
	c, h := mustCentipede(t, layout), crawl(layout)
	for time := range 2*len(h.crawlers) + 1 {
		checkTime(t, c, layout, h, time)
	}
	for i := range 12 {
		checkTime(t, c, layout, h, math.MaxInt-i)
	}

	var visited []Square
	for _, crawler := range h.crawlers {
		visited = append(visited, crawler.body[0], crawler.body[9])
	}
	if diff := cmp.Diff(with(layout, 'x', visited...), c.Trace()); diff != "" {
		t.Fatalf("Trace (-want +got):\n%s", diff)
	}

	length, err := c.CycleLength()
	if end, trapped := h.trap(); trapped {
		var fault *LayoutError
		if length != 0 || !errors.Is(err, ErrTrapped) || !errors.As(err, &fault) || (Square{fault.Row, fault.Column}) != end {
			t.Fatalf("CycleLength on %q = %d, %v; want a trap at %v", layout, length, err, end)
		}
	} else if length != len(h.crawlers) || err != nil {
		t.Fatalf("CycleLength on %q = %d, %v; want %d", layout, length, err, len(h.crawlers))
	}
}

func TestEdgeCaseLayouts(t *testing.T) {
	const top = "#          #"
	for name, layout := range map[string][]string{
		"one row":                 {top},
		"one wide row":            openLayout(1, 131),
		"taller than the contest": openLayout(70, 13),
		"shared squares":          {top, "#      #   #", "#       #  #"},
		"turns back in row 0":     {top, "#         ##"},
		"a segment a row":         append([]string{top}, slices.Repeat([]string{"########## #"}, 12)...),
		"leaves at once":          {top, "#        # #"},
		"trap in row 0":           {top, "##        ##"},
		"one-square trap":         {top, "#        # #", "#         ##"},
		"two-square trap":         {top, "#       #  #", "#        ###"},
		"trap entered midway":     {top, "#     #    #", "#   #      #", "############"},
		"trap above open rows":    {top, "############", top, top},
	} {
		t.Run(name, func(t *testing.T) { checkWholeLayout(t, layout) })
	}
}

// Rows are read eight squares at a time, so try every start and every stop, in
// both directions, on rows of every width modulo 8.
func TestEveryPass(t *testing.T) {
	for width := 12; width < 28; width++ {
		for start := 1; start < width-2; start++ {
			for stop := 1; stop < width-1; stop++ {
				// The head drops into row 2 at column start, heading right.
				layout := with(openLayout(4, width), '#', Square{1, start - 1}, Square{2, stop})
				for _, layout := range [][]string{layout, with(layout, '#', Square{3, width - 2})} {
					h := crawl(layout)
					checkTime(t, mustCentipede(t, layout), layout, h, math.MaxInt)
					checkTime(t, mustCentipede(t, layout), layout, h, len(h.crawlers)-10)
				}
			}
		}
	}
}

func TestCentipedeAgreesWithOracle(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) { checkWholeLayout(t, layouts.Draw(t, "layout")) })
}

func TestLayoutsReachTrapsAndCycles(t *testing.T) {
	traps := 0
	for seed := range 200 {
		if _, trapped := crawl(layouts.Example(seed)).trap(); trapped {
			traps++
		}
	}
	if traps < 30 || traps > 170 {
		t.Errorf("%d of 200 layouts are traps; the properties need plenty of both kinds", traps)
	}
}

func TestAnyTimeAgreesWithOracle(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		layout := layouts.Draw(t, "layout")
		checkTime(t, mustCentipede(t, layout), layout, crawl(layout), times.Draw(t, "time"))
	})
}

func TestFramesRepeatAfterCycleLength(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c, time := mustCentipede(t, untrapped(layouts.Draw(t, "layout"))), times.Draw(t, "time")
		length, err := c.CycleLength()
		if err != nil {
			t.Fatal(err)
		}
		time = max(time, length)
		if diff := cmp.Diff(c.Frame(time-length), c.Frame(time)); diff != "" {
			t.Fatalf("frames a cycle apart differ:\n%s", diff)
		}
	})
}

func TestOnlySpacesBecomeX(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		layout := layouts.Draw(t, "layout")
		frame := strings.Join(Simulate(layout, times.Draw(t, "time")), "\n")
		if n := strings.Count(frame, "x"); n < 1 || n > 10 {
			t.Fatalf("%d squares hold a segment:\n%s", n, frame)
		}
		if diff := cmp.Diff(strings.Join(layout, "\n"), strings.ReplaceAll(frame, "x", " ")); diff != "" {
			t.Fatalf("frame less its x (-layout +frame):\n%s", diff)
		}
	})
}

func TestTraceIsUnionOfFrames(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		layout := layouts.Draw(t, "layout")
		c, union := mustCentipede(t, layout), []byte(strings.Join(layout, ""))
		for time := range crawl(layout).crawlers {
			for i, char := range []byte(strings.Join(c.Frame(time), "")) {
				if char == 'x' {
					union[i] = 'x'
				}
			}
		}
		if diff := cmp.Diff(string(union), strings.Join(c.Trace(), "")); diff != "" {
			t.Fatalf("(-union +Trace):\n%s", diff)
		}
	})
}

func TestCheckFrameReasons(t *testing.T) {
	const top, open = "#  xxxxxxxx#", "#          #"
	c := mustCentipede(t, []string{open, open})
	for _, test := range []struct {
		time  int
		frame []string
		want  string
	}{
		{2, []string{top, "#        xx#"}, "<nil>"},
		{2, []string{"# xxxxxxxxx#", "#         x#"}, "it is the frame of one time unit earlier"},
		{2, []string{"#   xxxxxxx#", "#       xxx#"}, "it is the frame of one time unit later"},
		{1, []string{"#xxxxxxxxxx#", open}, "it is the frame of one time unit earlier"},
		{20, []string{open, "#x         #"}, "it is the frame of one time unit earlier"},
		{2, nil, "wrong number of rows: 0, want 2"},
		{2, []string{top}, "wrong number of rows: 1, want 2"},
		{2, []string{top, "#        xx#", ""}, "wrong number of rows: 3, want 2"},
		{2, []string{top, "#        XX#"}, `row 1, column 9: found "X", want "x"`},
		{2, []string{top + " ", ""}, `row 0, column 12: found " ", want the end of the row`},
		{2, []string{top, ""}, `row 1, column 0: found the end of the row, want "#"`},
		{2, []string{top, "#\u00a0"}, `row 1, column 1: found "\u00a0", want " "`},
		{2, []string{top, "\x1b[2J"}, `row 1, column 0: found "\x1b", want "#"`},
		{2, []string{top, "#\xff"}, `row 1, column 1: found "\xff", want " "`},
		// No time comes before 0, or after math.MaxInt, which is 7 modulo 20.
		{0, []string{open, "#x         #"}, `row 0, column 1: found " ", want "x"`},
		{math.MaxInt, []string{"#        xx#", "#  xxxxxxxx#"}, `row 0, column 8: found " ", want "x"`},
	} {
		if got := fmt.Sprint(c.CheckFrame(test.time, test.frame)); got != test.want {
			t.Errorf("CheckFrame(%d, %q) = %q, want %q", test.time, test.frame, got, test.want)
		}
	}
}

func TestCheckFrameAcceptsOnlyOraclesFrame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		layout, time := layouts.Draw(t, "layout"), times.Draw(t, "time")
		c, body := mustCentipede(t, layout), crawl(layout).bodyAt(time)
		frame := with(layout, 'x', body[:]...)
		if err := c.CheckFrame(time, frame); err != nil {
			t.Fatalf("the right frame is refused: %v", err)
		}
		place := Square{rapid.IntRange(0, len(layout)-1).Draw(t, "row"), rapid.IntRange(0, len(layout[0])-1).Draw(t, "column")}
		want := fmt.Sprintf(`row %d, column %d: found "?", want "%c"`, place.Row, place.Column, frame[place.Row][place.Column])
		if got := fmt.Sprint(c.CheckFrame(time, with(frame, '?', place))); got != want {
			t.Fatalf("got %q, want %q", got, want)
		}
	})
}

// checkRefused wants the same *LayoutError, at the given place, from
// NewCentipede and from Simulate, and returns its message.
func checkRefused(t rapid.TB, layout []string, place Square) string {
	t.Helper()
	c, err := NewCentipede(layout)
	var returned, thrown *LayoutError
	if c != nil || !errors.As(err, &returned) || (Square{returned.Row, returned.Column}) != place {
		t.Fatalf("NewCentipede(%.80q) gives error %v, want a *LayoutError at %v", layout[:min(len(layout), 20)], err, place)
	}
	// The time is bad too, but the layout comes first.
	if got := panicOf(func() { Simulate(layout, -1) }); !errors.As(got, &thrown) || thrown.Error() != err.Error() {
		t.Fatalf("Simulate panics with %v, want %v", got, err)
	}
	return err.Error()
}

func TestMalformedLayouts(t *testing.T) {
	const ok = "#          #"
	for _, test := range []struct {
		layout []string
		place  Square
		want   string
	}{
		{nil, Square{-1, -1}, "centicol: the layout has no rows"},
		{[]string{""}, Square{0, -1}, "centicol: row 0: empty row"},
		{[]string{ok, ""}, Square{1, -1}, "empty row; was the text split at its final newline?"},
		{[]string{ok, "", ok}, Square{1, -1}, "empty row"},
		{[]string{ok + "\r", ok + "\r"}, Square{0, 12}, "centicol: row 0, column 12: found a carriage return"},
		{[]string{ok + "\n" + ok}, Square{0, 12}, `found '\n'`},
		{[]string{"\ufeff" + ok}, Square{0, 0}, "byte order mark"},
		{[]string{ok, "# \u00a0       #"}, Square{1, 2}, "no-break space"},
		{[]string{"#\t#"}, Square{0, 1}, `found '\t', want ' ' or '#'`},
		{[]string{`"` + ok + `"`}, Square{0, 0}, `found '"'`},
		{[]string{"2", ok, ok}, Square{0, 0}, "found '2'"},
		{[]string{"#..........#"}, Square{0, 1}, "found '.'"},
		{[]string{ok, "#\x1b[2J      #"}, Square{1, 1}, `found '\x1b'`},
		{[]string{ok, "#\xa0         #"}, Square{1, 1}, "the byte 0xa0, which is not UTF-8"},
		{[]string{ok, "#\ufffd       #"}, Square{1, 1}, "found '\ufffd'"},
		{[]string{"#xxxxxxxxxx#"}, Square{0, 1}, "looks like a frame, not a layout"},
		{[]string{"  " + ok}, Square{0, 0}, "spaces before the left wall"},
		{[]string{ok, " " + ok}, Square{1, 0}, "spaces before the left wall"},
		{[]string{ok + "  "}, Square{0, 12}, "spaces after the right wall"},
		{[]string{ok, ok + " "}, Square{1, 12}, "spaces after the right wall"},
		{[]string{"           #"}, Square{0, 0}, "missing wall"},
		{[]string{"#           "}, Square{0, 11}, "missing wall"},
		{[]string{ok, " #         #"}, Square{1, 0}, "missing wall"},
		{[]string{ok, "#         # "}, Square{1, 11}, "missing wall"},
		{[]string{"#    #     #"}, Square{0, 5}, "obstacle in the first row"},
		{[]string{"# #", "# # #"}, Square{0, -1}, "width 3, want at least 12; spaces may have been collapsed"},
		{[]string{"#"}, Square{0, -1}, "width 1, want at least 12"},
		{[]string{"#         #"}, Square{0, -1}, "width 11, want at least 12"},
		{[]string{ok, "#   #"}, Square{1, -1}, "uneven rows: width 5, but row 0 has width 12"},
		{[]string{ok, ok + "#"}, Square{1, -1}, "uneven rows: width 13"},
		// Of several faults: the topmost row, and its characters before its width.
		{[]string{ok, "#  #", "#?         #"}, Square{1, -1}, "uneven rows"},
		{[]string{ok, "# ?#"}, Square{1, 2}, "found '?'"},
		{[]string{ok, "############", ok, "#?         #"}, Square{3, 1}, "found '?'"}, // below a trap
	} {
		if got := checkRefused(t, test.layout, test.place); !strings.Contains(got, test.want) {
			t.Errorf("NewCentipede(%q) gives %q, want %q in it", test.layout, got, test.want)
		}
	}
}

// spoils reports whether char at place makes any layout of that width malformed.
func spoils(char byte, place Square, width int) bool {
	wall := place.Column == 0 || place.Column == width-1
	return !(char == ' ' && !wall || char == '#' && (wall || place.Row > 0))
}

func TestEveryBadByteInEveryColumn(t *testing.T) {
	const width = 21
	for _, layout := range [][]string{openLayout(2, width), {openLayout(1, width)[0], strings.Repeat("#", width)}} {
		for i := range 2 * width {
			for char := range 256 {
				if place := (Square{i / width, i % width}); spoils(byte(char), place, width) {
					checkRefused(t, with(layout, byte(char), place), place)
				}
			}
		}
	}
}

// Rows are checked a word at a time, however wide they are.
func TestBadByteInEveryColumnOfWideRows(t *testing.T) {
	for _, width := range []int{127, 128, 129, 138, 300, 4099} {
		for i := range 3 * width {
			place := Square{i / width, i % width}
			checkRefused(t, with(openLayout(3, width), "x!\x00\xa3\""[i%5], place), place)
		}
	}
	const width = 1<<16 + 20
	for column := width - 40; column < width; column++ {
		checkRefused(t, with(openLayout(2, width), 'x', Square{1, column}), Square{1, column})
	}
}

// Nothing stops at a size that the contest never reached.
func TestLargeLayouts(t *testing.T) {
	for r := range 1100 {
		checkRefused(t, with(openLayout(1100, 12), 'x', Square{r, 5}), Square{r, 5})
	}
	checkWholeLayout(t, with(openLayout(4, 700), '#', Square{1, 20}, Square{2, 21}, Square{2, 300}, Square{3, 301}))
	checkWholeLayout(t, openLayout(300, 12))
}

func TestSpoiledByteIsReportedAtItsPlace(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		layout := layouts.Draw(t, "layout")
		width := len(layout[0])
		place := Square{rapid.IntRange(0, len(layout)-1).Draw(t, "row"), rapid.IntRange(0, width-1).Draw(t, "column")}
		char := rapid.Byte().Filter(func(char byte) bool { return spoils(char, place, width) }).Draw(t, "char")
		checkRefused(t, with(layout, char, place), place)
	})
}

func TestSizeLimit(t *testing.T) {
	if strconv.IntSize > 32 {
		t.Skip("only a 32-bit target can reach the limit: run with GOARCH=386")
	}
	const rows, width = 233 * 1103, 2089 // exactly math.MaxInt32/4 squares
	if length, err := mustCentipede(t, openLayout(rows, width)).CycleLength(); length != rows*(width-2) || err != nil {
		t.Errorf("CycleLength at the limit = %d, %v; want %d", length, err, rows*(width-2))
	}
	for _, layout := range [][]string{openLayout(rows+1, width), openLayout(1<<16, 1<<16)} {
		if got := checkRefused(t, layout, Square{-1, -1}); !strings.Contains(got, "limit of 536870911 squares") {
			t.Errorf("got %q, want the limit named", got)
		}
	}
}

func TestCentipedeMisuse(t *testing.T) {
	check := func(name, want string, f func()) {
		if err := panicOf(f); err == nil || err.Error() != want {
			t.Errorf("%s panics with %v, want %q", name, err, want)
		}
	}
	layout := openLayout(1, 12)
	const negative = "centicol: timeUnits is -1, must not be negative"
	check("Simulate", negative, func() { Simulate(layout, -1) })
	check("Frame", negative, func() { mustCentipede(t, layout).Frame(-1) })
	check("CheckFrame", negative, func() { mustCentipede(t, layout).CheckFrame(-1, nil) })
	check("Segments", negative, func() { mustCentipede(t, layout).Segments(-1) })
	for _, c := range []*Centipede{{}, nil} {
		const zero = "centicol: zero or nil Centipede; use NewCentipede"
		check("Frame", zero, func() { c.Frame(0) })
		check("CheckFrame", zero, func() { c.CheckFrame(0, nil) })
		check("Segments", zero, func() { c.Segments(0) })
		check("CycleLength", zero, func() { c.CycleLength() })
		check("Trace", zero, func() { c.Trace() })
	}
}

// Under -race this also shows that a Centipede is safe for concurrent use.
func TestCentipedeIsImmutable(t *testing.T) {
	original := []string{"#          #", "#      #   #", "############"}
	layout := slices.Clone(original)
	c := mustCentipede(t, layout)
	clear(Simulate(layout, 7))
	if diff := cmp.Diff(original, layout); diff != "" {
		t.Fatalf("the argument changed:\n%s", diff)
	}
	clear(layout)
	var wg sync.WaitGroup
	for time := range 4 {
		wg.Add(1)
		go func() {
			defer wg.Done()
			clear(c.Frame(time))
			clear(c.Trace())
			_, err := c.CycleLength()
			*err.(*LayoutError) = LayoutError{}
		}()
	}
	wg.Wait()
	checkTime(t, c, original, crawl(original), 7)
	if _, err := c.CycleLength(); !errors.Is(err, ErrTrapped) {
		t.Errorf("CycleLength gives %v, want ErrTrapped", err)
	}
}

var frameSink []string

func TestCentipedeAllocations(t *testing.T) {
	// Each row of the slope is shut below at its right end, so the head makes two
	// passes in it: the longest route that the contest's size allows.
	slope := openLayout(50, 50)
	for r := 1; r < 48; r++ {
		slope = with(slope, '#', Square{r, 49 - r})
	}
	for name, layout := range map[string][]string{
		"open":              openLayout(50, 50),
		"a segment a row":   append(openLayout(1, 50), slices.Repeat([]string{strings.Repeat("#", 48) + " #"}, 49)...),
		"slope":             slope,
		"slope into a trap": with(slope, '#', Square{48, 2}, Square{49, 1}),
	} {
		c := mustCentipede(t, layout)
		if n := testing.AllocsPerRun(10, func() { frameSink = Simulate(layout, 60) }); n > 2 {
			t.Errorf("%s: Simulate allocates %v times, want at most 2", name, n)
		}
		if n := testing.AllocsPerRun(10, func() { c.Segments(60) }); n > 0 {
			t.Errorf("%s: Segments allocates %v times, want 0", name, n)
		}
	}
}

// stepHead moves a lone head by one time unit.
func stepHead(layout []string, row, column, heading int) (int, int, int) {
	switch {
	case layout[row][column+heading] == ' ':
		return row, column + heading, heading
	case row+1 == len(layout) || layout[row+1][column] == ' ':
		return row + 1, column, -heading
	}
	return row, column, -heading
}

// simulateByStepping is the baseline, a good contest entry: it steps the head
// through one cycle to learn its length, and again to the time asked, and copies
// only the rows that it changes. It checks nothing, and hangs on a trap.
func simulateByStepping(layout []string, timeUnits int) []string {
	length := 0
	for row, column, heading := 0, 1, 1; row < len(layout); length++ {
		row, column, heading = stepHead(layout, row, column, heading)
	}
	row, column, heading := 0, 1, 1
	for range timeUnits % length {
		row, column, heading = stepHead(layout, row, column, heading)
	}
	frame, squares := slices.Clone(layout), make([]byte, 0, 64)
	for left := 10; left > 0 && row < len(layout); {
		changed := row
		for squares = append(squares[:0], layout[row]...); left > 0 && row == changed; left-- {
			squares[column] = 'x'
			row, column, heading = stepHead(layout, row, column, heading)
		}
		frame[changed] = string(squares)
	}
	return frame
}

// readOnce is about the least that a checked answer can cost: it looks at each
// byte, as fast as the standard library can, and allocates a frame with one new row.
func readOnce(layout []string) []string {
	for _, row := range layout {
		if strings.IndexByte(row, 'x') >= 0 {
			return nil
		}
	}
	frame := slices.Clone(layout)
	frame[0] = strings.Clone(frame[0])
	return frame
}

// scatteredLayout returns a square layout with about percent obstacles, less
// those that would trap the baseline.
func scatteredLayout(rng *rand.Rand, side, percent int) []string {
	layout := openLayout(side, side)
	column, heading := 1, 1
	for r := range side - 1 {
		below := []byte(layout[r+1])
		for i := 1; i < side-1; i++ {
			if rng.IntN(100) < percent {
				below[i] = '#'
			}
		}
		end := func(heading int) int {
			i := column
			for layout[r][i+heading] == ' ' {
				i += heading
			}
			return i
		}
		if ahead, behind := end(heading), end(-heading); below[ahead] == '#' && below[behind] == ' ' {
			column = behind
		} else {
			column, heading, below[ahead] = ahead, -heading, ' '
		}
		layout[r+1] = string(below)
	}
	return layout
}

// BenchmarkCentipede cycles through many layouts and times, so that the branch
// predictor cannot learn one.
func BenchmarkCentipede(b *testing.B) {
	for _, w := range []struct{ side, percent, count int }{
		{15, 5, 256}, {50, 0, 256}, {50, 5, 256}, {50, 25, 256}, {158, 5, 64}, {1000, 5, 4},
	} {
		rng := rand.New(rand.NewPCG(1, 2))
		layouts, prepared := make([][]string, w.count), make([]*Centipede, w.count)
		for i := range layouts {
			layouts[i] = scatteredLayout(rng, w.side, w.percent)
			prepared[i] = mustCentipede(b, layouts[i])
			if _, err := prepared[i].CycleLength(); err != nil {
				b.Fatalf("the baseline would hang: %v", err)
			}
			if diff := cmp.Diff(simulateByStepping(layouts[i], 1e9), Simulate(layouts[i], 1e9)); diff != "" {
				b.Fatalf("(-baseline +Simulate):\n%s", diff)
			}
		}
		run := func(name string, frame func(i, time int) []string) {
			b.Run(fmt.Sprintf("side=%d/obstacles=%d/by=%s", w.side, w.percent, name), func(b *testing.B) {
				b.ReportAllocs()
				for i := range b.N {
					frameSink = frame(i%w.count, rng.IntN(1e9))
				}
			})
		}
		run("stepping", func(i, time int) []string { return simulateByStepping(layouts[i], time) })
		run("reading", func(i, _ int) []string { return readOnce(layouts[i]) })
		run("Simulate", func(i, time int) []string { return Simulate(layouts[i], time) })
		run("Frame", func(i, time int) []string { return prepared[i].Frame(time) })
	}
}
