package solution

import (
	"context"
	"fmt"
	"regexp"
	"strings"
)

// GCC's and Clang's words, in a driver's error, for each thing that a file can lack.
var (
	templateAsType = regexp.MustCompile(`error: (typedef declared .auto.|.auto. not allowed in typedef|use of class template )`)
	incompleteType = regexp.MustCompile(`error: .* has incomplete type`)

	// A driver makes such a call only if it cannot make an object.
	callWithNoObject = regexp.MustCompile(`error: (cannot call member function .* without object|call to non-static member function without an object)`)
)

func noSuchClass(g Game) *regexp.Regexp {
	return regexp.MustCompile(fmt.Sprintf(`error: (.%[1]s. does not name a type|unknown type name .%[1]s.)`, g))
}

const noObject = "the method is not static, and no object can be made"

// explain is the recipe's. It looks for the author's line where the message hides that,
// and for what the file lacks where the error is only in the driver.
func (b cppBuild) explain(ctx context.Context, p *Program, fault *Fault) (*Fault, error) {
	switch {
	case strings.Contains(fault.Message, "undefined reference"), strings.Contains(fault.Message, "multiple definition"):
		return b.explainLink(ctx, p, fault)
	case strings.Contains(fault.Message, b.driver):
		return b.explainDriver(ctx, p, fault)
	}
	return fault, nil
}

func (b cppBuild) explainLink(ctx context.Context, p *Program, fault *Fault) (*Fault, error) {
	again, err := p.compile(ctx, b.linkWithLines())
	switch {
	case err != nil:
		return nil, err
	case again == nil || again.wasStopped():
		return fault, nil
	}
	return again, nil
}

// explainDriver compiles the file alone, as a typo can break the driver too, and a brace
// left open shows only there.
func (b cppBuild) explainDriver(ctx context.Context, p *Program, fault *Fault) (*Fault, error) {
	alone, err := p.runCompiler(ctx, b.checkAlone(cppCopyName))
	switch {
	case err != nil:
		return nil, err
	case alone == nil:
		return b.nameLack(ctx, p, fault)
	case alone.wasStopped():
		return fault, nil
	}
	return alone, nil
}

// nameLack is given a fault that the file does not have alone. If it can, it says what the
// file lacks: a plain class, a way to make an object, or the method.
func (b cppBuild) nameLack(ctx context.Context, p *Program, fault *Fault) (*Fault, error) {
	first := p.driversError(fault.Message)
	if noSuchClass(p.game).MatchString(first) {
		// The first error may name a class that is spelled alike. The rest follow from it.
		return p.fault(Compile, fmt.Sprintf("there is no class %s at the top level", p.game), first), nil
	}
	if templateAsType.MatchString(first) {
		return p.fault(Compile, fmt.Sprintf("%s is a template, and a plain class is wanted", p.game), ""), nil
	}

	object, err := p.runCompiler(ctx, b.checkAlone(cppObjectName))
	switch {
	case err != nil:
		return nil, err
	case object != nil && object.wasStopped():
		return lackAsJudged(p, fault, nil), nil
	case object != nil && incompleteType.MatchString(errorLine.FindString(object.Message)):
		return object.withReason(fmt.Sprintf("class %s is declared at the top level, but not defined there", p.game)), nil
	case first == "":
		return fault, nil // as in a template of the author's, which only the driver uses
	}
	return b.nameLackWithHeaders(ctx, p, fault, object)
}

// nameLackWithHeaders adds the headers of the signature, as a file with other types may well
// lack them, and its errors so far are then about that. object is as for lackOfObject.
func (b cppBuild) nameLackWithHeaders(ctx context.Context, p *Program, fault, object *Fault) (*Fault, error) {
	for _, step := range b.checksWithHeaders() {
		again, err := p.runCompiler(ctx, step)
		switch {
		case err != nil:
			return nil, err
		case again == nil:
			return p.fault(Compile, p.noMethod()+", as the file lacks a header for the types wanted", ""), nil
		case again.wasStopped():
			return lackAsJudged(p, fault, object), nil
		case callWithNoObject.MatchString(p.driversError(again.Message)):
			return lackOfObject(p, object), nil
		case p.driversError(again.Message) != "":
			return lackShownBy(again, p.noMethod()), nil
		}
	}
	return p.fault(Compile, p.noMethod(), ""), nil // each message may be only about our headers
}

// lackAsJudged names only what the judged build has shown, for when a later one was stopped.
func lackAsJudged(p *Program, fault, object *Fault) *Fault {
	switch {
	case callWithNoObject.MatchString(p.driversError(fault.Message)):
		return lackOfObject(p, object)
	case p.lacksMethod(fault):
		return lackShownBy(fault, p.noMethod())
	}
	return fault
}

// lackOfObject is given the fault of declaring an object, or nil if none is known. The
// driver's own error would speak of the method, which may well be right.
func lackOfObject(p *Program, object *Fault) *Fault {
	if object == nil {
		return p.fault(Compile, noObject, "")
	}
	return lackShownBy(object, noObject)
}

// lackShownBy puts what the file lacks before the compiler's error, if that has a line.
func lackShownBy(fault *Fault, lack string) *Fault {
	if fault.mistake.line == 0 {
		return fault.withReason(lack)
	}
	return fault.withReason(lack + ": " + fault.Reason)
}
