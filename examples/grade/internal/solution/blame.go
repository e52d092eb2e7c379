package solution

import (
	"context"
	"errors"
	"fmt"
	"slices"
)

// blame says why no program passed. It returns nil if a failed test is the reason.
func (s *Source) blame(ctx context.Context) error {
	if i := slices.IndexFunc(s.faults, (*Fault).isMachines); i >= 0 {
		return &MachineError{Cause: s.faults[i].machineCause, Fault: s.faults[i]}
	}
	if s.wasCalled {
		return nil
	}
	fault := s.clearestFault()
	if err := blameMachine(ctx, fault); err != nil {
		return err
	}
	fault.LacksSiblings = !fault.program.HasFolder() && hasSiblings(fault.program.reading.path, fault.program.language)
	return fault
}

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

// clearestFault chooses the fault that is likeliest to be the author's own. A cut
// can cause faults, and so can a block that was meant to be cut.
func (s *Source) clearestFault() *Fault {
	best := s.faults[0]
	for _, f := range s.faults[1:] {
		if s.isClearer(f, best) {
			best = f
		}
	}
	if i := slices.IndexFunc(s.faults, func(f *Fault) bool { return !f.WasCut }); best.WasCut && i >= 0 {
		best.UncutLine = s.faults[i].mistake.filesLine()
	}
	return best
}

// isClearer reports whether f should be shown in place of an earlier reading's fault.
func (s *Source) isClearer(f, earlier *Fault) bool {
	if f.Stage != earlier.Stage {
		return f.Stage == Load // it got further
	}
	if !s.readingsAgreeOn(f.mistake.filesLine()) {
		return false
	}
	return f.mistake.line != earlier.mistake.line || hasFewerErrors(f.Message, earlier.Message)
}

// readingsAgreeOn reports whether every reading has that line, and has it the same.
func (s *Source) readingsAgreeOn(line int) bool {
	first, ok := s.programs[0].reading.line(line)
	return ok && !slices.ContainsFunc(s.programs, func(p *Program) bool {
		text, _ := p.reading.line(line)
		return text != first
	})
}
