package centicol

import (
	"fmt"
	"math/bits"
)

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
// What recurses is the value of the position, not the game tree: it is the sum
// of the values of the two halves of the line, down to pieces short enough to
// sum directly. For n cells that takes O(n) time and O(log n) stack, and does
// not allocate.
func GetWinningMove(state []int, player int) int {
	lead, first := appraiseLine(state, player)
	// No move costs less of the lead than the first legal one, except perhaps
	// the last cell. So if neither of those wins, nothing does.
	last := len(state) - 1
	switch {
	case first > last:
		return NO_WINNING_MOVE
	case isWinningMove(state, player, first, lead):
		return first
	case isWinningMove(state, player, last, lead):
		return last
	}
	return NO_WINNING_MOVE
}

// WinningMoves returns the indexes of all the moves with which player wins
// against best play, in ascending order, or nil if there are none. It panics
// with the error that [ValidateState] would return, if any.
//
// It takes O(n) time for n cells.
func WinningMoves(state []int, player int) []int {
	lead, first := appraiseLine(state, player)
	var moves []int
	for cell := first; cell < len(state); cell++ {
		if isWinningMove(state, player, cell, lead) {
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
	if err := ValidateState(state, player); err != nil {
		panic(err)
	}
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

// appraiseLine checks its arguments and returns the player's lead and first
// legal move, which is len(state) if there is none.
//
// The lead is the value of the position, in half moves. Each UNCOLORED cell
// adds 1 for a neighbor of the opponent's color and takes 1 for a neighbor of
// the player's; an end cell counts its only neighbor twice. A move wins if it
// leaves a lead of at least 0. The proof is in docs/algorithms.md.
func appraiseLine(state []int, player int) (lead, first int) {
	if player != BLUE && player != RED {
		panic(ValidateState(state, player))
	}
	return appraiseHalves(state, player, 0, len(state))
}

const (
	cellsPerWord = 32                 // at two bits a cell
	cellsPerLeaf = 16 * cellsPerWord  // enough work to hide the cost of a call
	lowCellBits  = 0x5555555555555555 // the lower bit of each cell in a word
)

// appraiseHalves is appraiseLine for the cells from lo up to hi.
func appraiseHalves(state []int, player, lo, hi int) (lead, first int) {
	if hi-lo <= cellsPerLeaf {
		return appraiseLeaf(state, player, lo, hi)
	}
	mid := lo + (hi-lo)/2/cellsPerWord*cellsPerWord // only the line's last word is short
	lead, first = appraiseHalves(state, player, lo, mid)
	upperLead, upperFirst := appraiseHalves(state, player, mid, hi)
	if first == len(state) {
		first = upperFirst
	}
	return lead + upperLead, first
}

// appraiseLeaf is appraiseHalves done directly, a word of cells at a time.
func appraiseLeaf(state []int, player, lo, hi int) (lead, first int) {
	first = len(state)
	own := uint64(player) * lowCellBits // a word full of the player's color
	for ; lo < hi; lo += cellsPerWord {
		end := lo + cellsPerWord
		if end > hi {
			end = hi
		}
		word, ok := packCells(state[lo:end])
		if !ok {
			panic(ValidateState(state, player))
		}
		// open has both bits set at each UNCOLORED cell. In those places, left
		// and right hold that cell's neighbors.
		top := uint(2*(end-lo-1)) % 64 // the place of state[lo]
		before, after := colorsAround(state, lo, end)
		open := (lowCellBits >> (62 - top) &^ (word | word>>1)) * 3
		left := (word>>2 | uint64(before)<<top) & open
		right := (word<<2 | uint64(after)) & open

		// A place differs from own in 2 bits if it holds the opponent's color,
		// in 0 if the player's, and otherwise in 1: what it adds, plus 1.
		lead += bits.OnesCount64(left^own) + bits.OnesCount64(right^own) - 2*cellsPerWord
		if legal := open & own &^ (left | right); first == len(state) && legal != 0 {
			first = end - (bits.Len64(legal)+1)/2
		}
	}
	return lead, first
}

// packCells returns up to cellsPerWord cells as the digits of a number in base
// 4, the last cell lowest, and reports whether they are all 0, 1 or 2.
func packCells(cells []int) (word uint64, ok bool) {
	seen := 0
	packFour := func(i int) {
		a, b, c, d := cells[i], cells[i+1], cells[i+2], cells[i+3]
		seen |= a | b | c | d
		word = word<<8 | uint64(((a*4+b)*4+c)*4+d)
	}
	if len(cells) == cellsPerWord {
		// Nearly all the time goes here, and the compiler unrolls no loops.
		packFour(0)
		packFour(4)
		packFour(8)
		packFour(12)
		packFour(16)
		packFour(20)
		packFour(24)
		packFour(28)
	} else {
		for _, color := range cells {
			seen |= color
			word = word<<2 | uint64(color)
		}
	}
	// Every cell fits in two bits, and none has both of them set.
	return word, seen&^3 == 0 && word&(word>>1)&lowCellBits == 0
}

// colorsAround returns the cells on either side of state[lo:hi]. The edge of
// the board acts as a mirror, so an end cell has the same neighbor on both sides.
func colorsAround(state []int, lo, hi int) (before, after int) {
	if len(state) == 1 {
		return UNCOLORED, UNCOLORED
	}
	if lo == 0 {
		lo = 2
	}
	if hi == len(state) {
		hi -= 2
	}
	return state[lo-1], state[hi]
}

// isLegalMove reports whether player may color cell.
func isLegalMove(state []int, player, cell int) bool {
	before, after := colorsAround(state, cell, cell+1)
	return state[cell] == UNCOLORED && before != player && after != player
}

// isWinningMove reports whether player may color cell and still have a lead of
// at least 0.
func isWinningMove(state []int, player, cell, lead int) bool {
	if !isLegalMove(state, player, cell) {
		return false
	}
	last := len(state) - 1
	for _, neighbor := range [...]int{cell - 1, cell + 1} {
		if neighbor < 0 || neighbor > last {
			continue
		}
		// Either this cell stops counting the opponent's color beside it, or
		// an UNCOLORED neighbor starts to count the player's.
		counter := cell
		if state[neighbor] == UNCOLORED {
			counter = neighbor
		}
		lead--
		if counter == 0 || counter == last {
			lead--
		}
	}
	return lead >= 0
}
