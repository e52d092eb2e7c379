package main

import (
	"context"
	"time"

	"github.com/centicol/centicol/examples/grade/internal/cases"
	"github.com/centicol/centicol/examples/grade/internal/solution"
)

// watchTime is how long a late call or load runs when it is tried once more. It is short,
// as a loop that allocates can fill the memory.
const watchTime = 300 * time.Millisecond

// locateTime is what that whole run gets, from its start to its stack. With the time to
// kill it, that is under a second. It is a variable only for the tests.
var locateTime = 950 * time.Millisecond

// A verdict is how the grading of a source file ended.
type verdict struct {
	program    *solution.Program // the reading of the file that was tested
	tests      []cases.Test
	last       int    // the index of the test that was tried last
	result     result // of that test
	isolated   bool   // whether each test had a process of its own
	scriptStop string // where and how the file's top-level code stopped, if it did
}

// beats reports whether v should be shown in place of an earlier reading's failure.
// On the same test, the whole file is shown, as the cut may be the cause. For the same
// reason, a try with the file's folder is shown.
func (v verdict) beats(failed verdict) bool {
	if v.result.failure == nil {
		return true
	}
	if v.last != failed.last {
		return v.last > failed.last
	}
	if v.program.HasFolder() != failed.program.HasFolder() {
		return v.program.HasFolder()
	}
	return failed.program.WasCut() && !v.program.WasCut()
}

// explained returns the verdict, with what one more call and one more compile can add to
// its failure. Whether the file passes, and on which test it fails, stay.
func (v verdict) explained(ctx context.Context, limit time.Duration) (verdict, error) {
	if v.result.failure == nil {
		return v, nil
	}
	finding, err := v.finding(ctx, limit)
	if err != nil {
		return v, err
	}
	if finding != "" {
		v.result.failure = v.result.failure.with(finding)
	}
	forgiven, err := v.program.Forgiven(ctx)
	if forgiven != "" {
		v.result.failure = v.result.failure.withNote(forgiven)
	}
	return v, err
}

// finding makes the failed call once more, and says what that shows, or returns "".
// limit is the time that the call had.
func (v verdict) finding(ctx context.Context, limit time.Duration) (string, error) {
	f := v.result.failure
	call := callOf(v.tests[v.last])
	switch f.kind {
	case crash, wrongAnswer:
		return v.program.Diagnose(ctx, call, f.kind == crash)
	case timeLimit:
		return v.program.Locate(ctx, call, min(watchTime, limit), locateTime)
	}
	return "", nil
}
