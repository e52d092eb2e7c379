package main

import (
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/centicol/centicol/examples/grade/internal/proc"
	"github.com/centicol/centicol/examples/grade/internal/solution"
)

// How much of a program's text a report shows.
const (
	messageColumns = 200
	endLines       = 8 // at each end of standard error
	causeLines     = 5 // from the line that names a cause
	compilerLines  = 16
)

// cause matches the line on which Go, Java, Node or Python names a fatal error.
var cause = regexp.MustCompile(`panic: |fatal error: |Exception in thread |^[\w.]*(Error|Exception)(:|$)`)

// bothEnds shortens standard error to its first and last lines: Java, Go and Node
// put the cause of a crash first, and Python last. A log before a long stack trace
// leaves the cause in between, so the first line that names one is kept too. So is
// the innermost frame of the source file at path, which a library's frames can bury.
func bothEnds(lines []string, path string) []string {
	causeAt := slices.IndexFunc(lines, cause.MatchString)
	frameAt := innermostFrame(lines, causeAt, path)
	return keepLines(lines, func(i int) bool {
		atEnd := i < endLines || i >= len(lines)-endLines
		atCause := causeAt >= 0 && i >= causeAt && i < causeAt+causeLines
		return atEnd || atCause || i == frameAt
	})
}

// innermostFrame returns the index of the line that names the file nearest to the
// cause: the first after it or, as in Python, the last before it. It may return -1.
func innermostFrame(lines []string, causeAt int, path string) int {
	place := solution.PlaceIn(path)
	found := -1
	for i, line := range lines {
		if !place.MatchString(line) {
			continue
		}
		if i > causeAt {
			return i
		}
		found = i
	}
	return found
}

// firstLines shortens a compiler's message to its start: later errors often follow
// from the first. It also keeps the first line about the source file at path, which an
// error in a C++ template can leave far down.
func firstLines(lines []string, path string) []string {
	place := solution.PlaceIn(path)
	ownAt := slices.IndexFunc(lines, func(line string) bool {
		return strings.HasPrefix(line, filepath.Base(path)) && place.MatchString(line)
	})
	return keepLines(lines, func(i int) bool { return i < compilerLines || i == ownAt })
}

// keepLines returns the lines that keep chooses, and marks each gap between them.
func keepLines(lines []string, keep func(i int) bool) []string {
	var kept []string
	for i, line := range lines {
		if keep(i) {
			kept = append(kept, line)
		} else if i == 0 || keep(i-1) {
			kept = append(kept, proc.Gap)
		}
	}
	return kept
}

// quoteBlock sets a program's messages off from the grader's own words. It leaves
// out the middle of a long line.
func quoteBlock(lines []string) string {
	const half = messageColumns / 2
	text := ""
	for _, line := range lines {
		if chars := strings.Split(line, ""); len(chars) > messageColumns { // runes would lose a byte that is not UTF-8
			line = strings.Join(chars[:half], "") + proc.Gap + strings.Join(chars[len(chars)-half:], "")
		}
		text += "| " + printable(line) + "\n"
	}
	return text
}

// printable escapes what a terminal would act on. It leaves quotation marks and
// backslashes alone, and indents with spaces, so that a stack trace stays readable.
func printable(line string) string {
	quoted := strconv.Quote(line)
	return strings.NewReplacer(`\"`, `"`, `\\`, `\`, `\t`, "    ").Replace(quoted[1 : len(quoted)-1])
}
