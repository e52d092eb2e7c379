package solution

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"slices"
	"time"
)

// A Source is a file to be graded. It has a Program for each way in which it can be
// read, and is right if any of those is.
type Source struct {
	programs  []*Program
	faults    []*Fault // of those that did not compile or load
	wasCalled bool     // whether any has a failed test to show
}

// Open reads the file at path. Each of its programs will get loadLimit to start and
// to load it. The caller must remove the Source.
func Open(ctx context.Context, path string, g Game, loadLimit time.Duration) (*Source, error) {
	lang, ok := languages[extensionOf(path)]
	if !ok {
		return nil, fmt.Errorf("cannot tell the language of %q", path)
	}
	text, err := readFile(ctx, path)
	if errors.Is(err, errUTF16) {
		return nil, &Fault{Stage: Compile, Reason: err.Error(), Wanted: lang.methods[g].signature}
	}
	if err != nil {
		return nil, err
	}
	for _, tool := range lang.tools() {
		if _, err := exec.LookPath(tool); err != nil {
			return nil, fmt.Errorf("%q needs %s: %w", path, tool, errors.Unwrap(err))
		}
	}
	s := new(Source)
	for _, r := range readingsOf(path, text, lang) {
		p, err := newProgram(r, folder{}, g, lang, loadLimit)
		if err != nil {
			s.Remove()
			return nil, err
		}
		s.programs = append(s.programs, p)
	}
	return s, nil
}

// Remove deletes the temporary directories of the Source's programs.
func (s *Source) Remove() {
	for _, p := range s.programs {
		p.workspace.remove()
	}
}

// Try builds the programs, alone and then with the file's folder, and gives each to test until
// one passes. test returns any error of the Program as it is. If no program can even be called,
// Try says why.
//
// The programs take turns at the compiler. So a file that only needs another reading
// does not wait while the first is tried in each of its language's standards.
func (s *Source) Try(ctx context.Context, test func(*Program) (passed bool, err error)) error {
	waiting := slices.Clone(s.programs)
	for len(waiting) > 0 {
		p := waiting[0]
		waiting = waiting[1:]

		err := p.build(ctx)
		if errors.Is(err, errNotYet) {
			waiting = append(waiting, p)
			continue
		}
		passed := false
		if err == nil {
			passed, err = test(p)
		}
		if passed {
			return nil
		}
		var fault *Fault
		if err != nil && !errors.As(err, &fault) {
			return err
		}
		next, err := s.afterFailure(ctx, p, fault)
		if err != nil {
			return err
		}
		waiting = append(waiting, next...)
	}
	return s.blame(ctx)
}

// afterFailure notes how a program has failed: with a fault, or in a test if that is nil.
// It returns the programs that this leaves to try.
func (s *Source) afterFailure(ctx context.Context, p *Program, fault *Fault) ([]*Program, error) {
	withFolder, err := p.folderTry(fault)
	if err != nil {
		return nil, err
	}
	var next []*Program
	if other := p.otherWay(); other != nil {
		next = append(next, other)
	}
	if withFolder != nil {
		s.programs = append(s.programs, withFolder)
		next = append(next, withFolder)
	}

	if fault == nil {
		s.wasCalled = s.wasCalled || !p.CanOnlyPass()
		return next, nil
	}
	if withFolder != nil {
		return next, nil // that try's failure replaces this one
	}
	return next, s.record(ctx, p, fault)
}

// record keeps a program's fault, explained, if it may be shown.
func (s *Source) record(ctx context.Context, p *Program, fault *Fault) error {
	if p.CanOnlyPass() && !fault.isMachines() { // on a sound machine it might have passed
		return nil
	}
	explained, err := p.explained(ctx, fault)
	if err != nil {
		return err
	}
	s.faults = append(s.faults, explained)
	return nil
}
