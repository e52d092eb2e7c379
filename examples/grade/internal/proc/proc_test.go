package proc

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"
)

const pause = 100 * time.Millisecond

// TestMain lets the test binary stand in for a program.
func TestMain(m *testing.M) {
	if os.Args[len(os.Args)-1] != "print twice" {
		m.Run()
		return
	}
	fmt.Print("first")
	time.Sleep(pause)
	fmt.Print(" second")
}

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
		if wait(context.Background(), limit, nil, nil) || time.Since(begun) < limit {
			t.Errorf("a wait of %v was over after %v", limit, time.Since(begun))
		}
	}
}

// slowWriter stalls as a grader can, for longer than a program takes to end.
type slowWriter struct{ strings.Builder }

func (w *slowWriter) Write(p []byte) (int, error) {
	if w.Len() == 0 {
		time.Sleep(4 * pause)
	}
	return w.Builder.Write(p)
}

func TestStopKeepsWhatAnEndedProgramDid(t *testing.T) {
	t.Setenv("GORACE", "atexit_sleep_ms=0")
	var stdout slowWriter
	p, err := Start(exec.Command(os.Args[0], "print twice"), &stdout, new(Excerpt))
	if err != nil {
		t.Fatal(err)
	}
	<-p.ended
	p.Stop()
	if stdout.String() != "first second" || !p.Succeeded() {
		t.Errorf("got %q and %v, want all the output and a success", &stdout, p.State())
	}
}
