package proc

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"
)

func TestRunningTime(t *testing.T) {
	for stat, want := range map[string]time.Duration{
		"7 (a) b (c) S 1 7 7 0 -1 4194304 91 92 93 94 1 20 300 4000 95 0 1\n": 43_210 * ms,
		"7 (a) S 1 7 7": 0,
		"":              0,
	} {
		if got := runningTime(stat); got != want {
			t.Errorf("%q gives %v, want %v", stat, got, want)
		}
	}
}

func TestQueuedTime(t *testing.T) {
	if got, ok := queuedTime("25 9000000000 3\n"); !ok || got != 9*time.Second {
		t.Errorf("got %v, %t", got, ok)
	}
	for _, text := range []string{"", "9", "x 25 3"} {
		if got, ok := queuedTime(text); ok {
			t.Errorf("%q gives %v, want it refused", text, got)
		}
	}
}

// workTime is on a processor, not by the clock.
const workTime = 200 * ms

func init() {
	roles["work"] = work
	roles["have work done"] = haveWorkDone
}

// work keeps a thread busy, which then ends.
func work() {
	done := make(chan bool)
	go func() {
		runtime.LockOSThread()
		var used syscall.Rusage
		for time.Duration(used.Utime.Nano()+used.Stime.Nano()) < workTime {
			syscall.Getrusage(syscall.RUSAGE_SELF, &used)
		}
		close(done)
	}()
	<-done
}

// haveWorkDone has a thread and a child work, and outlives both.
func haveWorkDone() {
	work()
	exec.Command(os.Args[0], "work").Run()
	fmt.Print("done")
	time.Sleep(time.Minute)
}

func TestUsageHoldsAProgramsEndedWorkAndOnlyItsThreads(t *testing.T) {
	if _, err := os.Stat("/proc/self/schedstat"); err != nil {
		t.Skip(err)
	}
	t.Setenv("GORACE", "atexit_sleep_ms=0")
	var stdout Buffer
	p, err := Start(exec.Command(os.Args[0], "have work done"), &stdout, io.Discard)
	if err != nil {
		t.Fatal(err)
	}
	defer p.Stop()
	p.Wait(context.Background(), time.Minute, func() bool { return stdout.String() == "done" })

	got := p.usage()
	const rounding = 40 * ms // each of four figures is in whole clock ticks
	if want := 2*workTime - rounding; got.running < want {
		t.Errorf("it has run for %v, want %v or more", got.running, want)
	}
	if len(got.queued) == 0 {
		t.Error("it has no thread")
	}
	for thread := range got.queued {
		if !strings.HasPrefix(thread, fmt.Sprintf("/proc/%d/", p.cmd.Process.Pid)) {
			t.Errorf("%s is not its thread", thread)
		}
	}
}
