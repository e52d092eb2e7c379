package proc

import (
	"context"
	"time"
)

const (
	// longestTick is how often a wait looks at what it is waiting for.
	longestTick = 5 * time.Millisecond

	// A fair wait reads the program's usage after each step. The first reading is only
	// a baseline, so the first step counts in full. So does the wait of a thread or a child
	// that starts and ends within one step. A quick program costs no reading.
	stepsInLimit = 20
	shortestStep = 4 * longestTick

	// longestStretch is how many times its limit a fair wait can last.
	longestStretch = 10
)

// waitFairly is like wait, but adds the time in which a program was kept off the
// processor. read gives its usage.
func waitFairly(ctx context.Context, limit time.Duration, e event, done func() bool, read func() usage) bool {
	step := max(shortestStep, (limit / stepsInLimit).Truncate(longestTick))
	var m meter
	for spent, left := time.Duration(0), limit; left > 0; left = timeLeft(limit, spent, m.keptOff) {
		next := min(step, left)
		if wait(ctx, next, e, done) {
			return true
		}
		if ctx.Err() != nil {
			return false
		}
		spent += next
		m.add(next, read())
	}
	return false
}

// timeLeft returns what remains of a limit after spent, of which keptOff does not count.
func timeLeft(limit, spent, keptOff time.Duration) time.Duration {
	if spent/longestStretch >= limit {
		return 0
	}
	return limit - (spent - keptOff)
}

// wait reports whether, within the limit, e happens or done returns true. It gives
// up at once if ctx is canceled. done may be nil.
//
// It counts the ticks that it sees, and never reads the clock. So time in which the
// grader is paused does not count. That is only fair: a paused grader reads no output,
// so the program may have been blocked on a full pipe.
func wait(ctx context.Context, limit time.Duration, e event, done func() bool) bool {
	if done == nil {
		done = func() bool { return false }
	}
	tick := min(limit, longestTick)
	ticker := time.NewTicker(tick)
	defer ticker.Stop()
	for left := limit; left > 0; {
		if done() {
			return true
		}
		select {
		case <-e:
			return true
		case <-ctx.Done():
			return false
		case <-ticker.C:
			left -= tick
		}
	}
	return e.happened() || done()
}

// An event is a channel that is closed when something has happened.
type event chan struct{}

func (e event) happened() bool {
	select {
	case <-e:
		return true
	default:
		return false
	}
}
