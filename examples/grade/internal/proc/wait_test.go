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
	for _, test := range []struct {
		name                        string
		limit, spent, keptOff, want time.Duration
	}{
		{"has had its time", 1000 * ms, 1000 * ms, 0, 0},
		{"has done 0.6 s of work, on a quarter of a processor", 1000 * ms, 2400 * ms, 1800 * ms, 400 * ms},
		{"has done 1 s there", 1000 * ms, 4000 * ms, 3000 * ms, 0},
		{"is starved, just within the bound", 1000 * ms, 9900 * ms, 9801 * ms, 901 * ms},
		{"is starved, at the bound", 1000 * ms, 10_000 * ms, 9900 * ms, 0},
		{"has the longest limit", math.MaxInt64, 1000 * ms, 999 * ms, math.MaxInt64 - 1*ms},
	} {
		if got := timeLeft(test.limit, test.spent, test.keptOff); got != test.want {
			t.Errorf("a program that %s has %v left, want %v", test.name, got, test.want)
		}
	}
}

// The made-up program ends once it has been read twice as often as its limit allows.
func TestOnlyAQueuedProgramOutlastsItsLimit(t *testing.T) {
	const steps = 10
	for _, test := range []struct {
		running, queued time.Duration // in each step
		want            bool
	}{
		{0, time.Hour, true},
		{time.Hour, time.Hour, false},
		{0, 0, false},
	} {
		readings := time.Duration(0)
		read := func() usage {
			readings++
			return usage{readings * test.running, threads{"main": readings * test.queued}}
		}
		done := func() bool { return readings == 2*steps }
		if got := waitFairly(context.Background(), steps*shortestStep, nil, done, read); got != test.want {
			t.Errorf("with %+v, in time is %t", test, got)
		}
	}
}

func TestFairWaitReadsNothingOfAQuickProgram(t *testing.T) {
	read := func() usage {
		t.Error("the usage was read")
		return usage{}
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
