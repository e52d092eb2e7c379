//go:build ignore

package main

import driverStrconv "strconv"

func driverCall(cells []string, player int) []string {
	state := make([]int, len(cells))
	for i, cell := range cells {
		state[i] = int(cell[0] - '0')
	}
	return []string{driverStrconv.Itoa(GetWinningMove(state, player))}
}
