package solution

import (
	"cmp"
	"context"
	"regexp"
	"strings"
)

var goError = regexp.MustCompile(`(?m)^` + copyMark + `:(?P<line>\d+):(\d+:)? (?P<text>.*)`)

// firstGoError prefers an error in the file. One in the driver or in another package keeps its own place.
func firstGoError(marked string) mistake {
	return cmp.Or(firstMatch(goError, marked), mistake{text: errorLine.FindString(marked)})
}

// explainGo says so if the file lacks the function.
func explainGo(_ context.Context, p *Program, fault *Fault) (*Fault, error) {
	if p.lacksMethod(fault) {
		return fault.withReason(p.noMethod()), nil
	}
	return fault, nil
}

// A panic's line may follow an unfinished line of the author's.
var goHeadline = regexp.MustCompile(`(panic|fatal error): .*`)

// goFatalError takes the last headline, as the author may have printed one too, and a panic
// may have led to another. The runtime's own is followed by an empty line and its goroutines.
func goFatalError(marked string) mistake {
	headlines := goHeadline.FindAllStringIndex(marked, -1)
	if headlines == nil {
		return mistake{}
	}
	last := headlines[len(headlines)-1]
	headline, rest := marked[last[0]:last[1]], marked[last[1]:]
	_, goroutines, ok := strings.Cut(rest, "\n\ngoroutine ")
	if !ok {
		return mistake{}
	}
	for _, goroutine := range strings.Split(goroutines, "\n\n") {
		if lines := stack(linesIn(goroutine, copyMark)); len(lines) > 0 {
			return lines.mistake(headline)
		}
	}
	return mistake{text: headline}
}
