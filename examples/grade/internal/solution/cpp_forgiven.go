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

var anyOwnPlace = regexp.MustCompile(ownPlace)

// firstForgivenError takes the last of the author's lines up to that error. If the error is
// in a library's template, that is the line which uses it.
func firstForgivenError(marked string) mistake {
	marked = untypedMain.ReplaceAllString(marked, "")
	at := forgivenError.FindStringIndex(marked)
	if at == nil {
		return mistake{}
	}
	var first mistake
	if places := anyOwnPlace.FindAllStringSubmatch(marked[:at[1]], -1); len(places) > 0 {
		first = mistakeOf(anyOwnPlace, places[len(places)-1])
	}
	first.text = firstMatch(forgivenError, marked).text
	return first
}
