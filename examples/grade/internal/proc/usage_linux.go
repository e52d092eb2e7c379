package proc

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"syscall"
)

// readSession reads the usage of each thread in a session. It does not use
// readProcessTable, which is too slow to repeat on a server with many processes.
func readSession(session int) threadUsage {
	threads := threadUsage{}
	dirs, _ := filepath.Glob("/proc/[0-9]*") // fails only for a bad pattern
	for _, dir := range dirs {
		id, _ := strconv.Atoi(filepath.Base(dir))
		if sessionOf(id) != session {
			continue
		}
		paths, _ := filepath.Glob(dir + "/task/*/schedstat")
		for _, path := range paths {
			text, _ := os.ReadFile(path) // there is none if the thread has just ended
			if used, ok := parseSchedstat(string(text)); ok {
				threads[path] = used
			}
		}
	}
	return threads
}

// sessionOf returns the session of a process, or -1 if that has ended.
func sessionOf(id int) int {
	session, _, _ := syscall.RawSyscall(syscall.SYS_GETSID, uintptr(id), 0, 0)
	return int(session)
}

// parseSchedstat reads "RUNNING QUEUED ...", which are in nanoseconds.
func parseSchedstat(text string) (used usage, ok bool) {
	_, err := fmt.Sscan(text, &used.running, &used.queued)
	return used, err == nil
}
