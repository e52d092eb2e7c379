//go:build unix

package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
)

// isolate makes the program lead a new session and process group. Whatever it
// starts inherits both, and so can be found.
func isolate(cmd *exec.Cmd) { cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true} }

// killGroup kills what is left of the program's process group.
func killGroup(p *os.Process) { syscall.Kill(-p.Pid, syscall.SIGKILL) }

// killFamily also kills the groups that the program has started, as a script
// does that calls timeout(1). It finds them in /proc, where there is one, which
// is too slow to do after every test.
func killFamily(p *os.Process) error {
	offspring := map[int][]int{} // by the ID of their parent, and of their session
	paths, _ := filepath.Glob("/proc/[0-9]*/stat")
	for _, path := range paths {
		stat, _ := os.ReadFile(path) // "ID (NAME) STATE PARENT GROUP SESSION ..."
		var state string
		var id, parent, group, session int
		fmt.Sscan(string(stat), &id)
		if _, err := fmt.Sscan(string(stat[bytes.LastIndexByte(stat, ')')+1:]), &state, &parent, &group, &session); err == nil {
			offspring[parent] = append(offspring[parent], id, group)
			offspring[session] = append(offspring[session], id, group)
		}
	}
	for ids := []int{p.Pid}; len(ids) > 0; ids = ids[1:] {
		syscall.Kill(-ids[0], syscall.SIGKILL)
		ids = append(ids, offspring[ids[0]]...)
		delete(offspring, ids[0])
	}
	return nil
}
