package solution

import (
	"context"
	"time"
)

// tracebackTime is how long a driver gets to print an error that it has told of, and to
// end. The call has crashed in any case. It is a variable only for the tests.
var tracebackTime = 5 * time.Second

// toldMistake takes the stack and the error that a driver has sent.
func (p *Program) toldMistake(texts []string) mistake {
	if len(texts) != 2 {
		return mistake{}
	}
	return parseStack(texts[0]).mistake(p.tidy(texts[1]))
}

// raised returns the error that the driver has just told of, once that has printed it.
func (d *Driver) raised(ctx context.Context, texts []string) mistake {
	d.process.Wait(ctx, tracebackTime, nil)
	return d.program.toldMistake(texts)
}

// runtimesMistake returns the error with which the language's runtime has ended the driver,
// if it has.
func (d *Driver) runtimesMistake() mistake {
	runtime := d.program.language.runtime
	if runtime.fatalError == nil || d.process.State().ExitCode() != runtime.status {
		return mistake{}
	}
	d.stopProcess() // which reads the rest of its output
	printed, _ := d.printed.of(d.awaited)
	return d.program.mistakeIn(d.program.marked(printed), runtime.fatalError)
}

// A runtimeReport is how a language tells of an error that no driver can catch.
type runtimeReport struct {
	status     int // with which the process then exits
	fatalError func(marked string) mistake
}
