package solution

// TOP

func Simulate(screenLayout []string, timeUnits int) []string {
	// CALL
	var route [][2]int
	row, column, heading := 0, 1, 1
	for row < len(screenLayout) {
		route = append(route, [2]int{row, column})
		if screenLayout[row][column+heading] == ' ' {
			column += heading
			continue
		}
		heading = -heading
		if row+1 == len(screenLayout) || screenLayout[row+1][column] == ' ' {
			row++
		}
	}
	tail := timeUnits % len(route)
	for _, square := range route[tail:min(tail+10, len(route))] {
		row, column := square[0], square[1]
		screenLayout[row] = screenLayout[row][:column] + "x" + screenLayout[row][column+1:]
	}
	return screenLayout
}

// END
