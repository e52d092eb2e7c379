package main

import (
	"context"

	"github.com/centicol/centicol/examples/grade/internal/cases"
	"github.com/centicol/centicol/examples/grade/internal/solution"
)

// A verdict is how the grading of a source file ended.
type verdict struct {
	program  *solution.Program // the reading of the file that was tested
	tests    []cases.Test
	last     int    // the index of the test that was tried last
	result   result // of that test
	isolated bool   // whether each test had a process of its own
}

// diagnose adds the author's line to a crash or a wrong answer, if the language's
// checks can find one. It changes only how the failure is explained.
func (v verdict) diagnose(ctx context.Context) error {
	f := v.result.failure
	if f == nil || f.kind != crash && f.kind != wrongAnswer {
		return nil
	}
	finding, err := v.program.Diagnose(ctx, callOf(v.tests[v.last]), f.kind == crash)
	if err != nil || finding == "" {
		return err
	}
	if f.isGuess {
		f.reason = finding
	} else {
		f.notes = append(f.notes, finding) // the failure may have another cause
	}
	return nil
}

// beats reports whether v should be shown in place of an earlier reading's failure.
// On the same test, the whole file is shown, as the cut may be the cause.
func (v verdict) beats(failed verdict) bool {
	if v.result.failure == nil {
		return true
	}
	if v.last != failed.last {
		return v.last > failed.last
	}
	return failed.program.WasCut() && !v.program.WasCut()
}
