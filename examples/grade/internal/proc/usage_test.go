package proc

import (
	"slices"
	"testing"
	"time"
)

const ms = time.Millisecond

type threads = map[string]time.Duration

func TestUsageOfThreadsThatComeAndGo(t *testing.T) {
	before := usage{500, threads{"a": 700, "b": 30}}
	for _, test := range []struct {
		now             usage
		running, queued time.Duration
	}{
		{before, 0, 0},
		{usage{501, threads{"a": 703, "b": 34}}, 1, 7},
		{usage{520, threads{"b": 60, "c": 300}}, 20, 330},
		{usage{100, threads{}}, 0, 0},
	} {
		if running, queued := test.now.since(before); running != test.running || queued != test.queued {
			t.Errorf("%+v gives %v and %v", test, running, queued)
		}
	}
}

func TestOnlyABusyMachineKeepsAProgramOff(t *testing.T) {
	const stepTime = 100 * ms
	type step struct{ running, queued time.Duration }
	steps := func(count int, running, queued time.Duration) []step {
		return slices.Repeat([]step{{running, queued}}, count)
	}
	sleep := steps(10, 0, 0)
	onTwo, onOne := steps(10, 200*ms, 600*ms), steps(10, 100*ms, 700*ms) // eight threads, on quiet processors
	for _, test := range []struct {
		name  string
		steps []step
		want  time.Duration
	}{
		{"works on a quiet machine", steps(10, 100*ms, 0), 0},
		{"sleeps, or has no figures", sleep, 0},
		{"works and sleeps in turn", steps(10, 50*ms, 0), 0},
		{"ran on while the grader was paused", steps(1, 60_000*ms, 0), 0},
		{"has eight threads on two processors", onTwo, 0},
		{"has them, and then sleeps", slices.Concat(onTwo, sleep, sleep), 0},
		{"has them on one processor, and then sleeps", slices.Concat(onOne, sleep), 0},
		{"sleeps, and then has them on two", slices.Concat(sleep, onTwo), 0},
		{"sleeps, and then has them on one", slices.Concat(sleep, onOne), reportingLag},
		{"has them on one, in rounded figures", slices.Repeat([]step{{110 * ms, 700 * ms}, {90 * ms, 700 * ms}}, 5), 0},

		{"has a quarter of a processor", steps(10, 25*ms, 75*ms), 750 * ms},
		{"sleeps there, and then works", slices.Concat(sleep, steps(4, 25*ms, 75*ms)), 300 * ms},
		{"has two threads in the queue at once", steps(10, 40*ms, 160*ms), 600 * ms},
		{"is told of each wait a step late", slices.Repeat([]step{{0, 0}, {40 * ms, 160 * ms}}, 5), 800 * ms},
	} {
		var m meter
		total := step{time.Hour, time.Hour} // from earlier calls
		for _, s := range slices.Concat(steps(1, 0, 0), test.steps) {
			total.running += s.running
			total.queued += s.queued
			m.add(stepTime, usage{total.running, threads{"all": total.queued}})
		}
		if m.keptOff != test.want {
			t.Errorf("a program that %s is kept off for %v, want %v", test.name, m.keptOff, test.want)
		}
	}
}
