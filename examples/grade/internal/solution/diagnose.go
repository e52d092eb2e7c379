package solution

import (
	"context"
	"errors"
)

// A checker finds the mistakes that a language lets go unnoticed when it runs.
type checker struct {
	// finding says what a checked rebuild has found in the file at path, or returns "".
	// crashed is whether the ordinary program crashed on the same call.
	finding func(printed, path string, crashed bool) string

	// unnoticed says how such mistakes can pass for state between calls.
	unnoticed string
}

// Unnoticed names the mistakes that the file's language lets go unnoticed, and that
// can look like state between calls. It returns "" if there are none.
func (p *Program) Unnoticed() string { return p.language.checker.unnoticed }

// Diagnose builds the file again with its language's checks, and makes a call that
// has failed. It returns the mistake that they find, with its line, or else "". It
// fails only if ctx is canceled.
func (p *Program) Diagnose(ctx context.Context, failed Call, crashed bool) (string, error) {
	checked := p.builtBy.checked
	if checked.steps == nil {
		return "", nil
	}
	if fault, err := p.compile(ctx, checked.steps); fault != nil || err != nil {
		return "", ctx.Err()
	}
	printed := p.printedBy(ctx, checked, failed)
	return p.language.checker.finding(printed, p.reading.path, crashed), ctx.Err()
}

// printedBy returns what a rebuilt driver prints as it loads and makes one call.
func (p *Program) printedBy(ctx context.Context, built rebuild, call Call) string {
	d, err := p.start(ctx, built.run, built.env, []Call{call})
	var fault *Fault
	if errors.As(err, &fault) {
		return fault.Message
	}
	if err != nil {
		return ""
	}
	d.Next(ctx, p.loadLimit) // checks are slow, so the call gets the longer limit
	printed, _ := d.Stop()
	return printed
}

// diagnosed returns a fault. If that is a crash in loading, it adds what Diagnose finds.
func diagnosed(ctx context.Context, fault *Fault) error {
	if fault.Stage != Load || fault.wasLate {
		return fault
	}
	finding, err := fault.program.Diagnose(ctx, anyCall, true)
	if err != nil {
		return err
	}
	if finding != "" {
		fault.Notes = append(fault.Notes, finding)
	}
	return fault
}
