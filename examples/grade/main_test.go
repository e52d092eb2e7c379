package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/centicol/centicol"
	"github.com/centicol/centicol/examples/grade/internal/cases"
)

// acts holds what the test binary can do when it is run as "BINARY act NAME ARG...".
var acts = map[string]func(args []string){
	"grade":     func(args []string) { os.Args = append(os.Args[:1], args...); main() },
	"centipede": centipedeEntry,
	"linecol":   lineColEntry,
	"print":     func(args []string) { fmt.Printf("%q", args) },
	"hang":      func([]string) { time.Sleep(time.Minute) },
	"flood":     func([]string) { fmt.Print("0"); flood(os.Stdout, 1<<20) },
	"chatter":   func([]string) { chatter(); fmt.Print("0") },
	"babble":    func([]string) { flood(os.Stderr, 25); time.Sleep(time.Minute) },
	"seek":      func([]string) { seek() },
	"crash":     func([]string) { fmt.Println("0"); fmt.Fprint(os.Stderr, "oops"); os.Exit(3) },
}

// centipedeEntry is a right program, unless it is given the name of a mistake.
func centipedeEntry(mistake []string) {
	input, _ := io.ReadAll(os.Stdin)
	var rows, columns, time int
	fmt.Sscan(string(input), &rows, &columns, &time)
	if slices.Contains(mistake, "assumes a second row") && rows < 2 {
		panic("index out of range")
	}
	layout := strings.Split(string(input), "\n")[1 : 1+rows]
	fmt.Print(strings.Join(centicol.Simulate(layout, time), "\n"))
}

// lineColEntry is a right program, unless it is given the name of a mistake.
func lineColEntry(mistake []string) {
	var cells, player int
	fmt.Scan(&cells, &player)
	state := make([]int, cells)
	for i := range state {
		fmt.Scan(&state[i])
	}
	move, legal := centicol.GetWinningMove(state, player), centicol.LegalMoves(state, player)
	if slices.Contains(mistake, "returns a legal move when lost") && move < 0 && len(legal) > 0 {
		move = legal[0]
	}
	fmt.Print(move)
}

func chatter() {
	fmt.Fprint(os.Stderr, "the start")
	flood(os.Stderr, 1<<10)
	fmt.Fprint(os.Stderr, "the end")
}

// seek prints the last character before the input's final newline.
func seek() {
	info, _ := os.Stdin.Stat()
	fmt.Fprintf(os.Stderr, "regular: %t, %d bytes", info.Mode().IsRegular(), info.Size())
	os.Stdin.Seek(-2, io.SeekEnd)
	io.Copy(os.Stdout, os.Stdin)
}

func flood(w io.Writer, blocks int) {
	for block := make([]byte, 1<<12); blocks > 0; blocks-- {
		w.Write(block)
	}
}

func TestMain(m *testing.M) {
	locateTime = time.Minute // or a busy machine would lose a late call's line
	if len(os.Args) > 2 && os.Args[1] == "act" {
		acts[os.Args[2]](os.Args[3:])
		return
	}
	os.Setenv("GORACE", "atexit_sleep_ms=0") // or each act takes a second under -race
	m.Run()
}

// acting returns the command for an act.
func acting(act ...string) []string { return append([]string{os.Args[0], "act"}, act...) }

type outcome struct {
	Status         int
	Stdout, Stderr string
}

// runWith runs the grader on the words of line, followed by more. Its time limit
// is too long for a busy machine to reach.
func runWith(line string, more ...string) outcome {
	var stdout, stderr strings.Builder
	status := run(context.Background(), append(strings.Fields("-time 1m "+line), more...), &stdout, &stderr, io.Discard)
	return outcome{status, stdout.String(), stderr.String()}
}

func TestRightEntriesPass(t *testing.T) {
	for game := range games {
		want := outcome{Stdout: "Passed 100 of 100 tests (" + game + ", seed 7).\n"}
		if diff := cmp.Diff(want, runWith("-seed 7 "+game, acting(game)...)); diff != "" {
			t.Errorf("(-want +got):\n%s", diff)
		}
	}
}

func TestAllRunsOnAndCounts(t *testing.T) {
	// Only the tests of one row fail: six of the narrowest, and two of the widest.
	got := runWith("-all centipede", acting("centipede", "assumes a second row")...)
	if got.Status != 1 || strings.Count(got.Stdout, "Input:") != 1 || strings.Count(got.Stdout, " of 100: crash") != 8 ||
		!strings.HasSuffix(got.Stdout, "\nPassed 92 of 100 tests (centipede, seed 1).\n") {
		t.Errorf("got %+v, want status 1, one full report, and 8 crashes counted", got)
	}
}

func TestAllGivesEachInput(t *testing.T) {
	got := runWith("-all linecol", acting("linecol", "returns a legal move when lost")...)
	if want := ": wrong answer: cell 0 loses, to the reply 2; no move wins (state [0 0 0], player 1)\n"; !strings.Contains(got.Stdout, want) {
		t.Errorf("want a line that ends in %q:\n%s", want, got.Stdout)
	}
}

func TestProgressIsShownAndErased(t *testing.T) {
	var progress strings.Builder
	run(context.Background(), append([]string{"linecol"}, acting("crash")...), io.Discard, io.Discard, &progress)
	if want := "Test 1 of 100\r             \r"; progress.String() != want {
		t.Errorf("got %q, want %q", &progress, want)
	}
}

func TestProgressOfAnyNumberOfTests(t *testing.T) {
	for tests, want := range map[int]int{1: 1, 98: 98, 100: 100, 7254: 101} {
		var terminal strings.Builder
		progress := progressLine{terminal: &terminal}
		for i := range tests {
			progress.show(i, tests)
		}
		if got := strings.Count(terminal.String(), "Test "); got != want {
			t.Errorf("%d tests give %d updates, want %d", tests, got, want)
		}
	}
}

func TestCannotGrade(t *testing.T) {
	for line, cause := range map[string]string{
		"":                                   "no GAME",
		"chess entry":                        `unknown game "chess"`,
		"linecol":                            "no COMMAND",
		"linecol no-such-\x1bcommand":        `cannot start "no-such-\x1bcommand"`,
		"linecol ./main.go":                  `cannot start "./main.go"`,
		"linecol -all entry":                 `found "-all" after GAME, but flags come first`,
		"-time 2 linecol entry":              `invalid value "2" for flag -time: it needs a unit, as in -time 2s or -time 2ms`,
		"-time 1.5 linecol entry":            "it needs a unit, as in -time 1.5s",
		"-time 2sec linecol entry":           "want a number and a unit, as in -time 2s",
		"-time 0s linecol entry":             "-time is 0s, must be positive",
		"-seed x linecol entry":              `invalid value "x" for flag -seed`,
		"-\x1b[2J linecol entry":             `not defined: -\x1b[2J`,
		"-write dir linecol entry":           `-write takes no COMMAND, but found "entry"`,
		"-source no.py linecol":              `cannot read "no.py": `,
		"-source main.rs linecol":            `cannot tell the language of "main.rs": -source takes a .java, .cpp, .cc, .h, .py or .go file`,
		"-source main.go":                    "no GAME",
		"linecol -source main.go":            "flags come first",
		"-source main.go linecol entry":      `-source takes no COMMAND, but found "entry"`,
		"-all -source main.go linecol":       "-source does not go with -all",
		"-write dir -source main.go linecol": "-source does not go with -write",
		"-write main.go linecol":             `cannot make the directory "main.go"`,
	} {
		if got := runWith(line); got.Status != 2 || got.Stdout != "" || !strings.Contains(got.Stderr, cause) {
			t.Errorf("%q gives %+v, want status 2 and %q", line, got, cause)
		}
	}
	if diff := cmp.Diff(outcome{Stderr: usage}, runWith("-h")); diff != "" {
		t.Errorf("-h (-want +got):\n%s", diff)
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("disk full") }

func TestLostReportIsAFailureToGrade(t *testing.T) {
	empty := filepath.Join(t.TempDir(), "empty.go")
	mustWrite(t, empty, "")
	for _, args := range [][]string{
		append([]string{"linecol"}, acting("crash")...),
		{"-source", "solution/linecol.go", "linecol"},
		{"-source", empty, "linecol"},
		{"-write", t.TempDir(), "centipede"},
	} {
		var stderr strings.Builder
		status := run(context.Background(), args, fullDisk{}, &stderr, io.Discard)
		if status != 2 || !strings.Contains(stderr.String(), "disk full") {
			t.Errorf("%q gives status %d and %q, want 2 and the cause", args, status, &stderr)
		}
	}
}

func mustRead(t *testing.T, path ...string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func mustWrite(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}

func newTempDir(t *testing.T) string {
	dir := filepath.Join(t.TempDir(), "temporary files")
	os.Mkdir(dir, 0o777)
	return dir
}

// useTempDir makes a new directory the one for temporary files, and returns it.
func useTempDir(t *testing.T) string {
	dir := newTempDir(t)
	t.Setenv("TMPDIR", dir)
	t.Setenv("TMP", dir) // for Windows
	return dir
}

func checkEmpty(t *testing.T, dir string) {
	t.Helper()
	if files, err := os.ReadDir(dir); err != nil || len(files) > 0 {
		t.Errorf("%v is left behind (%v)", files, err)
	}
}

// The entry is wrong, and passes without its marked line.
func TestEntry(t *testing.T) {
	skipIfShort(t)
	gradeEntry := func(source string) outcome {
		build := exec.Command("go", "build", "-o", "entry.exe", "main.go")
		build.Dir = t.TempDir()
		mustWrite(t, filepath.Join(build.Dir, "main.go"), source)
		if out, err := build.CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, out)
		}
		return runWith("centipede", filepath.Join(build.Dir, "entry.exe"))
	}
	source := mustRead(t, "entry", "main.go")
	if got := gradeEntry(source); got.Status != 1 || !strings.Contains(got.Stdout, "Reason: it is the frame of one time unit later\n") {
		t.Errorf("want status 1 and the turn that took no time, got %d and:\n%s", got.Status, got.Stdout)
	}
	if got := gradeEntry(regexp.MustCompile(`.*// The mistake.*`).ReplaceAllString(source, "")); got.Status != 0 {
		t.Errorf("the mended entry gives %+v", got)
	}
}

func TestWriteNeverOverwrites(t *testing.T) {
	for _, name := range []string{"001.in", "050.in", "100.ans"} {
		dir := t.TempDir()
		mustWrite(t, filepath.Join(dir, name), "mine")
		got := runWith("-write", dir, "centipede")
		if files, _ := os.ReadDir(dir); got.Status != 2 || !strings.Contains(got.Stderr, name) || len(files) != 1 || mustRead(t, dir, name) != "mine" {
			t.Errorf("%s: got %+v and %d files, want status 2, and the directory as it was", name, got, len(files))
		}
	}
}

func TestWriteSavesTheSeedsTests(t *testing.T) {
	for game, tests := range map[string][]cases.Test{"centipede": cases.Centipede(3), "linecol": cases.LineCol(3)} {
		dir := t.TempDir()
		want := outcome{Stdout: fmt.Sprintf("Wrote 100 tests to %q.\n", dir)}
		if diff := cmp.Diff(want, runWith("-seed 3 -write", dir, game)); diff != "" || mustRead(t, dir, "090.in") != tests[89].Input {
			t.Errorf("%s: want test 90 of seed 3 in 090.in, and (-want +got):\n%s", game, diff)
		}
	}
}

// bothSuites makes its tests on first use, or each act would pay for them at its start.
var bothSuites = sync.OnceValue(func() []cases.Test {
	return slices.Concat(cases.LineCol(1), cases.Centipede(1))
})

// testOf finds a test that every seed has, by its input.
func testOf(input string) cases.Test {
	tests := bothSuites()
	return tests[slices.IndexFunc(tests, func(t cases.Test) bool { return t.Input == input })]
}
