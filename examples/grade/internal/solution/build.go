package solution

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"time"

	"github.com/centicol/centicol/examples/grade/internal/proc"
)

// buildLimit is the time that a compiler gets. It is a variable only for the tests.
var buildLimit = 2 * time.Minute

// A Program is a copy of a file, built with its driver in a temporary directory.
type Program struct {
	file      file
	game      Game
	language  language
	workspace workspace
	plan      plan
	started   int // how many drivers
}

// Build compiles the file at path. The caller must remove the Program.
func Build(ctx context.Context, path string, g Game) (*Program, error) {
	lang, ok := languages[extensionOf(path)]
	if !ok {
		return nil, fmt.Errorf("cannot tell the language of %q", path)
	}
	f, err := readFile(path)
	if errors.Is(err, errUTF16) {
		return nil, &Fault{Stage: Compile, Reason: err.Error(), Wanted: lang.methods[g].signature}
	}
	if err != nil {
		return nil, err
	}
	for _, tool := range lang.tools {
		if _, err := exec.LookPath(tool); err != nil {
			return nil, fmt.Errorf("%q needs %s: %w", path, tool, errors.Unwrap(err))
		}
	}
	p, err := build(ctx, f, g, lang)
	if err != nil {
		return nil, blame(err, func() error { return compileTrial(ctx, path, lang) })
	}
	return p, nil
}

// Method returns the name of the method, as the file's language spells it.
func (p *Program) Method() string { return p.language.methods[p.game].name }

// Remove deletes the Program's temporary directory.
func (p *Program) Remove() { os.RemoveAll(string(p.workspace)) }

// build copies a file to a new workspace, and compiles it there.
func build(ctx context.Context, f file, g Game, lang language) (*Program, error) {
	w, err := newWorkspace()
	if err != nil {
		return nil, fmt.Errorf("cannot make a directory to build in: %w", err)
	}
	p := &Program{file: f, game: g, language: lang, workspace: w, plan: lang.plan(f, g, w)}
	if err := w.fill(p.plan.files); err != nil {
		p.Remove()
		return nil, fmt.Errorf("cannot copy %q to build it: %w", f.path, err)
	}
	if err := p.compile(ctx); err != nil {
		p.Remove()
		return nil, err
	}
	return p, nil
}

// compile tries the plan's commands in turn. If they all fail, it reports the one
// that found the fewest errors: the others add errors that come from the wrong standard.
func (p *Program) compile(ctx context.Context) error {
	var best *Fault
	for _, args := range p.plan.compile {
		fault, inTime, err := p.runCompiler(ctx, args)
		if err != nil {
			return err
		}
		if fault == nil {
			return nil
		}
		if best == nil || hasFewerErrors(fault.Message, best.Message) {
			best = fault
		}
		if !inTime {
			break // the next would take as long
		}
	}
	return best
}

// runCompiler runs one of the plan's commands. The fault is nil if it succeeds.
func (p *Program) runCompiler(ctx context.Context, args []string) (fault *Fault, inTime bool, err error) {
	cmd := p.workspace.command(args, p.plan.env)
	if p.plan.compileIn != "" {
		cmd.Dir = p.plan.compileIn
	}
	printed := new(proc.Excerpt)
	compiler, err := proc.Start(cmd, printed, printed)
	if err != nil {
		return nil, false, err
	}
	inTime = compiler.Wait(ctx, buildLimit, nil)
	compiler.Stop()
	if ctx.Err() != nil {
		return nil, false, ctx.Err()
	}
	if compiler.Succeeded() {
		return nil, true, nil
	}

	message := p.tidy(printed.String())
	reason := fmt.Sprintf("%s ended with %v", args[0], compiler.State())
	switch {
	case !inTime:
		reason = fmt.Sprintf("%s was still running after %v", args[0], buildLimit)
	case p.lacksMethod(message):
		reason = fmt.Sprintf("there is no %s that can be called as wanted", p.Method())
	}
	return p.fault(Compile, reason, message), inTime, nil
}

func (p *Program) fault(stage Stage, reason, message string) *Fault {
	return &Fault{
		Stage:   stage,
		Reason:  reason,
		Wanted:  p.language.methods[p.game].signature,
		Message: message,
		WasCut:  p.file.wasCut,
	}
}
