//go:build ignore

// The watchdog shows where a late call or load is. The file ../locate.go gives the
// protocol. Only the traced rebuild has this file, so no verdict depends on it.
package main

import (
	centicolBytes "bytes"
	centicolOS "os"
	centicolRuntime "runtime"
	centicolTime "time"
)

// This file is the first to be compiled, so the watchdog starts before the solution's
// variables are set.
var _ = centicolStartWatchdog()

func centicolStartWatchdog() bool {
	// The grader has set both variables, and made the answers file.
	from := centicolOS.Getenv("CENTICOL_WATCHDOG_FROM")
	delay, _ := centicolTime.ParseDuration(centicolOS.Getenv("CENTICOL_WATCHDOG_MS") + "ms")
	answers, _ := centicolOS.Open(centicolOS.Args[2])
	stack, _ := centicolOS.Create("grader-stack")
	go func() {
		if from == "ready" {
			centicolAwaitReady(answers)
		}
		centicolTime.Sleep(delay)
		stack.Write(centicolMainStack())
		centicolOS.Exit(1)
	}()
	return true
}

// centicolAwaitReady waits for the driver's first word. To call the watchdog itself, the
// driver would need one more name in the solution's scope.
func centicolAwaitReady(answers *centicolOS.File) {
	var first [1]byte
	for {
		if length, _ := answers.Read(first[:]); length > 0 {
			return
		}
		centicolTime.Sleep(centicolTime.Millisecond)
	}
}

// centicolMainStack returns the stack of the main goroutine. Go lists that one second,
// after the watchdog's, with an empty line between stacks.
func centicolMainStack() []byte {
	var buffer [64 << 10]byte
	length := centicolRuntime.Stack(buffer[:], true)
	return centicolBytes.Split(buffer[:length], []byte("\n\n"))[1]
}
