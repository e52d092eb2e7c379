package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"

	"github.com/centicol/centicol/examples/grade/internal/solution"
)

const usage = `Usage: grade [-time 2s] [-seed N] -source FILE GAME
       grade [-time 2s] [-seed N] [-all] GAME COMMAND [ARG...]
       grade [-seed N] -write DIR GAME

Tests a solution, with no sandbox, and stops at the first failure.

FILE is called once for each test. Except in Go, it may use the files in its
folder. It defines:

  GAME       In .java, .cpp, .cc, .h or .py                In .go
  centipede  Centipede.simulate(screenLayout, timeUnits)   Simulate
  linecol    LineCol.getWinningMove(state, player)         GetWinningMove

COMMAND is started once for each test, with no shell. It reads and prints:

  GAME       Standard input                                Standard output
  centipede  ROWS COLUMNS TIME, then the rows              the frame's rows
  linecol    CELLS PLAYER, then the cells                  the move, or -1

  -time 2s    the time limit for one test
  -seed N     which tests to make (default 1)
  -all        go on after COMMAND fails, and count the tests that pass
  -write DIR  only write COMMAND's tests, as 001.in, 001.ans, ...

Exit status: 0 if all passed, 1 if the solution failed, 2 if it was not graded.
Build the grader to see a 2: go run turns it into 1.
`

const defaultLimit = 2 * time.Second

type options struct {
	game  game
	seed  uint64
	limit time.Duration
	all   bool

	// Exactly one of these is set.
	source  string
	command []string
	dir     string
}

func parseArgs(args []string) (options, error) {
	opts := options{limit: defaultLimit}
	flags := flag.NewFlagSet("grade", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.Func("time", "", opts.setLimit)
	flags.Uint64Var(&opts.seed, "seed", 1, "")
	flags.BoolVar(&opts.all, "all", false, "")
	flags.StringVar(&opts.source, "source", "", "")
	flags.StringVar(&opts.dir, "write", "", "")
	if err := flags.Parse(args); err != nil {
		return options{}, err
	}
	if flags.NArg() == 0 {
		return options{}, errors.New("no GAME, want centipede or linecol")
	}
	g, ok := games[flags.Arg(0)]
	if !ok {
		return options{}, fmt.Errorf("unknown game %q, want centipede or linecol", flags.Arg(0))
	}
	opts.game = g
	opts.command = flags.Args()[1:]
	return opts, opts.check()
}

// setLimit reads the value of -time. The flag package would say only "parse error".
func (opts *options) setLimit(value string) error {
	limit, err := time.ParseDuration(value)
	if err == nil {
		opts.limit = limit
		return nil
	}
	if _, err := strconv.ParseUint(strings.Replace(value, ".", "", 1), 10, 64); err == nil {
		return fmt.Errorf("it needs a unit, as in -time %ss or -time %sms", value, value)
	}
	return errors.New("want a number and a unit, as in -time 2s or -time 500ms")
}

// check returns an error if the options do not go together.
func (opts options) check() error {
	hasCommand := len(opts.command) > 0
	switch {
	case opts.limit <= 0:
		return fmt.Errorf("-time is %v, must be positive", opts.limit)
	case hasCommand && strings.HasPrefix(opts.command[0], "-"):
		return fmt.Errorf("found %q after GAME, but flags come first", opts.command[0])
	case opts.source != "" && hasCommand:
		return fmt.Errorf("-source takes no COMMAND, but found %q", opts.command[0])
	case opts.source != "" && opts.dir != "":
		return errors.New("-source does not go with -write, which grades nothing")
	case opts.source != "" && opts.all:
		return errors.New("-source does not go with -all: it stops at the first failure")
	case opts.source != "" && !solution.KnowsLanguage(opts.source):
		return fmt.Errorf("cannot tell the language of %q: -source takes a %s file; give any other program as COMMAND", opts.source, solution.Extensions)
	case opts.dir != "" && hasCommand:
		return fmt.Errorf("-write takes no COMMAND, but found %q", opts.command[0])
	case opts.source == "" && opts.dir == "" && !hasCommand:
		return errors.New("no COMMAND to grade, and no -source FILE")
	}
	return nil
}
