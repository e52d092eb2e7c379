package main

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/centicol/centicol/examples/grade/internal/cases"
)

func TestRightAndWrongLineCol(t *testing.T) {
	var variants []variant
	for extension, method := range map[string]string{".java": "getWinningMove", ".cpp": "getWinningMove", ".py": "getWinningMove", ".go": "GetWinningMove"} {
		variants = append(variants,
			variant{"right", "linecol" + extension, nil, 0, wants(lineColPasses)},
			variant{"wrong", "linecol" + extension, edits("reply < 0", "reply <= 0"), 1, wants(
				"Test 3 of 7254: wrong answer\n",
				"Reason: cell 1 loses, to the reply 0; no move wins\n\nCall:     "+method+"([0, 0], 1)\nExpected: -1\nGot:      1\n\n"+
					"Stopped at the first failure (linecol, seed 1) of \"PATH\".\n")},
		)
	}
	gradeEvenIfShort(t, variants...)
}

func TestRightAndWrongCentipede(t *testing.T) {
	var variants []variant
	for extension, method := range map[string]string{".java": "simulate", ".cpp": "simulate", ".py": "simulate", ".go": "Simulate"} {
		variants = append(variants,
			variant{"right", "centipede" + extension, nil, 0, wants(centipedePasses)},
			variant{"wrong", "centipede" + extension, edits("10", "9"), 1, wants(
				"Test 1 of 100: wrong answer\n",
				"\nCall: "+method+"(screenLayout, timeUnits)\ntimeUnits = 0\nscreenLayout = [\n    \"#          #\",\n]\n",
				`"#xxxxxxxxxx#"  "#xxxxxxxxx #"`,
				"\nStopped at the first failure (centipede, seed 1) of \"PATH\".\n")},
		)
	}
	gradeVariants(t, variants...)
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
		returns("linecol.py", "return False", `returned "False", which has the wrong type: want int`),
		returns("linecol.py", "return '0'", `returned "'0'", which has the wrong type`),
		returns("linecol.py", "return 0.0", "Expected: 0\nGot:      \"0.0\"\n"),
		returns("linecol.py", "return print(0)", `returned "None", which has the wrong type`),
		returns("centipede.py", "return '#xxxxxxxxxx#'", "which has the wrong type: want list[str]\n"),
		returns("centipede.py", "return ['#xxxxxxxxxx#', '']", "wrong number of rows: 2, want 1"),
		returns("centipede.java", "if (true) return new String[1];", `returned "an array with null in row 0", which has the wrong type: want String[], with no null`),
		returns("centipede.cpp", `return {string("#xxxxxxxxxx#\0", 13)};`, `column 12: found "\x00"`),
		returns("centipede.go", `return []string{"#xxxxxxxxxx# \n"}`, `column 12: found " "`),
		returns("centipede.go", "return nil", "wrong number of rows: 0, want 1"),
		variant{"a flood", "centipede.py", edits("# CALL", "return ['x' * 2000000]"), 1, wants("Test 1 of 100: too much output\n")},
	)
}

func TestCrashNamesItsCause(t *testing.T) {
	const empty5 = "etWinningMove([0, 0, 0, 0, 0], 1)\n"
	gradeVariants(t,
		variant{"logs as it recurses", "linecol.java", edits("// CALL", `System.out.println("deeper"); if (state.length == 5) return getWinningMove(state, player);`), 1,
			wants("Test 44 of 7254: crash\n", empty5, "| deeper\n", "java.lang.StackOverflowError", "(FILE:6)")},
		variant{"throws", "linecol.java", edits("// CALL", `if (state.length == 5) Integer.parseInt("x");`), 1,
			wants(empty5, "| java.lang.NumberFormatException", "Integer.parseInt(", "at LineCol.getWinningMove(FILE:6)\n\nStopped")},
		variant{"prints its own trace", "linecol.java", edits("// CALL", `new Error("mine").printStackTrace(); if (true) return 9;`), 1,
			wants("| java.lang.Error: mine\n|     at LineCol.getWinningMove(FILE:6)\n\nStopped")},
		variant{"throws as it loads", "linecol.java", edits("// MEMBERS", "static int n = 1 / new int[0].length;"), 1,
			wants("does not load\n", "ArithmeticException", "(FILE:3)", "!Driver", "!forName")},
		variant{"throws in its constructor", "centipede.java", edits("// MEMBERS", "int n = 1 / new int[0].length;"), 1,
			wants("Test 1 of 100: crash\n", "(FILE:3)\n\nStopped")},
		variant{"recurses", "linecol.py", edits("# CALL", "if len(state) == 5: self.getWinningMove(state, player)"), 1, wants(": crash\n", empty5, "RecursionError")},
		variant{"a bad index, deep down", "linecol.go",
			edits("// CALL", "if len(state) == 5 { deep(state, 20) }", "// END", "func deep(s []int, n int) int { println(n); if n == 0 { return s[9] }; return deep(s, n-1) }"), 1,
			wants(": crash\n", empty5, "| panic: runtime error: index out of range [9] with length 5\n", "FILE:26")},
		variant{"panics", "linecol.go", edits("// CALL", "panic(0)"), 1, wants("| main.GetWinningMove(", "|     FILE:6", "!driver")},
		variant{"recurses", "linecol.go", edits("// CALL", "if len(state) == 5 { GetWinningMove(state, player) }"), 1,
			wants(": crash\n", empty5, "| fatal error: stack overflow\n| \n| goroutine 1 [running]:\n| main.GetWinningMove(", "|     FILE:6 ", "!runtime.", "!sp=", "!driver")},
		variant{"raises", "linecol.py", edits("# CALL", "print('cells:', len(state)); 1 / (len(state) - 5)"), 1,
			wants(": crash\n", empty5, "| cells: 5\n", `File "FILE", line 4`, "| ZeroDivisionError", "!cells: 4", "!driver.py")},
		variant{"logs and exits", "linecol.cpp", edits("// CALL", `if (state.size() == 5) { puts("giving up"); _Exit(0); }`), 1,
			wants(": crash\n", empty5, "Reason: the program ended with exit status 0 before the call returned\n", "| giving up\n")},
	)
}

func TestDeepErrorKeepsBothEnds(t *testing.T) {
	const dive = "import sys\nsys.setrecursionlimit(13000)\ndef dive(n):\n    if n: dive(n - 1)\n    [][0]"
	const innermost, outermost, badIndex = `File "FILE", line 5, in dive`, `File "FILE", line 8, in getWinningMove`, "| IndexError: list index out of range\n"
	crashes := func(name, call string, want ...string) variant {
		return failsInPython(name, edits("# TOP", dive, "# CALL", call), append(want, "Test 1 of 7254: crash\n")...)
	}
	// dive(n) has n+1 frames, and its caller has one. 1,000 of them are kept.
	const cut = "| [The grader left 11002 frames out of the middle of this traceback]\n"
	const caught = "try: dive(12000)\n        except IndexError as error: "
	gradeVariants(t,
		crashes("within our own limit", "dive(9900)", outermost, "[Previous line repeated 9897 more times]", innermost, badIndex+"\nStopped"),
		crashes("past it", "dive(12000)", outermost, innermost, badIndex+cut, "!repeated 11997"),
		crashes("under another error", caught+"raise ValueError", outermost, badIndex, "| ValueError\n"+cut, "!repeated 11997"),
		crashes("as a cause of itself", caught+"raise error from error", innermost, badIndex, "frames out of the middle"),
		crashes("hidden by another error", caught+"raise ValueError from None", "| ValueError\n\nStopped"),
		failsInPython("in loading", edits("# TOP", dive+"\ndive(12000)"), "does not load\n", `File "FILE", line 6, in <module>`, innermost, badIndex+cut),
	)
}

func TestStateBetweenCalls(t *testing.T) {
	tests := cases.EveryLineCol(1)
	input := "etWinningMove([" + strings.Join(tests[4999].Items, ", ") + "], "
	late := func(base string, pairs ...string) variant {
		return variant{"exits in call 5000", base, pairs, 1,
			wants("Test 5000 of 7254: wrong answer\n", keepsState, "as call 5000 of a process: crash: the program ended with exit status 0", "(the call before had "+tests[4998].Brief+")\n", input)}
	}
	inCpp := late("linecol.cpp", "// MEMBERS", "int calls = 0;", "// CALL", "if (++calls == 5000) exit(0);")
	inCpp.want = append(inCpp.want, "; or else it may read out of range, or read a variable that it never set\n", "!sanitizers")
	gradeVariants(t,
		late("linecol.java", "// MEMBERS", "int calls;", "// CALL", "if (++calls == 5000) System.exit(0);"),
		inCpp,
		late("linecol.py", "class LineCol:", "class LineCol:\n    calls = 0", "# CALL", "self.calls += 1\n        if self.calls == 5000: raise SystemExit"),
		late("linecol.go", "// TOP", "import \"os\"\nvar calls int", "// CALL", "if calls++; calls == 5000 { os.Exit(0) }"),
		variant{"wrong in call 30", "linecol.go", edits("// TOP", "var calls int", "// CALL", `calls++; println("call", calls); if calls == 30 { return 99 }`), 1,
			wants("Test 30 of 7254: wrong answer\n", keepsState, "at every move\n", "cell 99 is out of range", "Standard error:\n| call 30\n\nStopped")},
		variant{"reads what a longer line left", "linecol.cpp", edits(
			"// TOP", "int a[52];",
			"// CALL", "for (size_t i = 0; i < state.size(); i++) a[i + 1] = state[i];",
			"cell + 1 < cells && state[cell + 1] == player", "(cell + 1 < cells ? state[cell + 1] : a[cells + 1]) == player",
		), 1, wants(": wrong answer\n", keepsState)},
	)
}

// onceInGo defines once, which is true only in its first call of all processes for a name.
const onceInGo = "func once(name string) bool { return os.Mkdir(name, 0o777) == nil }"

func TestCentipedeMayKeepState(t *testing.T) {
	inGo := func(name, statements string, status int, want ...string) variant {
		return variant{name, "centipede.go", edits("// TOP", "import \"os\"\nvar calls int\n"+onceInGo, "// CALL", "calls++; "+statements), status, want}
	}
	const passed = "Passed 100 of 100 tests"
	gradeVariants(t,
		inGo("is wrong in each second call", "if calls == 2 { return nil }", 0, passed, isolated),
		inGo("crashes in call 40", "if calls == 40 { panic(calls) }", 0, passed, isolated),
		inGo("hides no mistake", "if calls == 3 || timeUnits == 2399 { return nil }", 1, "timeUnits = 2399\n", isolated),

		// These stand for a solution that acts at random: no second failure would repeat.
		inGo("is wrong twice", `if calls == 50 && once("a") || timeUnits == 0 && !once("b") && once("c") { return nil }`, 1,
			"Test 1 of 100: wrong answer\n", `Stopped at the first failure (centipede, seed 1) of "PATH"`+isolated),
		inGo("crashes twice", `if calls == 50 && once("a") || calls == 1 && timeUnits == 2399 && once("b") { panic(0) }`, 1,
			": crash\n", "timeUnits = 2399\n", isolated),

		// Each call has a new object, and the first call has the first.
		variant{"keeps it in its object", "centipede.java", edits("// MEMBERS", "int calls;", "// CALL", "if (++calls > 1) return null;"), 0, wants(centipedePasses)},
		variant{"keeps it in its object", "centipede.cpp", edits("// MEMBERS", "int calls = 0;", "// CALL", "if (++calls > 1) return {};"), 0, wants(centipedePasses)},
		variant{"keeps it in its object", "centipede.py", edits("# CALL", "assert not vars(self); self.used = True"), 0, wants(centipedePasses)},
		variant{"counts its objects", "centipede.java", edits("// MEMBERS", "static int made, calls; { made++; }", "// CALL", "if (++calls != made) return null;"), 0, wants(centipedePasses)},
		variant{"counts its objects", "centipede.py", edits("class Centipede:", "unused = []\nclass Centipede:\n    def __init__(self): unused.append(self)", "# CALL", "unused.pop(); assert not unused"), 0, wants(centipedePasses)},
	)
}

func TestTimeLimitIsForEachCall(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	sleeps := func(base, name, statements string, status int, want ...string) variant {
		return variant{name, base, edits(
			"// TOP", "import (\"os\"; \"time\")\nvar calls int\nconst limit = LIMIT\n"+onceInGo,
			"// CALL", "calls++; "+statements,
		), status, want}
	}
	const lineCol, centipede = "linecol.go", "centipede.go"
	const hang, passed = `{ println("stuck"); time.Sleep(time.Hour) }`, "Passed "
	isTest5001 := "len(state) == 10"
	for cell, color := range cases.EveryLineCol(1)[5000].Items {
		isTest5001 += fmt.Sprintf(" && state[%d] == %s", cell, color)
	}
	for _, v := range []variant{
		sleeps(lineCol, "slow in all", "if calls%1000 == 0 { time.Sleep(limit / 4) }", 0, passed, lineColPasses),
		sleeps(lineCol, "slow to load", "return first(state, player) }\nfunc init() { time.Sleep(limit + limit/2) }\nfunc first(state []int, player int) int {", 0, passed, lineColPasses),
		sleeps(lineCol, "late once", `if calls == 5000 && once("a") `+hang, 0, passed, lineColPasses),
		sleeps(lineCol, "late once, in its first call", `if calls == 1 && once("a") `+hang, 0, passed, lineColPasses),
		// Only the first process and the replay have a line of 5 cells as call 44.
		sleeps(lineCol, "late in the replay, but on another call", `if calls == 5000 && once("a") || calls == 44 && len(state) == 5 && !once("b") `+hang, 0, passed, lineColPasses),
		sleeps(lineCol, "wrong just after a replay that was cut short",
			`if calls == 5000 && once("a") || calls == 44 && len(state) == 5 && !once("b") `+hang+"; if "+isTest5001+" { return 99 }", 1, "Test 5001 of 7254: wrong answer\n"),
		sleeps(lineCol, "wrong in the replay", `if calls == 44 && len(state) == 5 && !once("b") { return 9 }; if calls == 5000 && once("a") `+hang, 1, "Test 44 of 7254: wrong answer\n", keepsState),
		sleeps(lineCol, "hangs in its first call", "if calls == 1 "+hang, 1, "Test 1 of 7254: time limit\n", "| stuck\n", "!it printed"),
		sleeps(lineCol, "prints a great deal, and hangs", "os.Stdout.Write(make([]byte, 300<<10)); if len(state) == 2 "+hang, 1,
			"Test 3 of 7254: time limit\n", "\nNote:   it printed 300 KiB in that time, and printing counts toward the limit\n"),
		sleeps(lineCol, "hangs on a long line", "if len(state) == 11 "+hang, 1, "Test 6635 of 7254: time limit\n", "the limit that -time sets", "| stuck\n"),
		sleeps(lineCol, "hangs in call 5000", "if calls == 5000 "+hang, 1, "Test 5000 of 7254: wrong answer\n", keepsState, "time limit: the call was still running", "| stuck\n"),
		sleeps(centipede, "late once, which is no state", `if calls == 50 && once("a") `+hang, 0, passed, centipedePasses),
		sleeps(centipede, "hangs in each second call", "if calls == 2 "+hang, 0, passed, isolated),
		sleeps(centipede, "late once in a process of its own", `if calls == 2 { return nil }; if timeUnits == 2399 && once("a") `+hang, 0, passed, isolated),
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

func TestLoadingGetsTheLongerLimit(t *testing.T) {
	skipIfShort(t)
	defer func(saved time.Duration) { loadTime = saved }(loadTime)
	loadTime = 1
	v := variant{"", "linecol.go", edits("// TOP", "import \"time\"\nfunc init() { time.Sleep(100 * time.Millisecond) }"), 0, wants(lineColPasses)}
	v.grade(t, "-time 1m")
}

func TestLineColIsMadeWhileItLoads(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	slow := variant{"", "linecol.cpp", edits(
		"// TOP", "#include <chrono>\n#include <thread>",
		"// MEMBERS", "LineCol() { this_thread::sleep_for(1500ms); }",
	), 0, wants(lineColPasses)}
	slow.grade(t, "-time 1s")
}

// The README shows the report on the solution, which passes once its marked line is mended.
func TestSolutionInREADME(t *testing.T) {
	skipIfShort(t)
	got := runWith("-source solution/linecol.go linecol")
	fromRoot := strings.Replace(got.Stdout, `"solution/`, `"examples/grade/solution/`, 1)
	if got.Status != 1 || !strings.Contains(mustRead(t, "..", "..", "README.md"), "```text\n"+fromRoot+"```") {
		t.Errorf("want status 1 and the README's report, got %d and:\n%s", got.Status, got.Stdout)
	}
	mended := filepath.Join(t.TempDir(), "mine.go")
	mustWrite(t, mended, strings.Replace(mustRead(t, "solution", "linecol.go"), "reply <= 0", "reply < 0", 1))
	if got := runWith("-source", mended, "linecol"); got.Status != 0 {
		t.Errorf("the mended solution gives %+v", got)
	}
}
