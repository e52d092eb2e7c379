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
// The stack is plain text in the language's own form, with the innermost frame first. Once
// the language's noise is out, it must name no line of the solution but those of its frames.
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

	if lines := p.watchdogsStack(); len(lines) > 0 {
		return p.whereStopped(from, lines, delay), nil
	}
	if finding := p.language.checker.finding; finding != nil {
		return finding(printed, p.reading.path, false), nil // a check may have stopped it first
	}
	return "", nil
}

// watchdogsStack reads the stack that a watchdog wrote.
func (p *Program) watchdogsStack() stack {
	written, _ := os.ReadFile(p.workspace.path(stackFile)) // there is none if the run ended sooner

	// The copy keeps its name, as the file's own may be that of a driver.
	name := p.plan.copyName
	return linesIn(p.tidyAs(name, string(written)), name)
}

// whereStopped names the innermost line of a stack. A load gets the outermost too: nothing
// can tell an endless method from an endless demo that calls a right one. That is only the
// outermost seen, as the sanitizer and Python's faulthandler cut a very deep stack short.
func (p *Program) whereStopped(from milestone, lines stack, delay time.Duration) string {
	innermost := placeOf(p.reading.path, lines[0])
	if from == ready {
		return fmt.Sprintf("on one more try, the call was stopped at %q after %v", innermost, delay)
	}
	note := fmt.Sprintf("on one more try, loading was stopped at %q after %v", innermost, delay)
	if outermost := placeOf(p.reading.path, lines[len(lines)-1]); outermost != innermost {
		note += fmt.Sprintf(", inside a call made at %q", outermost)
	}
	return note
}
