package main

import (
	"github.com/centicol/centicol/examples/grade/internal/cases"
	"github.com/centicol/centicol/examples/grade/internal/solution"
)

// A game holds what grading does differently for Centipede and LineCol.
type game struct {
	name string

	// For COMMAND.
	commandTests func(seed uint64) []cases.Test
	compare      func(want, got []string) string // shows an output beside the answer

	// For -source.
	class        solution.Game
	sourceTests  func(seed uint64) []cases.Test
	showCall     func(method string, t cases.Test, got []string) string
	mayKeepState bool   // whether a call may rely on being the first in its process
	proof        string // what a pass proves
}

var games = map[string]game{
	"centipede": {
		name:         "centipede",
		commandTests: cases.Centipede,
		compare:      compareFrames,
		class:        solution.Centipede,
		sourceTests:  cases.Centipede,
		showCall:     showCentipedeCall,
		mayKeepState: true,
		proof:        "right on a sample that reaches each rule and limit, which is no proof for every layout",
	},
	"linecol": {
		name:         "linecol",
		commandTests: cases.LineCol,
		compare:      compareMoves,
		class:        solution.LineCol,
		sourceTests:  cases.EveryLineCol,
		showCall:     showLineColCall,
		mayKeepState: false,
		proof:        "right on every position that play can reach on 1 to 10 cells, and on a sample of 11 to 50",
	},
}
