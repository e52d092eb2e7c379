//go:build ignore

package main

import driverStrconv "strconv"

func driverCall(cells []string, player int) []string {
	state := make([]int, len(cells))
	for i, cell := range cells {
		state[i] = int(cell[0] - '0')
	}
	var move int = GetWinningMove(state, player) // so that the error for any other result names the function
	return []string{driverStrconv.Itoa(move)}
}
