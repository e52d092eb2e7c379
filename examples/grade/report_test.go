package main

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestWhatMakesADifference(t *testing.T) {
	const top, bottom = "# xxxxxxxxx#", "#         x#"
	frame, move := centipedeTest("", openLayout(2, 12), 1), position{[]int{1, 0, 0}, 2}.test()
	for _, test := range []struct {
		test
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
		if f := test.failureOf(result{stdout: test.output, stderr: "noise"}); f != nil {
			got = f.reason
		}
		if got != test.reason {
			t.Errorf("%q gives %q, want %q", test.output, got, test.reason)
		}
	}
}

func TestCrashReport(t *testing.T) {
	r := result{
		stdout:  "\x1b[2J\xff\n" + strings.Repeat("é", 99),
		stderr:  "dropped\n" + strings.Repeat("again\r\n", 10) + "\tat \"C:\\tmp\"\n\x1b]0;\a\r\u202e\u009b!\n",
		failure: &failure{crash, "why"},
	}
	want := `Test 1: crash
About:  RED is to move, and the first legal move loses, but a later one wins
Reason: why

Input:
3 2
1 0 0

  Row  Expected  Got
>   0  "2"       "\x1b[2J\xff"
>   1  (none)    "` + strings.Repeat("é", 60) + `"...

The end of standard error:
` + strings.Repeat("| again\n", 10) + `|     at "C:\tmp"
| \x1b]0;\a\r\u202e\u009b!
`
	if diff := cmp.Diff(want, report("Test 1", position{[]int{1, 0, 0}, 2}.test(), r, r.failure)); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestLongOutputShowsOnlyDifferences(t *testing.T) {
	rows := slices.Repeat([]string{"#  #"}, 50)
	want := `  Row  Expected  Got
>  30  "#  #"    "# x#"
>  49  "#  #"    (none)
(2 of 50 rows shown)
`
	if diff := cmp.Diff(want, sideBySide(rows, slices.Concat(rows[:30], []string{"# x#"}, rows[:18]))); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	if got := sideBySide(rows, make([]string, 1e5)); !strings.HasSuffix(got, ">  11  \"#  #\"    \"\"\n(12 of 100000 rows shown)\n") {
		t.Errorf("got:\n%.2000s", got)
	}
}
