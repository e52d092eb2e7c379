// Grade runs a program, written in any language, on tests that it makes for
// Centipede or LineCol, and reports the smallest test that the program fails.
// Run it with -h for its usage; docs/grade.md is the full reference.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"time"
)

const usage = `Usage: grade [-time 2s] [-seed N] [-all] GAME COMMAND [ARG...]
       grade [-seed N] -write DIR GAME

Starts COMMAND once a test, with no shell and no sandbox, and stops at the first
failure. COMMAND reads the test from standard input, and prints its answer:

  GAME       Input                             Output
  centipede  ROWS COLUMNS TIME, then the rows  the frame's rows
  linecol    CELLS PLAYER, then the cells      the move, or -1

  -time 2s    the time limit for one test
  -seed N     which tests to make (default 1)
  -all        run on after a failure, and count what passed
  -write DIR  only write the tests, as 001.in, 001.ans, ...

Exit status: 0 if all passed, 1 if the program failed, 2 if it was not graded.
Build the grader to see a 2: go run turns it into 1.
`

func main() {
	// The program does not get the terminal's signals, so the grader must stop it.
	ctx, _ := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	progress := io.Discard
	if info, err := os.Stderr.Stat(); err == nil && info.Mode()&os.ModeCharDevice != 0 {
		progress = os.Stderr
	}
	os.Exit(run(ctx, os.Args[1:], os.Stdout, os.Stderr, progress))
}

// run is the whole program, and returns its exit status.
func run(ctx context.Context, args []string, stdout, stderr, progress io.Writer) int {
	opts, err := parseArgs(args)
	passed := true
	switch {
	case err != nil:
	case opts.dir != "":
		err = writeTests(stdout, opts.dir, makeTests(opts.game, opts.seed))
	default:
		passed, err = grade(ctx, opts, stdout, progress)
	}
	switch {
	case errors.Is(err, flag.ErrHelp):
		fmt.Fprint(stderr, usage)
	case err != nil:
		fmt.Fprintln(stderr, "grade:", printable(err.Error()))
		return 2
	case !passed:
		return 1
	}
	return 0
}

type options struct {
	game    string
	seed    uint64
	command []string
	limit   time.Duration
	all     bool
	dir     string // if set, there is no command
}

func parseArgs(args []string) (opts options, err error) {
	flags := flag.NewFlagSet("grade", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.DurationVar(&opts.limit, "time", 2*time.Second, "")
	flags.Uint64Var(&opts.seed, "seed", 1, "")
	flags.BoolVar(&opts.all, "all", false, "")
	flags.StringVar(&opts.dir, "write", "", "")
	err = flags.Parse(args)
	switch opts.game = flags.Arg(0); {
	case err != nil:
	case opts.limit <= 0:
		err = fmt.Errorf("-time is %v, must be positive", opts.limit)
	case flags.NArg() == 0:
		err = errors.New("no GAME, want centipede or linecol")
	case games[opts.game] == nil:
		err = fmt.Errorf("unknown game %q, want centipede or linecol", opts.game)
	case strings.HasPrefix(flags.Arg(1), "-"):
		err = fmt.Errorf("found %q after GAME, but flags come first", flags.Arg(1))
	case opts.dir == "" && flags.NArg() == 1:
		err = errors.New("no COMMAND to grade")
	case opts.dir != "" && flags.NArg() > 1:
		err = fmt.Errorf("-write takes no COMMAND, but found %q", flags.Arg(1))
	default:
		opts.command = flags.Args()[1:]
		return opts, nil
	}
	return opts, fmt.Errorf("%w (-h prints the usage)", err)
}

// grade runs the tests, reports on them, and says whether all passed.
func grade(ctx context.Context, opts options, stdout, progress io.Writer) (bool, error) {
	tests, failures := makeTests(opts.game, opts.seed), 0
	for i, t := range tests {
		title := fmt.Sprintf("Test %d of %d", i+1, len(tests))
		fmt.Fprint(progress, title)
		r, err := runProgram(ctx, opts.command, t.input, opts.limit)
		fmt.Fprintf(progress, "\r%*s\r", len(title), "")
		if err != nil {
			return false, err
		}
		f := t.failureOf(r)
		if f == nil {
			continue
		}
		if failures++; failures == 1 {
			fmt.Fprintln(stdout, report(title, t, r, f))
		} else {
			fmt.Fprintf(stdout, "%s: %s: %s\n", title, f.kind, f.reason)
		}
		if !opts.all {
			_, err := fmt.Fprintf(stdout, "Stopped at the first failure (%s, seed %d).\n", opts.game, opts.seed)
			return false, err
		}
	}
	_, err := fmt.Fprintf(stdout, "Passed %d of %d tests (%s, seed %d).\n", len(tests)-failures, len(tests), opts.game, opts.seed)
	return failures == 0, err
}
