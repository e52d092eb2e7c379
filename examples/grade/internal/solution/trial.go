package solution

import (
	"context"
	"errors"
	"path/filepath"
)

// runTrial takes the language's trial solution through a stage, as if it lay beside
// the file that failed. A Go file's module is then a part of the trial.
func runTrial(ctx context.Context, failed *Program, stage Stage) error {
	path := failed.reading.path
	beside := filepath.Join(filepath.Dir(path), "trial"+extensionOf(path))
	p, err := newProgram(reading{path: beside, text: failed.language.trial}, folder{}, LineCol, failed.language, failed.loadLimit)
	if err != nil {
		return err
	}
	defer p.workspace.remove()

	if stage == Compile {
		p.tried = p.plan.trialRecipe
	}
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
