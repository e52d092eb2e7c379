// Package solution builds a source file with a driver, and calls the method in it.
// [Build] makes a [Program] of the file, and [Program.Start] runs that as a [Driver].
package solution

import "fmt"

// A Game says which method a file must define.
type Game struct {
	name, class string
}

// The games.
var (
	Centipede = Game{name: "centipede", class: "Centipede"}
	LineCol   = Game{name: "linecol", class: "LineCol"}
)

// A Fault is an error in the file that shows before its first call.
type Fault struct {
	Stage   Stage
	Reason  string
	Wanted  string // the method's signature, in the file's language
	Message string // what the compiler or the driver printed
}

func (f *Fault) Error() string { return fmt.Sprintf("does not %s: %s", f.Stage, f.Reason) }

// A Stage is a step that a file must pass before it is called.
type Stage string

// The stages.
const (
	Compile Stage = "compile"
	Load    Stage = "load"
)
