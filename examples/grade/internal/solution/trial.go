package solution

import (
	"context"
	"errors"
	"path/filepath"
	"time"
)

// blame decides whether a Fault really is the file's. A compiler fails in the same
// way for a typo and for a broken machine, so trial takes a solution of our own through
// the same stage. If that fails too, blame returns a MachineError instead.
func blame(err error, trial func() error) error {
	var fault *Fault
	if !errors.As(err, &fault) {
		return err
	}
	trialErr := trial()
	if trialErr == nil {
		return fault
	}
	if errors.As(trialErr, &fault) {
		return &MachineError{Trial: fault}
	}
	return trialErr
}

// buildTrial builds the language's trial solution as if it lay beside the file at
// path. A Go file's module is then a part of the trial.
func buildTrial(ctx context.Context, path string, lang language) (*Program, error) {
	beside := filepath.Join(filepath.Dir(path), "trial"+extensionOf(path))
	return build(ctx, file{path: beside, text: lang.trial}, LineCol, lang)
}

func compileTrial(ctx context.Context, path string, lang language) error {
	p, err := buildTrial(ctx, path, lang)
	if err != nil {
		return err
	}
	p.Remove()
	return nil
}

func loadTrial(ctx context.Context, path string, lang language, limit time.Duration) error {
	p, err := buildTrial(ctx, path, lang)
	if err != nil {
		return err
	}
	defer p.Remove()
	d, err := p.start(ctx, []Call{{Items: []string{"0"}, Number: 1}}, limit)
	if err != nil {
		return err
	}
	d.Stop()
	return nil
}
