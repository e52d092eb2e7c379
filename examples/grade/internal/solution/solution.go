package solution

import "fmt"

// A Game says which method a file must define.
type Game string

// The games. Each has the name of its class.
const (
	Centipede Game = "Centipede"
	LineCol   Game = "LineCol"
)

// A Stage is where a file can fail before it is called. Loading is the start of a run.
type Stage string

// The stages that a Fault can name.
const (
	Compile Stage = "compile"
	Load    Stage = "load"
)

// A Fault is a failure to compile or load the file. An error in a call is one too, at the
// stage Load, if it shows that the machine cannot load a class which the call needs.
type Fault struct {
	Stage   Stage
	Reason  string
	Notes   []string // what else was seen that may bear on it
	Wanted  string   // the method's signature, in the file's language
	Message string   // what the compiler or the driver printed

	ScriptStop    string // as Program.ScriptStop gives it
	InScript      bool   // whether a script never ended, or stopped before the class on no missing name or module
	LacksSiblings bool   // whether the file was built without the source files that lie beside it
	WasReplaced   bool   // whether the file's bytes that are not UTF-8 were replaced
	WasCut        bool   // whether an editor plugin's block was left out of the file
	UncutLine     int    // if so, the line at which the whole file fails, or 0

	program      *Program
	marked       string    // a compiler's Message, with the copy named copyMark
	mistake      mistake   // the error that a compiler or a driver has named, if one has
	wasLate      bool      // whether the stage ran out of time
	reached      milestone // by the driver, if the stage is Load
	machineCause string    // how the machine stopped the stage, if it did
}

func (f *Fault) isMachines() bool { return f.machineCause != "" }

// wasStopped reports whether the stage was cut short, so that its message proves nothing.
func (f *Fault) wasStopped() bool { return f.wasLate || f.isMachines() }

// withReason returns a copy of the fault, with the same message and mistake.
func (f Fault) withReason(reason string) *Fault {
	f.Reason = reason
	return &f
}

func (f *Fault) Error() string { return fmt.Sprintf("does not %s: %s", f.Stage, f.Reason) }

// A MachineError says that a file failed, but for a cause that is not in it.
type MachineError struct {
	Cause string
	Fault *Fault // the failure that shows it
}

func (e *MachineError) Error() string { return fmt.Sprintf("%s: %s", e.Cause, e.Fault.Reason) }
