package solution

import (
	"fmt"
	"strings"
)

// In C++ and Go the driver is compiled with the file, so what the file lacks shows as
// an error in the driver.

// driversError returns a compiler's first error if that is in the driver, or else "".
func (p *Program) driversError(message string) string {
	first := errorLine.FindString(message)
	if !strings.HasPrefix(first, gameDriver(p.game, ".")) {
		return ""
	}
	return first
}

// withLackOfMethod returns a fault that says so if the driver's error names the method,
// and else the one that it is given.
func (p *Program) withLackOfMethod(fault *Fault) *Fault {
	if !strings.Contains(p.driversError(fault.Message), p.Method()) {
		return fault
	}
	return fault.withReason(p.noMethod())
}

func (p *Program) noMethod() string {
	return fmt.Sprintf("there is no %s that can be called as wanted", p.Method())
}
