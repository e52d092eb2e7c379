// Package solution builds a source file with a driver, and calls the method in it.
//
// [Open] reads the file as a [Source]. [Source.Try] builds each [Program] of it, and
// hands that to the caller to test. [Program.Start] runs a program as a [Driver], which
// makes a list of calls in one process. The package knows no tests and no right answers.
//
// # Where each stage is
//
//	all      source.go takes a file through the stages; solution.go has the games and the faults
//	read     file.go, reading.go, plugins.go, cpp_lines.go
//	find     folder.go
//	plan     languages.go, then java.go, cpp.go with cpp_build.go, python.go or golang.go
//	compile  workspace.go, build.go, compiler.go
//	run      driver.go, script.go, crash.go, output.go, and the programs in drivers
//	blame    blame.go, trial.go
//	explain  message.go, mistake.go, stack.go, cpp_errors.go, golang_errors.go, java_errors.go,
//	         lack.go, cpp_explain.go, cpp_forgiven.go, diagnose.go, sanitizer.go, locate.go
//
// # Four ways to try again
//
// A file is right if anything that its author may have meant is right. That leaves four
// choices open, and each shows itself at a different stage.
//
// A reading is a text that the file may stand for: with an editor plugin's blocks or
// without, in its own encoding or as UTF-8, with its #line blanked or as written. Open lists
// the readings, and makes a Program of each. Any failure of one, even in a test, leads to
// the next. One that keeps a #line can only pass.
//
// A recipe is a way to compile a reading. C++ has one for each standard, Java has a second
// if CLASSPATH is set, and the other languages have one. Only a compile error leads to the
// next: a Program keeps the first recipe that succeeds.
//
// A folder holds the file's helpers: the author's other files. Each reading is built alone
// first, as a classmate's file can hide a standard one. If it does not compile or wholly load,
// a new Program has the folder last on its search path, and that one's fault replaces the
// first. In C++, a recipe of it that fails to link goes on to link the helpers.
//
// A way to call is on an object, or not. Only Python can leave that open, and only its
// driver can tell, once the file is loaded. If the first way then fails, a copy of the
// Program, with the same build, is tested in the other.
//
// Try holds one queue for all four. It takes a Program from the front. If that has a recipe,
// a folder or a way to call left, it or a new one goes to the back. The first pass ends it.
//
// # Who chooses the failure
//
// If nothing passes, one failure is shown. Four places narrow it down, from the inside out:
//
//  1. Among the recipes of a reading, Program.prefers chooses by its language's rule.
//  2. Among the runs of a test, the caller tells a mistake on that input from state
//     between calls, and from a busy machine.
//  3. Among the programs that were called, the caller keeps the one that got furthest.
//  4. If none was called, Source.clearestFault chooses among their faults.
//
// Source.blame has the last word. The machine is to blame if it stopped a compiler, if it
// cannot read the teacher's classes, or if a trial solution fails at the same stage as the
// file. So the error from Open or Try says whose failure it is: a [*Fault] is the file's,
// and any other error, such as a [*MachineError], says nothing about the file's code.
//
// # Explaining a failure
//
// Once a failure is chosen, its call may be made once more, to find the author's line.
// [Program.Diagnose] does that with the language's checks, and [Program.Locate] with a
// watchdog that stops a late call. Each may need a rebuild: a second program beside the one
// that was judged. [Program.Forgiven] only compiles, with no leniency. [Fault.Explained] does
// all this for a file that did not load. What they find has no say in the verdict.
package solution
