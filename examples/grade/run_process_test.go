package main

import (
	"context"
	"os/exec"
	"strings"
	"testing"
	"time"
)

// One look takes longer than the whole limit, as if the grader were paused in it.
func TestWaitDoesNotCountAPause(t *testing.T) {
	const limit = 10 * longestTick
	looks := 0
	done := func() bool {
		looks++
		if looks == 1 {
			time.Sleep(3 * limit)
		}
		return looks == 8
	}
	if !wait(context.Background(), limit, nil, done) {
		t.Errorf("the limit ran out after %d looks", looks)
	}
}

func TestWaitLastsItsLimit(t *testing.T) {
	for _, limit := range []time.Duration{1, time.Millisecond, 52 * time.Millisecond} {
		begun := time.Now()
		if wait(context.Background(), limit, nil, never) || time.Since(begun) < limit {
			t.Errorf("a wait of %v was over after %v", limit, time.Since(begun))
		}
	}
}

// slowWriter stalls as a grader can, for longer than a program takes to end.
type slowWriter struct{ strings.Builder }

func (w *slowWriter) Write(p []byte) (int, error) {
	if w.Len() == 0 {
		time.Sleep(2 * lingerTime)
	}
	return w.Builder.Write(p)
}

func TestStopKeepsWhatAnEndedProgramDid(t *testing.T) {
	command := acting("twice")
	var stdout slowWriter
	p, err := start(exec.Command(command[0], command[1:]...), &stdout, new(excerpt))
	if err != nil {
		t.Fatal(err)
	}
	<-p.ended
	p.stop()
	if stdout.String() != "first second" || !p.succeeded() || !p.endedByItself() {
		t.Errorf("got %q and %v, want all the output and a success", &stdout, p.cmd.ProcessState)
	}
}
