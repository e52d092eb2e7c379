package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"testing"
)

// A variant is a right solution from testdata, edited, and what grading it must give.
type variant struct {
	name   string
	base   string   // the file in testdata, which is named for its game
	edits  []string // pairs of old and new text
	status int
	want   []string // in the report, or after "!" not in it; FILE is the file's name, and "PATH" its path
}

const (
	lineColPasses   = "Passed 7254 of 7254 tests (linecol, seed 1): \"PATH\" is right on every position that play can reach on 1 to 10 cells, and on a sample of 11 to 50.\n"
	centipedePasses = "Passed 100 of 100 tests (centipede, seed 1): \"PATH\" is right on a sample that reaches each rule and limit, which is no proof for every layout.\n"
	keepsState      = "Reason: the solution keeps state between calls"
	isolated        = ". Each test had a process of its own, because a call failed after earlier calls but passed alone.\n"
)

// toolsWork holds a check for each language. It runs the tools, because a Mac has a
// javac, a c++ and a python3 on the PATH even where they are not installed.
var toolsWork = map[string]func() bool{
	".java": sync.OnceValue(func() bool { return succeeds("javac", "-version") && succeeds("java", "-version") }),
	".cpp":  sync.OnceValue(func() bool { return succeeds("c++", "--version") }),
	".py": sync.OnceValue(func() bool {
		return succeeds("python3", "--version") || runtime.GOOS == "windows" && succeeds("py", "--version")
	}),
	".go": sync.OnceValue(func() bool { return succeeds("go", "version") }),
}

func succeeds(name string, args ...string) bool { return exec.Command(name, args...).Run() == nil }

// needTools skips a test if a language's tools do not work, unless .ci/run forbids that.
func needTools(t *testing.T, extension string) {
	if toolsWork[extension]() {
		return
	}
	if os.Getenv("GRADE_EVERY_LANGUAGE") != "" {
		t.Fatalf("the tools for %s files are missing or broken", extension)
	}
	t.Skipf("the tools for %s files are missing or broken", extension)
}

// skipIfShort leaves a test that builds solutions out of a quick run.
func skipIfShort(t *testing.T) {
	if testing.Short() {
		t.Skip("-short builds only a right and a wrong solution in each language")
	}
}

// save writes the variant to a directory of its own, under a name that is not its class's.
func (v variant) save(t *testing.T) (path, game string) {
	needTools(t, filepath.Ext(v.base))
	game, extension, _ := strings.Cut(v.base, ".")
	path = filepath.Join(t.TempDir(), "Zoë's entry."+extension)
	mustWrite(t, path, v.text(t))
	return path, game
}

func (v variant) text(t *testing.T) string {
	text := mustRead(t, "testdata", v.base)
	for i := 0; i < len(v.edits); i += 2 {
		if !strings.Contains(text, v.edits[i]) {
			t.Fatalf("%s has no %q to edit", v.base, v.edits[i])
		}
		text = strings.ReplaceAll(text, v.edits[i], v.edits[i+1])
	}
	return text
}

var driversNameInReason = regexp.MustCompile(`(?m)^Reason: .*centicol_`)

// check checks the outcome, and that nothing was written beside the file.
func (v variant) check(t *testing.T, path string, got outcome) {
	t.Helper()
	v.checkOutcome(t, path, got)
	os.Remove(path)
	checkEmpty(t, filepath.Dir(path))
}

func (v variant) checkOutcome(t *testing.T, path string, got outcome) {
	t.Helper()
	if got.Status != v.status || got.Stderr != "" {
		t.Errorf("got status %d and %q, want status %d", got.Status, got.Stderr, v.status)
	}
	for _, want := range v.want {
		text, unwanted := strings.CutPrefix(strings.NewReplacer("FILE", filepath.Base(path), `"PATH"`, strconv.Quote(path)).Replace(want), "!")
		if strings.Contains(got.Stdout, text) == unwanted {
			t.Errorf("want %q", want)
		}
	}
	if strings.Contains(got.Stdout, "temporary") || strings.Contains(got.Stdout, "grade-") {
		t.Error("the report names the workspace")
	}
	if driversNameInReason.MatchString(got.Stdout) {
		t.Error("the Reason has a name of a driver's")
	}
	if t.Failed() {
		t.Logf("the report:\n%s", got.Stdout)
	}
}

// grade saves the variant, and checks how it is graded in this process with the flags.
func (v variant) grade(t *testing.T, flags string) {
	t.Helper()
	path, game := v.save(t)
	v.check(t, path, runWith(flags+" -source", path, game))
}

func gradeVariants(t *testing.T, variants ...variant) {
	skipIfShort(t)
	gradeEvenIfShort(t, variants...)
}

// gradeEvenIfShort grades each variant in a process of its own.
func gradeEvenIfShort(t *testing.T, variants ...variant) {
	t.Parallel()
	for _, v := range variants {
		t.Run(v.base+" "+v.name, func(t *testing.T) {
			t.Parallel()
			path, game := v.save(t)
			v.check(t, path, gradeApart(t, path, game))
		})
	}
}

// gradeApart grades a file in a process of its own, which must leave no temporary file behind.
func gradeApart(t *testing.T, path, game string) outcome {
	temp := newTempDir(t)
	command := acting("grade", "-time", "1m", "-source", path, game)
	var stdout, stderr strings.Builder
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	cmd.Env = append(os.Environ(), "TMPDIR="+temp, "TMP="+temp, "LC_ALL=C", "PYTHONDONTWRITEBYTECODE=", "PYTHONUNBUFFERED=")
	cmd.Run()
	checkEmpty(t, temp)
	return outcome{cmd.ProcessState.ExitCode(), stdout.String(), stderr.String()}
}

func edits(pairs ...string) []string { return pairs }
func wants(texts ...string) []string { return texts }

// failing makes a variant whose status is 1.
func failing(name, base string, pairs []string, want ...string) variant {
	return variant{name, base, pairs, 1, want}
}

// at returns the end of a Reason that names a line.
func at(line int) string { return ` at "FILE:` + strconv.Itoa(line) + "\"\n" }

const doesNotCompile = "\"PATH\" does not compile\n"
