package cases

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/centicol/centicol"
)

// A position is a LineCol state, and whose turn it is.
type position struct {
	state  []int
	player int
}

// The kinds of position.
const (
	lost      = "no move wins"
	firstWins = "the first legal move wins"
	laterWins = "the first legal move loses, but a later one wins"
)

var kinds = []string{lost, firstWins, laterWins}

func (p position) kind() string {
	move := centicol.GetWinningMove(p.state, p.player)
	if move == centicol.NO_WINNING_MOVE {
		return lost
	}
	if move == centicol.LegalMoves(p.state, p.player)[0] {
		return firstWins
	}
	return laterWins
}

func opponentOf(player int) int { return centicol.BLUE + centicol.RED - player }

// reachable returns the positions of a length that play can reach.
func reachable(cells int) []position {
	var all []position
	for _, state := range statesOf(cells) {
		if player, ok := playerToMove(state); ok {
			all = append(all, position{state, player})
		}
	}
	return all
}

// statesOf returns the states of a length in which no color is beside itself.
func statesOf(cells int) [][]int {
	if cells == 0 {
		return [][]int{{}}
	}
	var states [][]int
	for _, start := range statesOf(cells - 1) {
		for _, color := range []int{centicol.UNCOLORED, centicol.BLUE, centicol.RED} {
			if color == centicol.UNCOLORED || len(start) == 0 || color != start[len(start)-1] {
				states = append(states, slices.Concat(start, []int{color}))
			}
		}
	}
	return states
}

// playerToMove says whose turn it is, if taking turns can give the state's
// numbers of BLUE and RED cells.
func playerToMove(state []int) (player int, ok bool) {
	var count [centicol.RED + 1]int
	for _, color := range state {
		count[color]++
	}
	switch count[centicol.BLUE] - count[centicol.RED] {
	case 0:
		return centicol.BLUE, true
	case 1:
		return centicol.RED, true
	}
	return 0, false
}

var playerNames = map[int]string{centicol.BLUE: "BLUE", centicol.RED: "RED"}

func (p position) test() Test {
	cells := strings.Trim(fmt.Sprint(p.state), "[]")
	return Test{
		About:  fmt.Sprintf("%s is to move, and %s", playerNames[p.player], p.kind()),
		Brief:  fmt.Sprintf("state [%s], player %d", cells, p.player),
		size:   len(p.state),
		Input:  fmt.Sprintln(len(p.state), p.player) + asText(cells),
		Items:  strings.Fields(cells),
		Number: p.player,
		Answer: []string{strconv.Itoa(centicol.GetWinningMove(p.state, p.player))},
		check:  p.check,
	}
}

func (p position) check(output []string) error {
	if len(output) != 1 {
		return fmt.Errorf("wrong number of lines: %d, want 1", len(output))
	}
	// "+3" and "03" would fail a contest system's checker, so they fail here.
	move, err := strconv.Atoi(output[0])
	if err != nil || output[0] != strconv.Itoa(move) {
		return fmt.Errorf("found %s, want only a cell's index, or -1", Quote(output[0]))
	}
	return centicol.CheckMove(p.state, p.player, move)
}
