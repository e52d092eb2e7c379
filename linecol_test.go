package centicol

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"
)

func opponent(player int) int { return BLUE + RED - player }

func mayColor(state []int, player, i int) bool {
	return state[i] == UNCOLORED && (i == 0 || state[i-1] != player) && (i == len(state)-1 || state[i+1] != player)
}

// searchTree is the oracle: a move wins if it leaves the opponent none that does.
func searchTree(state []int, player int) int {
	for i := range state {
		if mayColor(state, player, i) && winsBySearch(state, player, i) {
			return i
		}
	}
	return NO_WINNING_MOVE
}

func winsBySearch(state []int, player, i int) bool {
	state[i] = player
	reply := searchTree(state, opponent(player))
	state[i] = UNCOLORED
	return reply == NO_WINNING_MOVE
}

// movesWhere returns the legal moves that keep accepts, or nil.
func movesWhere(state []int, player int, keep func(i int) bool) []int {
	var moves []int
	for i := range state {
		if mayColor(state, player, i) && keep(i) {
			moves = append(moves, i)
		}
	}
	return moves
}

func legalMovesByRules(state []int, player int) []int {
	return movesWhere(state, player, func(int) bool { return true })
}

func winningMovesBySearch(state []int, player int) []int {
	return movesWhere(state, player, func(i int) bool { return winsBySearch(state, player, i) })
}

// checkMoves holds the three answers for a state to the winning moves given.
func checkMoves(t rapid.TB, state []int, player int, winning []int) {
	t.Helper()
	before := slices.Clone(state)
	lowest := NO_WINNING_MOVE
	if winning != nil {
		lowest = winning[0]
	}
	if got := GetWinningMove(state, player); got != lowest {
		t.Fatalf("GetWinningMove(%v, %d) = %d, want %d", state, player, got, lowest)
	}
	check := func(name string, got, want []int) {
		if !slices.Equal(got, want) || (got == nil) != (want == nil) {
			t.Fatalf("%s(%v, %d) (-want +got):\n%s", name, before, player, cmp.Diff(want, got))
		}
	}
	check("WinningMoves", WinningMoves(state, player), winning)
	check("LegalMoves", LegalMoves(state, player), legalMovesByRules(state, player))
	check("the state after the calls", state, before)
}

// eachState calls f with every state of up to longest cells, for each player.
func eachState(longest int, f func(state []int, player int)) {
	var extend func(state []int)
	extend = func(state []int) {
		f(state, BLUE)
		f(state, RED)
		for color := 0; color < 3 && len(state) < longest; color++ {
			extend(append(state, color))
		}
	}
	extend(nil)
}

func TestEveryShortState(t *testing.T) {
	eachState(10, func(state []int, player int) {
		if err := ValidateState(state, player); err != nil {
			t.Fatalf("ValidateState(%v, %d) = %v", state, player, err)
		}
		checkMoves(t, state, player, winningMovesBySearch(state, player))
	})
}

// reasonBySearch is what CheckMove must say of a move, as fmt.Sprint gives it.
func reasonBySearch(state []int, player, move int) string {
	want := searchTree(state, player)
	switch {
	case move == want:
		return "<nil>"
	case move == -1:
		return fmt.Sprintf("a win was missed: cell %d wins", want)
	case move < 0 || move >= len(state):
		return fmt.Sprintf("cell %d is out of range: the state has length %d", move, len(state))
	case state[move] != UNCOLORED:
		return fmt.Sprintf("cell %d is illegal: it is already colored", move)
	case !mayColor(state, player, move):
		return fmt.Sprintf("cell %d is illegal: it is next to the player's own color", move)
	case winsBySearch(state, player, move):
		return fmt.Sprintf("cell %d wins, but is not the lowest: cell %d wins too", move, want)
	}
	after := slices.Concat(state[:move], []int{player}, state[move+1:])
	reason := fmt.Sprintf("cell %d loses, to the reply %d", move, searchTree(after, opponent(player)))
	if want == -1 {
		reason += "; no move wins"
	}
	return reason
}

func TestCheckMoveOnEveryShortState(t *testing.T) {
	eachState(7, func(state []int, player int) {
		before := slices.Clone(state)
		for move := -2; move <= len(state); move++ {
			want := reasonBySearch(state, player, move)
			if got := fmt.Sprint(CheckMove(state, player, move)); got != want || !slices.Equal(state, before) {
				t.Fatalf("CheckMove(%v, %d, %d) = %q and leaves %v, want %q", before, player, move, got, state, want)
			}
		}
	})
}

// edge stands for the edge of the board, at an end of a run.
const edge = -1

// A run is a stretch of UNCOLORED cells, with what its two ends touch.
type run struct{ left, length, right int }

// tableValue is a run's value for BLUE, in moves, as docs/algorithms.md gives it.
func tableValue(r run) float64 {
	value := 0.0
	for _, end := range []int{r.left, r.right} {
		switch end {
		case BLUE:
			value -= 0.5
		case RED:
			value += 0.5
		}
	}
	if r.length == 1 && (r.left == edge || r.right == edge) {
		return 2 * value
	}
	return value
}

// simplestBetween returns the simplest number strictly between lo and hi.
func simplestBetween(lo, hi float64) float64 {
	switch {
	case lo < 0 && 0 < hi:
		return 0
	case hi <= 0:
		return -simplestBetween(-hi, -lo)
	}
	for unit := 1.0; ; unit /= 2 {
		if x := (math.Floor(lo/unit) + 1) * unit; x < hi {
			return x
		}
	}
}

// TestValueTable computes the value of each run from the rules, by Conway's
// recursion: the simplest number between the best values that BLUE and RED can
// move to. All the numbers are halves, so float64 is exact.
func TestValueTable(t *testing.T) {
	const longest = 200
	none, ends := math.Inf(1), []int{edge, BLUE, RED}
	values := map[run]float64{} // a run of no cells is absent, and worth 0
	for n := 1; n <= longest; n++ {
		for _, left := range ends {
			for _, right := range ends {
				r, blue, red := run{left, n, right}, -none, none
				cells := slices.Concat([]int{left}, make([]int, n), []int{right})
				for i := 1; i <= n; i++ {
					if mayColor(cells, BLUE, i) {
						blue = max(blue, values[run{left, i - 1, BLUE}]+values[run{BLUE, n - i, right}])
					}
					if mayColor(cells, RED, i) {
						red = min(red, values[run{left, i - 1, RED}]+values[run{RED, n - i, right}])
					}
				}
				if r == (run{edge, 1, edge}) {
					continue // {0|0} is the star, and no move leaves this run
				}
				if blue >= red {
					t.Fatalf("%+v is not a number: the best moves reach %v and %v", r, blue, red)
				}
				if values[r] = simplestBetween(blue, red); values[r] != tableValue(r) {
					t.Fatalf("%+v is worth %v, but the table says %v", r, values[r], tableValue(r))
				}
			}
		}
	}
}

// runAt returns the run that holds the UNCOLORED cell i, and its first cell.
func runAt(state []int, i int) (r run, start int) {
	start, end := i, i
	for start > 0 && state[start-1] == UNCOLORED {
		start--
	}
	for end < len(state) && state[end] == UNCOLORED {
		end++
	}
	r = run{edge, end - start, edge}
	if start > 0 {
		r.left = state[start-1]
	}
	if end < len(state) {
		r.right = state[end]
	}
	return r, start
}

// sumOfRuns returns the value of a state, from the table.
func sumOfRuns(state []int) (value float64) {
	for i := 0; i < len(state); i++ {
		if state[i] == UNCOLORED {
			r, _ := runAt(state, i)
			value += tableValue(r)
			i += r.length
		}
	}
	return value
}

// The lead is twice Conway's value, and a move's cost is what it takes from the lead.
func TestLeadAndCostsAgreeWithValues(t *testing.T) {
	eachState(8, func(state []int, player int) {
		if len(state) == 1 {
			return // its value is not a number
		}
		lead := func() int { return int(2*sumOfRuns(state)) * map[int]int{BLUE: 1, RED: -1}[player] }
		before := lead()
		if got := leadOf(state, player); got != before {
			t.Fatalf("leadOf(%v, %d) = %d, want %d", state, player, got, before)
		}
		for _, move := range legalMovesByRules(state, player) {
			state[move] = player
			want := before - lead()
			state[move] = UNCOLORED
			if got := costOf(state, move); got != want {
				t.Fatalf("costOf(%v, %d) = %d, want %d", state, move, got, want)
			}
		}
	})
}

// winningMovesByRuns is the oracle for states that are too long to search.
func winningMovesByRuns(state []int, player int) []int {
	total := sumOfRuns(state)
	var r run
	var start int
	return movesWhere(state, player, func(i int) bool {
		if i >= start+r.length {
			r, start = runAt(state, i)
		}
		value := total - tableValue(r)
		for _, piece := range []run{{r.left, i - start, player}, {player, start + r.length - i - 1, r.right}} {
			if piece.length > 0 {
				value += tableValue(piece)
			}
		}
		return value == 0 || (value > 0) == (player == BLUE)
	})
}

// A position is a state and the player to move.
type position struct {
	state  []int
	player int
}

// positions draws states of up to thousands of cells in which neither player is
// more than a move and a half ahead, so that any miscount changes the answer.
// They shrink toward two colored cells.
var positions = rapid.Custom(func(t *rapid.T) position {
	cells := rapid.SliceOfN(rapid.IntRange(0, 2), 0, 8)
	player := rapid.IntRange(BLUE, RED).Draw(t, "player")
	start := cells.Draw(t, "start")

	// A stretch with no legal move puts the first one far along the line.
	for range rapid.SampledFrom([]int{0, 1, 7, 130, 400}).Draw(t, "blocked") {
		start = append(start, player, UNCOLORED, opponent(player), player)
	}
	start = append(start, slices.Repeat([]int{player}, rapid.IntRange(0, 32).Draw(t, "shift"))...)
	rng := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
	start = append(start, randomCells(rng, rapid.SampledFrom([]int{0, 0, 40, 700, 4000}).Draw(t, "random"))...)
	start = append(start, make([]int, rapid.SampledFrom([]int{0, 0, 0, 1200}).Draw(t, "empty"))...)

	// Even the game with runs that are worth one move each, between two
	// colored cells so that the other runs keep their values.
	fence := []int{rapid.IntRange(BLUE, RED).Draw(t, "fence")}
	start, end := slices.Concat(start, fence), slices.Concat(fence, cells.Draw(t, "end"))
	gap := int(sumOfRuns(slices.Concat(start, end))) - rapid.IntRange(-1, 1).Draw(t, "value")
	forRed, forBlue := []int{BLUE, UNCOLORED, BLUE}, []int{RED, UNCOLORED, RED}
	return position{slices.Concat(start, slices.Repeat(forRed, max(gap, 0)), slices.Repeat(forBlue, max(-gap, 0)), end), player}
})

func randomCells(rng *rand.Rand, n int) []int {
	state := make([]int, n)
	for i := range state {
		state[i] = rng.IntN(3)
	}
	return state
}

func TestPositionsReachEveryKindOfAnswer(t *testing.T) {
	count := map[string]int{}
	for seed := range 1000 {
		p := positions.Example(seed)
		if len(p.state) <= 1000 {
			continue
		}
		switch moves := winningMovesByRuns(p.state, p.player); {
		case moves == nil:
			count["lost"]++
		case moves[0] != legalMovesByRules(p.state, p.player)[0]:
			count["won, but not by the first legal move"]++
		case moves[0] > 500:
			count["won far along"]++
		default:
			count["won early"]++
		}
	}
	if len(count) != 4 {
		t.Errorf("long positions lack a kind of answer: %v", count)
	}
}

func TestLongStatesAgreeWithSumOfRuns(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := positions.Draw(t, "position")
		checkMoves(t, p.state, p.player, winningMovesByRuns(p.state, p.player))
	})
}

// Slide each pattern of four cells along lines that are otherwise full, so that
// it lies across every place where a line is halved.
func TestEverySplit(t *testing.T) {
	for n := 11; n <= 50; n++ {
		for at := range n - 3 {
			for pattern := range 3 * 3 * 3 * 3 {
				state := slices.Repeat([]int{RED}, n)
				copy(state[at:], []int{pattern % 3, pattern / 3 % 3, pattern / 9 % 3, pattern / 27})
				checkMoves(t, state, BLUE, winningMovesBySearch(state, BLUE))
				checkMoves(t, state, RED, winningMovesBySearch(state, RED))
			}
		}
	}
}

// Half a move ahead, BLUE can afford only the last cell, though cell 1 is legal.
func TestOnlyLastCellWins(t *testing.T) {
	for n := 7; n < 300; n++ {
		state := slices.Repeat([]int{RED}, n)
		copy(state, []int{RED, UNCOLORED, UNCOLORED, BLUE})
		state[n-2], state[n-1] = UNCOLORED, UNCOLORED
		if got, want := GetWinningMove(state, BLUE), searchTree(state, BLUE); got != want || want != n-1 {
			t.Fatalf("%d cells: got %d, the search says %d, and both should be %d", n, got, want, n-1)
		}
	}
}

func TestSwappingColorsChangesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := positions.Draw(t, "position")
		swapped := slices.Clone(p.state)
		for i, color := range swapped {
			if color != UNCOLORED {
				swapped[i] = opponent(color)
			}
		}
		checkMoves(t, swapped, opponent(p.player), WinningMoves(p.state, p.player))
	})
}

func TestMirroringMirrorsWinningMoves(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := positions.Draw(t, "position")
		moves := WinningMoves(p.state, p.player)
		for i := range moves {
			moves[i] = len(p.state) - 1 - moves[i]
		}
		slices.Reverse(moves)
		slices.Reverse(p.state)
		checkMoves(t, p.state, p.player, moves)
	})
}

func TestMoveWinsIfNoReplyDoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := positions.Draw(t, "position")
		winning := WinningMoves(p.state, p.player)
		for _, move := range LegalMoves(p.state, p.player) {
			p.state[move] = p.player
			reply := GetWinningMove(p.state, opponent(p.player))
			p.state[move] = UNCOLORED
			if _, wins := slices.BinarySearch(winning, move); wins != (reply == NO_WINNING_MOVE) {
				t.Fatalf("move %d wins: %t, yet the reply is %d", move, wins, reply)
			}
		}
	})
}

// checkBadState wants one message from ValidateState and from each panic.
func checkBadState(t rapid.TB, state []int, player int, want string) {
	t.Helper()
	for name, err := range map[string]error{
		"ValidateState":  ValidateState(state, player),
		"GetWinningMove": panicOf(func() { GetWinningMove(state, player) }),
		"WinningMoves":   panicOf(func() { WinningMoves(state, player) }),
		"LegalMoves":     panicOf(func() { LegalMoves(state, player) }),
		"CheckMove":      panicOf(func() { CheckMove(state, player, -2) }),
	} {
		if err == nil || err.Error() != want {
			t.Fatalf("%s gives error %v, want %q", name, err, want)
		}
	}
}

func badCell(i, color int) string {
	return fmt.Sprintf("centicol: cell %d is %d, want UNCOLORED (0), BLUE (1) or RED (2)", i, color)
}

func TestBadPlayerComesFirst(t *testing.T) {
	for _, player := range []int{0, 3, -1, 257, math.MinInt} {
		for _, state := range [][]int{nil, {0, 0}, {7}} {
			checkBadState(t, state, player, fmt.Sprintf("centicol: player is %d, want BLUE (1) or RED (2)", player))
		}
	}
}

func TestEveryBadCell(t *testing.T) {
	for _, n := range []int{1, 2, 69, 513} {
		for i := range n {
			for _, color := range []int{3, 4, 5, -1, 256, math.MinInt, math.MinInt + 1, math.MaxInt} {
				state := make([]int, n)
				state[i] = color
				checkBadState(t, state, BLUE, badCell(i, color))
			}
		}
	}
}

func TestSpoiledCellIsReportedAtItsIndex(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := positions.Draw(t, "position")
		i := len(p.state) - 1 - rapid.IntRange(0, len(p.state)-1).Draw(t, "from the end")
		p.state[i] = rapid.OneOf(rapid.IntMin(3), rapid.IntMax(-1)).Draw(t, "color")
		checkBadState(t, p.state, p.player, badCell(i, p.state[i]))
		checkBadState(t, append(p.state, 9), p.player, badCell(i, p.state[i])) // the lowest of two
	})
}

var moveSink int

func TestGetWinningMoveDoesNotAllocate(t *testing.T) {
	state := make([]int, 5000)
	if n := testing.AllocsPerRun(10, func() { moveSink = GetWinningMove(state, BLUE) }); n > 0 {
		t.Errorf("GetWinningMove allocates %v times", n)
	}
}

// searchWithMemo is the better baseline where many cells are empty: the search,
// solving each position once. A key has 2 bits a cell, and implies whose turn it is.
func searchWithMemo(state []int, player int) int {
	memo := map[uint64]int{}
	var search func(key uint64, player int) int
	search = func(key uint64, player int) int {
		move, ok := memo[key]
		if ok {
			return move
		}
		move = NO_WINNING_MOVE
		for i := 0; i < len(state) && move == NO_WINNING_MOVE; i++ {
			if mayColor(state, player, i) {
				state[i] = player
				if search(key|uint64(player)<<(2*i), opponent(player)) == NO_WINNING_MOVE {
					move = i
				}
				state[i] = UNCOLORED
			}
		}
		memo[key] = move
		return move
	}
	return search(0, player)
}

// sumCells is the baseline for lines too long to search: the plainest loop that
// reads every cell.
//
//go:noinline
func sumCells(state []int, _ int) (sum int) {
	for _, color := range state {
		sum += color
	}
	return sum
}

// BenchmarkLineCol cycles through many states, of a million cells in all where
// they are long, so that the branch predictor cannot learn one.
func BenchmarkLineCol(b *testing.B) {
	rng := rand.New(rand.NewPCG(1, 2))
	kinds := map[string]func(n int) []int{
		"random": func(n int) []int { return randomCells(rng, n) },
		"empty":  func(n int) []int { return make([]int, n) },
		"late": func(n int) []int { // BLUE's one legal move is the last cell
			state := slices.Repeat([]int{BLUE, UNCOLORED, RED, BLUE}, n/4)
			state[n-2], state[n-1] = RED, UNCOLORED
			return state
		},
	}
	for _, w := range []struct {
		kind  string
		cells int
	}{
		{"random", 5}, {"empty", 5}, {"random", 12}, {"empty", 12}, {"random", 50},
		{"random", 1e6}, {"empty", 1e6}, {"late", 1e6},
	} {
		states := make([][]int, min(4096, 1e6/w.cells))
		for i := range states {
			states[i] = kinds[w.kind](w.cells)
		}
		run := func(name string, answer func([]int, int) int) {
			b.Run(fmt.Sprintf("cells=%d/state=%s/by=%s", w.cells, w.kind, name), func(b *testing.B) {
				b.ReportAllocs()
				for i := range b.N {
					moveSink = answer(states[i%len(states)], BLUE)
				}
			})
		}
		if w.cells <= 12 {
			for _, state := range states[:20] {
				if got, want := searchWithMemo(state, BLUE), GetWinningMove(state, BLUE); got != want {
					b.Fatalf("the baseline gives %d for %v, want %d", got, state, want)
				}
			}
			run("search", searchTree)
			run("memo", searchWithMemo)
		} else {
			run("sum", sumCells)
		}
		run("GetWinningMove", GetWinningMove)
	}
}
