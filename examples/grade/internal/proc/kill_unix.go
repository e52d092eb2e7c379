//go:build unix

package proc

import (
	"os"
	"os/exec"
	"syscall"
)

// isolate makes the program lead a new session and process group. Whatever it
// starts inherits both, and so can be found.
func isolate(cmd *exec.Cmd) { cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true} }

// killGroup kills what is left of the program's process group.
func killGroup(p *os.Process) { kill(p, nil) }

// killFamily also kills the groups that the program has started. A script that
// calls timeout(1), for example, starts one.
func killFamily(p *os.Process) { kill(p, readProcessTable()) }

// kill is the only place that sends signals, and groupsToKill chooses each group.
func kill(p *os.Process, table []processRow) {
	// Kill the program first. Otherwise it could see its child die and then exit,
	// which would look as if it had ended by itself.
	p.Kill()
	for _, group := range groupsToKill(table, p.Pid, os.Getpid()) {
		syscall.Kill(-group, syscall.SIGKILL)
	}
}
