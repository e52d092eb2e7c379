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

// lacksMethod reports whether a fault's first error is in the driver, and names the method.
func (p *Program) lacksMethod(fault *Fault) bool {
	return strings.Contains(p.driversError(fault.Message), p.Method())
}

func (p *Program) noMethod() string {
	return fmt.Sprintf("there is no %s that can be called as wanted", p.Method())
}
