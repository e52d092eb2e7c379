package main

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/centicol/centicol/examples/grade/internal/solution"
)

// gradeCommand grades a whole program, and reports whether it passed. Without -all
// it stops at the first failure.
func gradeCommand(ctx context.Context, opts options, stdout io.Writer, progress *progressLine) (bool, error) {
	tests := opts.game.commandTests(opts.seed)
	failures := 0
	for i, t := range tests {
		progress.show(i, len(tests))
		r, err := runCommand(ctx, opts.command, t, opts.limit)
		if err != nil {
			return false, err
		}
		if r.failure == nil {
			continue
		}
		failures++
		progress.erase()
		if failures == 1 {
			fmt.Fprintln(stdout, commandReport(opts.game, title(i, len(tests)), t, r))
		} else {
			fmt.Fprintln(stdout, briefReport(title(i, len(tests)), t, r.failure))
		}
		if !opts.all {
			break
		}
	}
	progress.erase()
	_, err := fmt.Fprintln(stdout, summary(opts, len(tests), failures)+".")
	return failures == 0, err
}

// gradeSource grades the method in a source file, and reports whether it passed.
func gradeSource(ctx context.Context, opts options, stdout io.Writer, progress *progressLine) (bool, error) {
	// The report is written only once testSource has removed its temporary files,
	// because a write to a closed pipe would end the grader at once.
	v, err := testSource(ctx, opts, progress)
	progress.erase()

	var fault *solution.Fault
	if errors.As(err, &fault) {
		_, err = fmt.Fprint(stdout, faultReport(opts.source, fault))
		return false, err
	}
	if err != nil {
		return false, err
	}
	_, err = fmt.Fprint(stdout, sourceReport(opts, v))
	return v.result.failure == nil, err
}
