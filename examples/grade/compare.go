package main

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/centicol/centicol/examples/grade/internal/cases"
)

// shownRows is the most rows of a frame that a report shows.
const shownRows = 12

// showLineColCall shows a call of the method, the move expected, and what it returned.
func showLineColCall(method string, t cases.Test, got []string) string {
	value := quoteOutput(got)
	if _, err := strconv.Atoi(strings.Join(got, "\n")); err == nil {
		value = got[0]
	}
	text := fmt.Sprintf("Call:     %s([%s], %d)\n", method, strings.Join(t.Items, ", "), t.Number)
	return text + fmt.Sprintf("Expected: %s\nGot:      %s\n", t.Answer[0], value)
}

// showCentipedeCall shows a call of the method, and compares what it returned with the
// frame expected. The layout is whole, and its rows are literals in every language.
func showCentipedeCall(method string, t cases.Test, got []string) string {
	text := fmt.Sprintf("Call: %s(screenLayout, timeUnits)\n", method)
	text += fmt.Sprintf("timeUnits = %d\n", t.Number)
	text += "screenLayout = [\n"
	for _, row := range t.Items {
		text += fmt.Sprintf("    %q,\n", row)
	}
	return text + "]\n\n" + compareFrames(t.Answer, got)
}

// compareMoves shows the expected move above the output.
func compareMoves(want, got []string) string {
	return fmt.Sprintf("Expected: %s\nGot:      %s\n", quoteOutput(want), quoteOutput(got))
}

// compareFrames lists the expected rows beside those got, and marks each pair that
// differs. Of a long output it lists only the first such pairs.
func compareFrames(want, got []string) string {
	rows := max(len(want), len(got))
	width := max(len("Expected"), len(quoteRow(want, 0)))
	text := fmt.Sprintf("  Row  %-*s  Got\n", width, "Expected")
	shown := 0
	for i := 0; i < rows && shown < shownRows; i++ {
		same := i < len(want) && i < len(got) && want[i] == got[i]
		if same && rows > shownRows {
			continue
		}
		mark := '>'
		if same {
			mark = ' '
		}
		text += fmt.Sprintf("%c %3d  %-*s  %s\n", mark, i, width, quoteRow(want, i), quoteRow(got, i))
		shown++
	}
	if shown < rows {
		text += fmt.Sprintf("(%d of %d rows shown)\n", shown, rows)
	}
	return text
}

func quoteRow(rows []string, i int) string {
	if i >= len(rows) {
		return "(none)"
	}
	return cases.Quote(rows[i])
}

func quoteOutput(lines []string) string {
	if len(lines) == 0 {
		return "(none)"
	}
	return cases.Quote(strings.Join(lines, "\n"))
}
