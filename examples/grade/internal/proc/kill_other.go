//go:build !unix

package proc

import (
	"os"
	"os/exec"
)

// Without process groups, only the program itself is killed.

func isolate(*exec.Cmd)        {}
func killGroup(*os.Process)    {}
func killFamily(p *os.Process) { p.Kill() }
