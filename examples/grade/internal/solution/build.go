package solution

import (
	"context"
	"errors"
	"fmt"
	"time"
)

var errNotYet = errors.New("not built, but another recipe is left")

// A Program is one reading of a file, with its driver, in a temporary directory.
type Program struct {
	reading   reading
	game      Game
	language  language
	loadLimit time.Duration
	workspace workspace
	plan      plan

	tried      int     // how many of the plan's recipes
	builtBy    *recipe // nil until one succeeds
	buildFault *Fault  // the one to report, if none does
	failedBy   *recipe // whose fault that is

	hasOtherWay  bool    // whether a driver has found two ways to call the method
	scriptStop   mistake // the last that a driver has told of
	hadFolderTry bool    // whether folderTry has made one, so that a copy makes no second
}

// newProgram copies a reading to a new workspace. With the zero folder, it is built alone.
func newProgram(r reading, f folder, g Game, lang language, loadLimit time.Duration) (*Program, error) {
	w, err := newWorkspace()
	if err != nil {
		return nil, fmt.Errorf("cannot make a directory to build in: %w", err)
	}
	r.folder = f.linkInto(w)
	p := &Program{reading: r, game: g, language: lang, loadLimit: loadLimit, workspace: w, plan: lang.plan(r, g, w)}
	if err := w.fill(p.plan.files); err != nil {
		w.remove()
		return nil, fmt.Errorf("cannot copy %q to build it: %w", r.path, err)
	}
	return p, nil
}

// Method returns the name of the method, as the file's language spells it.
func (p *Program) Method() string { return p.language.methods[p.game].name }

// WasCut reports whether an editor plugin's block was left out of the file.
func (p *Program) WasCut() bool { return p.reading.wasCut }

// WasReplaced reports whether the file's bytes that are not UTF-8 were replaced.
func (p *Program) WasReplaced() bool { return p.reading.wasReplaced }

// CanOnlyPass reports whether a failure of this reading must not be shown.
func (p *Program) CanOnlyPass() bool { return p.reading.canOnlyPass }

// HasFolder reports whether the file is built with its folder, and not alone.
func (p *Program) HasFolder() bool { return p.reading.folder != "" }

// folderTry returns a new Program of the same reading with its folder, or nil if there is to
// be none. fault is how this one has failed, or nil if that was in a test.
func (p *Program) folderTry(fault *Fault) (*Program, error) {
	if p.HasFolder() || p.hadFolderTry || !p.mayNeedFolder(fault) {
		return nil, nil
	}
	f, ok := folderOf(p.reading, p.game, p.language)
	if !ok {
		return nil, nil
	}
	p.hadFolderTry = true
	return newProgram(p.reading, f, p.game, p.language, p.loadLimit)
}

func (p *Program) mayNeedFolder(fault *Fault) bool {
	if fault == nil {
		return p.lacksModule() // a script that stopped at an import below the class has loaded only in part
	}
	return !fault.wasStopped()
}

// otherWay returns a Program that shares this one's build, and calls the method in its
// other way. It returns nil if there is none left.
func (p *Program) otherWay() *Program {
	if !p.hasOtherWay || p.plan.runOtherWay == nil {
		return nil
	}
	other := *p
	other.plan.run = p.plan.runOtherWay
	other.plan.runOtherWay = nil
	return &other
}

// build tries the plan's next recipe, unless one has succeeded. It returns errNotYet
// if it is worth calling again.
func (p *Program) build(ctx context.Context) error {
	if p.builtBy != nil {
		return nil
	}
	r := &p.plan.recipes[p.tried]
	p.tried++
	fault, err := p.compile(ctx, r.steps)
	if fault != nil && r.withHelpers != nil && linkerMissedName(fault) {
		r = r.withHelpers
		fault, err = p.compile(ctx, r.steps)
	}
	if err != nil {
		return err
	}
	if fault == nil {
		p.builtBy = r
		return nil
	}

	if p.buildFault == nil || p.prefers(fault, p.buildFault) {
		p.buildFault = fault
		p.failedBy = r
	}
	if p.tried < len(p.plan.recipes) && !fault.wasLate { // the next would take as long
		return errNotYet
	}
	return p.buildFault
}

// prefers reports whether a recipe's fault should be shown in place of an earlier recipe's.
func (p *Program) prefers(fault, earlier *Fault) bool {
	if fault.isMachines() || earlier.isMachines() {
		return fault.isMachines() // a compiler that was stopped might have found no error
	}
	return p.plan.prefers(fault, earlier)
}

// explained returns the fault to report for one of the Program's, as its recipe explains it.
func (p *Program) explained(ctx context.Context, fault *Fault) (*Fault, error) {
	if fault.Stage != Compile || fault.wasStopped() || p.failedBy.explain == nil {
		return fault, nil
	}
	return p.failedBy.explain(ctx, p, fault)
}

func (p *Program) fault(stage Stage, reason, message string) *Fault {
	return &Fault{
		Stage:       stage,
		Reason:      reason,
		Wanted:      p.language.methods[p.game].signature,
		Message:     message,
		WasCut:      p.reading.wasCut,
		WasReplaced: p.reading.wasReplaced,
		ScriptStop:  p.ScriptStop(),
		program:     p,
	}
}
