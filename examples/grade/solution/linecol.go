// Package solution is a LineCol solution with one mistake, to try the grader on.
// Mend the line marked below and it passes.
package solution

const (
	uncolored     = 0
	blue          = 1
	red           = 2
	noWinningMove = -1
)

// GetWinningMove searches the game tree for the lowest move that wins.
func GetWinningMove(state []int, player int) int {
	for cell := range state {
		if !isLegal(state, player, cell) {
			continue
		}
		state[cell] = player
		reply := GetWinningMove(state, blue+red-player)
		state[cell] = uncolored
		if reply <= 0 { // The mistake: 0 is a cell too, so this must be reply < 0.
			return cell
		}
	}
	return noWinningMove
}

func isLegal(state []int, player, cell int) bool {
	onLeft := cell > 0 && state[cell-1] == player
	onRight := cell+1 < len(state) && state[cell+1] == player
	return state[cell] == uncolored && !onLeft && !onRight
}
