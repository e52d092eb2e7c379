package proc

import "time"

// A usage is what a program and its children have had of the processors so far.
// A thread that sleeps or is blocked adds to neither field.
type usage struct {
	// running is their time on a processor, with that of threads and children that have ended.
	running time.Duration

	// queued is each living thread's time in the queue for one, under a name that is its own.
	// Linux forgets this when a thread ends.
	queued map[string]time.Duration
}

// since returns the time spent running and in the queue after an earlier reading.
func (u usage) since(before usage) (running, queued time.Duration) {
	for thread, total := range u.queued {
		queued += total - before.queued[thread]
	}
	running = max(u.running-before.running, 0) // an orphan that ends takes its time with it
	return running, queued
}

// reportingLag is how far back a reading's time in the queue may reach. Linux reports a
// wait only when it is over, and a container's quota can make one last for this long.
const reportingLag = 100 * time.Millisecond

// A meter adds up the time in which a busy machine has kept a program off the processor.
//
// Threads also queue behind each other, on the quietest machine. So their time in the queue
// counts only as far as the program was idle, that is not running, at about the same time.
// It pays for no sleep before that or after it. A program that both sleeps and queues behind
// itself within one step has the figures of one on a busy machine, and is taken for that.
type meter struct {
	last    *usage        // nil before the first reading
	idle    time.Duration // that no queueing has explained; below 0 if threads ran side by side
	keptOff time.Duration
}

// add takes the reading at the end of a step. The first is only a baseline.
func (m *meter) add(step time.Duration, reading usage) {
	before := m.last
	m.last = &reading
	if before == nil {
		return
	}
	running, queued := reading.since(*before)
	m.idle = min(m.idle, reportingLag) + step - running
	explained := min(queued, max(m.idle, 0))
	m.idle -= explained
	m.keptOff += explained
}
