package solution

import (
	"context"
	"encoding/hex"
	"fmt"
	"os"
	"strings"
	"time"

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

// A Driver is one running process of that program.
type Driver struct {
	program *Program
	process *proc.Process
	answers *lineFile
	printed *transcript
	calls   int // how many Next has been asked for
}

// Start starts a driver that makes the calls in order, and waits up to limit for
// it to load the solution. If that fails through the file's own fault, the error is
// a [*Fault]. The caller must stop a Driver.
func (p *Program) Start(ctx context.Context, calls []string, limit time.Duration) (*Driver, error) {
	if err := os.WriteFile(p.path(callsFile), []byte(strings.Join(calls, "\n")+"\n"), 0o666); err != nil {
		return nil, err
	}
	answers, err := os.Create(p.path(answersFile))
	if err != nil {
		return nil, err
	}
	printed := &transcript{byCall: make([]proc.Excerpt, len(calls)+1)}
	process, err := proc.Start(p.command(p.plan.run), printed, printed)
	if err != nil {
		answers.Close()
		return nil, err
	}
	d := &Driver{program: p, process: process, answers: &lineFile{file: answers}, printed: printed}
	if err := d.awaitReady(ctx, limit); err != nil {
		return nil, err
	}
	return d, nil
}

// awaitReady waits for the solution to be loaded, and stops the driver if it is not.
func (d *Driver) awaitReady(ctx context.Context, limit time.Duration) error {
	inTime := d.process.Wait(ctx, limit, d.answers.hasLine)
	if d.answers.hasLine() {
		d.answers.takeLine()
		return nil
	}
	printed := d.Stop()
	if ctx.Err() != nil {
		return ctx.Err()
	}
	reason := fmt.Sprintf("it was still loading after %v", limit)
	if inTime {
		reason = fmt.Sprintf("the program ended with %v before the first call", d.process.State())
	}
	return &Fault{Load, reason, d.program.wanted, printed}
}

// An Outcome is how a call went.
type Outcome struct {
	Kind  Kind
	Texts []string
}

// A Kind is one way in which a call can go. It says what an Outcome's Texts hold.
type Kind int

// The kinds of outcome.
const (
	Returned  Kind = iota // the frame's rows, or the move
	WrongType             // a description of the value
	TooLong               // nothing: the value has over proc.MaxOutput bytes
	Late                  // nothing: the call is still running
	Ended                 // how the process ended, before the call returned
)

// Next waits up to limit for the next call. It fails only if ctx is canceled.
func (d *Driver) Next(ctx context.Context, limit time.Duration) (Outcome, error) {
	if d.calls > 0 {
		d.printed.forget(d.calls - 1)
	}
	d.calls++
	inTime := d.process.Wait(ctx, limit, d.answers.hasLine)
	switch {
	case ctx.Err() != nil:
		return Outcome{}, ctx.Err()
	case d.answers.hasLine():
		return parseAnswer(d.answers.takeLine()), nil
	case !inTime:
		return Outcome{Kind: Late}, nil
	}
	return Outcome{Ended, []string{d.process.State().String()}}, nil
}

// Stop kills the driver. It returns what the solution printed in the call that Next
// last waited for.
func (d *Driver) Stop() (printed string) {
	d.process.Stop()
	d.answers.file.Close()
	return d.program.withOwnName(d.printed.of(max(d.calls-1, 0)))
}

func parseAnswer(line string) Outcome {
	if len(line) > maxAnswerLine {
		return Outcome{Kind: TooLong}
	}
	words := strings.Split(line, " ")
	var texts []string
	for _, word := range words[1:] {
		text, _ := hex.DecodeString(word) // the driver wrote it
		texts = append(texts, string(text))
	}
	if words[0] != "value" {
		return Outcome{WrongType, texts}
	}
	return Outcome{Returned, texts}
}
