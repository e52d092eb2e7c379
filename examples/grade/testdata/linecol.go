package solution

// TOP

func GetWinningMove(state []int, player int) int {
	// CALL
	return search(state, player)
}

func search(state []int, player int) int {
	for cell := range state {
		onLeft := cell > 0 && state[cell-1] == player
		onRight := cell+1 < len(state) && state[cell+1] == player
		if state[cell] == 0 && !onLeft && !onRight {
			state[cell] = player
			reply := search(state, 3-player)
			state[cell] = 0
			if reply < 0 {
				return cell
			}
		}
	}
	return -1
}

// END
