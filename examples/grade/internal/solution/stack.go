package solution

import (
	"regexp"
	"strconv"
	"strings"
)

// A stack holds the file's lines among the frames of one thread, innermost first.
// A deep one may lack its outer part.
type stack []int

// parseStack reads the lines that a driver has sent, which are between spaces.
func parseStack(text string) stack {
	var lines stack
	for _, field := range strings.Fields(text) {
		line, _ := strconv.Atoi(field) // the driver wrote it
		lines = append(lines, line)
	}
	return lines
}

// overflowError matches what Python, Java, Go and AddressSanitizer call a stack overflow.
var overflowError = regexp.MustCompile(`^(RecursionError|java\.lang\.StackOverflowError|fatal error: stack overflow|stack-overflow)\b`)

// mistake returns an error with its line, which is the innermost. But a stack can overflow
// in any helper, so that error gets the line that recurses.
func (s stack) mistake(text string) mistake {
	switch {
	case len(s) == 0:
		return mistake{text: text}
	case overflowError.MatchString(text):
		return mistake{text: text, line: s.commonestLine()}
	}
	return mistake{text: text, line: s[0]}
}

// commonestLine returns the line that is most often on the stack, and of equals the innermost.
func (s stack) commonestLine() int {
	counts := map[int]int{}
	for _, line := range s {
		counts[line]++
	}
	commonest := s[0]
	for _, line := range s {
		if counts[line] > counts[commonest] {
			commonest = line
		}
	}
	return commonest
}
