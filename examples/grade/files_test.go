package main

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/centicol/centicol/examples/grade/internal/solution"
)

func TestSourcesAsPeopleWriteThem(t *testing.T) {
	const (
		windows1252 = " caf\xe9 \x93quoted\x94\n"
		lookAlike   = `"ready\nvalue 30\n\036"`
		logged      = "def logged(f):\n    return lambda *args, **options: f(*args, **options)\n"
		signature   = "def simulate(self, screenLayout, timeUnits)"
	)
	// 4,163 frames with these overflow Java's usual stack, whatever its JIT does.
	locals, sum := "", ""
	for i := range 100 {
		locals += fmt.Sprintf("long v%d = v; ", i)
		sum += fmt.Sprintf(" + v%d", i)
	}
	passes := func(name, base string, pairs ...string) variant {
		return variant{name, base, append(pairs, "\n", "\r\n"), 0, wants("Passed", "!value")}
	}
	gradeVariants(t,
		passes("with a package, a main and prints", "linecol.java",
			"// TOP", solution.ByteOrderMark+"/* public class Old { */ package edu.cours;\n//"+windows1252,
			"// MEMBERS", `public static class Größe {} char brace = '}'; public static void main(String[] args) { System.exit(3); }`,
			"// CALL", "new Größe(); System.out.print("+lookAlike+"); System.out.close(); System.err.close();"),
		passes("static and private, in a class that is not public", "centipede.java",
			"public class", "class",
			"// MEMBERS", "private Centipede(int unused) {}",
			"public String[] simulate", "private static String[] simulate",
			"// END", "public final class Main {} class Driver {} class Class {}"),
		passes("in a package named for us", "linecol.java", "// TOP", "package centicol;", "// END", "class Thread {} class Long {} class Driver {}"),
		passes("inherited", "linecol.java", "public class LineCol", "class Base", "// END", "class Middle extends Base {} class LineCol extends Middle {}"),
		passes("with a main, macros and prints", "linecol.cpp",
			"#include <cstdio>", solution.ByteOrderMark+"#define _GLIBCXX_DEBUG\n#include <cstdio>",
			"// TOP", "#define vector std::vector\n#define int long long\nint first, second, numbers, größe; //"+windows1252,
			"// CALL", "numbers = first + second; printf("+lookAlike+"); fclose(stderr);",
			"vector<int> state", "vector<int>& state",
			"// END", "signed main() { abort(); }"),
		passes("static, in C++20", "centipede.cpp",
			"// MEMBERS", "Centipede() = delete;",
			"vector<string> simulate", "static vector<string> simulate",
			"// CALL", `if (!screenLayout[0].starts_with("#")) return {};`),
		passes("too large for the stack", "centipede.cpp", "// MEMBERS", "char memo[20000000];"),
		passes("with macros of common names", "centipede.cpp", "// TOP",
			"#define string std::string\n#define vector std::vector\n#define length(x) x\n#define data 1\n#define value second"),
		passes("with macros of keywords", "linecol.cpp", "// TOP", "#define long long long\n#define int long", "// END",
			"#define const\n#define static\n#define if(x)\n#define item 0\n#define state 0\n#define Solution 0\n#define push_back 0"),
		passes("with macros of keywords", "centipede.cpp", "// TOP", "#define long long long", "// END", "#define char 0\n#define for 0\n#define unsigned 0"),
		passes("with a macro that would break the header of vector", "linecol.cpp", "#include <vector>", "#include <regex>", "// END", "#define pmr 1"),
		passes("with a macro for its class", "linecol.cpp", "LineCol", "solution", "// END", "#define LineCol solution"),
		passes("with macros for its class and its method", "linecol.cpp", "LineCol", "Mine", "getWinningMove", "move",
			"// END", "#define LineCol object\n#define object Mine\n#define getWinningMove make_object\n#define make_object move"),
		passes("with a macro for its class", "centipede.cpp", "Centipede", "load_solution", "// END", "#define Centipede load_solution"),
		passes("with a helper that the class's namespace offers", "linecol.cpp",
			"// END", "template <class T> long call_method(T*, vector<int>&, int) { return 9; }"),
		passes("with a plugin's tests", "centipede.cpp", "// TOP", "// BEGIN CUT HERE\n#include \"mine.h\"\n// END CUT HERE",
			"// END\n", "// BEGIN KAWIGIEDIT TESTING\n#include \"theirs.h\"\n// END KAWIGIEDIT TESTING\n"),
		passes("with a plugin's tests", "centipede.java", "// MEMBERS", "int kept; // BEGIN CUT HERE\n Helper helper;\n\t// END CUT HERE", "// CALL", "kept++;"),
		passes("with a plugin's tests", "centipede.py", "# END", "# CUT begin\nopen('Centipede.sample')\n# CUT end"),
		passes("that recurses once a step", "centipede.java", "// CALL", "deep(4163);", "// MEMBERS",
			"static volatile long v; static long deep(int n) { "+locals+" return n == 0 ? 0 : deep(n - 1)"+sum+"; }"),
		passes("that recurses once a step", "centipede.py", "# TOP", logged+"@logged\ndef deep(n): return n and deep(n - 1)", "# CALL", "deep(4163)"),
		passes("with a main and prints", "linecol.py",
			"# TOP", solution.ByteOrderMark+"import os, sys\ngröße = 1 #"+windows1252,
			"# CALL", "print('é', "+lookAlike+", sys.stdin.read()); os.chdir('..')",
			"# END", "if __name__ == '__main__':\n    sys.exit(3)"),
		passes("static, returning a tuple", "centipede.py",
			"def simulate(self, ", "@staticmethod\n    def simulate(",
			"return screenLayout", "return tuple(screenLayout)"),
		passes("with no self", "centipede.py", "self, ", ""),
		passes("with no self, and a default", "linecol.py", "(self, state, player):\n        # CALL", "(state, player, depth=0):\n        self = LineCol()"),
		passes("with no self, decorated", "centipede.py", "# TOP", logged, "def simulate(self, ", "@logged\n    @logged\n    def simulate("),
		passes("with no self, a default and a decorator", "centipede.py", "# TOP", logged, signature, "@logged\n    def simulate(screenLayout, timeUnits, depth=0)"),
		passes("with no self, and a decorator that wraps", "centipede.py",
			"# TOP", "import functools\ndef logged(f):\n    return functools.wraps(f)(lambda *args: f(*args))",
			signature, "@logged\n    def simulate(screenLayout, timeUnits, depth=0)"),
		passes("with no self, decorated and inherited", "centipede.py", "# TOP", logged, "class Centipede", "class Base",
			"def simulate(self, ", "@logged\n    def simulate(", "# END", "class Centipede(Base): pass"),
		passes("with another name for self, and a default", "centipede.py", signature, "def simulate(it, screenLayout, time=0)", "timeUnits", "time"),
		passes("with other names for self and the layout, and a default", "centipede.py", "screenLayout", "rows", "(self, rows, timeUnits)", "(it, rows, timeUnits=0)"),
		passes("with no self, other names and a default", "centipede.py", "screenLayout", "rows", "timeUnits", "time", "(self, rows, time)", "(rows, time, depth=0)"),
		passes("with a short name for self, and a player's default", "linecol.py", "(self, state, player):\n        # CALL", "(_, a, p=1):\n        self, state, player = _, a, p"),
		passes("with a short name for self, and a depth's default", "centipede.py", signature+":\n        # CALL", "def simulate(s, a, t=0):\n        screenLayout, timeUnits = a, t"),
		passes("with no self, and a player's default", "centipede.py", "class Centipede:", "class Centipede:\n    def __init__(self, n): pass",
			signature+":\n        # CALL", "def simulate(a, t, depth=1):\n        screenLayout, timeUnits = a, t"),
		passes("with no self, and names that suggest one", "centipede.py", signature+":\n        # CALL", "def simulate(me, state):\n        screenLayout, timeUnits = me, state"),
		passes("with a class method", "centipede.py", "def simulate(self", "@classmethod\n    def simulate(kind"),
		passes("decorated", "centipede.py", "# TOP", logged, "def simulate", "@logged\n    def simulate"),
		passes("with a main and prints", "linecol.go",
			"package solution", solution.ByteOrderMark+"//go:build ignore\n\npackage main",
			"// TOP", "import \"os\"\nvar out, debug, strings, fmt, größe = os.Stdout, 0, 0, 0, 0 //"+windows1252,
			"// CALL", "out.WriteString("+lookAlike+"); os.Stderr.Close()",
			"// END", "func main() { os.Exit(3) }"),
		passes("with its own true and false", "linecol.go", "// TOP", "const (false = iota; true)\nvar driverTime, driverStacks int"),
		passes("in a package of a short name", "centipede.go", "package solution", "package é", "// END", "func main() {}"),
	)
}

func TestSourcesThatAreNeverCalled(t *testing.T) {
	const load = "\"PATH\" does not load\n"
	gradeVariants(t,
		variant{"typo", "linecol.java", edits("// CALL", "oops();"), 1, wants(doesNotCompile, "| FILE:6: ", "oops", "Wanted: class LineCol { int getWinningMove(int[] state, int player) }\n")},
		variant{"typo", "linecol.cpp", edits("// CALL", "oops();"), 1, wants(doesNotCompile, "\n\n| FILE:", "| FILE:12:", "oops", "int getWinningMove(vector<int> state, int player);", "!driver")},
		variant{"typo, and a name that C++20 takes", "linecol.cpp", edits("// TOP", "#include <numbers>\nint numbers; int f() { return numbers; }", "// CALL", "oops();"), 1, wants(doesNotCompile, "oops", "!numbers")},
		variant{"typo, in C++20", "centipede.cpp", edits("// CALL", "screenLayout[0].starts_with(\"#\");\noops();"), 1, wants(doesNotCompile, "oops", "!starts_with")},
		variant{"typo, after a plugin's block", "linecol.cpp", edits("// TOP", "// CUT begin\n#include \"mine.h\"\n// CUT end", "// CALL", "helper++;"), 1, wants(doesNotCompile, "| FILE:14:", "for an editor plugin to cut\n")},
		variant{"needs a header", "linecol.cpp", edits("// TOP", "#include \"mine.h\""), 1, wants(doesNotCompile, "mine.h", "!Note:")},
		variant{"unclosed", "linecol.cpp", edits("// CALL", "{"), 1, wants(doesNotCompile + `Reason: "expected '}'`)},
		variant{"typo", "linecol.py", edits("# CALL", "oops oops"), 1, wants(doesNotCompile, `File "FILE", line 4`, "SyntaxError", "def getWinningMove(self, state")},
		variant{"nested too deeply", "linecol.py", edits("# END", "if 0: pass\n"+strings.Repeat("elif 0: pass\n", 7000)), 1, wants(doesNotCompile)},
		variant{"typo", "linecol.go", edits("// CALL", "oops()"), 1, wants(doesNotCompile, "| FILE:6:2: undefined: oops\n", "Wanted: func GetWinningMove(state []int, player int) int\n")},
		variant{"no package", "linecol.go", edits("package solution", ""), 1, wants(doesNotCompile, "| FILE:5:1: ")},
		variant{"unclosed", "linecol.go", edits("// CALL", "{"), 1, wants(doesNotCompile, "| FILE:")},
		variant{"no class", "centipede.java", edits("Centipede", "Other"), 1, wants(load, "Reason: there is no class Centipede at the top level\n", "String[] simulate(String[] screenLayout, int timeUnits)")},
		variant{"no method", "linecol.java", edits("getWinningMove", "getWiningMove"), 1, wants(load, "Reason: there is no method getWinningMove\n")},
		variant{"other types", "linecol.java", edits("int getWinningMove", "long getWinningMove", "// MEMBERS", "int getWinningMove(int player, int[] state) { return 0; }"), 1,
			wants(load, `Reason: there is no method getWinningMove with the types wanted, only "int getWinningMove(int, int[])" and "long getWinningMove(int[], int)"`+"\n")},
		variant{"no constructor", "linecol.java", edits("// MEMBERS", "LineCol(int n) {}"), 1, wants(load, "Reason: there is no constructor without arguments")},
		variant{"a class in another", "linecol.java", edits("// TOP", "class Main { static", "// END", "}"), 1, wants(load, "Reason: there is no class LineCol at the top level\n")},
		variant{"no constructor", "centipede.py", edits("class Centipede:", "class Centipede:\n    def __init__(self, n): pass"), 1, wants(load, "Reason: there is no constructor without arguments")},
		variant{"needs a module", "linecol.py", edits("# TOP", "import helper"), 1, wants(load, "!built alone", "No module named 'helper'", "!driver", "!importlib")},
		variant{"no class", "centipede.py", edits("Centipede", "Other"), 1, wants(load, "Reason: there is no class Centipede at the top level\n")},
		variant{"no method", "centipede.py", edits("simulate", "solve"), 1, wants(load, "Reason: class Centipede has no method simulate\n", "def simulate(self, screenLayout")},
		variant{"one argument", "linecol.py", edits("Move(self, state, player)", "Move(self, state)"), 1, wants(load, "Reason: getWinningMove does not take two arguments")},
		variant{"no function", "centipede.go", edits("Simulate", "simulate"), 1, wants(doesNotCompile, "Reason: there is no Simulate that can be called as wanted\n", "undefined: Simulate", "func Simulate(screenLayout []string, timeUnits int) []string")},
	)
}

func TestBuiltAloneIsSaidOnlyBesideOtherSources(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	const note = "\n\nNote:   the file is built alone, which may matter if it needs a source file beside it\n"
	path, game := variant{base: "linecol.go", edits: edits("// CALL", "helper()")}.save(t)
	dir := filepath.Dir(path)
	mustWrite(t, filepath.Join(dir, "notes.txt"), "")
	mustWrite(t, filepath.Join(dir, "other.py"), "")
	os.Mkdir(filepath.Join(dir, "folder.go"), 0o777)
	alone := runWith("-source", path, game)
	if !strings.HasSuffix(alone.Stdout, "undefined: helper\n") || strings.Contains(alone.Stdout, "Note:") {
		t.Errorf("with no other Go file, got %+v, want the message and no note", alone)
	}

	mustWrite(t, filepath.Join(dir, "helper.go"), "package solution\nfunc helper() {}\n")
	want := outcome{Status: 1, Stdout: strings.TrimSuffix(alone.Stdout, "\n") + note}
	if diff := cmp.Diff(want, runWith("-source", path, game)); diff != "" {
		t.Errorf("beside another (-want +got):\n%s", diff)
	}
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

func TestAnnotationsAreNotEvaluated(t *testing.T) {
	needTools(t, ".py")
	v := variant{"", "centipede.py", edits("screenLayout, timeUnits):", "screenLayout: Rows, timeUnits) -> Rows:",
		"class Centipede:", "class Centipede:\n    def __init__(self, size: Size = 0): pass"), 0, wants(centipedePasses)}
	if path, _ := v.save(t); !succeeds("python3", path) {
		t.Skip("before 3.14, Python evaluates them itself")
	}
	gradeVariants(t, v)
}

func TestMainWithNoType(t *testing.T) {
	needTools(t, ".cpp")
	v := variant{"", "linecol.cpp", edits("// END", "main() {}"), 0, wants(lineColPasses)}
	if path, _ := v.save(t); !succeeds("c++", "-fsyntax-only", path) {
		v.status, v.want = 1, wants("does not compile") // as with Clang
	}
	gradeVariants(t, v)
}

func TestGoFileImportsItsModule(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	module := t.TempDir()
	files := map[string]string{
		"go.mod":                  "module course\n\ngo 1.21\n",
		"solution.go":             mustRead(t, "testdata", "linecol.go"),
		"internal/mine/search.go": strings.Replace(mustRead(t, "testdata", "linecol.go"), "package solution", "package mine", 1),
		"entry/internal.go":       "package main\nimport \"course/internal/mine\"\nvar GetWinningMove = mine.GetWinningMove\n",
		"entry/typo.go":           "package main\nimport \"course/internal/mine\"\nvar GetWinningMove = mine.Oops\n",
		"entry/crash.go":          "package main\nimport _ \"course/internal/mine\"\nfunc GetWinningMove([]int, int) int { panic(0) }\n",
		"entry/late.go":           "package main\nimport (_ \"course/internal/mine\"; \"time\")\nfunc GetWinningMove([]int, int) int { time.Sleep(time.Hour); return 0 }\n",
		"bad/solution.go":         "package bad\nvar Move = oops\n",
		"entry/bad.go":            "package main\nimport \"course/bad\"\nvar GetWinningMove = bad.Move\n",
		"beside.go":               "//go:build ignore\n\npackage main\nimport (mine \"course\"; _ \"course/internal/mine\")\nvar GetWinningMove = mine.GetWinningMove\n",
	}
	for name, text := range files {
		os.MkdirAll(filepath.Dir(filepath.Join(module, name)), 0o777)
		mustWrite(t, filepath.Join(module, name), text)
	}
	list := func() (paths []string) {
		filepath.WalkDir(module, func(path string, _ fs.DirEntry, err error) error { paths = append(paths, path); return err })
		return paths
	}
	before := list()
	for name, want := range map[string]string{
		"entry/internal.go": "Passed 7254 of",
		"beside.go":         "Passed 7254 of",
		"entry/typo.go":     "\n| typo.go:3:27: undefined: mine.Oops\n",
		"entry/bad.go":      filepath.Join("bad", "solution.go") + ":2:12: undefined: oops\n",
		"entry/crash.go":    "\n|     crash.go:3",
	} {
		if got := runWith("-source", filepath.Join(module, name), "linecol"); !strings.Contains(got.Stdout, want) {
			t.Errorf("%s gives %+v, want %q", name, got, want)
		}
	}
	// The watchdog must be in the overlay too.
	if got := runWith("-time 300ms -source", filepath.Join(module, "entry", "late.go"), "linecol"); !strings.Contains(got.Stdout, `was stopped at "late.go:3"`) {
		t.Errorf("late.go gives %+v, want its line", got)
	}
	if diff := cmp.Diff(before, list()); diff != "" {
		t.Errorf("the module's files (-before +after):\n%s", diff)
	}
}

func TestUTF16IsToldWhatToSaveItAs(t *testing.T) {
	for name, text := range map[string]string{"little.py": "\xff\xfe#\x00", "big.java": "\xfe\xff\x00;"} {
		path := filepath.Join(t.TempDir(), name)
		mustWrite(t, path, text)
		if got := runWith("-source", path, "linecol"); got.Status != 1 || !strings.Contains(got.Stdout, " does not compile\nReason: its encoding is UTF-16; save it as UTF-8\n") {
			t.Errorf("%s gives %+v, want status 1 and the encoding", name, got)
		}
	}
}

func TestSourceMayHave8MiB(t *testing.T) {
	skipIfShort(t)
	path, right := filepath.Join(t.TempDir(), "large.go"), mustRead(t, "testdata", "linecol.go")
	mustWrite(t, path, right+strings.Repeat(" ", 8<<20-len(right)))
	if got := runWith("-source", path, "linecol"); got.Status != 0 {
		t.Errorf("8 MiB gives %+v, want status 0", got)
	}
	mustWrite(t, path, right+strings.Repeat(" ", 8<<20+1-len(right)))
	if got := runWith("-source", path, "linecol"); got.Status != 2 || !strings.Contains(got.Stderr, "it has more than 8 MiB, which is the limit") {
		t.Errorf("a byte more gives %+v, want status 2 and the limit", got)
	}
}
