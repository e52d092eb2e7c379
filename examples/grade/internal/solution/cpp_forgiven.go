package solution

import (
	"context"
	"regexp"
)

// Forgiven names the first error in the file that its build has let through, or returns "".
// It compiles the file once more, and fails only if ctx is canceled.
func (p *Program) Forgiven(ctx context.Context) (string, error) {
	if p.builtBy.strict == nil {
		return "", nil
	}
	fault, _ := p.runCompiler(ctx, p.builtBy.strict) // with no compiler, there is nothing to tell
	if fault == nil {
		return "", ctx.Err()
	}
	first := p.mistakeIn(fault.marked, firstForgivenError)
	if first.text == "" {
		return "", nil
	}
	return "it compiles only with " + permissive + ", which forgives " + p.reasonFor(first), nil
}

// forgivenError matches an error that GCC marks as one that it can forgive.
var forgivenError = regexp.MustCompile(`(?m)^\S.*?: error: (?P<text>.*) \[` + permissive + `\]`)

// untypedMain matches the one error that comes of our renaming main, and so is not the author's.
var untypedMain = regexp.MustCompile(`(?m)^.* declaration of ['‘]main['’] with no type .*`)

// firstForgivenError takes the last of the file's lines up to that error. If the error is
// in a library's template, that is the line which uses it.
func firstForgivenError(marked string) mistake {
	marked = untypedMain.ReplaceAllString(marked, "")
	at := forgivenError.FindStringIndex(marked)
	if at == nil {
		return mistake{}
	}
	first := firstMatch(forgivenError, marked)
	if lines := linesIn(marked[:at[1]], copyMark); len(lines) > 0 {
		first.line = lines[len(lines)-1]
	}
	return first
}
