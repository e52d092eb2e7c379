// Package solution builds a source file with a driver, and calls the method in it.
// [Build] makes a [Program] of the file, and [Program.Start] runs that as a [Driver].
//
// When either fails, the error says who is to blame. A [*Fault] is the file's.
// Any other error, such as a [*MachineError], says nothing about the file's code.
package solution

import "fmt"

// A Game says which method a file must define.
type Game string

// The games. Each has the name of its class.
const (
	Centipede Game = "Centipede"
	LineCol   Game = "LineCol"
)

// A Stage is a step that a file must pass before it is called.
type Stage string

// The stages.
const (
	Compile Stage = "compile"
	Load    Stage = "load"
)

// A Fault is a mistake in the file that shows before its first call.
type Fault struct {
	Stage   Stage
	Reason  string
	Wanted  string // the method's signature, in the file's language
	Message string // what the compiler or the driver printed
	WasCut  bool   // whether an editor plugin's block was left out of the file
}

func (f *Fault) Error() string { return fmt.Sprintf("does not %s: %s", f.Stage, f.Reason) }

// A MachineError says that a file failed, but that a solution with nothing wrong
// in it failed too.
type MachineError struct {
	Trial *Fault // how that solution failed
}

func (e *MachineError) Error() string {
	return fmt.Sprintf("even a tiny solution of the grader's own does not %s here: %s", e.Trial.Stage, e.Trial.Reason)
}
