package main

import (
	"runtime"
	"strings"
	"testing"
)

// because makes a variant that fails. Its Reason starts with the error's text.
func because(name, base string, pairs []string, text string, want ...string) variant {
	return variant{name, base, pairs, 1, append(want, "\nReason: \""+text)}
}

func TestReasonHoldsTheCompilersFirstError(t *testing.T) {
	const helper = "int helper();"
	gradeVariants(t,
		because("two typos", "linecol.java", edits("// CALL", "Arrays.sort(state);\noops();"), `cannot find symbol: variable Arrays"`+at(6)),
		because("no semicolon", "linecol.java", edits("return -1;", "return -1"), `';' expected"`+at(23)),
		because("a second public class", "linecol.java", edits("// TOP", "public class Board {}"), `class Board is public, should be declared in a file named Board.java"`+at(1)),
		because("a line like an error", "linecol.java", edits("// CALL", "\nLineCol.java:99: error: mine"), "", at(7), "!\"mine"),

		because("two typos", "linecol.go", edits("// CALL", "oops()\nlater()"), `undefined: oops"`+at(6)),
		because("a method twice", "linecol.go", edits("// TOP", "type T int\nfunc (T) f() {}\nfunc (T) f() {}"), "method T.f already declared at FILE:4:", at(5)),
		because("a name that the driver needs", "linecol.go", edits("// TOP", "type byte int"), "driver.go:", "[]byte\"\nWanted: "),
		because("no such package", "linecol.go", edits("// TOP", `import _ "mine"`), "package mine is not in ", at(3)),

		because("no colon, after a warning", "linecol.py", edits("# TOP", `'\d'`, "# CALL", "if state"), "SyntaxError: ", at(4)),
		because("an indent", "linecol.py", edits("# CALL", "pass\n          pass"), `IndentationError: unexpected indent"`+at(5)),
		because("a line like an error", "linecol.py", edits("# END", "ValueError: mine mine"), "SyntaxError: ", at(16)),
		because("a NUL", "linecol.py", edits("# END", "\x00"), "", "null bytes\"\nWanted: "),

		because("two typos", "linecol.cpp", edits("// CALL", "oops();\nlater();"), "", at(12)),
		because("no such header", "linecol.cpp", edits("// TOP", `#include "my_solution.cpp"`), "", "my_solution.cpp", at(5)),
		because("a long error", "linecol.cpp", edits("// TOP", "#error "+strings.Repeat("x", 300)), "", `x"...`+at(5)),
		because("an error in a library's template", "linecol.cpp",
			edits("// TOP", "#include <algorithm>\nstruct Move {};", "// CALL", "max(Move(), Move());"), "", at(13)),
		because("a helper that is only declared", "linecol.cpp", edits("// TOP", helper, "// CALL", "helper();"), "undefined reference to `helper()'\""+at(12)),
		only("a method that is only declared", "linecol.cpp", "#include <vector>\nstruct LineCol { int getWinningMove(std::vector<int>, int); };",
			"Reason: \"undefined reference to `LineCol::getWinningMove(", ")'\"\nWanted: "),
	)
}

func TestReasonHoldsWhatPythonRaised(t *testing.T) {
	raises := func(name, top, call, text string, want ...string) variant {
		return because(name, "linecol.py", edits("# TOP", top, "# CALL", call), text, append(want, "Test 1 of 7254: crash\n")...)
	}
	const badIndex = `IndexError: list index out of range"`
	gradeVariants(t,
		raises("in a helper", "def cell(s): return s[9]", "cell(state)", badIndex+at(1), "| Traceback", "| IndexError"),
		raises("in a library", "import json", "json.loads('')", "json.decoder.JSONDecodeError: Expecting value", at(4)),
		raises("in a string", "", `eval("\n\n[][0]")`, badIndex+at(4)),
		raises("in a string under the file's name", "", `eval(compile("\n" * 99 + "[][0]", __file__, "eval"))`, badIndex+at(4)),
		raises("in a module with another name", "__name__ = 'mine'", "state[9]", badIndex+at(4), `File "FILE", line 4`),
		raises("after printing an error", "import traceback", "try: 1 / 0\n        except Exception: traceback.print_exc()\n        state[9]", badIndex+at(6)),
		raises("last in a chain", "", "try: 1 / 0\n        except Exception:\n            state[9]", badIndex+at(6), "| ZeroDivisionError"),
		raises("with a hook of its own", "import sys; sys.excepthook = lambda *args: print('KeyError: 1')", "state[9]", badIndex+at(4)),
		raises("with no message", "", "assert player == 7", `AssertionError"`+at(4)),
		raises("with lines and a path", "", `raise OSError('a\nReason: "\x1b' + __file__)`, `OSError: a\nReason: \"\x1b`, at(4), "!\nReason: \"\x1b"),
		raises("with a huge message", "", "raise OSError('é' * 3000000)", "OSError: "+strings.Repeat("é", 191)+`"...`+at(4)),
		raises("with a broken message", "class Broken(Exception): __str__ = lambda self: exit()", "raise Broken", `solution.Broken"`+at(4)),
		raises("an interrupt", "", "raise KeyboardInterrupt", `KeyboardInterrupt"`+at(4)),
		because("in no line of the file", "linecol.py", edits("# END", "LineCol.getWinningMove = staticmethod(divmod)"), "TypeError: ", "\"\n\nCall:", "! at \""),
		because("in a constructor", "linecol.py", edits("# END", "LineCol.__init__ = lambda self: [][0]"), badIndex+at(16), "does not load\n"),
		failsInPython("exits", edits("# CALL", "exit('ValueError: mine')"), "Reason: the program ended with exit status 1 before the call returned\n"),
	)
}

func TestErrorInAForkedChildHasNoSay(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("there is no fork")
	}
	const fork = "import os\ndef fork(self): os.wait() if os.fork() else 1 / 0\nLineCol.__init__ = fork"
	gradeVariants(t, variant{"", "linecol.py", edits("# END", fork), 0, wants(lineColPasses)})
}

func TestReasonHoldsWhatJavaThrew(t *testing.T) {
	throws := func(name, members, call, text string, want ...string) variant {
		return because(name, "linecol.java", edits("// MEMBERS", members, "// CALL", call), text, want...)
	}
	const byZero = `java.lang.ArithmeticException: / by zero"`
	gradeVariants(t,
		throws("in a helper", "static class Cell { static int of(int n) { return 1 / n; } }", "Cell.of(0);", byZero+at(3), ": crash\n", "| java.lang.Arith"),
		throws("in a library", "", `Integer.parseInt("x");`, `java.lang.NumberFormatException: For input string: \"x\""`+at(6)),
		because("in a library's file of the same name", "linecol.java", edits("public class LineCol", "public class Integer {} class LineCol", "// CALL", `java.lang.Integer.parseInt("x");`),
			"java.lang.NumberFormatException", at(6)),
		throws("after printing an error", "", `new Error("mine").printStackTrace();`+"\nplayer /= state[0];", byZero+at(7)),
		throws("last in a chain", "", "try { player /= state[0]; } catch (Exception e) {\nthrow new Error(null, e); }", `java.lang.Error"`+at(7), "| Caused by: "),
		throws("in a static block", "static int n = 1 / new int[0].length;", "", byZero+at(3), "does not load\n"),
		throws("in a helper's static block", "static class Table { static int n = 1 / new int[0].length; }", "player = Table.n;", byZero+at(3), ": crash\n"),
		throws("with a huge message", "", `if (true) throw new Error(new String(new char[3000000]).replace('\0', 'x'));`, "java.lang.Error: xx", `x"...`+at(6)),
		throws("with a broken message", "static class Broken extends Error { public String getMessage() { throw new Error(); } }", "if (true) throw new Broken();", `LineCol$Broken"`+at(6)),
		throws("with no trace", "static class Quick extends Error { Quick() { super(null, null, false, false); } }", "if (true) throw new Quick();", "LineCol$Quick\"\n"),
		because("in the driver", "linecol.java", edits("public class", "public abstract class"), "java.lang.InstantiationException\"\nWanted: "),
		variant{"exits", "linecol.java", edits("// CALL", "new Error().printStackTrace(); System.exit(1);"), 1, wants("Reason: the program ended with exit status 1 before the call returned\n")},
	)
}

func TestReasonHoldsGosFatalError(t *testing.T) {
	dies := func(name, top, call, text string, want ...string) variant {
		return because(name, "linecol.go", edits("// TOP", top, "// CALL", call), text, want...)
	}
	exits := func(name, top, call, status string) variant {
		return variant{name, "linecol.go", edits("// TOP", top, "// CALL", call), 1, wants("Reason: the program ended with exit status " + status + " before the call returned\n")}
	}
	gradeVariants(t,
		dies("in a helper", "func cell(s []int) int { return s[9] }", "cell(state)", `panic: runtime error: index out of range [9] with length 1"`+at(3), ": crash\n", "| panic: "),
		dies("in a library", `import "strings"`, `_ = strings.Repeat("x", -player)`, `panic: strings: negative Repeat count"`+at(6)),
		dies("after printing a panic", "", `print("panic: mine\n\ngoroutine 1\nunfinished"); panic(7)`, `panic: 7"`+at(6)),
		dies("last in a chain", "func again() { panic(2) }", "defer again(); panic(1)", `panic: 2"`+at(3)),
		dies("recurses", "func dive() { dive() }", "dive()", `fatal error: stack overflow"`+at(3)),
		dies("in loading", "func init() { select {} }", "", `fatal error: all goroutines are asleep - deadlock!"`+at(3), "does not load\n"),
		exits("exits after its own trace", `import ("os"; "runtime/debug")`, `println("panic: mine"); debug.PrintStack(); os.Exit(2)`, "2"),
		exits("exits with another status", `import "os"`, `println("panic: mine\n\ngoroutine 1"); os.Exit(1)`, "1"),
	)
}

// Each helper is right, but goes deeper than its caller, so the stack overflows in it.
func TestEndlessRecursionGetsTheLineThatRecurses(t *testing.T) {
	const (
		inPython = "def helper(): return abs(0)\ndef dive():\n    helper()\n    dive()"
		inJava   = "static int helper(int n) { return n == 0 ? 0 : inner(n); }\nstatic int inner(int n) { return Integer.toString(n).length(); }\n" +
			"static void dive() { helper(1);\ndive(); }"
		inGo = "//go:noinline\nfunc helper(n int) byte { var room [9999]byte; room[n] = 1; return room[n/2] }\nfunc dive() { helper(1)\ndive() }\n" +
			"func idle(started chan bool) { close(started); select {} }"
		inCpp = "__attribute__((noinline)) int helper() { volatile char room[9999]; room[0] = 0; return room[0]; }\n" +
			"int dive(volatile int* p) { volatile int next = helper();\nreturn dive(&next) + next; }"
	)
	gradeVariants(t,
		because("in a call", "linecol.py", edits("# END", inPython, "# CALL", "dive()"), "RecursionError", at(19)),
		because("in loading", "linecol.py", edits("# TOP", inPython+"\ndive()"), "RecursionError", at(4)),
		variant{"in a script", "linecol.py", edits("# END", inPython+"\ndive()"), 0, wants(stops(19) + "RecursionError")},
		because("in a call", "linecol.java", edits("// MEMBERS", inJava, "// CALL", "dive();"), `java.lang.StackOverflowError"`+at(6)),
		because("beside many goroutines", "linecol.go",
			edits("// TOP", inGo, "// CALL", "for i := 0; i < 200; i++ { started := make(chan bool); go idle(started); <-started }; dive()"), `fatal error: stack overflow"`+at(6)),
		failing("in a call", "linecol.cpp", edits("// TOP", inCpp, "// CALL", "return dive(&player);"), `; at "FILE:7", a build with sanitizers finds a stack overflow`),
	)
}
