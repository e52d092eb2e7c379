package main

import (
	"github.com/centicol/centicol/examples/grade/internal/cases"
	"github.com/centicol/centicol/examples/grade/internal/solution"
)

// A game holds what grading does differently for Centipede and LineCol.
type game struct {
	name         string
	commandTests func(seed uint64) []cases.Test
	compare      func(want, got []string) string // shows an output beside the answer

	// For -source.
	method       solution.Game
	sourceTests  func(seed uint64) []cases.Test
	mayKeepState bool   // whether a call may rely on being the first in its process
	proof        string // what a pass proves
}

var games = map[string]game{
	"centipede": {
		name:         "centipede",
		commandTests: cases.Centipede,
		compare:      compareFrames,
		method:       solution.Centipede,
		sourceTests:  cases.Centipede,
		mayKeepState: true,
		proof:        "right on a sample that reaches each rule and limit, which is no proof for every layout",
	},
	"linecol": {
		name:         "linecol",
		commandTests: cases.LineCol,
		compare:      compareMoves,
		method:       solution.LineCol,
		sourceTests:  cases.EveryLineCol,
		mayKeepState: false,
		proof:        "right on every position that play can reach on 1 to 10 cells, and on a sample of 11 to 50",
	},
}
