package solution

import (
	"cmp"
	"context"
	"encoding/hex"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/centicol/centicol/examples/grade/internal/proc"
)

// A driver is a program, built with the solution, that calls it many times. It talks
// to the grader through two files, which nothing that a solution prints or closes can
// spoil. Its last two arguments name them: the calls, and the answers.
//
// Each line of the calls has the time or the player, and then each row or cell,
// between commas. Each line of the answers has a word, and then its texts. A text is
// written as a space, and then its bytes in hex.
//
//	defined   the file's top-level code has run; if it stopped early, with its stack and error
//	failed    it has stopped before the class, on a name or a module that is missing
//	either    the method could be called in two ways, and this driver takes one
//	ready     the solution is loaded
//	missing   it cannot be, with a text that says what the file lacks
//	value     a call has returned, with each row or the move
//	other     a call has returned the wrong type, with a description of it and the type wanted
//	raised    an error is ending the load or a call, with its stack and its text; its trace is printed next
//
// The first three are optional, and each starts the limit on loading anew. A stack is one
// text: the file's innermost lines in the error's trace, innermost first, between spaces.
//
// A driver also prints outputMark to standard error, just before "ready" and before each
// call's answer. That ends what the solution printed in loading, or in that call. The mark
// only tidies a report, so text stays in a buffer if a flush could run the author's code or
// wait on the author's lock. C++ has two exceptions, without which a report would lose most
// of what it prints: C's stdout at each mark, and cout and clog after a call. So what loading
// leaves in a stream of the author's own, in cout after sync_with_stdio(false), or with Java's
// write(int), can show in the first call's report.
const outputMark = "\x1e"

// A milestone is how far a driver has got in loading: its start, or a word of its answers.
type milestone string

const (
	started milestone = "started"
	defined milestone = "defined"
	ready   milestone = "ready"
)

// A Call holds a method's two arguments.
type Call struct {
	Items  []string // the rows or the cells
	Number int      // the time or the player
}

// anyCall serves where a driver is started only to see it load.
var anyCall = Call{Items: []string{"0"}, Number: 1}

// A Driver is one process that makes a list of calls, in order.
type Driver struct {
	program     *Program
	process     *proc.Process
	stopProcess func() // which may be called more than once
	answers     *lineFile
	printed     *transcript
	reached     milestone
	awaited     int // how many calls Next has waited for
}

// Start starts a driver, and waits for it to load the solution. The caller must stop
// the Driver.
func (p *Program) Start(ctx context.Context, calls []Call) (*Driver, error) {
	return p.start(ctx, p.plan.run, nil, calls)
}

// start is Start with any command, and with more variables in its environment.
func (p *Program) start(ctx context.Context, run command, env []string, calls []Call) (*Driver, error) {
	// Each driver has files of its own. An earlier one may still be running: on
	// Windows, killing a launcher does not kill the program that it launched.
	answers, err := os.CreateTemp(string(p.workspace), "grader-answers-")
	if err != nil {
		return nil, err
	}
	answersName := filepath.Base(answers.Name())
	callsName := answersName + "-calls"

	var lines strings.Builder
	for _, c := range calls {
		fmt.Fprintf(&lines, "%d,%s\n", c.Number, strings.Join(c.Items, ","))
	}
	if err := p.workspace.write(callsName, lines.String()); err != nil {
		answers.Close()
		return nil, err
	}

	args := slices.Concat(run, command{callsName, answersName})
	cmd := p.workspace.command(args, slices.Concat(p.plan.env, env))
	printed := &transcript{parts: make([]proc.Excerpt, len(calls)+2)} // with loading's, and the rest
	process, err := proc.Start(cmd, printed, printed)
	if err != nil {
		answers.Close()
		return nil, err
	}
	d := &Driver{
		program:     p,
		process:     process,
		stopProcess: sync.OnceFunc(process.Stop),
		answers:     &lineFile{file: answers},
		printed:     printed,
		reached:     started,
	}
	if err := d.awaitReady(ctx); err != nil {
		return nil, err
	}
	return d, nil
}

// awaitReady waits for the solution to be loaded, and stops the driver if it is not.
func (d *Driver) awaitReady(ctx context.Context) error {
	limit := d.program.loadLimit
	inTime := d.process.Wait(ctx, limit, d.answers.hasLine)
	word, texts := "", []string(nil)
	if d.answers.hasLine() {
		word, texts = parseLine(d.answers.takeLine())
	}
	var raised mistake
	switch word {
	case "defined", "failed":
		d.reached = milestone(word)
		d.program.noteScriptStop(texts)
		return d.awaitReady(ctx)
	case "either":
		d.program.hasOtherWay = true
		return d.awaitReady(ctx)
	case "ready":
		return nil
	case "raised":
		raised = d.raised(ctx, texts)
	default:
		raised = d.runtimesMistake()
	}

	printed, _ := d.Stop()
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case raised.text != "":
		return d.raisedFault(raised, printed)
	case word == "missing" && d.program.ScriptStop() != "":
		return d.loadFault(strings.Join(texts, " "), "") // the stop is stated, and a prompt adds nothing
	case word == "missing":
		return d.loadFault(strings.Join(texts, " "), printed)
	case !inTime:
		fault := d.loadFault(fmt.Sprintf("it was still loading after %v", limit), printed)
		fault.wasLate = true
		return fault
	}
	return d.loadFault(fmt.Sprintf("the program ended with %v before the first call", d.process.State()), printed)
}

func (d *Driver) loadFault(reason, printed string) *Fault {
	fault := d.program.fault(Load, reason, printed)
	fault.reached = d.reached
	fault.InScript = d.program.language.runsScript && d.reached == started
	return fault
}

// raisedFault is the fault of an error that a driver has told of. It may be the machine's.
func (d *Driver) raisedFault(raised mistake, printed string) *Fault {
	fault := d.loadFault(d.program.reasonFor(raised), printed)
	fault.mistake = raised
	if isNewerClass(raised) {
		fault.machineCause = d.program.unreadableClass()
	}
	return fault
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
	WrongType             // a description of the value, and the type that is wanted
	TooLong               // nothing: the value has over proc.MaxOutput bytes
	Late                  // nothing: the call is still running
	Raised                // the error that ended the call, quoted, with its place if that is known
	Ended                 // how the process ended, before the call returned
)

// Next waits up to limit for the next call. It fails only if ctx is canceled, or if the
// machine cannot load what the call needs.
func (d *Driver) Next(ctx context.Context, limit time.Duration) (Outcome, error) {
	d.printed.forget(d.awaited)
	d.awaited++
	inTime := d.process.Wait(ctx, limit, d.answers.hasLine)
	switch {
	case ctx.Err() != nil:
		return Outcome{}, ctx.Err()
	case d.answers.hasLine():
		outcome, err := d.outcomeOf(ctx, d.answers.takeLine())
		return outcome, cmp.Or(ctx.Err(), err)
	case !inTime:
		return Outcome{Kind: Late}, nil
	}
	if m := d.runtimesMistake(); m.text != "" {
		return Outcome{Raised, []string{d.program.reasonFor(m)}}, nil
	}
	return Outcome{Ended, []string{d.process.State().String()}}, nil
}

// Stop kills the driver. It returns the start and the end of what the solution printed in
// the call that Next last waited for, or else in loading, and how many bytes that was in all.
func (d *Driver) Stop() (printed string, size int64) {
	d.stopProcess()
	d.answers.file.Close()
	printed, size = d.printed.of(d.awaited)
	return d.program.tidy(printed), size
}

func (d *Driver) outcomeOf(ctx context.Context, line string) (Outcome, error) {
	if len(line) > maxAnswerLine {
		return Outcome{Kind: TooLong}, nil
	}
	word, texts := parseLine(line)
	if word == "value" {
		return Outcome{Returned, texts}, nil
	}
	if word == "other" && len(texts) == 2 {
		return Outcome{WrongType, texts}, nil
	}
	if word != "raised" {
		return Outcome{Returned, nil}, nil // a solution that writes over memory can spoil the line
	}
	fault := d.raisedFault(d.raised(ctx, texts), "")
	if fault.isMachines() {
		return Outcome{}, fault
	}
	return Outcome{Raised, []string{fault.Reason}}, nil
}

// parseLine splits a line of the answers.
func parseLine(line string) (word string, texts []string) {
	fields := strings.Split(line, " ")
	for _, field := range fields[1:] {
		text, _ := hex.DecodeString(field) // the driver wrote it
		texts = append(texts, string(text))
	}
	return fields[0], texts
}
