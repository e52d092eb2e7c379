package solution

import (
	"context"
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
	return diagnosed(ctx, fault)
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
		best.UncutLine = s.faults[i].line()
	}
	return best
}

// isClearer reports whether f should be shown in place of an earlier reading's fault.
func (s *Source) isClearer(f, earlier *Fault) bool {
	if f.Stage == Load && earlier.Stage == Compile {
		return true
	}
	if !s.readingsAgreeOn(f.line()) {
		return false
	}
	return f.line() != earlier.line() || hasFewerErrors(f.Message, earlier.Message)
}

// readingsAgreeOn reports whether every reading has that line, and has it the same.
func (s *Source) readingsAgreeOn(line int) bool {
	first, ok := s.programs[0].file.line(line)
	return ok && !slices.ContainsFunc(s.programs, func(p *Program) bool {
		text, _ := p.file.line(line)
		return text != first
	})
}
