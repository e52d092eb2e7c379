// Grade tests a solution of Centipede or LineCol, and reports the first test
// that it fails. The solution is a source file with the statement's method, or a
// program in any language. Run it with -h for its usage; docs/grade.md is the
// full reference.
//
// It reads the options, grades, and writes the report. Three packages in internal
// do the rest: cases makes the tests, solution builds and calls a source file, and
// proc starts and kills processes.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/centicol/centicol/examples/grade/internal/cases"
)

// The exit statuses.
const (
	statusPassed    = 0
	statusFailed    = 1
	statusNotGraded = 2
)

func main() {
	// A solution does not get the terminal's signals. So the grader catches them,
	// and kills the solution before it exits.
	ctx, _ := signal.NotifyContext(context.Background(), stopSignals()...)
	progress := io.Discard
	if isTerminal(os.Stderr) {
		progress = os.Stderr
	}
	os.Exit(run(ctx, os.Args[1:], os.Stdout, os.Stderr, progress))
}

// stopSignals returns the signals that end the grading. It leaves out any that the
// grader was started to ignore, as nohup does with SIGHUP. Only SIGINT and SIGHUP need
// that check: a Go program handles the other two even if its parent ignored them.
func stopSignals() []os.Signal {
	signals := []os.Signal{syscall.SIGTERM, syscall.SIGQUIT}
	for _, s := range []os.Signal{os.Interrupt, syscall.SIGHUP} {
		if !signal.Ignored(s) {
			signals = append(signals, s)
		}
	}
	return signals
}

func isTerminal(f *os.File) bool {
	info, err := f.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}

// run is the whole program, and returns its exit status.
func run(ctx context.Context, args []string, stdout, stderr, progress io.Writer) int {
	opts, err := parseArgs(args)
	if errors.Is(err, flag.ErrHelp) {
		fmt.Fprint(stderr, usage)
		return statusPassed
	}
	if err != nil {
		fmt.Fprintf(stderr, "grade: %s (-h prints the usage)\n", printable(err.Error()))
		return statusNotGraded
	}
	passed, err := perform(ctx, opts, stdout, progress)
	if err != nil {
		fmt.Fprint(stderr, errorReport(err))
		return statusNotGraded
	}
	if !passed {
		return statusFailed
	}
	return statusPassed
}

// perform does what the options ask, and reports whether no test failed.
func perform(ctx context.Context, opts options, stdout, terminal io.Writer) (bool, error) {
	if opts.dir != "" {
		return true, writeTests(opts, stdout)
	}
	progress := &progressLine{terminal: terminal}
	defer progress.erase()
	if opts.source != "" {
		return gradeSource(ctx, opts, stdout, progress)
	}
	return gradeCommand(ctx, opts, stdout, progress)
}

func writeTests(opts options, stdout io.Writer) error {
	tests := opts.game.commandTests(opts.seed)
	if err := cases.Write(opts.dir, tests); err != nil {
		return err
	}
	_, err := fmt.Fprintf(stdout, "Wrote %d tests to %q.\n", len(tests), opts.dir)
	return err
}
