//go:build ignore

// The driver is built in one package with the solution, and with the file for its
// game. The file ../driver.go gives the protocol. The arguments are the names of the
// calls file and the answers file.
package main

// The imports are renamed, as a solution may well have its own debug or strings.
import (
	driverFmt "fmt"
	driverOS "os"
	driverDebug "runtime/debug"
	driverStrings "strings"
)

func main() {
	// With Go's own limit of 1 GB, endless recursion would seem a hang, not a crash.
	const maxStack = 128 << 20
	driverDebug.SetMaxStack(maxStack)

	calls, err := driverOS.ReadFile(driverOS.Args[1])
	if err != nil {
		panic(err)
	}
	answers, err := driverOS.Create(driverOS.Args[2])
	if err != nil {
		panic(err)
	}
	marks := driverOS.Stderr
	marks.WriteString("\x1e")
	answers.WriteString("ready\n")
	for _, call := range driverStrings.Split(driverStrings.TrimSpace(string(calls)), "\n") {
		fields := driverStrings.Split(call, ",")
		var number int
		driverFmt.Sscan(fields[0], &number)
		line := []byte("value")
		for _, text := range driverCall(fields[1:], number) {
			line = append(line, driverFmt.Sprintf(" %x", text)...)
		}
		marks.WriteString("\x1e")
		answers.Write(append(line, '\n'))
	}
}
