package main

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"
)

// A failure is why a program did not pass a test.
type failure struct{ kind, reason string }

// The kinds of failure.
const wrongAnswer, timeLimit, crash, tooMuchOutput = "wrong answer", "time limit", "crash", "too much output"

// A report shows this much of an output, at most.
const shownLines, shownColumns = 12, 60

// failureOf returns nil if the program passed the test.
func (t test) failureOf(r result) *failure {
	if r.failure != nil {
		return r.failure
	}
	if err := t.check(linesOf(r.stdout)); err != nil {
		return &failure{wrongAnswer, err.Error()}
	}
	return nil
}

// linesOf splits an output, less what makes no difference: carriage returns and
// blanks at the end of a line, and blank lines at the end.
func linesOf(output string) []string {
	if output = strings.TrimRight(output, " \t\r\n"); output == "" {
		return nil
	}
	lines := strings.Split(output, "\n")
	for i := range lines {
		lines[i] = strings.TrimRight(lines[i], " \t\r")
	}
	return lines
}

// report explains a failure to the program's author. The input is whole and
// not indented, so that it can be copied.
func report(title string, t test, r result, f *failure) string {
	text := fmt.Sprintf("%s: %s\nAbout:  %s\nReason: %s\n\nInput:\n%s\n", title, f.kind, t.about, f.reason, t.input)
	text += sideBySide(t.answer, linesOf(r.stdout))
	if lines := linesOf(r.stderr); f.kind == crash && lines != nil {
		text += "\nThe end of standard error:\n"
		for _, line := range lines[max(0, len(lines)-shownLines):] {
			text += "| " + printable(line) + "\n"
		}
	}
	return text
}

// sideBySide lists the expected lines beside those got, and marks each pair that
// differs. Of a long output it lists only the first such pairs.
func sideBySide(want, got []string) string {
	at := func(lines []string, i int) string {
		if i >= len(lines) {
			return "(none)"
		}
		return quoteLine(lines[i])
	}
	rows, width := max(len(want), len(got)), max(len("Expected"), len(at(want, 0)))
	text, shown := fmt.Sprintf("  Row  %-*s  Got\n", width, "Expected"), 0
	for i := 0; i < rows && shown < shownLines; i++ {
		mark := '>'
		if i < min(len(want), len(got)) && want[i] == got[i] {
			mark = ' '
		}
		if mark == '>' || rows <= shownLines {
			text += fmt.Sprintf("%c %3d  %-*s  %s\n", mark, i, width, at(want, i), at(got, i))
			shown++
		}
	}
	if shown < rows {
		text += fmt.Sprintf("(%d of %d rows shown)\n", shown, rows)
	}
	return text
}

// quoteLine quotes a line of output, cut short if it is long.
func quoteLine(line string) string {
	if utf8.RuneCountInString(line) > shownColumns {
		return fmt.Sprintf("%.*q...", shownColumns, line)
	}
	return strconv.Quote(line)
}

// printable escapes what a terminal would act on. It leaves quotation marks and
// backslashes alone, and indents with spaces, so that a stack trace stays readable.
func printable(line string) string {
	quoted := strconv.Quote(line)
	return strings.NewReplacer(`\"`, `"`, `\\`, `\`, `\t`, "    ").Replace(quoted[1 : len(quoted)-1])
}
