package main

// A game holds what grading does differently for Centipede and LineCol.
type game struct {
	name         string
	commandTests testMaker
	compare      func(want, got []string) string // shows an output beside the answer
}

var games = map[string]game{
	"centipede": {
		name:         "centipede",
		commandTests: centipedeTests,
		compare:      compareFrames,
	},
	"linecol": {
		name:         "linecol",
		commandTests: lineColTests,
		compare:      compareMoves,
	},
}
