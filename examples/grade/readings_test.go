package main

import "testing"

// block marks text for an editor plugin to cut, with the comment sign given.
func block(sign, text string) string {
	return sign + " BEGIN CUT HERE\n" + text + "\n" + sign + " END CUT HERE"
}

// In Shift-JIS, the last character of this comment ends in a byte that is a backslash.
const shiftJIS = "# coding: shift_jis\n# \x8f\x9f\x82\xc2\x8e\xe8\x82\xcc\x95\x5c\n"

func TestAnyRightReadingPasses(t *testing.T) {
	passes := func(name, base string, pairs ...string) variant {
		return variant{name, base, pairs, 0, wants(centipedePasses)}
	}
	gradeVariants(t,
		passes("markers in a block comment", "centipede.java", "// TOP", "/*"+block("//", "The statement")+"*/"),
		passes("markers in strings", "centipede.go", "// TOP", "var a = \"// CUT begin\"\nvar b = \"// CUT end\""),
		passes("an import for the block", "centipede.go", "// TOP", `import "fmt"`, "// END", block("//", "func main() { fmt.Println() }")),
		passes("a header in the block", "centipede.cpp", "#include <vector>", block("//", "#include <vector>")),
		passes("a body in the block", "centipede.py", "# END", "if __name__ == '__main__':\n"+block("#", "    pass")),

		// Each of these still compiles when it is cut.
		passes("a name to load in the block", "centipede.py", "# TOP", block("#", "import sys")+"\nsys.flags"),
		passes("a constant in the block", "centipede.py", "10", "LENGTH", "# TOP", block("#", "LENGTH = 10")),
		passes("a statement in the block", "centipede.go", "10", "length", "// CALL", "length := 9\n"+block("//", "length++")),

		passes("in Shift-JIS", "centipede.py", "# TOP", shiftJIS+"assert len('\x83\x5c') == 1"),
		passes("in Shift-JIS, with a block", "centipede.py", "# TOP", shiftJIS+block("#", "import helper")),
		passes("in Latin-1", "centipede.py", "# TOP", "# coding: latin-1\nassert '\xe9' != '\xe8'"),
	)
}

func TestFailureOfEveryReadingShowsTheAuthorsMistake(t *testing.T) {
	const cut = "editor plugin"
	fails := func(name, base string, pairs []string, want ...string) variant {
		return variant{name, base, pairs, 1, want}
	}
	gradeVariants(t,
		fails("typos, and a header that the block lacks", "linecol.cpp", edits("// CALL", "oops(); oops2();", "// END", block("//", `#include "mine.h"`)),
			"| FILE:12:", "oops", "!mine.h", cut),
		fails("a typo, and a package that the block lacks", "linecol.go", edits("// TOP", block("//", `import "mine"`), "// CALL", "oops()"),
			"| FILE:8:2: undefined: oops\n", "!mine", cut),
		fails("a typo, and a name that the block lacks", "linecol.go", edits("// CALL", "oops()", "// END", block("//", "var _ = mine")),
			"| FILE:6:2: undefined: oops\n", "!mine"),
		fails("a typo, and a need for the block", "linecol.go", edits("// TOP", `import "fmt"`, "// CALL", "oops()", "// END", block("//", "var _ = fmt.Sprint")),
			"| FILE:6:2: undefined: oops\n", "!fmt", "!"+cut),
		fails("a typo, and then a need for the block", "linecol.go", edits("// CALL", "oops()\n_ = kept", "// END", block("//", "var kept int")),
			"| FILE:6:2: undefined: oops\n", "!kept"),
		fails("a typo in a block that is needed", "linecol.go", edits("// TOP", `import "fmt"`, "// END", block("//", "var _ = fmt.Oops")),
			"(with those blocks, it fails at line 27)\n"),
		fails("no method, and a need for the block", "linecol.py", edits("getWinningMove", "move", "# END", "if True:\n"+block("#", "    pass")),
			"Reason: class LineCol has no method getWinningMove\n"),
		fails("a crash in loading, and a need for the block", "linecol.cpp", edits("// TOP", block("//", "int kept;")+"\nint first = (abort(), kept);"),
			"does not load\n", "!"+cut),
		fails("a crash, and a need for the block", "linecol.py", edits("# TOP", block("#", "ZERO = 0"), "# CALL", "1 / ZERO"),
			"ZeroDivisionError", "!NameError", "!"+cut),
		fails("wrong, and with a block that crashes sooner", "linecol.py", edits("reply < 0", "reply <= 0", "# CALL", block("#", "        helper()")),
			"Test 3 of 7254: wrong answer\n", `of "PATH". It was built without the blocks that it marks for an editor plugin to cut.`),
		fails("a typo in Shift-JIS", "linecol.py", edits("# TOP", shiftJIS, "# CALL", "oops oops"), `File "FILE", line 6`, "!codec"),
		fails("a typo in Windows-1252", "linecol.py", edits("# TOP", "name = 'caf\xe9'", "# CALL", "if oops"), `File "FILE", line 4`, "!utf-8"),
		fails("a crash with a short self", "linecol.py", edits("(self, state, player):\n        # CALL", "(s, a, p=1):\n        a[0] / (p - 1)"), "ZeroDivisionError"),
		fails("a crash with no self", "linecol.py", edits("(self, state, player):\n        # CALL", "(s, p, memo=None):\n        s[0] / (p - 1)"), "ZeroDivisionError"),
	)
}
