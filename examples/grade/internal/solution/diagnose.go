package solution

import (
	"context"
	"errors"
	"time"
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

// Explained returns the fault, or ctx's error. If the file did not load, it is loaded once
// more, to add the author's line to the Reason: as by Locate if it was late, and else as by
// Diagnose. What Forgiven finds is a note. The fault's Source must not have been removed.
func (f *Fault) Explained(ctx context.Context, delay, limit time.Duration) error {
	if f.Stage != Load {
		return f
	}
	finding, err := f.finding(ctx, delay, limit)
	if err != nil {
		return err
	}
	if finding != "" {
		f.Reason += "; " + finding
	}
	forgiven, err := f.program.Forgiven(ctx)
	if err != nil {
		return err
	}
	if forgiven != "" {
		f.Notes = append(f.Notes, forgiven)
	}
	return f
}

func (f *Fault) finding(ctx context.Context, delay, limit time.Duration) (string, error) {
	if f.wasLate {
		return f.program.locate(ctx, f.reached, anyCall, delay, limit)
	}
	return f.program.Diagnose(ctx, anyCall, true)
}
