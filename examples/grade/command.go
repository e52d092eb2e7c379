package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"time"

	"github.com/centicol/centicol/examples/grade/internal/cases"
	"github.com/centicol/centicol/examples/grade/internal/proc"
)

// lingerTime is how long the grader goes on reading after a program has ended, in
// case a process that it started is still printing.
const lingerTime = 200 * time.Millisecond

// runCommand starts command on one test, and judges what it does. An error means
// that there is no verdict: the command did not start, or the grader was interrupted.
func runCommand(ctx context.Context, command []string, t cases.Test, limit time.Duration) (result, error) {
	stdin, err := inputFile(t.Input)
	if err != nil {
		return result{}, fmt.Errorf("cannot make the input file: %w", err)
	}
	defer os.Remove(stdin.Name())
	defer stdin.Close()

	cmd := exec.Command(command[0], command[1:]...)
	cmd.Stdin = stdin
	stdout, stderr := new(proc.Buffer), new(proc.Excerpt)
	p, err := proc.Start(cmd, stdout, stderr)
	if err != nil {
		return result{}, explainStart(command[0], err)
	}
	inTime := p.Wait(ctx, limit, stdout.Overflowed)
	if p.State() != nil {
		p.WaitForOutput(ctx, lingerTime, stdout.Overflowed)
	}
	// A child, such as tee, may still be passing the answer on. Unless the answer
	// is there already, that child gets a time limit of its own.
	outputIsWhole := true
	if p.Succeeded() {
		settled := func() bool { return stdout.Overflowed() || t.Check(linesOf(stdout.String())) == nil }
		outputIsWhole = p.WaitForStdout(ctx, limit, settled)
	}
	p.Stop()
	if ctx.Err() != nil {
		return result{}, ctx.Err()
	}
	if err := explainEnvFailure(command[0], cmd.Path, p.State()); err != nil {
		return result{}, err
	}

	r := result{output: linesOf(stdout.String()), stderr: stderr.String()}
	switch {
	case stdout.Overflowed():
		r.failure = &failure{kind: tooMuchOutput, reason: "the program printed more than 1 MiB"}
	case !inTime && !p.Succeeded():
		r.failure = overTime("the program", limit)
		r.failure.notePrinting(stderr.Size())
	case !p.Succeeded():
		r.failure = &failure{kind: crash, reason: fmt.Sprintf("the program ended with %v", p.State())}
	default:
		r.failure = judge(t, r.output)
	}
	if r.failure != nil && !outputIsWhole {
		r.failure.notes = []string{fmt.Sprintf("the program ended, but a child still held its output open %v later (-time)", limit)}
	}
	return r, nil
}

// inputFile returns a temporary file that holds text, open as "< FILE" would open
// it. A pipe would not do: a program may seek in its input, or map it.
func inputFile(text string) (*os.File, error) {
	f, err := os.CreateTemp("", "grade-*.in")
	if err != nil {
		return nil, err
	}
	defer f.Close()
	if _, err := f.WriteString(text); err != nil {
		os.Remove(f.Name())
		return nil, err
	}
	return os.Open(f.Name())
}
