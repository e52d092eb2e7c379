package solution

import (
	"context"
	"fmt"
	"slices"
	"time"
)

// watchdogVariable, in a driver's environment, gives it a watchdog. That many
// milliseconds after the driver is ready, the watchdog writes the stack of the calling
// thread to the answers, and ends the process. The stack is plain text in the language's
// own form, with the innermost frame first.
const watchdogVariable = "CENTICOL_WATCHDOG_MS"

// Locate makes a late call once more, and stops it after delay. It says at which line
// of the file that was, or else returns "". The whole run gets limit, with its loading
// but without any rebuild. Locate fails only if ctx is canceled.
func (p *Program) Locate(ctx context.Context, late Call, delay, limit time.Duration) (string, error) {
	traced := p.builtBy.traced
	if traced.steps == nil {
		traced.run = p.plan.run
	}
	if fault, err := p.compile(ctx, traced.steps); fault != nil || err != nil {
		return "", ctx.Err()
	}
	watchdog := fmt.Sprint(watchdogVariable, "=", max(delay.Milliseconds(), 1))
	traced.env = slices.Concat(traced.env, []string{watchdog})

	stack, printed := p.watch(ctx, traced, late, limit)
	if ctx.Err() != nil {
		return "", ctx.Err()
	}
	path := p.reading.path
	if line := lineIn(stack, path); line > 0 {
		return fmt.Sprintf("on one more try, the call was stopped at %q after %v", placeOf(path, line), delay), nil
	}
	if finding := p.language.checker.finding; finding != nil {
		return finding(printed, path, false), nil // a check may have stopped it first
	}
	return "", nil
}

// watch runs a driver with a watchdog to its end. It returns what follows "ready" in the
// answers, and what the call printed.
func (p *Program) watch(ctx context.Context, traced rebuild, call Call, limit time.Duration) (stack, printed string) {
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	d, err := p.start(ctx, traced.run, traced.env, []Call{call})
	if err != nil {
		return "", ""
	}
	d.process.Wait(ctx, limit, nil)
	stack = p.tidy(d.answers.takeRest())
	printed, _ = d.Stop()
	return stack, printed
}
