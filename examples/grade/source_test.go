package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/centicol/centicol/examples/grade/internal/cases"
)

// A variant is a right solution from testdata, edited, and what grading it must give.
type variant struct {
	name   string
	base   string   // the file in testdata, which is named for its game
	edits  []string // pairs of old and new text
	status int
	want   []string // in the report, with FILE for the file's name; after "!", not in it
}

const (
	lineColPasses   = "Passed 6954 of 6954 tests (linecol, seed 1): right on every position that play can reach on 1 to 10 cells, and on a sample of 11 to 50.\n"
	centipedePasses = "Passed 100 of 100 tests (centipede, seed 1): right on a sample that reaches each rule and limit, which is no proof for every layout.\n"
	keepsState      = "Reason: the solution keeps state between calls"
)

var tools = map[string][]string{".java": {"javac", "java"}, ".cpp": {"c++"}, ".py": {"python3"}, ".go": {"go"}}

// needTools skips a test if a compiler is missing, unless .ci/run forbids that.
func needTools(t *testing.T, base string) {
	for _, tool := range tools[filepath.Ext(base)] {
		if _, err := exec.LookPath(tool); err == nil {
			continue
		}
		if os.Getenv("GRADE_EVERY_LANGUAGE") != "" {
			t.Fatalf("%s is not on the PATH", tool)
		}
		t.Skipf("%s is not on the PATH", tool)
	}
}

// save writes the variant to a directory of its own, under a name that is not its class's.
func (v variant) save(t *testing.T) (path, game string) {
	needTools(t, v.base)
	text := mustRead(t, "testdata", v.base)
	for i := 0; i < len(v.edits); i += 2 {
		if !strings.Contains(text, v.edits[i]) {
			t.Fatalf("%s has no %q to edit", v.base, v.edits[i])
		}
		text = strings.ReplaceAll(text, v.edits[i], v.edits[i+1])
	}
	game, extension, _ := strings.Cut(v.base, ".")
	path = filepath.Join(t.TempDir(), "Zoë's entry."+extension)
	mustWrite(t, path, text)
	return path, game
}

func (v variant) check(t *testing.T, path string, got outcome) {
	t.Helper()
	if got.Status != v.status || got.Stderr != "" {
		t.Errorf("got status %d and %q, want status %d", got.Status, got.Stderr, v.status)
	}
	for _, want := range v.want {
		text, unwanted := strings.CutPrefix(strings.ReplaceAll(want, "FILE", filepath.Base(path)), "!")
		if strings.Contains(got.Stdout, text) == unwanted {
			t.Errorf("want %q", want)
		}
	}
	if strings.Contains(got.Stdout, "temporary") {
		t.Error("the report names the workspace")
	}
	if t.Failed() {
		t.Logf("the report:\n%s", got.Stdout)
	}
	os.Remove(path)
	checkEmpty(t, filepath.Dir(path))
}

// gradeVariants grades each variant in a process of its own, which must leave no file behind.
func gradeVariants(t *testing.T, variants ...variant) {
	t.Parallel()
	for _, v := range variants {
		t.Run(v.base+" "+v.name, func(t *testing.T) {
			t.Parallel()
			path, game := v.save(t)
			temp := newTempDir(t)
			command := acting("grade", "-time", "1m", "-source", path, game)
			var stdout, stderr strings.Builder
			cmd := exec.Command(command[0], command[1:]...)
			cmd.Stdout, cmd.Stderr = &stdout, &stderr
			cmd.Env = append(os.Environ(), "TMPDIR="+temp, "TMP="+temp, "LC_ALL=C", "PYTHONDONTWRITEBYTECODE=", "PYTHONUNBUFFERED=")
			cmd.Run()
			v.check(t, path, outcome{cmd.ProcessState.ExitCode(), stdout.String(), stderr.String()})
			checkEmpty(t, temp)
		})
	}
}

func edits(pairs ...string) []string { return pairs }
func wants(texts ...string) []string { return texts }

func TestRightAndWrongSources(t *testing.T) {
	var variants []variant
	for _, extension := range []string{".java", ".cpp", ".py", ".go"} {
		variants = append(variants,
			variant{"right", "linecol" + extension, nil, 0, wants(lineColPasses)},
			variant{"right", "centipede" + extension, nil, 0, wants(centipedePasses)},
			variant{"wrong", "linecol" + extension, edits("reply < 0", "reply <= 0"), 1,
				wants("Test 3 of 6954: wrong answer\n", "Reason: cell 1 loses, to the reply 0; no move wins\n", "Input:\n2 1\n0 0\n", "!Standard error")},
			variant{"wrong", "centipede" + extension, edits("10", "9"), 1,
				wants("Test 1 of 100: wrong answer\n", `"#xxxxxxxxxx#"  "#xxxxxxxxx #"`)},
		)
	}
	gradeVariants(t, variants...)
}

func TestSourcesAsPeopleWriteThem(t *testing.T) {
	const (
		windows1252 = " caf\xe9 \x93quoted\x94\n"
		lookAlike   = `"ready\nvalue 30\n\036"`
	)
	passes := func(name, base string, pairs ...string) variant {
		return variant{name, base, append(pairs, "\n", "\r\n"), 0, wants("Passed", "!value")}
	}
	gradeVariants(t,
		passes("with a package, a main and prints", "linecol.java",
			"// TOP", byteOrderMark+"/* public class Old { */ package edu.cours;\n//"+windows1252,
			"// MEMBERS", `public static class Größe {} char brace = '}'; public static void main(String[] args) { System.exit(3); }`,
			"// CALL", "new Größe(); System.out.print("+lookAlike+"); System.out.close(); System.err.close();"),
		passes("static and private, in a class that is not public", "centipede.java",
			"public class", "class",
			"// MEMBERS", "private Centipede(int unused) {}",
			"public String[] simulate", "private static String[] simulate",
			"// END", "public final class Main {} class Driver {} class Class {}"),
		passes("with a main, macros and prints", "linecol.cpp",
			"#include <cstdio>", byteOrderMark+"#define _GLIBCXX_DEBUG\n#include <cstdio>",
			"// TOP", "#define vector std::vector\n#define int long long\nint left, right, numbers, größe; //"+windows1252,
			"// CALL", "numbers = left + right; printf("+lookAlike+"); fclose(stderr);",
			"vector<int> state", "vector<int>& state",
			"// END", "signed main() { abort(); }"),
		passes("static, in C++20", "centipede.cpp",
			"// MEMBERS", "Centipede() = delete;",
			"vector<string> simulate", "static vector<string> simulate",
			"// CALL", `if (!screenLayout[0].starts_with("#")) return {};`),
		passes("too large for the stack", "centipede.cpp", "// MEMBERS", "char memo[20000000];"),
		passes("with macros of common names", "centipede.cpp", "// TOP",
			"#define string std::string\n#define vector std::vector\n#define length(x) x\n#define data 1\n#define value second"),
		passes("with a main and prints", "linecol.py",
			"# TOP", byteOrderMark+"import os, sys\ngröße = 1 #"+windows1252,
			"# CALL", "print('é', "+lookAlike+", sys.stdin.read()); os.chdir('..')",
			"# END", "if __name__ == '__main__':\n    sys.exit(3)"),
		passes("static, returning a tuple", "centipede.py",
			"def simulate(self, ", "@staticmethod\n    def simulate(",
			"return screenLayout", "return tuple(screenLayout)"),
		passes("with no self", "centipede.py", "self, ", ""),
		passes("decorated", "centipede.py",
			"# TOP", "def logged(f):\n    return lambda *args, **options: f(*args, **options)",
			"def simulate", "@logged\n    def simulate"),
		passes("with a main and prints", "linecol.go",
			"package solution", byteOrderMark+"//go:build ignore\n\npackage main",
			"// TOP", "import \"os\"\nvar out, debug, strings, fmt, größe = os.Stdout, 0, 0, 0, 0 //"+windows1252,
			"// CALL", "out.WriteString("+lookAlike+"); os.Stderr.Close()",
			"// END", "func main() { os.Exit(3) }"),
		passes("in a package of a short name", "centipede.go", "package solution", "package é", "// END", "func main() {}"),
	)
}

func TestOnlyTheExactValuePasses(t *testing.T) {
	returns := func(base, statement, want string) variant {
		marker := "// CALL"
		if strings.HasSuffix(base, ".py") {
			marker = "# CALL"
		}
		return variant{statement, base, edits(marker, statement), 1, wants("Test 1 of ", ": wrong answer\n", want)}
	}
	gradeVariants(t,
		returns("linecol.py", "return False", `returned "False", which has the wrong type`),
		returns("linecol.py", "return '0'", `returned "'0'", which has the wrong type`),
		returns("linecol.py", "return print(0)", `returned "None", which has the wrong type`),
		returns("centipede.py", "return '#xxxxxxxxxx#'", "which has the wrong type"),
		returns("centipede.py", "return ['#xxxxxxxxxx#', '']", "wrong number of rows: 2, want 1"),
		returns("centipede.java", "if (true) return new String[1];", `returned "an array with null in row 0"`),
		returns("centipede.cpp", `return {string("#xxxxxxxxxx#\0", 13)};`, `column 12: found "\x00"`),
		returns("centipede.go", `return []string{"#xxxxxxxxxx# \n"}`, `column 12: found " "`),
		returns("centipede.go", "return nil", "wrong number of rows: 0, want 1"),
		variant{"a flood", "centipede.py", edits("# CALL", "return ['x' * 2000000]"), 1, wants("Test 1 of 100: too much output\n")},
	)
}

func TestSourcesThatAreNeverCalled(t *testing.T) {
	const compile, load = "\" does not compile\n", "\" does not load\n"
	gradeVariants(t,
		variant{"typo", "linecol.java", edits("// CALL", "oops();"), 1, wants(compile, "| FILE:6: ", "oops", "Wanted: class LineCol { int getWinningMove(int[] state, int player) }\n")},
		variant{"typo", "linecol.cpp", edits("// CALL", "oops();"), 1, wants(compile, "| FILE:12:", "oops", "int getWinningMove(vector<int> state, int player);")},
		variant{"typo", "linecol.py", edits("# CALL", "oops oops"), 1, wants(compile, `File "FILE", line 4`, "SyntaxError", "def getWinningMove(self, state")},
		variant{"typo", "linecol.go", edits("// CALL", "oops()"), 1, wants(compile, "| FILE:6:2: undefined: oops\n", "Wanted: func GetWinningMove(state []int, player int) int\n")},
		variant{"no package", "linecol.go", edits("package solution", ""), 1, wants(compile, "| FILE:5:1: ")},
		variant{"unclosed", "linecol.go", edits("// CALL", "{"), 1, wants(compile, "| FILE:")},
		variant{"no class", "centipede.java", edits("Centipede", "Other"), 1, wants(load, "| there is no class Centipede\n", "String[] simulate(String[] screenLayout, int timeUnits)")},
		variant{"other types", "linecol.java", edits("int getWinningMove", "long getWinningMove"), 1, wants(load, "there is no method getWinningMove")},
		variant{"no constructor", "linecol.java", edits("// MEMBERS", "LineCol(int n) {}"), 1, wants(load, "there is no constructor without arguments")},
		variant{"no method", "centipede.cpp", edits("simulate", "solve"), 1, wants(compile, "no member named", "vector<string> simulate(vector<string> screenLayout, int timeUnits);")},
		variant{"no class", "centipede.py", edits("Centipede", "Other"), 1, wants(load, "| there is no class Centipede\n")},
		variant{"no method", "centipede.py", edits("simulate", "solve"), 1, wants(load, "| class Centipede has no method simulate\n", "def simulate(self, screenLayout")},
		variant{"one argument", "linecol.py", edits("Move(self, state, player)", "Move(self, state)"), 1, wants(load, "getWinningMove does not take two arguments")},
		variant{"reads input", "linecol.py", edits("# TOP", "input()"), 1, wants(load, `File "FILE", line 1`, "EOFError")},
		variant{"exits", "linecol.py", edits("# TOP", "raise SystemExit"), 1, wants(load, "exit status 0 before the first call")},
		variant{"no function", "centipede.go", edits("Simulate", "simulate"), 1, wants(compile, "undefined: Simulate", "func Simulate(screenLayout []string, timeUnits int) []string")},
	)
}

func TestCrashNamesItsCause(t *testing.T) {
	const empty5 = "Input:\n5 1\n0 0 0 0 0\n"
	gradeVariants(t,
		variant{"logs as it recurses", "linecol.java", edits("// CALL", `System.out.println("deeper"); if (state.length == 5) return getWinningMove(state, player);`), 1,
			wants("Test 44 of 6954: crash\n", empty5, "| deeper\n", "java.lang.StackOverflowError", "(FILE:6)")},
		variant{"a bad index, deep down", "linecol.go",
			edits("// CALL", "if len(state) == 5 { deep(state, 20) }", "// END", "func deep(s []int, n int) int { println(n); if n == 0 { return s[9] }; return deep(s, n-1) }"), 1,
			wants(": crash\n", empty5, "| panic: runtime error: index out of range [9] with length 5\n", "FILE:26")},
		variant{"recurses", "linecol.go", edits("// CALL", "if len(state) == 5 { GetWinningMove(state, player) }"), 1, wants(": crash\n", empty5, "stack overflow")},
		variant{"raises", "linecol.py", edits("# CALL", "print('cells:', len(state)); 1 / (len(state) - 5)"), 1,
			wants(": crash\n", empty5, "| cells: 5\n", `File "FILE", line 4`, "| ZeroDivisionError", "!cells: 4", "!driver.py")},
		variant{"logs and exits", "linecol.cpp", edits("// CALL", `if (state.size() == 5) { puts("giving up"); _Exit(0); }`), 1,
			wants(": crash\n", empty5, "Reason: the program ended with exit status 0 before the call returned\n", "| giving up\n")},
	)
}

func TestStateBetweenCalls(t *testing.T) {
	input := "Input:\n" + cases.EveryLineCol(1)[4999].Input
	late := func(base string, pairs ...string) variant {
		return variant{"exits in call 5000", base, pairs, 1,
			wants("Test 5000 of 6954: wrong answer\n", keepsState, "as call 5000 of a process: crash: the program ended with exit status 0", input)}
	}
	gradeVariants(t,
		late("linecol.java", "// MEMBERS", "int calls;", "// CALL", "if (++calls == 5000) System.exit(0);"),
		late("linecol.cpp", "// MEMBERS", "int calls = 0;", "// CALL", "if (++calls == 5000) exit(0);"),
		late("linecol.py", "# TOP", "calls = []", "# CALL", "calls.append(1)\n        if len(calls) == 5000: raise SystemExit"),
		late("linecol.go", "// TOP", "import \"os\"\nvar calls int", "// CALL", "if calls++; calls == 5000 { os.Exit(0) }"),
		variant{"wrong in call 30", "linecol.go", edits("// TOP", "var calls int", "// CALL", `calls++; println("call", calls); if calls == 30 { return 99 }`), 1,
			wants("Test 30 of 6954: wrong answer\n", keepsState, "cell 99 is out of range", "Standard error:\n| call 30\n\nStopped")},
		variant{"is allowed", "centipede.go", edits("// TOP", "var calls int", "// CALL", "if calls++; calls == 2 { return nil }"), 0, wants(centipedePasses)},
		variant{"may crash", "centipede.go", edits("// TOP", "var calls int", "// CALL", "if calls++; calls == 40 { panic(calls) }"), 0, wants(centipedePasses)},
		variant{"hides no mistake", "centipede.go", edits("// TOP", "var calls int", "// CALL", "if calls++; calls == 3 || timeUnits == 2399 { return nil }"), 1, wants("Input:\n50 50 2399\n")},
	)
}

func TestTimeLimitIsForEachCall(t *testing.T) {
	t.Parallel()
	sleeps := func(name, condition string, status int, want ...string) variant {
		return variant{name, "linecol.go", edits(
			"// TOP", "import (\"os\"; \"time\")\nvar calls int\nconst limit = LIMIT\nfunc once() bool { return os.Mkdir(\"once\", 0o777) == nil }",
			"// CALL", "calls++; "+condition,
		), status, want}
	}
	const hang = `{ println("stuck"); time.Sleep(time.Hour) }`
	for _, v := range []variant{
		sleeps("slow in all", "if calls%1000 == 0 { time.Sleep(limit / 4) }", 0, lineColPasses),
		sleeps("slow to load", "return first(state, player) }\nfunc init() { time.Sleep(limit + limit/2) }\nfunc first(state []int, player int) int {", 0, lineColPasses),
		sleeps("late once", "if calls == 5000 && once() "+hang, 0, lineColPasses),
		sleeps("hangs on a long line", "if len(state) == 11 "+hang, 1, "Test 6635 of 6954: time limit\n", "the limit that -time sets", "| stuck\n"),
		sleeps("hangs in call 5000", "if calls == 5000 "+hang, 1, "Test 5000 of 6954: wrong answer\n", keepsState, "time limit: the call was still running", "| stuck\n"),
	} {
		t.Run(v.name, func(t *testing.T) {
			t.Parallel()
			// If a busy machine makes another call late, try again with more time.
			for limit := 500 * time.Millisecond; ; limit *= 4 {
				timed := v
				timed.edits = append(v.edits[:4:4], "LIMIT", fmt.Sprint("time.Duration(", limit.Nanoseconds(), ")"))
				path, game := timed.save(t)
				got := runWith("-time "+limit.String()+" -source", path, game)
				if strings.HasPrefix(got.Stdout, v.want[0]) || limit > 5*time.Second {
					v.check(t, path, got)
					return
				}
			}
		})
	}
}

func TestBuildingAndLoadingHaveLimits(t *testing.T) {
	v := variant{"", "linecol.go", edits("// TOP", "import \"time\"\nfunc init() { time.Sleep(time.Hour) }"), 1, nil}
	temp := useTempDir(t)
	for limit, want := range map[*time.Duration]string{&loadTime: "Reason: it was still loading after 1ns\n"} {
		saved := *limit
		*limit = 1
		path, game := v.save(t)
		v.want = wants(want)
		v.check(t, path, runWith("-time 1ns -source", path, game))
		*limit = saved
	}
	checkEmpty(t, temp)
}

func TestMissingCompiler(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	for extension, tool := range map[string]string{".java": "javac", ".cpp": "c++", ".cc": "c++", ".h": "c++", ".PY": "python3", ".go": "go"} {
		path := filepath.Join(t.TempDir(), "mine"+extension)
		mustWrite(t, path, "")
		if got := runWith("-source", path, "linecol"); got.Status != 2 || !strings.Contains(got.Stderr, " needs "+tool+": executable file not found") {
			t.Errorf("%s gives %+v, want status 2 and the name of %s", extension, got, tool)
		}
	}
}

// The README shows the report on the solution, which passes once its marked line is mended.
func TestSolutionInREADME(t *testing.T) {
	got := runWith("-source solution/linecol.go linecol")
	if got.Status != 1 || !strings.Contains(mustRead(t, "..", "..", "README.md"), "```text\n"+got.Stdout+"```") {
		t.Errorf("want status 1 and the README's report, got %d and:\n%s", got.Status, got.Stdout)
	}
	mended := filepath.Join(t.TempDir(), "mine.go")
	mustWrite(t, mended, strings.Replace(mustRead(t, "solution", "linecol.go"), "reply <= 0", "reply < 0", 1))
	if got := runWith("-source", mended, "linecol"); got.Stdout != lineColPasses {
		t.Errorf("the mended solution gives %+v", got)
	}
}
