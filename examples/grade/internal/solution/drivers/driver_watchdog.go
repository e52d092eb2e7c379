//go:build ignore

// The watchdog shows where a late call is. The file ../locate.go gives the protocol.
package main

import (
	driverOS "os"
	driverRuntime "runtime"
	driverStrings "strings"
	driverTime "time"
)

// driverStartWatchdog starts one, if the grader asks for it.
func driverStartWatchdog(answers *driverOS.File) {
	milliseconds := driverOS.Getenv("CENTICOL_WATCHDOG_MS")
	if milliseconds == "" {
		return
	}
	delay, _ := driverTime.ParseDuration(milliseconds + "ms") // the grader wrote it
	driverTime.AfterFunc(delay, func() {
		answers.WriteString(driverStacks())
		driverOS.Exit(1)
	})
}

// driverStacks returns the watchdog's stack, then the main goroutine's, and then others.
//
// A loop that does nothing compiles to two instructions, and Go says that one of them is
// on line 1. So it takes another look, and returns "" if it sees only that one.
func driverStacks() string {
	const looks = 40
	var buffer [64 << 10]byte
	for look := 0; look < looks; look++ {
		length := driverRuntime.Stack(buffer[:], true)
		stacks := string(buffer[:length])
		if !driverStrings.Contains(stacks, "solution.go:1\n") && !driverStrings.Contains(stacks, "solution.go:1 ") {
			return stacks
		}
		driverTime.Sleep(driverTime.Millisecond)
	}
	return ""
}
