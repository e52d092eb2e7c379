package main

import (
	"context"
	"fmt"
	"time"

	"github.com/centicol/centicol/examples/grade/internal/cases"
	"github.com/centicol/centicol/examples/grade/internal/solution"
)

// A sourceRun takes a built solution through the tests, in as few processes as it can.
type sourceRun struct {
	program *solution.Program
	game    game
	tests   []cases.Test
	limit   time.Duration

	driver   *solution.Driver // if one is running
	first    int              // the test that the driver began with
	lateTest int              // the last test that was late after earlier calls, and then passed alone
	isolated bool             // whether each test gets a process of its own
}

// try judges test i. If it finds no failure, next is the test to go on with. That
// is an earlier one if some calls must be made again.
//
// A failure after earlier calls is tried again alone, to tell a mistake on this
// input from state that those calls left.
func (s *sourceRun) try(ctx context.Context, i int) (r result, next int, err error) {
	if s.driver == nil || s.isolated {
		r, err = s.callAlone(ctx, i, false)
		return r, i + 1, err
	}
	first := s.first
	r, err = s.call(ctx, i)
	if err != nil || r.failure == nil {
		return r, i + 1, err
	}
	if r.isLate() && i < s.lateTest {
		// This is a replay, and the call was in time before. So the machine is busy.
		return result{}, s.lateTest + 1, nil
	}

	alone, err := s.callAlone(ctx, i, r.isLate())
	if err != nil || alone.failure != nil {
		return alone, i + 1, err
	}
	s.stop()
	if r.isLate() && i != s.lateTest {
		// A busy machine can make any call late once, but state makes it late every
		// time. To see which it was, replay the calls that led up to it.
		s.lateTest = i
		return result{}, first, nil
	}
	if s.game.mayKeepState {
		// State is allowed, but acting at random is not, and here they look the same.
		// With a process for each test, only the second can fail.
		s.isolated = true
		return result{}, 0, nil
	}
	r.failure = s.blameState(r.failure, first, i)
	return r, i + 1, nil
}

// blameState explains a failure on test i, which passes alone, in a process that
// began with test first.
func (s *sourceRun) blameState(f *failure, first, i int) *failure {
	reason := "the solution keeps state between calls or acts at random, and a game calls it at every move"
	if unnoticed := s.program.Unnoticed(); unnoticed != "" {
		reason += "; or else it may " + unnoticed
	}
	note := fmt.Sprintf("it passes this test alone, but as call %d of a process: %s: %s (the call before had %s)",
		i-first+1, f.kind, f.reason, s.tests[i-1].Brief)
	return &failure{kind: wrongAnswer, reason: reason, notes: append([]string{note}, f.notes...), blamesState: true}
}

// callAlone judges test i as the first call of a new driver. If that is the first
// time that the call is late, it gets another try.
func (s *sourceRun) callAlone(ctx context.Context, i int, wasLate bool) (result, error) {
	if err := s.start(ctx, i); err != nil {
		return result{}, err
	}
	r, err := s.call(ctx, i)
	if r.isLate() && !wasLate {
		return s.callAlone(ctx, i, true)
	}
	return r, err
}

// start replaces the driver with one whose first call is test i.
func (s *sourceRun) start(ctx context.Context, i int) error {
	s.stop()
	tests := s.tests[i:]
	if s.isolated {
		tests = tests[:1]
	}
	var calls []solution.Call
	for _, t := range tests {
		calls = append(calls, callOf(t))
	}
	driver, err := s.program.Start(ctx, calls)
	if err != nil {
		return err
	}
	s.driver, s.first = driver, i
	return nil
}

func callOf(t cases.Test) solution.Call { return solution.Call{Items: t.Items, Number: t.Number} }

// call judges the driver's next call, which is test i. A failure stops the driver.
func (s *sourceRun) call(ctx context.Context, i int) (result, error) {
	outcome, err := s.driver.Next(ctx, s.limit)
	if err != nil {
		return result{}, err
	}
	r := judgeCall(s.tests[i], outcome, s.limit)
	if r.failure != nil {
		printed, size := s.driver.Stop()
		r.stderr = printed
		r.failure.notePrinting(size)
		s.driver = nil
	}
	return r, nil
}

func (s *sourceRun) stop() {
	if s.driver != nil {
		s.driver.Stop()
		s.driver = nil
	}
}
