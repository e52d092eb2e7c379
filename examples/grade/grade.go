package main

import (
	"context"
	"fmt"
	"io"
)

// gradeCommand grades a whole program, and reports whether it passed.
func gradeCommand(ctx context.Context, opts options, stdout, progress io.Writer) (bool, error) {
	tests := makeTests(opts.game.commandTests, opts.seed)
	try := func(i int) (result, error) { return runCommand(ctx, opts.command, tests[i], opts.limit) }
	failures, err := runTests(opts, tests, try, stdout, progress)
	if err != nil {
		return false, err
	}
	_, err = fmt.Fprintf(stdout, "%s.\n", summary(opts, len(tests), failures))
	return failures == 0, err
}

// runTests tries the tests in order, reports those that fail, and counts them.
// Without -all it stops at the first.
func runTests(opts options, tests []test, try func(i int) (result, error), stdout, progress io.Writer) (int, error) {
	status := statusLine{terminal: progress}
	defer status.erase()
	testsPerUpdate := len(tests) / testCount // thousands of updates would slow a terminal
	failures := 0
	for i, t := range tests {
		title := fmt.Sprintf("Test %d of %d", i+1, len(tests))
		if i%testsPerUpdate == 0 {
			status.show(title)
		}
		r, err := try(i)
		if err != nil {
			return 0, err
		}
		if r.failure == nil {
			continue
		}
		failures++
		status.erase()
		if failures == 1 {
			fmt.Fprintln(stdout, report(opts.game, title, t, r))
		} else {
			fmt.Fprintln(stdout, briefReport(title, t, r.failure))
		}
		if !opts.all {
			break
		}
	}
	return failures, nil
}
