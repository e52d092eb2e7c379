package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/centicol/centicol/examples/grade/internal/solution"

	"github.com/centicol/centicol/examples/grade/internal/cases"
)

// gradeCommand grades a whole program, and reports whether it passed.
func gradeCommand(ctx context.Context, opts options, stdout, progress io.Writer) (bool, error) {
	tests := opts.game.commandTests(opts.seed)
	try := func(i int) (result, error) { return runCommand(ctx, opts.command, tests[i], opts.limit) }
	return runTests(opts, tests, try, stdout, progress)
}

// gradeSource grades the method in a source file, and reports whether it passed.
func gradeSource(ctx context.Context, opts options, stdout, progress io.Writer) (bool, error) {
	if !solution.KnowsLanguage(opts.source) {
		return false, fmt.Errorf("cannot tell the language of %q: -source takes a %s file; give any other program as COMMAND", opts.source, solution.Extensions)
	}
	// The report waits until the workspace is gone, as writing to a closed pipe
	// ends the grader at once.
	var text bytes.Buffer
	passed, err := buildAndTest(ctx, opts, &text, progress)

	var failed *solution.Fault
	if errors.As(err, &failed) {
		_, err = fmt.Fprint(stdout, buildReport(opts.source, failed))
		return false, err
	}
	if err != nil {
		return false, err
	}
	_, err = text.WriteTo(stdout)
	return passed, err
}

func buildAndTest(ctx context.Context, opts options, stdout, progress io.Writer) (bool, error) {
	program, err := solution.Build(ctx, opts.source, opts.game.method)
	if err != nil {
		return false, err
	}
	defer program.Remove()
	tests := opts.game.sourceTests(opts.seed)
	s := &sourceRun{program: program, game: opts.game, tests: tests, limit: opts.limit}
	defer s.stop()
	try := func(i int) (result, error) { return s.try(ctx, i) }
	return runTests(opts, tests, try, stdout, progress)
}

// runTests tries the tests in order, writes a report, and says whether all passed.
// Without -all it stops at the first failure.
func runTests(opts options, tests []cases.Test, try func(i int) (result, error), stdout, progress io.Writer) (bool, error) {
	status := statusLine{terminal: progress}
	const updates = 100 // thousands would slow a terminal
	testsPerUpdate := len(tests) / updates
	failures := 0
	for i, t := range tests {
		title := fmt.Sprintf("Test %d of %d", i+1, len(tests))
		if i%testsPerUpdate == 0 {
			status.show(title)
		}
		r, err := try(i)
		if err != nil {
			status.erase()
			return false, err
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
	status.erase()
	_, err := fmt.Fprintln(stdout, summary(opts, len(tests), failures))
	return failures == 0, err
}
