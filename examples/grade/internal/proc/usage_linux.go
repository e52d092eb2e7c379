package proc

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"time"
)

// readSession reads the usage of the processes in a session. It does not use
// readProcessTable, which is too slow to repeat on a server with many processes.
func readSession(session int) usage {
	used := usage{queued: map[string]time.Duration{}}
	dirs, _ := filepath.Glob("/proc/[0-9]*") // fails only for a bad pattern
	for _, dir := range dirs {
		id, _ := strconv.Atoi(filepath.Base(dir))
		if sessionOf(id) != session {
			continue
		}
		stat, _ := os.ReadFile(dir + "/stat") // there is none if the process has just ended
		used.running += runningTime(string(stat))

		paths, _ := filepath.Glob(dir + "/task/*/schedstat")
		for _, path := range paths {
			schedstat, _ := os.ReadFile(path)
			if queued, ok := queuedTime(string(schedstat)); ok {
				used.queued[path] = queued
			}
		}
	}
	return used
}

// sessionOf returns the session of a process, or -1 if that has ended.
func sessionOf(id int) int {
	session, _, _ := syscall.RawSyscall(syscall.SYS_GETSID, uintptr(id), 0, 0)
	return int(session)
}

// runningTime adds up utime, stime, cutime and cstime in a process's stat. They cover each
// thread that it has had, and each child that it has waited for.
func runningTime(stat string) time.Duration {
	const (
		first, count = 11, 4 // among the fields after the name, which can hold anything
		clockTick    = 10 * time.Millisecond
	)
	fields := strings.Fields(stat[strings.LastIndexByte(stat, ')')+1:])
	if len(fields) < first+count {
		return 0
	}
	var running time.Duration
	for _, field := range fields[first : first+count] {
		ticks, _ := strconv.Atoi(field) // the kernel wrote it
		running += time.Duration(ticks) * clockTick
	}
	return running
}

// queuedTime reads a thread's "RUNNING QUEUED ...", which are in nanoseconds.
func queuedTime(schedstat string) (queued time.Duration, ok bool) {
	var running time.Duration
	_, err := fmt.Sscan(schedstat, &running, &queued)
	return queued, err == nil
}
