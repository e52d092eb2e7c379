package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

type outcome struct {
	Status         int
	Stdout, Stderr string
}

func runOn(stdin io.Reader, args ...string) outcome {
	var stdout, stderr strings.Builder
	status := run(args, stdin, &stdout, &stderr)
	return outcome{status, stdout.String(), stderr.String()}
}

func TestVerdicts(t *testing.T) {
	const (
		oneRow  = `"screenLayout": ["#          #"], `
		atTwo   = oneRow + `"timeUnits": 2, `
		trapped = `"screenLayout": ["#          #", "############"], "timeUnits": 0`
		trap    = "centicol: row 0, column 10: the centipede is trapped: both ends of its stretch have an obstacle below"
		theKeys = "; the keys are name, screenLayout, timeUnits, state, player, answer"
		// RED wins with cell 0 or 4, and loses with the others.
		fiveCells = `"state": [0, 0, 1, 0, 0], "player": 2, `
	)
	zeros := strings.Repeat("0", 800)
	for _, test := range []struct {
		fields           string
		verdict          verdict
		expected, reason string
	}{
		{`"state": [], "player": 1`, answered, "-1", ""},
		{`"STATE": [0.0, -0, 0e9, 1E0], "Player": 20e-1, "name": null`, answered, "0", ""},
		{fiveCells + `"answer": 0`, accepted, "0", ""},
		{fiveCells + `"answer": -1.0`, wrong, "0", "a win was missed: cell 0 wins"},
		{fiveCells + `"answer": 5`, wrong, "0", "cell 5 is out of range: the state has length 5"},
		{fiveCells + `"answer": -2`, wrong, "0", "cell -2 is out of range: the state has length 5"},
		{fiveCells + `"answer": 99999999999999999999`, wrong, "0", "answer is 99999999999999999999, out of range"},
		{fiveCells + `"answer": 2`, wrong, "0", "cell 2 is illegal: it is already colored"},
		{`"state": [2, 0], "player": 2, "answer": 1`, wrong, "-1", "cell 1 is illegal: it is next to the player's own color"},
		{fiveCells + `"answer": 4`, wrong, "0", "cell 4 wins, but is not the lowest: cell 0 wins too"},
		{fiveCells + `"answer": 1`, wrong, "0", "cell 1 loses, to the reply 4"},
		{`"state": [0, 0], "player": 1, "answer": 0`, wrong, "-1", "cell 0 loses, to the reply 1; no move wins"},
		{fiveCells + `"answer": null`, wrong, "0", "answer has the wrong type: it is null, want a whole number"},
		{fiveCells + `"answer": "0"`, wrong, "0", "answer has the wrong type: it is a string, want a whole number"},
		{fiveCells + `"answer": false`, wrong, "0", "answer has the wrong type: it is false, want a whole number"},
		{fiveCells + "\"answer\": \"\xff\"", wrong, "0", "answer has the wrong type: it is a string, want a whole number"},
		{fiveCells + `"answer": 2` + zeros + `e-799`, wrong, "0", "cell 20 is out of range: the state has length 5"},
		{fiveCells + `"answer": 0.` + zeros + `4e801`, wrong, "0", "cell 4 wins, but is not the lowest: cell 0 wins too"},
		{fiveCells + `"answer": 2` + zeros + `e-801`, wrong, "0", "answer has the wrong type: it is 20000000000000000000...000000000000e-801, want a whole number"},
		{fiveCells + `"answer": -0.0e99999999999999999999`, accepted, "0", ""},
		{fiveCells + `"answer": 1e-99999999999999999999`, wrong, "0", "answer has the wrong type: it is 1e-99999999999999999999, want a whole number"},
		{fiveCells + `"answer": 1e4294967296`, wrong, "0", "answer is 1e4294967296, out of range: from 2^53 on, write plain digits"},
		{fiveCells + `"answer": 0.5`, wrong, "0", "answer has the wrong type: it is 0.5, want a whole number"},

		{oneRow + `"timeUnits": 1e9`, answered, `["#xxxxxxxxxx#"]`, ""},
		{atTwo + `"answer": ["#  xxxxxxxx#"]`, accepted, `["#  xxxxxxxx#"]`, ""},
		{atTwo + `"answer": ["# xxxxxxxxx#"]`, wrong, `["#  xxxxxxxx#"]`, "it is the frame of one time unit earlier"},
		{atTwo + `"answer": ["#   xxxxxxx#"]`, wrong, `["#  xxxxxxxx#"]`, "it is the frame of one time unit later"},
		{atTwo + `"answer": []`, wrong, `["#  xxxxxxxx#"]`, "wrong number of rows: 0, want 1"},
		{atTwo + `"answer": ["# \u00a0xxxxxxxx#"]`, wrong, `["#  xxxxxxxx#"]`, `row 0, column 2: found "\u00a0", want " "`},
		{atTwo + `"answer": ["#  xxxxxxxx# "]`, wrong, `["#  xxxxxxxx#"]`, `row 0, column 12: found " ", want the end of the row`},
		{atTwo + `"answer": ["#"]`, wrong, `["#  xxxxxxxx#"]`, `row 0, column 1: found the end of the row, want " "`},
		{atTwo + `"answer": null`, wrong, `["#  xxxxxxxx#"]`, "answer has the wrong type: it is null, want an array"},
		{atTwo + `"answer": [null]`, wrong, `["#  xxxxxxxx#"]`, "answer[0] has the wrong type: it is null, want a string"},
		{atTwo + "\"answer\": [\"#\", \"#\xff\"]", wrong, `["#  xxxxxxxx#"]`, `answer[1] is not UTF-8: it is "#\xff"`},
		{atTwo + `"answer": ["\\", "\",", "]:{"]`, wrong, `["#  xxxxxxxx#"]`, "wrong number of rows: 3, want 1"},
		// math.MaxInt ends in 7, whatever the size of an int. No later frame exists.
		{oneRow + fmt.Sprintf(`"timeUnits": %d, "answer": ["?"]`, math.MaxInt), wrong, `["#       xxx#"]`, `row 0, column 0: found "?", want "#"`},
		{trapped, answered, `["#xxxxxxxxxx#","############"]`, trap},
		{trapped + `, "answer": ["#xxxxxxxxxx#", "#"]`, wrong, `["#xxxxxxxxxx#","############"]`, `row 1, column 1: found the end of the row, want "#"; ` + trap},

		{``, invalid, "", "missing or mixed keys: want screenLayout and timeUnits, or state and player"},
		{atTwo + `"player": 1`, invalid, "", "missing or mixed keys: want screenLayout and timeUnits, or state and player"},
		{`"player": 1`, invalid, "", `missing key "state"`},
		{`"timeUnits": 1`, invalid, "", `missing key "screenLayout"`},
		{fiveCells + `"Player": 1`, invalid, "", `repeated key "Player"`},
		{fiveCells + `"\u001b": 1`, invalid, "", `unknown key "\x1b"` + theKeys},
		{fiveCells + `"first": 1, "player": 1, "last": 1`, invalid, "", `unknown key "first"` + theKeys},
		{fiveCells + `"player": 1, "last": 1`, invalid, "", `repeated key "player"`},
		{fiveCells + `"name": 7, "last": 1`, invalid, "", `unknown key "last"` + theKeys},
		{`"` + strings.Repeat("é", 41) + `": 1`, invalid, "", `unknown key "` + strings.Repeat("é", 40) + `"` + theKeys},
		{`"` + strings.Repeat("é", 81) + "\xff\": 1", invalid, "", `a key is not UTF-8: it is "` + strings.Repeat("é", 80) + `"`},
		{fiveCells + `"name": 7`, invalid, "", "name has the wrong type: it is 7, want a string"},
		{fiveCells + "\"name\": \"caf\xe9\"", invalid, "", `name is not UTF-8: it is "caf\xe9"`},
		{fiveCells + "\"cl\xe9\": 1", invalid, "", `a key is not UTF-8: it is "cl\xe9"`},
		{"\"screenLayout\": [\"#\xff\"], \"timeUnits\": 1, \"answer\": [\"\xff\"]", invalid, "", `screenLayout[0] is not UTF-8: it is "#\xff"`},
		{`"state": [0, [1, 2], 0], "player": 1`, invalid, "", "state[1] has the wrong type: it is an array, want a whole number"},
		{`"state": null, "player": 1`, invalid, "", "state has the wrong type: it is null, want an array"},
		{`"state": [0, 3], "player": 1`, invalid, "", "centicol: cell 1 is 3, want UNCOLORED (0), BLUE (1) or RED (2)"},
		{`"screenLayout": [], "timeUnits": -1`, invalid, "", "centicol: the layout has no rows"},
		{oneRow + `"timeUnits": -1`, invalid, "", "timeUnits is -1, must not be negative"},
		{oneRow + `"timeUnits": 1.00000000000000000001`, invalid, "", "timeUnits has the wrong type: it is 1.00000000000000000001, want a whole number"},
		{oneRow + `"timeUnits": 0.99999999999999999999`, invalid, "", "timeUnits has the wrong type: it is 0.99999999999999999999, want a whole number"},
		{oneRow + `"timeUnits": 1e-999`, invalid, "", "timeUnits has the wrong type: it is 1e-999, want a whole number"},
		{oneRow + `"timeUnits": 9007199254740992.0`, invalid, "", "timeUnits is 9007199254740992.0, out of range: from 2^53 on, write plain digits"},
		{oneRow + `"timeUnits": 1e999`, invalid, "", "timeUnits is 1e999, out of range: from 2^53 on, write plain digits"},
	} {
		got := judge([]byte("{" + test.fields + "}"))
		if diff := cmp.Diff([]string{string(test.verdict), test.expected, test.reason}, []string{string(got.Verdict), string(got.Expected), got.Reason}); diff != "" {
			t.Errorf("{%s} (-want +got):\n%s", test.fields, diff)
		}
	}
}

func TestReadableNameIsKept(t *testing.T) {
	for _, field := range []string{"\"answer\": \"\xff\"", "\"\xff\": 0", "\"state\": [\"\xff\"]", `"x": {"name": "no"}`, `"x": 1, "x": 2`} {
		for _, text := range []string{`{"name": "é", ` + field + `}`, `{` + field + `, "name": "é"}`} {
			if got := judge([]byte(text)); got.Name != "é" {
				t.Errorf("%q gives %+v, want the name kept", text, got)
			}
		}
	}
}

// Each name in the file starts with the verdict that its case must get.
func TestAwkwardCases(t *testing.T) {
	causes := []string{
		"collapsed", "no-break space", "carriage return", "empty row", `'"'`, "'3'", "frame, not a layout",
		`missing key "timeUnits"`, "state[1]", `"anwser"`, "player is 0", "one time unit later", "missed", "", "", "trapped",
	}
	dec := json.NewDecoder(strings.NewReader(runOn(nil, "-json", "testdata/awkward.jsonl").Stdout))
	for _, cause := range causes {
		var r ruling
		if err := dec.Decode(&r); err != nil {
			t.Fatal(err)
		}
		if !strings.HasPrefix(r.Name, string(r.Verdict)+":") || !strings.Contains(r.Reason, cause) {
			t.Errorf("%q is %s: %q, want %q in the reason", r.Name, r.Verdict, r.Reason, cause)
		}
	}
}

const (
	goodCase  = `{"state": [0], "player": 1, "answer": 0}`
	wrongCase = `{"name": "é🐛\n", "screenLayout": ["#          #"], "timeUnits": 1, "answer": []}`
	goodLine  = `{"file":"-","case":1,"verdict":"accepted","expected":0}` + "\n"
	wrongLine = `{"file":"-","case":2,"name":"é🐛\n","verdict":"wrong","expected":["# xxxxxxxxx#"],"reason":"wrong number of rows: 0, want 1"}` + "\n"
)

func TestTextOutput(t *testing.T) {
	got := runOn(strings.NewReader(goodCase+wrongCase+`7 {"state": [1], "player": 2}`), "-")
	want := outcome{Status: 2, Stdout: `"-" case 1: accepted
"-" case 2 "é🐛\n": wrong: wrong number of rows: 0, want 1
  expected:
    # xxxxxxxxx#
"-" case 3: invalid: the case has the wrong type: it is 7, want an object
"-" case 4: answered
  expected: -1
1 answered, 1 accepted, 1 wrong, 1 invalid
`}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestUnreadableFilesDoNotStopTheRest(t *testing.T) {
	dir := t.TempDir()
	missing := filepath.Join(dir, "no\x1bfile")
	got := runOn(strings.NewReader(goodCase), "-json", missing, dir, "-")
	if got.Status != 2 || got.Stdout != goodLine || strings.Contains(got.Stderr, "\x1b") ||
		!strings.Contains(got.Stderr, fmt.Sprintf("%q", missing)) || !strings.Contains(got.Stderr, fmt.Sprintf("%q", dir)) {
		t.Errorf("got %+v, want status 2, both names quoted, and the good case judged", got)
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("disk full") }

func TestLostOutputIsAFailure(t *testing.T) {
	var stderr strings.Builder
	if status := run(nil, nil, fullDisk{}, &stderr); status != 2 || !strings.Contains(stderr.String(), "disk full") {
		t.Errorf("got status %d and %q, want 2 and the cause", status, &stderr)
	}
}

func TestArguments(t *testing.T) {
	if got := runOn(nil); got.Status != 0 || !strings.HasSuffix(got.Stdout, "3 answered, 2 accepted, 0 wrong, 0 invalid\n") {
		t.Errorf("the bundled cases give %+v", got)
	}
	if got := runOn(strings.NewReader(wrongCase)); got.Status != 0 || got.Stderr != "judge: no FILE given, so these are the bundled cases; - reads standard input\n" {
		t.Errorf("a forgotten - gives %+v", got)
	}
	for file, hint := range map[string]bool{"-json": true, "--help": true, "no-file": false} {
		got := runOn(strings.NewReader(goodCase), "-", file)
		if got.Status != 2 || strings.HasSuffix(got.Stderr, "; flags come first, before any FILE\n") != hint {
			t.Errorf("%s after a file gives %+v; want status 2, and a hint: %t", file, got, hint)
		}
	}
	for arg, want := range map[string]outcome{
		"-h":         {Status: 0, Stderr: usage},
		"-\x1b[2J\n": {Status: 2, Stderr: `judge: "flag provided but not defined: -\x1b[2J\n" (-h prints the usage)` + "\n"},
		"---\x1b[2J": {Status: 2, Stderr: `judge: "bad flag syntax: ---\x1b[2J" (-h prints the usage)` + "\n"},
	} {
		if diff := cmp.Diff(want, runOn(nil, arg)); diff != "" {
			t.Errorf("%q (-want +got):\n%s", arg, diff)
		}
	}
}
