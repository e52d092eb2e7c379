// Entry is a Centipede entry with one mistake, to try the grader on. Delete the
// line marked below and it passes. Copy it as the start of your own.
package main

import (
	"bufio"
	"fmt"
	"os"
)

func main() {
	in := bufio.NewScanner(os.Stdin)
	in.Scan()
	var rows, columns, time int
	fmt.Sscan(in.Text(), &rows, &columns, &time)
	var screen [][]byte
	for len(screen) < rows && in.Scan() {
		screen = append(screen, []byte(in.Text()))
	}

	// List the head's square at each time, as if it had set out from column 1.
	// The segments are then ten squares of the list, starting with the tail.
	type square struct{ row, column int }
	var route []square
	for head, heading := (square{0, 1}), 1; head.row < rows; {
		route = append(route, head)
		switch {
		case screen[head.row][head.column+heading] == ' ':
			head.column += heading
		case head.row+1 == rows || screen[head.row+1][head.column] == ' ':
			head.row++
			heading = -heading
		default:
			heading = -heading
			head.column += heading // The mistake: turning takes a whole time unit.
		}
	}

	tail := time % len(route)
	for i := tail; i < tail+10 && i < len(route); i++ {
		screen[route[i].row][route[i].column] = 'x'
	}
	for _, row := range screen {
		fmt.Printf("%s\n", row)
	}
}
