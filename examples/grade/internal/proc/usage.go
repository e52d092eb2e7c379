package proc

import "time"

// A usage is the time that threads have spent on a processor, and in the queue for one.
// A thread that sleeps or is blocked adds to neither.
type usage struct{ running, queued time.Duration }

// A threadUsage holds the usage of each living thread, under a name that is its own.
type threadUsage map[string]usage

// A meter adds up a program's usage since its first reading. Linux forgets a thread
// that has ended, so the total lacks what that used after it was last read.
type meter struct {
	last  threadUsage // nil before the first reading
	total usage
}

func (m *meter) add(reading threadUsage) {
	before := m.last
	m.last = reading
	if before == nil {
		return
	}
	for thread, used := range reading {
		m.total.running += used.running - before[thread].running
		m.total.queued += used.queued - before[thread].queued
	}
}
