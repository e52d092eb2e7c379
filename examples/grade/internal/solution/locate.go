package solution

import (
	"context"
	"fmt"
	"os"
	"slices"
	"time"
)

// Two variables in a driver's environment give it a watchdog. The first names a milestone,
// and the second a number of milliseconds. That long after that milestone, the watchdog
// writes the stack of the main thread to stackFile, in the workspace, and ends the process.
// The stack is plain text in the language's own form, with the innermost frame first.
const (
	watchdogFrom  = "CENTICOL_WATCHDOG_FROM"
	watchdogDelay = "CENTICOL_WATCHDOG_MS"
	stackFile     = "grader-stack"
)

// Locate makes a late call once more, and stops it after delay. It says at which line
// of the file that was, or else returns "". The whole run gets limit, with its loading
// but without any rebuild. Locate fails only if ctx is canceled.
func (p *Program) Locate(ctx context.Context, late Call, delay, limit time.Duration) (string, error) {
	return p.locate(ctx, ready, late, delay, limit)
}

// locate is Locate for whatever follows a milestone.
func (p *Program) locate(ctx context.Context, from milestone, call Call, delay, limit time.Duration) (string, error) {
	traced := p.builtBy.traced
	if traced.steps == nil {
		traced.run = p.plan.run
	}
	if fault, err := p.compile(ctx, traced.steps); fault != nil || err != nil {
		return "", ctx.Err()
	}
	traced.env = slices.Concat(traced.env, []string{
		fmt.Sprint(watchdogFrom, "=", from),
		fmt.Sprint(watchdogDelay, "=", max(delay.Milliseconds(), 1)),
	})

	limited, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	printed := p.printedBy(limited, traced, call)
	if ctx.Err() != nil {
		return "", ctx.Err()
	}

	what := "loading"
	if from == ready {
		what = "the call"
	}
	path := p.reading.path
	stack, _ := os.ReadFile(p.workspace.path(stackFile)) // there is none if the run ended sooner
	if line := lineIn(p.tidy(string(stack)), path); line > 0 {
		return fmt.Sprintf("on one more try, %s was stopped at %q after %v", what, placeOf(path, line), delay), nil
	}
	if finding := p.language.checker.finding; finding != nil {
		return finding(printed, path, false), nil // a check may have stopped it first
	}
	return "", nil
}
