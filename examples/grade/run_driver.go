package main

import (
	"context"
	"encoding/hex"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/centicol/centicol/examples/grade/internal/cases"
	"github.com/centicol/centicol/examples/grade/internal/proc"
)

// A driver is a program, built with the solution, that calls it many times. The
// two talk through files, which nothing that a solution prints or closes can spoil.
//
// Each line of callsFile is a call: the time or the player, and then each row or
// cell, between commas. Once the solution is loaded, the driver writes the line
// "ready" to answersFile. After each call it prints callMark to standard error, and
// writes one more line: "value" and each row or the move, or "other" and a picture
// of what has the wrong type. Each of those texts is a space, and its bytes in hex.
const (
	callsFile   = "grader-calls"
	answersFile = "grader-answers"
	callMark    = "\x1e"
)

// loadTime is the least that a driver gets to start, and to load the solution.
// It is a variable only for the tests.
var loadTime = 20 * time.Second

// A driver is one running process of that program.
type driver struct {
	workspace *workspace
	process   *proc.Process
	answers   *lineFile
	printed   *transcript
	limit     time.Duration
	calls     int // how many have passed
}

// startDriver starts a driver that makes the tests' calls in order. If the solution
// cannot be loaded, the error is a *buildError. Otherwise the caller must stop it.
func startDriver(ctx context.Context, w *workspace, tests []cases.Test, limit time.Duration) (*driver, error) {
	var calls strings.Builder
	for _, t := range tests {
		fmt.Fprintln(&calls, t.Call)
	}
	if err := os.WriteFile(w.path(callsFile), []byte(calls.String()), 0o666); err != nil {
		return nil, err
	}
	answers, err := os.Create(w.path(answersFile))
	if err != nil {
		return nil, err
	}
	printed := &transcript{byCall: make([]proc.Excerpt, len(tests)+1)}
	p, err := proc.Start(w.command(w.plan.run), printed, printed)
	if err != nil {
		answers.Close()
		return nil, explainStart(w.plan.run[0], err)
	}
	d := &driver{workspace: w, process: p, answers: &lineFile{file: answers}, printed: printed, limit: limit}
	if err := d.awaitReady(ctx); err != nil {
		return nil, err
	}
	return d, nil
}

// awaitReady waits for the solution to be loaded, and stops the driver if it is not.
func (d *driver) awaitReady(ctx context.Context) error {
	limit := max(d.limit, loadTime)
	inTime := d.process.Wait(ctx, limit, d.answers.hasLine)
	if d.answers.hasLine() {
		d.answers.takeLine()
		return nil
	}
	d.stop()
	if ctx.Err() != nil {
		return ctx.Err()
	}
	reason := fmt.Sprintf("it was still loading after %v", limit)
	if inTime {
		reason = fmt.Sprintf("the program ended with %v before the first call", d.process.State())
	}
	return &buildError{"does not load", reason, bothEnds(linesOf(d.stderr()))}
}

// next judges the driver's next call, which must be the test's. Unless the call
// passes, next stops the driver.
func (d *driver) next(ctx context.Context, t cases.Test) (result, error) {
	inTime := d.process.Wait(ctx, d.limit, d.answers.hasLine)
	if ctx.Err() != nil {
		d.stop()
		return result{}, ctx.Err()
	}
	var r result
	switch {
	case d.answers.hasLine():
		r = judgeAnswer(t, d.answers.takeLine())
	case !inTime:
		r.failure = overTime("the call", d.limit)
	default:
		r.failure = &failure{kind: crash, reason: fmt.Sprintf("the program ended with %v before the call returned", d.process.State())}
	}
	if r.failure != nil {
		d.stop()
		r.stderr = d.stderr()
		return r, nil
	}
	d.printed.forget(d.calls)
	d.calls++
	return r, nil
}

func (d *driver) stop() {
	d.process.Stop()
	d.answers.file.Close()
}

// stderr returns what was printed in the call that is being judged.
func (d *driver) stderr() string { return d.workspace.withOwnName(d.printed.of(d.calls)) }

// judgeAnswer judges a line from a driver. A returned row counts to the last blank.
func judgeAnswer(t cases.Test, line string) result {
	if len(line) > maxAnswerLine {
		return result{failure: &failure{kind: tooMuchOutput, reason: "the call returned more than 1 MiB"}}
	}
	words := strings.Split(line, " ")
	var texts []string
	for _, word := range words[1:] {
		text, _ := hex.DecodeString(word) // the driver wrote it
		texts = append(texts, string(text))
	}
	if words[0] != "value" {
		reason := fmt.Sprintf("the call returned %s, which has the wrong type", cases.Quote(strings.Join(texts, " ")))
		return result{output: texts, failure: &failure{kind: wrongAnswer, reason: reason}}
	}
	return result{output: texts, failure: judge(t, texts)}
}
