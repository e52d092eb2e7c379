package main

import (
	"testing"
	"time"
)

const (
	mainGuard  = `belongs under if __name__ == "__main__":` + "\n"
	needsAFlag = "import argparse\nparser = argparse.ArgumentParser()\nparser.add_argument('cells')\nparser.parse_args()"
)

func TestScriptAfterARightClassHasNoSay(t *testing.T) {
	var variants []variant
	for name, script := range map[string]string{
		"reads input":        "rows = int(input('How many rows? '))",
		"wants an argument":  "import sys\nsys.argv[1]",
		"wants a flag":       needsAFlag,
		"wants a file":       "open('layout.txt')",
		"exits":              "exit()",
		"runs its tests":     "import unittest\nunittest.main()",
		"is interrupted":     "raise KeyboardInterrupt",
		"recurses":           "def main(): main()\nmain()",
		"has a huge error":   "raise ValueError('\\udc80' * 3000000)",
		"has a broken error": "class Broken(Exception):\n    def __str__(self): return 1 / 0\nraise Broken",
		"reads to the end":   "import sys\nassert sys.stdin.read() == ''",
	} {
		variants = append(variants, variant{name, "centipede.py", edits("# END", script), 0, wants(centipedePasses)})
	}
	gradeVariants(t, variants...)
}

func TestScriptIsMentionedOnlyWhereItMayMatter(t *testing.T) {
	fails := func(name string, pairs []string, want ...string) variant {
		return variant{name, "linecol.py", pairs, 1, want}
	}
	const typo = `Note:   importing the file stopped at "FILE:17" with "NameError: name 'tow' is not defined`
	gradeVariants(t,
		fails("a wrong answer", edits("reply < 0", "reply <= 0", "# END", "input('How many? ')"),
			"Test 3 of 7254: wrong answer\n", "!Note:", "!Standard error"),
		fails("a crash", edits("# CALL", "print('called'); 1 / 0", "# END", needsAFlag),
			"Test 1 of 7254: crash\n", "Standard error:\n| called\n", "ZeroDivisionError", "!Note:", "!usage"),
		fails("state", edits("# TOP", "seen = []", "# CALL", "seen.append(0); print('call', len(seen))\n        if len(seen) == 3: return 9", "# END", "input('How many? ')"),
			keepsState, "Standard error:\n| call 3\n\nStopped", "!EOFError"),

		fails("a typo before a name", edits("3 - player", "OTHER[player]", "# END", "\nRED = tow\nOTHER = [0, RED, 1]"),
			"Test 1 of 7254: crash\n", typo, "| NameError: name 'OTHER'"),
		fails("a typo before a table is filled", edits("3 - player", "OTHER[player]", "# END", "OTHER = [0, 1, 2]\nOTHER[1:] = tow, 1"),
			": wrong answer\n", typo),
		fails("a typo in a function that sets a name", edits("# CALL", "RED", "# END", "def setup():\n    global RED; RED = tow\nsetup()"), typo),
		fails("a typo before a name that the constructor needs", edits("# END", "LineCol.__init__ = lambda self: RED\nRED = tow"),
			"does not load\n", typo, "| NameError: name 'RED'", "!"+mainGuard),
		fails("input before an attribute", edits("# CALL", "self.memo", "# END", "input()\nLineCol.memo = {}"),
			`stopped at "FILE:16" with "EOFError: `, "| AttributeError"),
		fails("input before the method", edits("getWinningMove", "move", "# END", "input()\nLineCol.getWinningMove = LineCol.move"),
			"has no method getWinningMove\n", `stopped at "FILE:16" with "EOFError: `),

		fails("input before the class", edits("# TOP", "input()"), "does not load\n", mainGuard, `File "FILE", line 1`, "EOFError"),
		fails("an exit before the class", edits("# TOP", "raise SystemExit"), "exit status 0 before the first call\n", mainGuard),
		fails("no class, and no script", edits("LineCol", "Other"), "there is no class LineCol\n", "!"+mainGuard),
	)
}

func TestScriptThatNeverEndsIsToldOfTheGuard(t *testing.T) {
	skipIfShort(t)
	defer func(saved time.Duration) { loadTime = saved }(loadTime)
	loadTime = 1
	v := variant{"", "linecol.py", edits("# END", "while True: pass"), 1, wants("Reason: it was still loading after 300ms\n", mainGuard)}
	path, game := v.save(t)
	// On a busy machine the grader's own solution can be late too, which is status 2.
	got := runWith("-time 300ms -source", path, game)
	if got.Status == 2 {
		v.want = wants("Reason: it was still loading after 5s\n", mainGuard)
		got = runWith("-time 5s -source", path, game)
	}
	v.check(t, path, got)
}
