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
		p, err := newProgram(r, g, lang, loadLimit)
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

// Try builds the programs, and gives each to test until one passes. test returns any
// error of the Program as it is. If no program can even be called, Try says why.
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
		if err := s.record(p, err); err != nil {
			return err
		}
		if other := p.otherWay(); other != nil {
			waiting = append(waiting, other)
		}
	}
	return s.blame(ctx)
}

// record notes how a program failed: in a test if err is nil, or with a Fault. It
// returns any other error.
func (s *Source) record(p *Program, err error) error {
	if err == nil {
		s.wasCalled = s.wasCalled || !p.CanOnlyPass()
		return nil
	}
	var fault *Fault
	if !errors.As(err, &fault) {
		return err
	}
	if p.CanOnlyPass() && !fault.isMachines() { // on a sound machine it might have passed
		return nil
	}
	s.faults = append(s.faults, fault)
	return nil
}
