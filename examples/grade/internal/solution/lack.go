package solution

import (
	"context"
	"fmt"
	"regexp"
	"strings"
)

const noObject = "the method is not static, and no object can be made: that takes a public constructor " +
	"without arguments, a public destructor, and a class that is not abstract"

func (p *Program) noMethod() string {
	return fmt.Sprintf("there is no %s that can be called as wanted", p.Method())
}

// withLackNamed is given a fault that the file does not have alone. If the error is in the
// driver, it says what the file lacks: the class, a way to make an object, or the method.
func (p *Program) withLackNamed(ctx context.Context, fault *Fault) error {
	first := p.driversError(fault.Message)
	if first == "" {
		return fault // as in a template of the author's, which only the driver uses
	}
	if p.lacksClass(fault.Message) {
		// The first error may name a class that is spelled alike. The rest follow from it.
		return p.fault(Compile, fmt.Sprintf("there is no class %s at the top level", p.game), first)
	}

	// A file with other types may well lack their headers. The errors so far are then about that.
	for _, step := range fault.recipe.withHeaders {
		again, err := p.runCompiler(ctx, step)
		switch {
		case err != nil:
			return err
		case again == nil:
			return p.fault(Compile, p.noMethod()+", as the file lacks a header for the types wanted", "")
		case p.lacksObject(again.Message):
			return p.fault(Compile, noObject, "") // the error speaks of the method, which may well be right
		case p.driversError(again.Message) != "":
			return p.fault(Compile, p.noMethod(), again.Message)
		}
	}
	return p.fault(Compile, p.noMethod(), "") // each message may be only about our headers
}

// driversError returns a compiler's first error if that is in the driver, or else "".
func (p *Program) driversError(message string) string {
	first := errorLine.FindString(message)
	if !strings.HasPrefix(first, gameDriver(p.game, ".")) {
		return ""
	}
	return first
}

// lacksMethod reports whether the driver's error names the class or the method. That is
// how C++ and Go say that the file has none that can be called.
func (p *Program) lacksMethod(message string) bool {
	first := p.driversError(message)
	return strings.Contains(first, string(p.game)) || strings.Contains(first, p.Method())
}

// lacksClass reports whether the driver's error is GCC's or Clang's for a file with no
// such class.
func (p *Program) lacksClass(message string) bool {
	pattern := fmt.Sprintf(`error: (.%[1]s. does not name a type|unknown type name .%[1]s.)`, p.game)
	return regexp.MustCompile(pattern).MatchString(p.driversError(message))
}

// callWithNoObject matches GCC's or Clang's error for a method that is called as if static.
var callWithNoObject = regexp.MustCompile(`error: (cannot call member function .* without object|call to non-static member function without an object)`)

// lacksObject reports whether the driver's error is for a call with no object. A C++
// driver makes such a call only if it cannot make an object.
func (p *Program) lacksObject(message string) bool {
	return callWithNoObject.MatchString(p.driversError(message))
}
