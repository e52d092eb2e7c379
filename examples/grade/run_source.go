package main

import (
	"context"
	"fmt"
	"time"

	"github.com/centicol/centicol/examples/grade/internal/cases"
)

// A sourceRun takes a built solution through the tests, in order, in as few
// processes as it can.
type sourceRun struct {
	workspace *workspace
	game      game
	tests     []cases.Test
	limit     time.Duration
	driver    *driver // if one is running
}

// try gives the verdict on test i. A failure after earlier calls is tried again
// alone, to tell a mistake on this input from state that those calls left.
func (s *sourceRun) try(ctx context.Context, i int) (result, error) {
	earlier := 0
	if s.driver != nil {
		earlier = s.driver.calls
	}
	first, err := s.call(ctx, i)
	if err != nil || first.failure == nil || earlier == 0 {
		return first, err
	}
	alone, err := s.call(ctx, i)
	if err != nil || alone.failure != nil || s.game.mayKeepState {
		return alone, err
	}

	// A busy machine can make any call late once. State makes it late every time.
	if first.failure.kind == timeLimit {
		again, err := s.failsAgain(ctx, i-earlier, i)
		if err != nil || !again {
			return alone, err
		}
	}
	first.failure = &failure{
		kind:   wrongAnswer,
		reason: "the solution keeps state between calls, and a game calls it at every move",
		note:   fmt.Sprintf("it passes this test alone, but as call %d of a process: %s: %s", earlier+1, first.failure.kind, first.failure.reason),
	}
	return first, nil
}

// call judges test i in the driver that is running, or else as the first call of a new one.
func (s *sourceRun) call(ctx context.Context, i int) (result, error) {
	if s.driver == nil {
		d, err := startDriver(ctx, s.workspace, s.tests[i:], s.limit)
		if err != nil {
			return result{}, err
		}
		s.driver = d
	}
	r, err := s.driver.next(ctx, s.tests[i])
	if err != nil || r.failure != nil {
		s.driver = nil // it has stopped
	}
	return r, err
}

// failsAgain makes the calls from first to last in a new driver, and reports
// whether the last is again the one that fails.
func (s *sourceRun) failsAgain(ctx context.Context, first, last int) (bool, error) {
	s.stop()
	for i := first; i <= last; i++ {
		r, err := s.call(ctx, i)
		if err != nil {
			return false, err
		}
		if r.failure != nil {
			return i == last, nil
		}
	}
	return false, nil
}

func (s *sourceRun) stop() {
	if s.driver != nil {
		s.driver.stop()
		s.driver = nil
	}
}
