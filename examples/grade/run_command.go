package main

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"strings"
	"time"
)

const (
	maxStdout = 1 << 20 // the longest answer has 2,550 bytes
	maxStderr = 1000    // enough for a short stack trace

	// pipeDelay is how long to wait for the output's end once the program is gone.
	// It passes only if something that the program started holds a pipe open.
	pipeDelay = 200 * time.Millisecond
)

// A result is what a program did on one test.
type result struct {
	stdout, stderr string   // the start of one, and the end of the other
	failure        *failure // set if the program was stopped, or crashed
}

// runProgram starts command and feeds it the input. If it must stop the program,
// it kills its whole family; otherwise only what is left of its process group.
// An error means that the test was not held.
func runProgram(ctx context.Context, command []string, input string, limit time.Duration) (result, error) {
	running, stop := context.WithTimeout(ctx, limit)
	defer stop()
	stdout, stderr := &head{stop: stop}, new(tail)
	cmd := exec.CommandContext(running, command[0], command[1:]...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr, cmd.WaitDelay = strings.NewReader(input), stdout, stderr, pipeDelay
	isolate(cmd)
	stopped := false
	cmd.Cancel = func() error {
		stopped = true
		return killFamily(cmd.Process)
	}
	err := cmd.Run()
	if cmd.Process != nil {
		killGroup(cmd.Process)
	}

	r := result{stdout: string(stdout.kept), stderr: string(*stderr)}
	switch {
	case ctx.Err() != nil:
		return r, errors.New("interrupted")
	case len(stdout.kept) > maxStdout:
		r.failure = &failure{tooMuchOutput, "the program printed more than 1 MiB"}
	case stopped || errors.Is(err, context.DeadlineExceeded):
		r.failure = &failure{timeLimit, fmt.Sprintf("the program was still running after %v", limit)}
	case cmd.ProcessState == nil:
		return r, explainStart(command[0], err)
	case !cmd.ProcessState.Success():
		r.failure = &failure{crash, fmt.Sprintf("the program ended with %v", cmd.ProcessState)}
	}
	return r, nil
}

// explainStart says why a command did not start, and what to type instead.
func explainStart(name string, err error) error {
	if cause := errors.Unwrap(err); cause != nil {
		err = cause // without the name, which is quoted below
	}
	if _, missing := exec.LookPath("./" + name); missing == nil && !strings.Contains(name, "/") {
		err = fmt.Errorf("%w; did you mean %q?", err, "./"+name)
	}
	return fmt.Errorf("cannot start %q: %w", name, err)
}

// A head keeps standard output, and stops the program at the first byte too many.
type head struct {
	kept []byte
	stop func()
}

func (h *head) Write(p []byte) (int, error) {
	if h.kept = append(h.kept, p...); len(h.kept) > maxStdout {
		h.kept = h.kept[:maxStdout+1]
		h.stop()
	}
	return len(p), nil
}

// A tail keeps the end of standard error.
type tail []byte

func (t *tail) Write(p []byte) (int, error) {
	*t = append(*t, p...)
	*t = (*t)[max(0, len(*t)-maxStderr):]
	return len(p), nil
}
