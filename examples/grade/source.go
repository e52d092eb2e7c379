package main

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/centicol/centicol/examples/grade/internal/cases"
	"github.com/centicol/centicol/examples/grade/internal/solution"
)

// loadTime is the least that a driver gets to start, and to load the solution.
// It is a variable only for the tests.
var loadTime = 20 * time.Second

// testSource tests each reading of the source file until one passes. If none does,
// the verdict is that of the one which got furthest.
func testSource(ctx context.Context, opts options, progress *progressLine) (verdict, error) {
	source, err := solution.Open(ctx, opts.source, opts.game.class, max(opts.limit, loadTime))
	if err != nil {
		return verdict{}, err
	}
	defer source.Remove()

	// A file that does not compile needs no tests.
	tests := sync.OnceValue(func() []cases.Test { return opts.game.sourceTests(opts.seed) })
	var best verdict
	err = source.Try(ctx, func(program *solution.Program) (bool, error) {
		v, err := testProgram(ctx, program, tests(), opts, progress)
		if err != nil {
			return false, err
		}
		passed := v.result.failure == nil
		if !passed && program.CanOnlyPass() {
			return false, nil
		}
		if best.program == nil || v.beats(best) {
			best = v
		}
		return passed, nil
	})
	var fault *solution.Fault
	if errors.As(err, &fault) {
		return verdict{}, fault.Explained(ctx, watchTime, locateTime)
	}
	if err != nil {
		return verdict{}, err
	}
	return best.explained(ctx, opts.limit)
}

// testProgram calls a program on each test until one fails.
func testProgram(ctx context.Context, program *solution.Program, tests []cases.Test, opts options, progress *progressLine) (verdict, error) {
	s := &sourceRun{program: program, game: opts.game, tests: tests, limit: opts.limit}
	defer s.stop()
	v := verdict{program: program, tests: tests}
	for i := 0; i < len(tests) && v.result.failure == nil; {
		progress.show(i, len(tests))
		v.last = i
		var err error
		v.result, i, err = s.try(ctx, i)
		if err != nil {
			return verdict{}, err
		}
	}
	v.isolated = s.isolated
	v.scriptStop = program.ScriptStop() // now, as a run that only explains could change it
	return v, nil
}
