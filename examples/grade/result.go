package main

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/centicol/centicol/examples/grade/internal/cases"
	"github.com/centicol/centicol/examples/grade/internal/solution"
)

// A result is what a program did on one test.
type result struct {
	output  []string
	stderr  string   // only its start and its end, if it is long
	failure *failure // nil if the program passed
}

func (r result) isLate() bool { return r.failure != nil && r.failure.kind == timeLimit }

// A failure is why a program did not pass a test.
type failure struct {
	kind, reason string
	notes        []string // what else its author needs to know
	blamesState  bool     // whether the reason is state between calls, which was not itself seen
}

// with returns a copy of the failure that tells of what one more try has found.
func (f failure) with(finding string) *failure {
	switch {
	case f.blamesState:
		// A harmless read and a memo that is wrong can be in one file, and look the same.
		f.reason = finding + "; the cause may be that, or state between calls, as a game calls the solution at every move"
	case f.kind == wrongAnswer:
		return f.withNote(finding) // a read out of range may be harmless
	default:
		f.reason += "; " + finding // both were seen, and one need not have caused the other
	}
	return &f
}

// withNote returns a copy of the failure with one more note.
func (f failure) withNote(note string) *failure {
	f.notes = slices.Concat(f.notes, []string{note})
	return &f
}

// The kinds of failure.
const (
	wrongAnswer   = "wrong answer"
	timeLimit     = "time limit"
	crash         = "crash"
	tooMuchOutput = "too much output"
)

// judge returns nil if output is the test's answer.
func judge(t cases.Test, output []string) *failure {
	if err := t.Check(output); err != nil {
		return &failure{kind: wrongAnswer, reason: err.Error()}
	}
	return nil
}

// judgeCall judges what a call did. Every space in a returned row counts.
func judgeCall(t cases.Test, o solution.Outcome, limit time.Duration) result {
	switch o.Kind {
	case solution.WrongType:
		value, wanted := o.Texts[0], o.Texts[1]
		reason := fmt.Sprintf("the call returned %s, which has the wrong type: want %s", cases.Quote(value), wanted)
		return result{output: []string{value}, failure: &failure{kind: wrongAnswer, reason: reason}}
	case solution.TooLong:
		return result{failure: &failure{kind: tooMuchOutput, reason: "the call returned more than 1 MiB"}}
	case solution.Late:
		return result{failure: overTime("the call", limit)}
	case solution.Raised:
		return result{failure: &failure{kind: crash, reason: o.Texts[0]}}
	case solution.Ended:
		reason := fmt.Sprintf("the program ended with %s before the call returned", o.Texts[0])
		return result{failure: &failure{kind: crash, reason: reason}}
	}
	return result{output: o.Texts, failure: judge(t, o.Texts)}
}

func overTime(what string, limit time.Duration) *failure {
	return &failure{kind: timeLimit, reason: fmt.Sprintf("%s was still running after %v, the limit that -time sets", what, limit)}
}

// notePrinting tells a late solution if it has printed a great deal.
func (f *failure) notePrinting(size int64) {
	const kibibyte, greatDeal = 1 << 10, 64 << 10
	if f.kind == timeLimit && size >= greatDeal {
		f.notes = append(f.notes, fmt.Sprintf("it printed %d KiB in that time, and printing counts toward the limit", size/kibibyte))
	}
}

// linesOf splits an output into lines. It drops what makes no difference: carriage
// returns and blanks at the end of a line, and blank lines at the end.
func linesOf(output string) []string {
	output = strings.TrimRight(output, " \t\r\n")
	if output == "" {
		return nil
	}
	lines := strings.Split(output, "\n")
	for i := range lines {
		lines[i] = strings.TrimRight(lines[i], " \t\r")
	}
	return lines
}
