package main

import (
	"fmt"
	"io"
	"strings"

	"github.com/centicol/centicol/examples/grade/internal/solution"

	"github.com/centicol/centicol/examples/grade/internal/cases"
)

// shownRows is the most rows of a frame that a report shows.
const shownRows = 12

// report explains a failure to the program's author. The input is whole and
// not indented, so that it can be copied.
func report(g game, title string, t cases.Test, r result) string {
	text := fmt.Sprintf("%s: %s\nAbout:  %s\nReason: %s\n", title, r.failure.kind, t.About, r.failure.reason)
	if r.failure.note != "" {
		text += fmt.Sprintf("Note:   %s\n", r.failure.note)
	}
	text += fmt.Sprintf("\nInput:\n%s\n", t.Input)
	text += g.compare(t.Answer, r.output)
	if lines := linesOf(r.stderr); lines != nil {
		text += "\nStandard error:\n" + quoteBlock(bothEnds(lines))
	}
	return text
}

// buildReport explains why a source was never called.
func buildReport(path string, f *solution.Fault) string {
	text := fmt.Sprintf("%q does not %s\nReason: %s\nWanted: %s\n", path, f.Stage, f.Reason, f.Wanted)
	lines := linesOf(f.Message)
	if lines == nil {
		return text
	}
	if f.Stage == solution.Compile {
		return text + "\n" + quoteBlock(firstLines(lines))
	}
	return text + "\n" + quoteBlock(bothEnds(lines))
}

// briefReport explains a failure on one line.
func briefReport(title string, t cases.Test, f *failure) string {
	return fmt.Sprintf("%s: %s: %s (%s)", title, f.kind, f.reason, t.Brief)
}

// compareMoves shows the expected move above the output.
func compareMoves(want, got []string) string {
	output := "(none)"
	if len(got) > 0 {
		output = cases.Quote(strings.Join(got, "\n"))
	}
	return fmt.Sprintf("Expected: %s\nGot:      %s\n", cases.Quote(want[0]), output)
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

// summary returns the last line of a grading.
func summary(opts options, tests, failures int) string {
	which := fmt.Sprintf("(%s, seed %d)", opts.game.name, opts.seed)
	if failures > 0 && !opts.all {
		return fmt.Sprintf("Stopped at the first failure %s.", which)
	}
	count := fmt.Sprintf("Passed %d of %d tests %s", tests-failures, tests, which)
	if opts.source != "" {
		return fmt.Sprintf("%s: %s.", count, opts.game.proof)
	}
	return count + "."
}

// A statusLine shows progress on a terminal, each text in place of the last.
type statusLine struct {
	terminal io.Writer
	shown    string
}

func (s *statusLine) show(text string) {
	s.erase()
	fmt.Fprint(s.terminal, text)
	s.shown = text
}

func (s *statusLine) erase() {
	if s.shown != "" {
		fmt.Fprintf(s.terminal, "\r%*s\r", len(s.shown), "")
		s.shown = ""
	}
}
