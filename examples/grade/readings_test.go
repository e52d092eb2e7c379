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
	gradeVariants(t,
		failing("typos, and a header that the block lacks", "linecol.cpp", edits("// CALL", "oops(); oops2();", "// END", block("//", `#include "mine.h"`)),
			"| FILE:12:", "oops", "!mine.h", cut),
		failing("a typo, and a package that the block lacks", "linecol.go", edits("// TOP", block("//", `import "mine"`), "// CALL", "oops()"),
			"| FILE:8:2: undefined: oops\n", "!mine", cut),
		failing("a typo, and a name that the block lacks", "linecol.go", edits("// CALL", "oops()", "// END", block("//", "var _ = mine")),
			"| FILE:6:2: undefined: oops\n", "!mine"),
		failing("a typo, and a need for the block", "linecol.go", edits("// TOP", `import "fmt"`, "// CALL", "oops()", "// END", block("//", "var _ = fmt.Sprint")),
			"| FILE:6:2: undefined: oops\n", "!fmt", "!"+cut),
		failing("a typo, and then a need for the block", "linecol.go", edits("// CALL", "oops()\n_ = kept", "// END", block("//", "var kept int")),
			"| FILE:6:2: undefined: oops\n", "!kept"),
		failing("a typo in a block that is needed", "linecol.go", edits("// TOP", `import "fmt"`, "// END", block("//", "var _ = fmt.Oops")),
			"(with those blocks, it fails at line 27)\n"),
		failing("an error in a library's template, and a harmless block", "linecol.cpp",
			edits("// TOP", "#include <algorithm>\nstruct Move {};", "// CALL", "max(Move(), Move());", "// END", block("//", "int unused;")),
			at(13), "(with those blocks, it fails at line 13)\n"),
		failing("an error in loading, and a harmless block", "linecol.py", edits("# TOP", "def first(): [][0]\nfirst()", "# END", block("#", "pass")),
			at(1), "(with those blocks, it fails at line 1)\n"),
		failing("no method, and a need for the block", "linecol.py", edits("getWinningMove", "move", "# END", "if True:\n"+block("#", "    pass")),
			"Reason: class LineCol has no method getWinningMove\n"),
		failing("a crash in loading, and a need for the block", "linecol.cpp", edits("// TOP", block("//", "int kept;")+"\nint first = (abort(), kept);"),
			"does not load\n", "!"+cut),
		failing("a crash, and a need for the block", "linecol.py", edits("# TOP", block("#", "ZERO = 0"), "# CALL", "1 / ZERO"),
			"ZeroDivisionError", "!NameError", "!"+cut),
		failing("wrong, and with a block that crashes sooner", "linecol.py", edits("reply < 0", "reply <= 0", "# CALL", block("#", "        helper()")),
			"Test 3 of 7254: wrong answer\n", `of "PATH". It was built without the blocks that it marks for an editor plugin to cut.`),
		failing("a typo in Shift-JIS", "linecol.py", edits("# TOP", shiftJIS, "# CALL", "oops oops"), `File "FILE", line 6`, "!codec"),
		failing("a typo in Windows-1252", "linecol.py", edits("# TOP", "name = 'caf\xe9'", "# CALL", "if oops"), `File "FILE", line 4`, "!utf-8"),
		failing("a crash with a short self", "linecol.py", edits("(self, state, player):\n        # CALL", "(s, a, p=1):\n        a[0] / (p - 1)"), "ZeroDivisionError"),
		failing("a crash with no self", "linecol.py", edits("(self, state, player):\n        # CALL", "(s, p, memo=None):\n        s[0] / (p - 1)"), "ZeroDivisionError"),
	)
}

func TestBytesThatAreNotUTF8(t *testing.T) {
	const (
		replaced = `with "?" in place of its bytes that are not UTF-8`
		note     = "\nNote:   the file is built " + replaced + "\nWanted: "

		// In Shift-JIS. The two bytes before the backslash happen to be UTF-8 too.
		endsInBackslash = "// \x82\xaa\x89\xc2\x94\x5c"
	)
	passes := func(name, base string, pairs ...string) variant {
		return variant{name, base, pairs, 0, wants(lineColPasses)}
	}
	gradeVariants(t,
		passes("two marks in CP437", "linecol.cpp", "// CALL", "if (\"\xdb\"[0] == \"\xb0\"[0]) return 9;"),
		passes("a wide string in Windows-1252", "linecol.cpp", "// TOP", "auto name = L\"caf\xe9\";"),
		passes("a comment that ends in a backslash", "linecol.cpp", "// CALL", "player += 7; "+endsInBackslash+"\nplayer -= 7;"),
		passes("such a comment, with a blank and CRLF", "linecol.cpp", "// TOP", endsInBackslash+" ", "\n\nclass", "\nclass", "\n", "\r\n"),
		passes("a backslash that is meant", "linecol.cpp", "// TOP", "auto name = L\"caf\xe9\\\n\";"),
		passes("a backslash that is meant", "linecol.py", "# TOP", "name = 'caf\xe9\\\n'"),

		failing("a dash in Windows-1252", "linecol.java", edits("3 - player", "3 \x96 player"), doesNotCompile, "3 ? player", note),
		failing("no class", "linecol.java", edits("LineCol", "Other", "// TOP", "// caf\xe9"), "does not load\n", note),
		failing("two marks in CP437", "linecol.go", edits("// CALL", "if '\xdb' == '\xb0' { return 9 }"), `of "PATH". It was built `+replaced+".\n", "!Note:"),
		failing("a typo, and a comment that ends in a backslash", "linecol.cpp", edits("// CALL", endsInBackslash+"\nint depth;\ndepth = 0;\noops();"), "oops", at(15), note),
		failing("wrong as written", "linecol.cpp", edits("reply < 0", "reply <= 0", "// TOP", "// caf\xe9"), "Test 3 of 7254: ", "!"+replaced),
		failing("a dash in UTF-8", "linecol.java", edits("3 - player", "3 – player"), doesNotCompile, "!"+replaced),
		failing("a backslash after UTF-8", "linecol.cpp", edits("// CALL", "player += 7; // é\\\nplayer -= 7;"), ": wrong answer\n", "!"+replaced),
	)
}
