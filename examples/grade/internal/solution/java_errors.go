package solution

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// javaError matches an error in the file. Under the line that it quotes and a caret, javac
// may name a symbol that it cannot find.
var javaError = regexp.MustCompile(`(?m)^` + copyMark + `:(\d+): error: (.*)(?:\n.*\n.*\n +symbol: +(.*))?`)

func javaErrors(marked string) []mistake {
	var found []mistake
	for _, match := range javaError.FindAllStringSubmatch(marked, -1) {
		line, _ := strconv.Atoi(match[1]) // it has only digits
		text, symbol := strings.TrimSpace(match[2]), strings.TrimSpace(match[3])
		if symbol != "" {
			text += ": " + symbol
		}
		found = append(found, mistake{text: text, line: line})
	}
	return found
}

func firstJavaError(marked string) mistake {
	found := javaErrors(marked)
	if len(found) == 0 {
		return mistake{}
	}
	return found[0]
}

// javaFlowError matches the errors that javac looks for only once each name and type is right.
var javaFlowError = regexp.MustCompile(`^(missing return statement|unreachable statement|unreported exception |variable \S+ might )`)

// prefersClassPath reports whether to show the errors with the teacher's class path. Without
// it, a right import can be blamed, and with it, a right use of a class that it hides. So
// they are shown unless the first error without it is the author's in any case.
func prefersClassPath(with, without *Fault) bool {
	if javaFlowError.MatchString(without.mistake.text) {
		return false
	}
	return !slices.Contains(javaErrors(with.program.tidyAs(copyMark, with.printed)), without.mistake)
}
