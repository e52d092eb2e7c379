package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/centicol/centicol/examples/grade/internal/cases"
	"github.com/centicol/centicol/examples/grade/internal/solution"
)

// The ways in which the text that was built can differ from the file.
const (
	withoutBlocks   = "without the blocks that it marks for an editor plugin to cut"
	withReplacement = `with "` + solution.Replacement + `" in place of its bytes that are not UTF-8`
)

// howAScriptRuns holds what its author may not expect, and the remedy. It does not say that any is the cause.
const howAScriptRuns = `the file is imported, with no input and no arguments, so code that needs either, or runs for long, ` +
	`belongs under if __name__ == "__main__": (which is not run)`

// title names the test at index i.
func title(i, tests int) string { return fmt.Sprintf("Test %d of %d", i+1, tests) }

// commandReport explains a failure to a program's author. The input is whole and
// not indented, so that it can be copied.
func commandReport(g game, title string, t cases.Test, r result) string {
	details := fmt.Sprintf("Input:\n%s\n%s", t.Input, g.compare(t.Answer, r.output))
	return failureReport(title, t, r, details, "")
}

// sourceReport is the whole report on a source file that was called.
func sourceReport(opts options, v verdict) string {
	if v.result.failure == nil {
		return fmt.Sprintf("%s: %q is %s.%s\n", summary(opts, len(v.tests), 0), opts.source, opts.game.proof, howItRan(v))
	}
	t := v.tests[v.last]
	details := opts.game.showCall(v.program.Method(), t, v.result.output)
	text := failureReport(title(v.last, len(v.tests)), t, v.result, details, opts.source)
	return text + fmt.Sprintf("\n%s of %q.%s\n", summary(opts, len(v.tests), 1), opts.source, howItRan(v))
}

// howItRan returns the sentences that end the last line of a source file's report.
func howItRan(v verdict) string {
	how := ""
	if v.isolated {
		how += " Each test had a process of its own, because a call failed after earlier calls but passed alone."
	}
	if v.program.WasCut() && v.result.failure != nil {
		how += " It was built " + withoutBlocks + "."
	}
	if v.program.WasReplaced() && v.result.failure != nil {
		how += " It was built " + withReplacement + "."
	}
	if v.scriptStop != "" {
		how += " Its top-level code " + v.scriptStop + "."
	}
	return how
}

// failureReport puts a failure's reason before the details of its test, and standard
// error after them. path is that of the source file, if there is one.
func failureReport(title string, t cases.Test, r result, details, path string) string {
	text := fmt.Sprintf("%s: %s\nAbout:  %s\nReason: %s\n", title, r.failure.kind, t.About, r.failure.reason)
	text += noteLines(r.failure.notes...) + "\n" + details
	if lines := linesOf(r.stderr); lines != nil {
		text += "\nStandard error:\n" + quoteBlock(bothEnds(lines, path))
	}
	return text
}

func noteLines(notes ...string) string {
	text := ""
	for _, note := range notes {
		text += fmt.Sprintf("Note:   %s\n", note)
	}
	return text
}

// briefReport explains a failure on one line.
func briefReport(title string, t cases.Test, f *failure) string {
	return fmt.Sprintf("%s: %s: %s (%s)", title, f.kind, f.reason, t.Brief)
}

// faultReport explains why a source file was never called.
func faultReport(path string, f *solution.Fault) string {
	text := fmt.Sprintf("%q does not %s\nReason: %s\n", path, f.Stage, f.Reason)
	text += noteLines(f.Notes...)
	if f.WasReplaced {
		text += noteLines("the file is built " + withReplacement)
	}
	if f.WasCut {
		text += noteLines("the file is built " + withoutBlocks)
	}
	if f.UncutLine > 0 {
		text += fmt.Sprintf("        (with those blocks, it fails at line %d)\n", f.UncutLine)
	}
	wanted := fmt.Sprintf("Wanted: %s\n", f.Wanted)

	// These may have no bearing on the message, so they follow it.
	asides := ""
	if f.ScriptStop != "" {
		asides += noteLines("its top-level code " + f.ScriptStop)
	}
	if f.InScript {
		asides += noteLines(howAScriptRuns)
	}
	message := quoteMessage(f, path)
	if message == "" {
		return text + asides + wanted
	}
	if f.LacksSiblings {
		asides += noteLines("the file is built alone, which may matter if it needs a source file beside it")
	}
	text += wanted + "\n" + message
	if asides == "" {
		return text
	}
	return text + "\n" + asides
}

// errorReport explains, for standard error, why nothing was graded.
func errorReport(err error) string {
	if errors.Is(err, context.Canceled) {
		return "grade: interrupted\n"
	}
	var broken *solution.MachineError
	if errors.As(err, &broken) {
		return fmt.Sprintf("grade: nothing was graded, as %s\n%s", printable(err.Error()), quoteMessage(broken.Fault, ""))
	}
	return fmt.Sprintf("grade: %s\n", printable(err.Error()))
}

// quoteMessage quotes the telling part of what a compiler or a driver printed.
func quoteMessage(f *solution.Fault, path string) string {
	lines := linesOf(f.Message)
	if f.Stage == solution.Compile {
		return quoteBlock(firstLines(lines, path))
	}
	return quoteBlock(bothEnds(lines, path))
}

// summary returns the start of a report's last line.
func summary(opts options, tests, failures int) string {
	which := fmt.Sprintf("(%s, seed %d)", opts.game.name, opts.seed)
	if failures > 0 && !opts.all {
		return "Stopped at the first failure " + which
	}
	return fmt.Sprintf("Passed %d of %d tests %s", tests-failures, tests, which)
}
