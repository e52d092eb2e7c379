package centicol_test

import (
	"errors"
	"fmt"
	"log"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/centicol/centicol"
)

func Example() {
	layout := []string{
		"#            #",
		"#       #    #",
		"#        #   #",
	}
	fmt.Println(strings.Join(centicol.Simulate(layout, 13), "\n"))

	state := []int{centicol.UNCOLORED, centicol.UNCOLORED, centicol.UNCOLORED, centicol.BLUE}
	fmt.Println("RED wins with cell", centicol.GetWinningMove(state, centicol.RED))
	// Output:
	// #            #
	// #       #xxxx#
	// #        #xxx#
	// RED wins with cell 0
}

// Most crowded random layouts trap the centipede. To make one that completes
// its cycle, clear the square below the one that each ErrTrapped points to.
func Example_randomLayout() {
	rng := rand.New(rand.NewPCG(1, 2))
	layout := []string{"#              #"}
	for range 5 {
		row := "#"
		for range 14 {
			row += string("  #"[rng.IntN(3)])
		}
		layout = append(layout, row+"#")
	}
	for {
		c, err := centicol.NewCentipede(layout)
		if err != nil {
			log.Fatal(err)
		}
		var trap *centicol.LayoutError
		if _, err := c.CycleLength(); !errors.As(err, &trap) {
			fmt.Println(strings.Join(c.Trace(), "\n"))
			return
		}
		fmt.Println("clearing row", trap.Row+1, "column", trap.Column)
		below := layout[trap.Row+1]
		layout[trap.Row+1] = below[:trap.Column] + " " + below[trap.Column+1:]
	}
	// Output:
	// clearing row 2 column 14
	// clearing row 5 column 14
	// #xxxxxxxxxxxxxx#
	// ## ##        #x#
	// # ##        ##x#
	// ##  #   ##  ##x#
	// ##   # ####   x#
	// ####   ##  # #x#
}

// A late frame costs no more than an early one.
func ExampleSimulate() {
	layout := []string{
		"#            #",
		"#       #    #",
		"#        #   #",
	}
	for _, time := range []int{5, 1_000_000_000} {
		fmt.Println("time", time)
		fmt.Println(strings.Join(centicol.Simulate(layout, time), "\n"))
	}
	// Output:
	// time 5
	// #     xxxxxxx#
	// #       # xxx#
	// #        #   #
	// time 1000000000
	// #            #
	// #       #    #
	// #        #xxx#
}

// The error says where a layout was damaged, and how.
func ExampleNewCentipede() {
	pasted := "#            #\n#     #      #\n"
	_, err := centicol.NewCentipede(strings.Split(pasted, "\n"))
	fmt.Println(err)
	// Output:
	// centicol: row 2: empty row; was the text split at its final newline?
}

// The centipede leaves the screen a segment at a time, and comes back whole.
func ExampleCentipede_Frame() {
	c, err := centicol.NewCentipede([]string{"#          #"})
	if err != nil {
		log.Fatal(err)
	}
	for _, time := range []int{0, 1, 2, 9, 10} {
		fmt.Println(c.Frame(time)[0], "at time", time)
	}
	// Output:
	// #xxxxxxxxxx# at time 0
	// # xxxxxxxxx# at time 1
	// #  xxxxxxxx# at time 2
	// #         x# at time 9
	// #xxxxxxxxxx# at time 10
}

// The error can go to the contestant as it is.
func ExampleCentipede_CheckFrame() {
	c, err := centicol.NewCentipede([]string{"#          #"})
	if err != nil {
		log.Fatal(err)
	}
	for _, row := range []string{"#   xxxxxxx#", "#  xxxxxxxx#", "#xxxxxxx   #"} {
		fmt.Println(row, c.CheckFrame(3, []string{row}))
	}
	// Output:
	// #   xxxxxxx# <nil>
	// #  xxxxxxxx# it is the frame of one time unit earlier
	// #xxxxxxx   # row 0, column 1: found "x", want " "
}

// Segments shows what a frame cannot: which end is the head, and which
// segments share a square. Here the head has just turned back.
func ExampleCentipede_Segments() {
	c, err := centicol.NewCentipede([]string{
		"#          #",
		"#         ##",
	})
	if err != nil {
		log.Fatal(err)
	}
	segments := c.Segments(2)
	fmt.Printf("head %+v, then %v\n", segments[0], segments[1:4])
	// Output:
	// head {Row:0 Column:9}, then [{0 10} {0 10} {0 9}]
}

// A layout that traps the centipede has no cycle, but its frames are still exact.
func ExampleCentipede_CycleLength() {
	for _, secondRow := range []string{"#          #", "##        ##"} {
		c, err := centicol.NewCentipede([]string{"#          #", secondRow})
		if err != nil {
			log.Fatal(err)
		}
		length, err := c.CycleLength()
		fmt.Println(length, err)
		if errors.Is(err, centicol.ErrTrapped) {
			fmt.Println("still in row", c.Segments(1_000_000_000)[0].Row)
		}
	}
	// Output:
	// 20 <nil>
	// 0 centicol: row 0, column 10: the centipede is trapped: both ends of its stretch have an obstacle below
	// still in row 0
}

// The centipede leaves in the last ten time units of each cycle. These are the
// first cycle, and the last whole one that the contest allowed.
func ExampleCentipede_CycleLength_endOfCycle() {
	c, err := centicol.NewCentipede([]string{
		"#            #",
		"#       #    #",
		"#        #   #",
	})
	if err != nil {
		log.Fatal(err)
	}
	length, err := c.CycleLength()
	if err != nil {
		log.Fatal(err)
	}
	for _, end := range []int{length, 1_000_000_000 / length * length} {
		fmt.Println("head about to leave:", end-10, "only the tail left:", end-1, "back:", end)
	}
	// Output:
	// head about to leave: 13 only the tail left: 22 back: 23
	// head about to leave: 999999970 only the tail left: 999999979 back: 999999980
}

func ExampleCentipede_Trace() {
	c, err := centicol.NewCentipede([]string{
		"#            #",
		"#    #       #",
		"#         #  #",
		"#  #         #",
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(strings.Join(c.Trace(), "\n"))
	// Output:
	// #xxxxxxxxxxxx#
	// #    #xxxxxxx#
	// #     xxxx#  #
	// #  #xxxxxx   #
}

func ExampleGetWinningMove() {
	state := []int{centicol.UNCOLORED, centicol.UNCOLORED, centicol.UNCOLORED, centicol.BLUE}
	fmt.Println("RED to move:", centicol.GetWinningMove(state, centicol.RED))
	if centicol.GetWinningMove(state, centicol.BLUE) == centicol.NO_WINNING_MOVE {
		fmt.Println("BLUE to move: lost")
	}
	// Output:
	// RED to move: 0
	// BLUE to move: lost
}

// A perfect opponent takes a winning move if it has one, and otherwise any
// legal move. Here two of them play a game out.
func ExampleGetWinningMove_perfectOpponent() {
	state := make([]int, 5)
	name := map[int]string{centicol.BLUE: "BLUE", centicol.RED: "RED"}
	for player := centicol.BLUE; ; player = centicol.BLUE + centicol.RED - player {
		legal := centicol.LegalMoves(state, player)
		if legal == nil {
			fmt.Println(name[player], "cannot move, and loses")
			return
		}
		move := centicol.GetWinningMove(state, player)
		if move == centicol.NO_WINNING_MOVE {
			move = legal[0]
		}
		state[move] = player
		fmt.Println(state, name[player], "took cell", move)
	}
	// Output:
	// [1 0 0 0 0] BLUE took cell 0
	// [1 0 0 0 2] RED took cell 4
	// [1 0 1 0 2] BLUE took cell 2
	// [1 2 1 0 2] RED took cell 1
	// BLUE cannot move, and loses
}

// Searching the game tree gives the same answers, in exponential time.
func ExampleGetWinningMove_treeSearch() {
	var search func(state []int, player int) int
	search = func(state []int, player int) int {
		for _, move := range centicol.LegalMoves(state, player) {
			state[move] = player
			reply := search(state, centicol.BLUE+centicol.RED-player)
			state[move] = centicol.UNCOLORED
			if reply == centicol.NO_WINNING_MOVE {
				return move
			}
		}
		return centicol.NO_WINNING_MOVE
	}
	for _, state := range [][]int{{0}, {0, 0, 0, 0, 0, 0}, {1, 0, 0, 0, 0, 0}} {
		fmt.Println(state, search(state, centicol.RED), centicol.GetWinningMove(state, centicol.RED))
	}
	// Output:
	// [0] 0 0
	// [0 0 0 0 0 0] -1 -1
	// [1 0 0 0 0 0] 5 5
}

// Of RED's four legal moves, the two at the ends win.
func ExampleWinningMoves() {
	state := []int{0, 0, centicol.BLUE, 0, 0}
	fmt.Println("legal:  ", centicol.LegalMoves(state, centicol.RED))
	fmt.Println("winning:", centicol.WinningMoves(state, centicol.RED))
	// Output:
	// legal:   [0 1 3 4]
	// winning: [0 4]
}

// A player may not color a cell next to one of their own.
func ExampleLegalMoves() {
	state := []int{centicol.UNCOLORED, centicol.BLUE, centicol.UNCOLORED, centicol.UNCOLORED}
	fmt.Println("BLUE:", centicol.LegalMoves(state, centicol.BLUE))
	fmt.Println("RED: ", centicol.LegalMoves(state, centicol.RED))
	// Output:
	// BLUE: [3]
	// RED:  [0 2 3]
}

// Only the lowest winning move is right. For any other, the error says why not.
func ExampleCheckMove() {
	state := []int{0, 0, centicol.BLUE, 0, 0}
	for _, move := range []int{0, 1, 4, centicol.NO_WINNING_MOVE} {
		fmt.Printf("%d: %v\n", move, centicol.CheckMove(state, centicol.RED, move))
	}
	// Output:
	// 0: <nil>
	// 1: cell 1 loses, to the reply 4
	// 4: cell 4 wins, but is not the lowest: cell 0 wins too
	// -1: a win was missed: cell 0 wins
}

// To grade a Go function, try it on every state, shortest first. This one
// assumes that if any move wins, the first legal one does. It also changes its
// argument, as any entry may, so it gets a clone.
func ExampleCheckMove_everyState() {
	entry := func(state []int, player int) int {
		if centicol.WinningMoves(state, player) == nil {
			return centicol.NO_WINNING_MOVE
		}
		move := centicol.LegalMoves(state, player)[0]
		state[move] = player
		return move
	}
	for queue := [][]int{{}}; len(queue[0]) <= 8; queue = queue[1:] {
		state := queue[0]
		for _, player := range []int{centicol.BLUE, centicol.RED} {
			move := entry(slices.Clone(state), player)
			if err := centicol.CheckMove(state, player, move); err != nil {
				fmt.Printf("state %v, player %d: %v\n", state, player, err)
				return
			}
		}
		for _, color := range []int{centicol.UNCOLORED, centicol.BLUE, centicol.RED} {
			queue = append(queue, append(slices.Clone(state), color))
		}
	}
	// Output:
	// state [1 0 0], player 2: cell 1 loses, to the reply 2
}

func ExampleValidateState() {
	fmt.Println(centicol.ValidateState([]int{0, 1, 0}, centicol.RED))
	fmt.Println(centicol.ValidateState([]int{0, 1, 3}, centicol.RED))
	fmt.Println(centicol.ValidateState([]int{0, 1, 0}, 0))
	// Output:
	// <nil>
	// centicol: cell 2 is 3, want UNCOLORED (0), BLUE (1) or RED (2)
	// centicol: player is 0, want BLUE (1) or RED (2)
}
