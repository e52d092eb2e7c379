package main

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/centicol/centicol/examples/grade/internal/solution"

	"github.com/centicol/centicol/examples/grade/internal/cases"
)

// loadTime is the least that a driver gets to start, and to load the solution.
// It is a variable only for the tests.
var loadTime = 20 * time.Second

// A sourceRun takes a built solution through the tests, in order, in as few
// processes as it can.
type sourceRun struct {
	program *solution.Program
	game    game
	tests   []cases.Test
	limit   time.Duration
	driver  *solution.Driver // if one is running
	first   int              // the test that it started with
}

// try gives the verdict on test i. A failure after earlier calls is tried again
// alone, to tell a mistake on this input from state that those calls left.
func (s *sourceRun) try(ctx context.Context, i int) (result, error) {
	earlier := 0
	if s.driver != nil {
		earlier = i - s.first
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
		var calls []string
		for _, t := range s.tests[i:] {
			calls = append(calls, t.Call)
		}
		d, err := s.program.Start(ctx, calls, max(s.limit, loadTime))
		if err != nil {
			return result{}, err
		}
		s.driver, s.first = d, i
	}
	outcome, err := s.driver.Next(ctx, s.limit)
	if err != nil {
		return result{}, err
	}
	r := judgeCall(s.tests[i], outcome, s.limit)
	if r.failure != nil {
		r.stderr = s.driver.Stop()
		s.driver = nil
	}
	return r, nil
}

// judgeCall judges what a call did. Every space in a returned row counts.
func judgeCall(t cases.Test, o solution.Outcome, limit time.Duration) result {
	switch o.Kind {
	case solution.WrongType:
		reason := fmt.Sprintf("the call returned %s, which has the wrong type", cases.Quote(strings.Join(o.Texts, " ")))
		return result{output: o.Texts, failure: &failure{kind: wrongAnswer, reason: reason}}
	case solution.TooLong:
		return result{failure: &failure{kind: tooMuchOutput, reason: "the call returned more than 1 MiB"}}
	case solution.Late:
		return result{failure: overTime("the call", limit)}
	case solution.Ended:
		reason := fmt.Sprintf("the program ended with %s before the call returned", o.Texts[0])
		return result{failure: &failure{kind: crash, reason: reason}}
	}
	return result{output: o.Texts, failure: judge(t, o.Texts)}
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
		s.driver.Stop()
		s.driver = nil
	}
}
