package cases

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// lineColMistakes names the mistakes that lineColEntry can make.
var lineColMistakes = []string{
	// The rules.
	"joins the ends of the line",
	"reads cell -1 as the last cell",
	"looks only to the left",
	"looks only to the right",
	"never looks at cell 0",
	"never looks at the last cell",
	"avoids the opponent's color instead",
	"avoids both colors",
	"never plays the last cell",
	"lets the player with no move win",
	// The search.
	"always plays BLUE",
	"never changes player",
	"forgets to undo a winning move",
	"takes a reply in cell 0 for no reply",
	"tries only the left half",
	"tries only the first legal move",
	"tries only the end cells",
	"looks two moves ahead",
	"looks four moves ahead",
	"remembers which cells are colored, but not how",
	"remembers states by eight cells",
	"remembers both players' legal cells, but not whose turn it is",
	"remembers the legal cells of unfinished games, but not whose turn it is",
	"tries only the cells before the center of a line that reads the same backwards",
	"has room for nine cells",
	// Short cuts.
	"counts the empty cells",
	"counts each player's legal moves",
	"counts legal moves on long lines",
	"takes the middle of an odd empty line",
	"gives up without more legal moves than the opponent",
	// The answer.
	"returns the highest winning move",
	"returns the move nearest the middle",
	"prefers a winning end cell",
	"prefers the move that leaves the fewest replies",
	"counts cells from 1",
	"returns a legal move when lost",
	"returns 0 when it cannot move",
}

// A searcher plays out the game tree.
type searcher struct {
	mistake string
	state   []int
	memo    map[string]bool
}

func (s searcher) legalMoves(player int) (moves []int) {
	for i, cell := range s.state {
		if cell != 0 {
			continue
		}
		line, last := slices.Concat([]int{0}, s.state, []int{0}), len(s.state)
		switch s.mistake {
		case "joins the ends of the line":
			line[0], line[last+1] = line[last], line[1]
		case "reads cell -1 as the last cell":
			line[0] = line[last]
		case "looks only to the left":
			line[i+2] = 0
		case "looks only to the right":
			line[i] = 0
		case "keeps each color in 32 bits":
			for cell := 32; cell < last; cell++ {
				line[cell+1] = line[cell+1-32]
			}
		case "never looks at cell 0":
			line[1] = 0
		case "never looks at the last cell":
			line[last] = 0
		}
		own := line[i] == player || line[i+2] == player
		other := line[i] == 3-player || line[i+2] == 3-player
		switch {
		case s.mistake == "avoids the opponent's color instead" && other,
			s.mistake != "avoids the opponent's color instead" && own,
			s.mistake == "avoids both colors" && other,
			s.mistake == "never plays the last cell" && i == last-1,
			s.mistake == "never plays the last cell of a long line" && i == last-1 && last > 10,
			s.mistake == "tries only the first 32 cells" && i >= 32,
			s.mistake == "tries only the left half" && i > last/2:
		default:
			moves = append(moves, i)
		}
	}
	return moves
}

// wins reports whether move wins for player, with depth moves made before it.
func (s searcher) wins(player, move, depth int) (won bool) {
	s.state[move] = player
	defer func() {
		if !won || s.mistake != "forgets to undo a winning move" {
			s.state[move] = 0
		}
	}()
	key := fmt.Sprint(s.state)
	switch s.mistake {
	case "remembers which cells are colored, but not how":
		key = strings.ReplaceAll(key, "2", "1")
	case "remembers states by eight cells":
		key = fmt.Sprint(player, s.state[:min(8, len(s.state))])
	case "remembers both players' legal cells, but not whose turn it is":
		key = fmt.Sprint(s.legalMoves(1), s.legalMoves(2))
	case "remembers the legal cells of unfinished games, but not whose turn it is":
		if s.legalMoves(3-player) != nil {
			key = fmt.Sprint(s.legalMoves(1), s.legalMoves(2))
		}
	case "never changes player":
		player = 3 - player
	}
	if won, ok := s.memo[key]; ok {
		return won
	}
	replies := s.legalMoves(3 - player)
	switch m := s.mistake; {
	case m == "lets the player with no move win" && replies == nil:
	case m == "looks two moves ahead" && depth == 2, m == "looks four moves ahead" && depth == 4:
		won = replies == nil
	case m == "counts the empty cells":
		won = strings.Count(key, "0")%2 == 0
	case m == "counts each player's legal moves", m == "counts legal moves on long lines" && len(s.state) > 8:
		won = len(s.legalMoves(player)) >= len(replies)
	default:
		i := slices.IndexFunc(replies, func(reply int) bool { return s.wins(3-player, reply, depth+1) })
		won = i < 0 || m == "takes a reply in cell 0 for no reply" && replies[i] == 0
	}
	s.memo[key] = won
	return won
}

func parsePosition(input string) (state []int, player int) {
	r, cells := strings.NewReader(input), 0
	fmt.Fscanln(r, &cells, &player)
	state = make([]int, cells)
	for i := range state {
		fmt.Fscan(r, &state[i])
	}
	return state, player
}

// lineColEntry returns a solution that follows the rules, but for the mistake named.
func lineColEntry(mistake string) solution {
	return func(input string) string {
		state, player := parsePosition(input)
		if mistake == "always plays BLUE" {
			player = 1
		}
		s, n := searcher{mistake, state, map[string]bool{}}, len(state)
		moves, none := s.legalMoves(player), -1
		prefer := func(rank func(move int) int) {
			slices.SortStableFunc(moves, func(a, b int) int { return rank(a) - rank(b) })
		}
		switch {
		case mistake == "has room for nine cells" && n > 9, mistake == "has room for 49 cells" && n > 49:
			panic("index out of range")
		case mistake == "takes the middle of an odd empty line" && n%2 == 1 && len(moves) == n && n > 3:
			return fmt.Sprint(n / 2)
		case mistake == "gives up without more legal moves than the opponent" && n > 1 && len(moves) <= len(s.legalMoves(3-player)):
			moves = nil
		case mistake == "tries only the first legal move":
			moves = moves[:min(1, len(moves))]
		case mistake == "tries only the end cells":
			moves = slices.DeleteFunc(moves, func(move int) bool { return 0 < move && move < n-1 })
		case mistake == "tries only the cells before the center of a line that reads the same backwards":
			backwards := slices.Clone(state)
			slices.Reverse(backwards)
			if n > 1 && slices.Equal(state, backwards) {
				moves = slices.DeleteFunc(moves, func(move int) bool { return move >= n/2 })
			}
		case mistake == "returns the highest winning move":
			slices.Reverse(moves)
		case mistake == "compares the winning moves as strings":
			slices.SortFunc(moves, func(a, b int) int { return strings.Compare(fmt.Sprint(a), fmt.Sprint(b)) })
		case mistake == "returns the move nearest the middle":
			prefer(func(move int) int { return max(move, n-1-move) })
		case mistake == "prefers a winning end cell":
			prefer(func(move int) int { return min(1, move, n-1-move) })
		case mistake == "prefers the move that leaves the fewest replies":
			prefer(func(move int) int {
				state[move] = player
				defer func() { state[move] = 0 }()
				return len(s.legalMoves(3 - player))
			})
		case mistake == "returns a legal move when lost" && moves != nil:
			none = moves[0]
		case mistake == "returns 0 when it cannot move" && moves == nil:
			none = 0
		}
		for _, move := range moves {
			if s.wins(player, move, 0) {
				if mistake == "counts cells from 1" {
					move++
				}
				if mistake == "keeps one digit of the answer" {
					move %= 10
				}
				return fmt.Sprint(move)
			}
		}
		return fmt.Sprint(none)
	}
}

func TestLineColTestsCatchMistakes(t *testing.T) {
	checkStrength(t, "linecol", lineColEntry, lineColMistakes)
}

func TestRarePositionsShowTheirMistakes(t *testing.T) {
	for _, test := range []struct{ mistake, input, want string }{
		{"tries only the cells before the center of a line that reads the same backwards", "5 1\n1 2 0 2 1\n", "2"},
		{"remembers both players' legal cells, but not whose turn it is", "7 1\n0 0 0 1 2 0 0\n", "-1"},
		{"remembers the legal cells of unfinished games, but not whose turn it is", "8 1\n0 0 1 2 0 0 0 0\n", "-1"},
	} {
		right, wrong := lineColEntry("")(test.input), lineColEntry(test.mistake)(test.input)
		if right != test.want || wrong == test.want {
			t.Errorf("%q: the search gives %s, and one that %s gives %s; want %s from the first alone", test.input, right, test.mistake, wrong, test.want)
		}
	}
}

func TestMoreRarePositionsStillMakeAHundred(t *testing.T) {
	rare := slices.Clone(rarePositions)
	for _, state := range [][]int{{0, 1, 0, 2, 0}, {0, 2, 0, 1, 0}, {1, 0, 0, 0, 2}} {
		rare = append(rare, position{state, 1})
		if got := len(sampleOfLineCol(newRand(1), rare)); got != 100 {
			t.Errorf("%d rare positions make %d tests, want 100", len(rare), got)
		}
	}
}

// playOut records the input for every position that play can reach from state.
func playOut(state []int, player int, reached map[string]bool) {
	input := fmt.Sprintf("%d %d\n%s\n", len(state), player, strings.Trim(fmt.Sprint(state), "[]"))
	if reached[input] {
		return
	}
	reached[input] = true
	for _, move := range (searcher{state: state}).legalMoves(player) {
		state[move] = player
		playOut(state, 3-player, reached)
		state[move] = 0
	}
}

func TestLineColTestsAreFair(t *testing.T) {
	reached, want := map[string]bool{}, map[string]bool{}
	for cells := 1; cells <= 10; cells++ {
		if playOut(make([]int, cells), 1, reached); cells == 4 {
			for input := range reached {
				want[input] = true
			}
		}
		for _, kind := range []string{lost, firstWins, laterWins} {
			if cells > 4 {
				want[fmt.Sprint(cells, kind)] = true
			}
		}
	}
	for seed, tests := range suites()["linecol"] {
		got, longest := map[string]bool{}, 0
		for _, test := range tests {
			state, player := parsePosition(test.Input)
			kind, moves := laterWins, searcher{state: state}.legalMoves(player)
			if move := lineColEntry("")(test.Input); move == "-1" {
				kind = lost
			} else if move == fmt.Sprint(moves[0]) {
				kind = firstWins
			}
			if !reached[test.Input] || len(state) < longest || !strings.HasSuffix(test.About, kind) {
				t.Errorf("seed %d: %q (%s) is unreachable, out of order, or not one where %s", seed, test.Input, test.About, kind)
			}
			if longest = len(state); longest <= 4 {
				got[test.Input] = true
			} else {
				got[fmt.Sprint(longest, kind)] = true
			}
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("seed %d: short positions, and the kinds of longer ones (-want +got):\n%s", seed, diff)
		}
	}
}
