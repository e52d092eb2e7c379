// Package proc starts, waits for and kills a process, and keeps what it prints.
// It is the only part of the grader that sends signals.
package proc

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"time"
)

// killTime is how long killed processes get to end and to close their output.
// It runs out only if the grader could not find one of them, such as a daemon.
const killTime = time.Second

// A Process is a program that the grader has started: a command, a compiler or
// a driver. Whoever starts one must stop it, even if it has ended by itself.
type Process struct {
	cmd            *exec.Cmd
	stdout, stderr *pipe
	ended          event // the program itself is gone
	drained        event // both pipes are read to their end
}

// Start starts cmd, and copies what it prints to stdout and stderr. If those are
// one writer, it gets both streams in the order in which they were printed.
func Start(cmd *exec.Cmd, stdout, stderr io.Writer) (*Process, error) {
	outPipe, err := newPipe(stdout)
	if err != nil {
		return nil, err
	}
	defer outPipe.w.Close() // the program has its own copy
	errPipe := outPipe
	if stderr != stdout {
		errPipe, err = newPipe(stderr)
		if err != nil {
			return nil, err
		}
		defer errPipe.w.Close()
	}

	// The pipes are our own. With pipes that exec made, cmd.Wait would either wait
	// for the program's children or close the pipes before they were read.
	cmd.Stdout, cmd.Stderr = outPipe.w, errPipe.w
	isolate(cmd)
	if err := cmd.Start(); err != nil {
		// The error's own text has the name too, but not always quoted.
		return nil, fmt.Errorf("cannot start %q: %w", cmd.Args[0], cmp.Or(errors.Unwrap(err), err))
	}
	p := &Process{cmd: cmd, stdout: outPipe, stderr: errPipe, ended: make(event), drained: make(event)}
	go func() {
		cmd.Wait() // the outcome is in cmd.ProcessState
		close(p.ended)
	}()
	go func() {
		<-outPipe.drained
		<-errPipe.drained
		close(p.drained)
	}()
	return p, nil
}

// Wait reports whether, within the limit, the program ends or done returns true.
// done may be nil. Time in which the caller is paused does not count. Nor, on Linux and
// up to a bound, does time in which a busy machine keeps the program off the processor.
// Wait gives up at once if ctx is canceled.
func (p *Process) Wait(ctx context.Context, limit time.Duration, done func() bool) bool {
	return waitFairly(ctx, limit, p.ended, done, p.usage)
}

// WaitForStdout is like Wait, but waits for the end of standard output. A child of
// the program can hold that open after the program has ended.
func (p *Process) WaitForStdout(ctx context.Context, limit time.Duration, done func() bool) bool {
	return waitFairly(ctx, limit, p.stdout.drained, done, p.usage)
}

// WaitForOutput is like WaitForStdout, but waits for standard error too.
func (p *Process) WaitForOutput(ctx context.Context, limit time.Duration, done func() bool) bool {
	return waitFairly(ctx, limit, p.drained, done, p.usage)
}

// Stop kills the program and what it started, and reads the rest of their output.
// If the program has succeeded and its output is closed, Stop kills only its process
// group. A search for other groups is too slow to make after every test.
func (p *Process) Stop() {
	if p.Succeeded() && p.drained.happened() {
		killGroup(p.cmd.Process)
		return
	}
	killFamily(p.cmd.Process)
	wait(context.Background(), killTime, p.ended, nil)
	wait(context.Background(), killTime, p.drained, nil)
	p.stdout.r.Close()
	p.stderr.r.Close()
	<-p.drained
}

// State says how the program ended. It is nil while the program runs.
func (p *Process) State() *os.ProcessState {
	if !p.ended.happened() {
		return nil
	}
	return p.cmd.ProcessState
}

// Succeeded reports whether the program has ended with exit status 0.
func (p *Process) Succeeded() bool {
	return p.ended.happened() && p.cmd.ProcessState.Success()
}

// usage reads that of the program and of what it has started.
func (p *Process) usage() usage { return readSession(p.cmd.Process.Pid) }

// A pipe carries what a program prints to a writer.
type pipe struct {
	r, w    *os.File
	drained event
}

func newPipe(to io.Writer) (*pipe, error) {
	r, w, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	p := &pipe{r: r, w: w, drained: make(event)}
	go func() {
		io.Copy(to, r) // until every copy of w is closed, or Stop closes r
		r.Close()
		close(p.drained)
	}()
	return p, nil
}
