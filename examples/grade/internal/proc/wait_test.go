package proc

import (
	"context"
	"math"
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
		if wait(context.Background(), limit, nil, nil) || time.Since(begun) < limit {
			t.Errorf("a wait of %v was over after %v", limit, time.Since(begun))
		}
	}
}

func TestTimeLeft(t *testing.T) {
	const ms = time.Millisecond
	for _, test := range []struct {
		name               string
		limit, spent, want time.Duration
		used               usage
	}{
		{"works on a quiet machine", 1000 * ms, 1000 * ms, 0, usage{1000 * ms, 0}},
		{"sleeps, or has no figures", 1000 * ms, 1000 * ms, 0, usage{}},
		{"works and sleeps in turn", 1000 * ms, 1000 * ms, 0, usage{500 * ms, 0}},
		{"has eight threads on two quiet processors", 1000 * ms, 1000 * ms, 0, usage{2000 * ms, 6000 * ms}},
		{"ran on while the grader was paused", 1000 * ms, 100 * ms, 900 * ms, usage{60_000 * ms, 0}},

		{"has done 0.6 s of work, on a quarter of a processor", 1000 * ms, 2400 * ms, 400 * ms, usage{600 * ms, 1800 * ms}},
		{"has done 1 s there", 1000 * ms, 4000 * ms, 0, usage{1000 * ms, 3000 * ms}},
		{"has slept there for 0.9 s, and worked", 1000 * ms, 1300 * ms, 0, usage{100 * ms, 300 * ms}},
		{"has two threads in the queue at once", 1000 * ms, 2000 * ms, 200 * ms, usage{800 * ms, 3200 * ms}},

		{"is starved, just within the bound", 1000 * ms, 9900 * ms, 901 * ms, usage{99 * ms, 9801 * ms}},
		{"is starved, at the bound", 1000 * ms, 10_000 * ms, 0, usage{100 * ms, 9900 * ms}},
		{"has the longest limit", math.MaxInt64, 1000 * ms, math.MaxInt64 - 1*ms, usage{1 * ms, 999 * ms}},
	} {
		if got := timeLeft(test.limit, test.spent, test.used); got != test.want {
			t.Errorf("a program that %s has %v left, want %v", test.name, got, test.want)
		}
	}
}

// The made-up program ends once it has been read twice as often as its limit allows.
func TestOnlyAQueuedProgramOutlastsItsLimit(t *testing.T) {
	const steps = 10
	for _, test := range []struct {
		inEachStep usage
		want       bool
	}{
		{usage{queued: time.Hour}, true},
		{usage{running: time.Hour, queued: time.Hour}, false},
		{usage{}, false},
	} {
		readings := time.Duration(0)
		read := func() threadUsage {
			readings++
			return threadUsage{"main": {readings * test.inEachStep.running, readings * test.inEachStep.queued}}
		}
		done := func() bool { return readings == 2*steps }
		if got := waitFairly(context.Background(), steps*shortestStep, nil, done, read); got != test.want {
			t.Errorf("with %+v in each step, in time is %t, want %t", test.inEachStep, got, test.want)
		}
	}
}

func TestFairWaitReadsNothingOfAQuickProgram(t *testing.T) {
	read := func() threadUsage {
		t.Error("the usage was read")
		return nil
	}
	canceled, cancel := context.WithCancel(context.Background())
	cancel()
	if waitFairly(canceled, time.Hour, nil, nil, read) {
		t.Error("a canceled wait is in time")
	}
	if !waitFairly(context.Background(), time.Hour, nil, func() bool { return true }, read) {
		t.Error("a wait that is done is late")
	}
}
