package centicol

import "fmt"

// The cells of a LineCol state. BLUE and RED also name the players.
const (
	UNCOLORED = 0
	BLUE      = 1
	RED       = 2
)

// NO_WINNING_MOVE is what [GetWinningMove] returns when the player to move
// loses against best play.
const NO_WINNING_MOVE = -1

// GetWinningMove returns the lowest index of a LineCol move with which player
// wins against best play, or [NO_WINNING_MOVE] if every move loses or there is
// none. It panics with the error that [ValidateState] would return, if any.
//
// It scores the line recursively, half by half, and searches no game tree. For
// n cells it takes O(n) time and O(log n) stack, and does not allocate.
func GetWinningMove(state []int, player int) int {
	mustBeValid(state, player)
	// The lead is how far the player is ahead. A move wins exactly if the lead
	// covers its cost, and no move is free.
	lead := leadOf(state, player)
	for cell := 0; lead > 0 && cell < len(state); cell++ {
		if isLegalMove(state, player, cell) && costOf(state, cell) <= lead {
			return cell
		}
	}
	return NO_WINNING_MOVE
}

// WinningMoves returns the indexes of all the moves with which player wins
// against best play, in ascending order, or nil if there are none. It panics
// with the error that [ValidateState] would return, if any.
//
// It takes O(n) time for n cells.
func WinningMoves(state []int, player int) []int {
	mustBeValid(state, player)
	lead := leadOf(state, player)
	var moves []int
	for cell := range state {
		if isLegalMove(state, player, cell) && costOf(state, cell) <= lead {
			moves = append(moves, cell)
		}
	}
	return moves
}

// LegalMoves returns the indexes of the cells that player may color, in
// ascending order, or nil if there are none. It panics with the error that
// [ValidateState] would return, if any.
//
// It takes O(n) time for n cells.
func LegalMoves(state []int, player int) []int {
	mustBeValid(state, player)
	var moves []int
	for cell := range state {
		if isLegalMove(state, player, cell) {
			moves = append(moves, cell)
		}
	}
	return moves
}

// CheckMove returns nil if move is what [GetWinningMove] returns. Otherwise its
// error tells a contestant what is wrong: the move misses a win, is out of range
// or illegal, loses to a reply that it names, or wins but is not the lowest.
//
// A bad state or player is the setter's mistake, not the contestant's, so
// CheckMove panics with the error that [ValidateState] would return.
//
// It takes O(n) time for n cells.
func CheckMove(state []int, player, move int) error {
	want := GetWinningMove(state, player)
	switch {
	case move == want:
		return nil
	case move == NO_WINNING_MOVE:
		return fmt.Errorf("a win was missed: cell %d wins", want)
	case move < 0 || move >= len(state):
		return fmt.Errorf("cell %d is out of range: the state has length %d", move, len(state))
	case state[move] != UNCOLORED:
		return fmt.Errorf("cell %d is illegal: it is already colored", move)
	case !isLegalMove(state, player, move):
		return fmt.Errorf("cell %d is illegal: it is next to the player's own color", move)
	}
	after := append([]int(nil), state...)
	after[move] = player
	reply := GetWinningMove(after, BLUE+RED-player)
	switch {
	case reply == NO_WINNING_MOVE:
		return fmt.Errorf("cell %d wins, but is not the lowest: cell %d wins too", move, want)
	case want == NO_WINNING_MOVE:
		return fmt.Errorf("cell %d loses, to the reply %d; no move wins", move, reply)
	}
	return fmt.Errorf("cell %d loses, to the reply %d", move, reply)
}

// ValidateState returns an error if player is not [BLUE] or [RED], or else for
// the lowest cell that is not [UNCOLORED], [BLUE] or [RED]. Any other state is
// valid: an empty one, and one that play cannot reach, too.
//
// It takes O(n) time for n cells.
func ValidateState(state []int, player int) error {
	if player != BLUE && player != RED {
		return fmt.Errorf("centicol: player is %d, want BLUE (1) or RED (2)", player)
	}
	for cell, color := range state {
		if color < UNCOLORED || color > RED {
			return fmt.Errorf("centicol: cell %d is %d, want UNCOLORED (0), BLUE (1) or RED (2)", cell, color)
		}
	}
	return nil
}

// mustBeValid panics with the error from ValidateState, if there is one.
func mustBeValid(state []int, player int) {
	if err := ValidateState(state, player); err != nil {
		panic(err)
	}
}

// leadOf returns how far player is ahead, where a whole move to spare counts 2. The
// opponent's lead is its negative, so a move that leaves 0 or more leaves them
// nothing to spend.
// docs/algorithms.md proves that a player with a lead can always afford a move.
func leadOf(state []int, player int) int {
	switch {
	case len(state) == 1 && state[0] == UNCOLORED:
		return 2 // a whole move, for whoever gets there first
	case len(state) < 2:
		return 0
	}

	// An UNCOLORED cell beside one player's color is left for the other to take.
	// That is worth only half a move, as taking its other neighbor would spoil it.
	// Any other pair of neighbors favors nobody.
	var worth pairWorth
	opponent := BLUE + RED - player
	worth[UNCOLORED][opponent], worth[opponent][UNCOLORED] = +1, +1
	worth[UNCOLORED][player], worth[player][UNCOLORED] = -1, -1
	lead := sumPairs(state, &worth)

	// An UNCOLORED end cell has no other neighbor, so its pair counts twice.
	if state[0] == UNCOLORED {
		lead += worth[UNCOLORED][state[1]]
	}
	if last := len(state) - 1; state[last] == UNCOLORED {
		lead += worth[UNCOLORED][state[last-1]]
	}
	return lead
}

// A pairWorth holds what two neighbors add to the lead, by their colors.
type pairWorth [3][3]int

// sumPairs adds up every pair of neighbors in a line of two cells or more. The
// halves share the middle cell, so each pair lies in exactly one of them.
func sumPairs(line []int, worth *pairWorth) int {
	if len(line) == 2 {
		return worth[line[0]][line[1]]
	}
	middle := len(line) / 2
	return sumPairs(line[:middle+1], worth) + sumPairs(line[middle:], worth)
}

// isLegalMove reports whether player may color cell.
func isLegalMove(state []int, player, cell int) bool {
	return state[cell] == UNCOLORED && !hasColor(state, cell-1, player) && !hasColor(state, cell+1, player)
}

// costOf returns how much a legal move lowers the lead of the player who makes it.
func costOf(state []int, cell int) int {
	// Each of the cell's two pairs loses 1: from +1 to 0 beside the opponent's
	// color, or from 0 to -1 beside an UNCOLORED cell.
	cost, last := 2, len(state)-1

	// An end cell has only one pair. Beside the opponent's color, that pair counted
	// twice, so the cost is 2 all the same.
	if cell == 0 && hasColor(state, 1, UNCOLORED) || cell == last && hasColor(state, last-1, UNCOLORED) {
		cost--
	}
	// A pair with an UNCOLORED end cell will count twice, and so loses 2.
	if cell == 1 && state[0] == UNCOLORED {
		cost++
	}
	if cell == last-1 && state[last] == UNCOLORED {
		cost++
	}
	return cost
}

// hasColor reports whether cell is on the line and has that color.
func hasColor(state []int, cell, color int) bool {
	return 0 <= cell && cell < len(state) && state[cell] == color
}
