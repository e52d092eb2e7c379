package solution

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
)

// blameMachine checks whether a Fault really is the file's. A compiler fails in the same
// way for a typo and for a broken machine, so a solution of our own is taken through
// the same stage. If that fails too, blameMachine returns a MachineError.
func blameMachine(ctx context.Context, fault *Fault) error {
	err := runTrial(ctx, fault.program, fault.Stage)
	var trialFault *Fault
	if errors.As(err, &trialFault) {
		cause := fmt.Sprintf("even a tiny solution of the grader's own does not %s here", trialFault.Stage)
		return &MachineError{Cause: cause, Fault: trialFault}
	}
	return err
}

// runTrial takes the language's trial solution through a stage, as if it lay beside
// the file that failed. A Go file's module is then a part of the trial.
func runTrial(ctx context.Context, failed *Program, stage Stage) error {
	path := failed.file.path
	beside := filepath.Join(filepath.Dir(path), "trial"+extensionOf(path))
	p, err := newProgram(file{path: beside, text: failed.language.trial}, LineCol, failed.language, failed.loadLimit)
	if err != nil {
		return err
	}
	defer p.workspace.remove()

	err = errNotYet
	for errors.Is(err, errNotYet) {
		err = p.build(ctx)
	}
	if err != nil || stage == Compile {
		return err
	}
	d, err := p.Start(ctx, []Call{anyCall})
	if err != nil {
		return err
	}
	d.Stop()
	return nil
}
