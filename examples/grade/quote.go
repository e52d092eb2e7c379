package main

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/centicol/centicol/examples/grade/internal/proc"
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
// leaves the cause in between, so the first line that names one is kept too.
func bothEnds(lines []string) []string {
	causeAt := slices.IndexFunc(lines, cause.MatchString)
	var kept []string
	inGap := false
	for i, line := range lines {
		atEnd := i < endLines || i >= len(lines)-endLines
		atCause := causeAt >= 0 && i >= causeAt && i < causeAt+causeLines
		if atEnd || atCause {
			kept = append(kept, line)
			inGap = false
		} else if !inGap {
			kept = append(kept, proc.Gap)
			inGap = true
		}
	}
	return kept
}

// firstLines shortens a compiler's message to its start: later errors often follow
// from the first.
func firstLines(lines []string) []string {
	if len(lines) <= compilerLines {
		return lines
	}
	return append(lines[:compilerLines:compilerLines], proc.Gap)
}

// quoteBlock sets a program's messages off from the grader's own words. It leaves
// out the middle of a long line.
func quoteBlock(lines []string) string {
	const half = messageColumns / 2
	text := ""
	for _, line := range lines {
		if chars := []rune(line); len(chars) > messageColumns {
			line = string(chars[:half]) + proc.Gap + string(chars[len(chars)-half:])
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
