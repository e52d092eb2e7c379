// Package centicol gives exact answers to two puzzles: where a centipede is
// after any number of steps, and which move wins the game of Col on a line.
//
// The answers are meant to judge other programs by: every input is checked,
// none makes a function hang, and no function changes its arguments. Every
// slice returned is the caller's own, and everything is safe for concurrent use.
//
// # Centipede
//
// A layout is a screen of spaces and obstacles ('#'), one string a row. It has
// at least one row, and its rows have one width, of at least 12. Each row starts
// and ends with an obstacle, its walls, and the first row has no other.
//
// A centipede of ten segments starts in columns 1 to 10 of row 0, with its head
// on the right, heading right. In each time unit:
//
//   - The head steps ahead if it can.
//   - If an obstacle is ahead, it steps down instead, and reverses.
//   - If an obstacle is below as well, it stays where it is, and reverses.
//   - Each other segment moves to where the one in front of it was. Segments
//     do not block each other, so they can share a square.
//
// A frame is the layout with 'x' on each square that holds a segment:
//
//	time 0            time 5            time 13
//	#xxxxxxxxxx  #    #     xxxxxxx#    #            #
//	#       #    #    #       # xxx#    #       #xxxx#
//	#        #   #    #        #   #    #        #xxx#
//
// At time 7 the head turned on the spot in row 1, with an obstacle ahead and
// another below. That is why, at time 13, ten segments fill only seven squares.
//
// Blocked in the last row, the head steps down off the screen. As the last
// segment leaves, the centipede is back at its start, and the cycle repeats. But
// if the head enters a stretch of spaces with an obstacle below both its ends, it
// is trapped, and goes back and forth for ever. The frames are still exact.
//
// The contest, TopCoder SRM 173, allowed only 1 to 50 rows, 12 to 50 columns,
// times from 0 to 1,000,000,000, and no trap. This package answers beyond those
// limits, but tests for contestants should keep within them.
//
// For one frame, call [Simulate]. To check a layout without a panic, to ask
// about it many times, or to judge a frame, call [NewCentipede].
//
// # LineCol
//
// A state is a line of cells, each [UNCOLORED], [BLUE] or [RED]. A game starts
// with all of them UNCOLORED, and BLUE moves first. The players take turns to
// give one UNCOLORED cell their own color, but never a cell next to one of
// that color. Whoever cannot move loses.
//
//	index   0 1 2 3
//	state   . . . B    []int{UNCOLORED, UNCOLORED, UNCOLORED, BLUE}
//
// If RED is to move here, cells 0, 1 and 2 are legal. Only cell 0 wins: BLUE
// must answer in cell 1, RED takes cell 2, and BLUE has no move left.
//
// Contestants expect only states that play can reach: no color is beside itself,
// and BLUE is to move if the colors have equally many cells, RED if BLUE has one
// more. This package answers any other state by the same rules.
//
// For the lowest move that wins against best play, call [GetWinningMove]. To
// judge a move, call [CheckMove].
//
// # Grading a solution
//
// The module's grader makes tests, and runs a solution on them: a file in Go,
// Java, C++ or Python, or a whole program in any language. Build it once, in a
// clone of the module. Then give it your own GetWinningMove or Simulate:
//
//	go build ./examples/grade
//	./grade -source mine.go linecol
//	./grade -source mine.go centipede
//
// The judge, examples/judge, rules on answers that you already have in a JSON
// file. Both commands print their usage with -h.
//
// # Bad input
//
// [NewCentipede] and [ValidateState] return an error that names the cause and
// its place. The other functions panic with that same error, as
// [regexp.MustCompile] does beside [regexp.Compile], because a -1 or a nil could
// be taken for an answer. A negative time panics with an error too. So an error
// from [CheckMove] or [Centipede.CheckFrame] always means a wrong answer.
//
// A layout may have up to [math.MaxInt]/4 squares, a limit that only a 32-bit
// target can reach.
package centicol
