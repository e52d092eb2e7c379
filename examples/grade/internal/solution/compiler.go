package solution

import (
	"context"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/centicol/centicol/examples/grade/internal/proc"
)

// buildLimit is the time that a compiler gets. It is a variable only for the tests.
var buildLimit = 2 * time.Minute

// inEnglish is the variable that keeps GCC, its linker and the C library from translating
// the messages that we read. It wins over LC_ALL and LC_MESSAGES, and unlike LC_ALL=C it
// leaves a name such as größe readable.
const inEnglish = "LANGUAGE=C"

// compile runs each step until one fails. The fault is nil if none does.
func (p *Program) compile(ctx context.Context, steps []command) (*Fault, error) {
	for _, args := range steps {
		if fault, err := p.runCompiler(ctx, args); fault != nil || err != nil {
			return fault, err
		}
	}
	return nil, nil
}

func (p *Program) runCompiler(ctx context.Context, args command) (*Fault, error) {
	cmd := p.workspace.command(args, slices.Concat(p.plan.env, []string{inEnglish}))
	if p.plan.compileIn != "" {
		cmd.Dir = p.plan.compileIn
	}
	printed := new(proc.Excerpt)
	compiler, err := proc.Start(cmd, printed, printed)
	if err != nil {
		return nil, err
	}
	inTime := compiler.Wait(ctx, buildLimit, nil)
	compiler.Stop()
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if compiler.Succeeded() {
		return nil, nil
	}

	fault := p.fault(Compile, fmt.Sprintf("%s ended with %v", args[0], compiler.State()), p.tidy(printed.String()))
	fault.marked = p.marked(printed.String())
	first := p.mistakeIn(fault.marked, p.language.firstError)
	switch {
	case !inTime:
		fault.wasLate = true
		fault.Reason = fmt.Sprintf("%s was still running after %v", args[0], buildLimit)
	case ranOutOfMemory(fault.Message):
		fault.machineCause = "the compiler ran out of memory"
	case endedBySignal(compiler.State()) || partEndedBySignal.MatchString(fault.Message):
		fault.machineCause = "a signal ended the compiler (memory may be short)"
	case foundBadClass(fault.Message):
		fault.machineCause = p.unreadableClass()
	case first.text != "":
		fault.mistake = first
		fault.Reason = p.reasonFor(first)
	}
	return fault, nil
}

// endedBySignal reports whether a signal ended a program, or one that it is a shell
// script for. A shell adds the signal's number to 128.
func endedBySignal(state *os.ProcessState) bool {
	const shellBase, lastSignal = 128, 64
	code := state.ExitCode()
	return code == -1 || code > shellBase && code <= shellBase+lastSignal
}

// partEndedBySignal matches the line on which GCC, its linker, Clang or Go says that a
// signal ended a program that it had started. Such a line names no place in a file.
var partEndedBySignal = regexp.MustCompile(
	`(?m)^(go build )?[\w./+-]+: .*(signal terminated program|terminated with signal|due to signal|unable to execute command|internal compiler error: Killed|\bsignal: \w)`)

// ranOutOfMemory reports whether a compiler says that it was refused memory.
func ranOutOfMemory(message string) bool {
	return outOfMemory.MatchString(quotedLine.ReplaceAllString(message, ""))
}

// quotedLine matches a line of the author's and the marks under it, as javac and Clang 14
// print them. GCC and newer Clangs indent such a line.
var quotedLine = regexp.MustCompile(`(?m)^.*\n[ \t~]*\^[ ~]*\r?$`)

// outOfMemory matches what each tool prints when it is refused memory. Every pattern
// starts a line, so that the author's own text is no match. Python has none: up to 3.11,
// it prints the same MemoryError for code that is nested too deeply.
var outOfMemory = regexp.MustCompile(`(?m)^(` + strings.Join([]string{
	`virtual memory exhausted`,                                                            // GCC
	`[\w./+-]+: (out of memory allocating|.*memory exhausted$)`,                           // GCC, its assembler and its linker
	`LLVM ERROR: out of memory`,                                                           // Clang
	`fatal error: (\w+: )?(out of memory|cannot allocate memory)`,                         // Go
	`(Exception in thread "[^"]*" |Exception: |Caused by: )?java\.lang\.OutOfMemoryError`, // javac
}, "|") + `)`)
