package main

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/centicol/centicol/examples/grade/internal/cases"
	"github.com/centicol/centicol/examples/grade/internal/solution"
)

func TestWhatMakesADifference(t *testing.T) {
	const top, bottom = "# xxxxxxxxx#", "#         x#"
	frame, move := testOf("2 12 1\n#          #\n#          #\n"), testOf("3 2\n1 0 0\n")
	for _, test := range []struct {
		cases.Test
		output, reason string
	}{
		{frame, top + "\n" + bottom, ""},
		{frame, top + " \t\r\n" + bottom + "  \r\n\r\n \n", ""},
		{frame, "", "wrong number of rows: 0, want 2"},
		{frame, top + "\n\n" + bottom, "wrong number of rows: 3, want 2"},
		{frame, "\n" + top + "\n" + bottom, "wrong number of rows: 3, want 2"},
		{frame, top + "\n" + bottom + "\ndone", "wrong number of rows: 3, want 2"},
		{frame, " " + top + "\n" + bottom, `row 0, column 0: found " ", want "#"`},
		{frame, top + "\n# x#", `row 1, column 2: found "x", want " "`},
		{frame, top + "\n" + bottom + "\u00a0", `row 1, column 12: found "\u00a0", want the end of the row`},
		{move, "2", ""},
		{move, "2 \r\n\r\n", ""},
		{move, "1\n", "cell 1 loses, to the reply 2"},
		{move, "\n", "wrong number of lines: 0, want 1"},
		{move, "2\n2\n", "wrong number of lines: 2, want 1"},
		{move, "2 2", `found "2 2", want only a cell's index, or -1`},
		{move, "02", `found "02", want only a cell's index, or -1`},
		{move, "2.0", `found "2.0", want only a cell's index, or -1`},
		{move, "18446744073709551618", `found "18446744073709551618", want only a cell's index, or -1`},
	} {
		got := ""
		if f := judge(test.Test, linesOf(test.output)); f != nil {
			got = f.reason
		}
		if got != test.reason {
			t.Errorf("%q gives %q, want %q", test.output, got, test.reason)
		}
	}
}

func TestReportQuotesWhatAProgramPrints(t *testing.T) {
	r := result{
		output:  []string{"\x1b[2J\xff", strings.Repeat("é", 99)},
		stderr:  "again\r\n\tat \"C:\\tmp\"\n\x1b]0;\a\r\u202e\u009b!\n\xe9" + strings.Repeat("é", 999) + ">\n\n",
		failure: &failure{kind: crash, reason: "why", notes: []string{"more"}},
	}
	want := `Test 1: crash
About:  RED is to move, and the first legal move loses, but a later one wins
Reason: why
Note:   more

Input:
3 2
1 0 0

Expected: "2"
Got:      "\x1b[2J\xff\n` + strings.Repeat("é", 54) + `"...

Standard error:
| again
|     at "C:\tmp"
| \x1b]0;\a\r\u202e\u009b!
| \xe9` + strings.Repeat("é", 99) + "..." + strings.Repeat("é", 99) + `>
`
	if diff := cmp.Diff(want, commandReport(games["linecol"], "Test 1", testOf("3 2\n1 0 0\n"), r)); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestEveryFailureShowsStandardError(t *testing.T) {
	for _, kind := range []string{wrongAnswer, timeLimit, crash, tooMuchOutput} {
		for stderr, want := range map[string]string{"": "Got:      (none)\n", "a log\n": "\n\nStandard error:\n| a log\n"} {
			got := commandReport(games["linecol"], "Test 1", oneCell(), result{stderr: stderr, failure: &failure{kind: kind}})
			if !strings.HasSuffix(got, want) {
				t.Errorf("want it to end in %q:\n%s", want, got)
			}
		}
	}
}

func TestBothEndsAndTheCause(t *testing.T) {
	numbered := func(name string, from, to int) (lines []string) {
		for i := from; i <= to; i++ {
			lines = append(lines, fmt.Sprint(name, i))
		}
		return lines
	}
	check := func(lines []string, want ...[]string) {
		t.Helper()
		if diff := cmp.Diff(slices.Concat(want...), bothEnds(lines, "dir/a.java")); diff != "" {
			t.Errorf("(-want +got):\n%s", diff)
		}
	}
	dots := []string{"..."}
	check(numbered("log", 1, 16), numbered("log", 1, 16))
	check(numbered("log", 1, 99), numbered("log", 1, 8), dots, numbered("log", 92, 99))
	for _, line := range []string{
		`Exception in thread "main" java.lang.StackOverflowError`,
		"java.lang.ArrayIndexOutOfBoundsException: Index -1 out of bounds for length 1",
		"an unfinished log line, and then panic: runtime error: index out of range [-1]",
		"fatal error: stack overflow",
		"RangeError: Maximum call stack size exceeded",
	} {
		check(slices.Concat(numbered("log", 1, 50), []string{line}, numbered("frame", 1, 1024)),
			numbered("log", 1, 8), dots, []string{line}, numbered("frame", 1, 4), dots, numbered("frame", 1017, 1024))
	}
}

func TestBuriedLineOfTheFileIsKept(t *testing.T) {
	library := slices.Repeat([]string{"\tat Library.f(Library.java:1)"}, 30)
	for _, test := range []struct {
		shorten func(lines []string, path string) []string
		lines   [][]string
	}{
		{bothEnds, [][]string{library, {"log a.x:1"}, {"fatal error: oops"}, library, {"WANTED a.x:2"}, {"outer a.x:3"}, library}},
		{bothEnds, [][]string{library, {`File "a.x", line 1`}, {`WANTED File "a.x", line 2`}, library, {"KeyError: 1"}}},
		{firstLines, [][]string{{"In file included from a.x:1:"}, library, {"a.x:6:10: WANTED"}, {"a.x:7:1: later"}, library}},
	} {
		kept := test.shorten(slices.Concat(test.lines...), "dir/a.x")
		at := slices.IndexFunc(kept, func(line string) bool { return strings.Contains(line, "WANTED") })
		if at < 1 || kept[at-1] != "..." || kept[at+1] != "..." {
			t.Errorf("want the line marked WANTED between two gaps, got %q", kept)
		}
	}
}

func TestOnlyALateFailureIsToldOfItsPrinting(t *testing.T) {
	for _, test := range []struct {
		kind string
		size int64
		want []string
	}{
		{timeLimit, 64<<10 - 1, nil},
		{timeLimit, 64 << 10, []string{"it printed 64 KiB in that time, and printing counts toward the limit"}},
		{crash, 1 << 20, nil},
	} {
		f := failure{kind: test.kind}
		f.notePrinting(test.size)
		if diff := cmp.Diff(test.want, f.notes); diff != "" {
			t.Errorf("%s after %d bytes (-want +got):\n%s", test.kind, test.size, diff)
		}
	}
}

func TestLongOutputShowsOnlyDifferences(t *testing.T) {
	rows := slices.Repeat([]string{"#  #"}, 50)
	want := `  Row  Expected  Got
>  30  "#  #"    "# x#"
>  49  "#  #"    (none)
(2 of 50 rows shown)
`
	if diff := cmp.Diff(want, compareFrames(rows, slices.Concat(rows[:30], []string{"# x#"}, rows[:18]))); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	if got := compareFrames(rows, make([]string, 1e5)); !strings.HasSuffix(got, ">  11  \"#  #\"    \"\"\n(12 of 100000 rows shown)\n") {
		t.Errorf("got:\n%.2000s", got)
	}
}

func TestCompilersMessageIsCutToItsStart(t *testing.T) {
	for lines, want := range map[int]string{16: strings.Repeat("| error\n", 16), 17: strings.Repeat("| error\n", 16) + "| ...\n"} {
		got := faultReport("a.cpp", &solution.Fault{Stage: solution.Compile, Message: strings.Repeat("error\n", lines)})
		if !strings.HasSuffix(got, "\n\n"+want) {
			t.Errorf("%d lines give:\n%s", lines, got)
		}
	}
}
