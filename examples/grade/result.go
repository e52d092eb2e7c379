package main

import (
	"fmt"
	"strings"
	"time"

	"github.com/centicol/centicol/examples/grade/internal/cases"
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
	isGuess      bool     // whether the reason is only the likeliest one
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

func overTime(what string, limit time.Duration) *failure {
	return &failure{kind: timeLimit, reason: fmt.Sprintf("%s was still running after %v, the limit that -time sets", what, limit)}
}

// notePrinting tells a late solution if it has printed a great deal.
func (f *failure) notePrinting(size int64) {
	const kibibyte, greatDeal = 1 << 10, 64 << 10
	if f.kind == timeLimit && size >= greatDeal {
		f.notes = append(f.notes, fmt.Sprintf("it printed %d KiB in that time, and printing is slow", size/kibibyte))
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
