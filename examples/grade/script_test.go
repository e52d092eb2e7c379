package main

import (
	"fmt"
	"strings"
	"testing"
)

const (
	mainGuard  = `Note:   the file is imported, with no input and no arguments, so code that needs either, or runs for long, belongs under if __name__ == "__main__": (which is not run)` + "\n"
	needsAFlag = "import argparse\nparser = argparse.ArgumentParser()\nparser.add_argument('cells')\nparser.parse_args()"
)

// stops returns the words for a script that stops at a line, up to its error's text.
func stops(line int) string { return fmt.Sprintf(`top-level code stopped at "FILE:%d" with "`, line) }

func TestScriptAfterARightClassHasNoSay(t *testing.T) {
	passes := func(name, script string, line int, err string) variant {
		want := strings.TrimSuffix(centipedePasses, "\n") + " Its " + stops(line) + err
		return variant{name, "centipede.py", edits("# END", script), 0, wants(want)}
	}
	gradeVariants(t,
		passes("reads input", "rows = int(input('How many rows? '))", 18, "EOFError: EOF when reading a line\".\n"),
		passes("wants an argument", "import sys\nsys.argv[1]", 19, "IndexError"),
		passes("wants a flag", needsAFlag, 21, "SystemExit: 2"),
		passes("wants a file", "open('layout.txt')", 18, "FileNotFoundError"),
		passes("names its own path", "raise OSError(__file__)", 18, "OSError: FILE\".\n"),
		passes("exits", "exit()", 18, "SystemExit"),
		passes("runs its tests", "import unittest\nunittest.main()", 19, "SystemExit"),
		passes("is interrupted", "raise KeyboardInterrupt", 18, "KeyboardInterrupt"),
		passes("recurses", "def main(): main()\nmain()", 18, "RecursionError"),
		passes("raises a long chain of errors", "chain = [KeyError(n) for n in range(20000)]\nfor a, b in zip(chain, chain[1:]): a.__context__ = b\nraise chain[0]", 20, "KeyError: 0"),
		passes("has a huge error", `raise ValueError('\udc80' * 3000000)`, 18, "ValueError: ???"),
		passes("has an error of two lines", `raise ValueError('a\n\x1b')`, 18, `ValueError: a\n\x1b".`+"\n"),
		passes("has a broken error", "class Broken(Exception):\n    def __str__(self): return 1 / 0\nraise Broken", 20, "solution.Broken"),
		variant{"reads to the end", "centipede.py", edits("# END", "import sys\nassert sys.stdin.read() == ''"), 0, wants(centipedePasses)},
	)
}

func failsInPython(name string, pairs []string, want ...string) variant {
	return variant{name, "linecol.py", pairs, 1, want}
}

func TestStoppedScriptIsStatedOnceAndNeverBlamed(t *testing.T) {
	const lastLine = "\n\nStopped at the first failure (linecol, seed 1) of \"PATH\". Its "
	gradeVariants(t,
		failsInPython("a wrong answer", edits("reply < 0", "reply <= 0", "# END", "input('How many? ')"),
			"Test 3 of 7254: wrong answer\n", lastLine+stops(16)+"EOFError: EOF when reading a line\".\n", "!Note:", "!Standard error"),
		failsInPython("an error before a table is filled", edits("3 - player", "OTHER[player]", "# END", "OTHER = [0, 1, 2]\nOTHER[1:] = 3 - '1', 1"),
			": wrong answer\n", lastLine+stops(17)+"TypeError: ", "!Note:"),
		failsInPython("a typo in the method", edits("# CALL", "print('called'); oops", "# END", needsAFlag),
			"Test 1 of 7254: crash\n", "Standard error:\n| called\n", "'oops' is not defined"+lastLine+stops(19), "!Note:", "!usage"),
		failsInPython("a typo in a function of the script", edits("# CALL", "RED", "# END", "def setup():\n    global RED; RED = tow\nsetup()"),
			lastLine+stops(17)+"NameError: name 'tow'", "!Note:"),
		failsInPython("state", edits("# TOP", "seen = []", "# CALL", "seen.append(0); print('call', len(seen))\n        if len(seen) == 3: return 9", "# END", "input('How many? ')"),
			keepsState, "Standard error:\n| call 3"+lastLine+stops(17)),
		failsInPython("a crash in the constructor", edits("# END", "LineCol.__init__ = lambda self: 1 // 0\ninput()"),
			"does not load\n", " by zero\n\nNote:   its "+stops(17)+"EOFError", "!| EOFError", "!"+mainGuard),
		failsInPython("no method", edits("getWinningMove", "move", "# END", "input('How many? ')"),
			"has no method getWinningMove\nNote:   its "+stops(16)+"EOFError: EOF when reading a line\"\nWanted: ", "!How many"),
	)
}

func TestStopBeforeTheClassGetsItsOwnCause(t *testing.T) {
	const noClass, ended = "Reason: there is no class LineCol at the top level\n", "before the first call\n"
	const raised = "does not load\nReason: \""
	const noInput, badIndex = "| EOFError: EOF when reading a line", "| IndexError: list index out of range"
	// The note follows the traceback, whose last line is want.
	stopsWith := func(name, script, want string) variant {
		return failsInPython(name, edits("# TOP", script), raised, strings.TrimPrefix(want, "| ")+`" at "FILE:`, want+"\n\n"+mainGuard, "!code stopped", "!driver", "!another exception", "!excepthook")
	}
	exits := func(name, script, want string) variant {
		return failsInPython(name, edits("# TOP", script), want+" "+ended+mainGuard+"Wanted: ", "!code stopped")
	}
	lacksName := func(name string, pairs []string, want string) variant {
		return failsInPython(name, pairs, raised+strings.TrimPrefix(want, "| "), "| Traceback", want, "!"+mainGuard, "!code stopped")
	}
	lacksClass := func(name string, pairs []string, want string) variant {
		return failsInPython(name, pairs, noClass+"Note:   its "+want, "!"+mainGuard, "!Traceback")
	}
	gradeVariants(t,
		stopsWith("input", "input()", noInput),
		stopsWith("stdin, on an earlier line", "import sys\nwords = sys.stdin.read().split()\nwords[0]", badIndex),
		stopsWith("a renamed readline", "import sys\nread = sys.stdin.readline\nint(read())", "base 10: ''"),
		stopsWith("descriptor 0", "open(0).readlines()[0]", badIndex),
		stopsWith("an argument", "import sys\nsys.argv[1]", badIndex),
		exits("an exit", "raise SystemExit", "exit status 0"),
		exits("an exit at once", "import os; os._exit(3)", "exit status 3"),

		// On some version of Python, the driver cannot read each of these, or print its traceback.
		stopsWith("a long elif", "import sys\nsys.setrecursionlimit(1000)\nif input(): pass\n"+strings.Repeat("elif 0: pass\n", 600), noInput),
		stopsWith("a low recursion limit", "import sys\ntry: sys.setrecursionlimit(14)\nexcept RecursionError: pass\ninput()", noInput),
		stopsWith("after a comment in Windows-1252", "# caf\xe9\ninput()", noInput),
		stopsWith("no path", "import sys\nsys.path = None\ninput()", noInput),

		lacksName("a missing name", edits("class LineCol:", "class LineCol:\n    memo = defaultdict(int)", "# END", "input()"), "| NameError"),
		lacksName("a missing module", edits("# TOP", "import sys\ninput = sys.stdin.readline\nimport helper"), "| ModuleNotFoundError"),
		failsInPython("a string that Python warns of", edits("# TOP", `'\d' / 2`), raised+"TypeError", "| TypeError", "!Warning"),
		lacksName("before another name for a class", edits("class LineCol", "oops\nclass Mine", "# END", "LineCol = Mine"), "| NameError"),
		lacksName("in importing the class", edits("LineCol", "Other", "# TOP", "from helper import LineCol"), "| ModuleNotFoundError"),
		lacksName("in importing every name", edits("LineCol", "Other", "# TOP", "from helper import *"), "| ModuleNotFoundError"),

		lacksClass("a script that uses it", edits("LineCol", "Linecol", "# END", "input('How many? ')\nLineCol()"), stops(16)+"EOFError"),
		lacksClass("a script that imports every name", edits("LineCol", "Other", "# TOP", "from math import *\nexit()"), stops(2)+"SystemExit"),
		// Python 3.14 refuses this comment as written, so a note on its bytes may come first.
		failsInPython("a comment in Windows-1252", edits("LineCol", "Other", "# TOP", "# caf\xe9\ninput()"), noClass, "Note:   its "+stops(2)+"EOFError", "!"+mainGuard, "!Traceback"),
		lacksClass("a class in a function", edits("LineCol", "Other", "# END", "def main():\n    class LineCol: pass\n    input()\nmain()"), stops(18)),
		failsInPython("no class, and no script", edits("LineCol", "Other"), noClass+"Wanted: "),
	)
}
