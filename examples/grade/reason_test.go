package main

import (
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
		because("a line like an error", "linecol.java", edits("// CALL", "\nLineCol.java:99: error: mine"), "", at(7), "!\"mine"),

		because("two typos", "linecol.go", edits("// CALL", "oops()\nlater()"), `undefined: oops"`+at(6)),
		because("a method twice", "linecol.go", edits("// TOP", "type T int\nfunc (T) f() {}\nfunc (T) f() {}"), "method T.f already declared at FILE:4:", at(5)),
		because("no such package", "linecol.go", edits("// TOP", `import _ "mine"`), "package mine is not in ", at(3)),

		because("no colon, after a warning", "linecol.py", edits("# TOP", `'\d'`, "# CALL", "if state"), "SyntaxError: ", at(4)),
		because("an indent", "linecol.py", edits("# CALL", "pass\n          pass"), `IndentationError: unexpected indent"`+at(5)),
		because("a line like an error", "linecol.py", edits("# END", "ValueError: mine mine"), "SyntaxError: ", at(16)),
		because("a NUL", "linecol.py", edits("# END", "\x00"), "", "null bytes\"\nWanted: "),

		because("two typos", "linecol.cpp", edits("// CALL", "oops();\nlater();"), "", at(12)),
		because("no such header", "linecol.cpp", edits("// TOP", `#include "my_solution.cpp"`), "", "my_solution.cpp", at(5)),
		because("a long error", "linecol.cpp", edits("// TOP", "#error \x1b"+strings.Repeat("x", 300)), "", `\x1bx`, `x"...`+at(5)),
		because("an error in a library's template", "linecol.cpp",
			edits("// TOP", "#include <algorithm>\nstruct Move {};", "// CALL", "max(Move(), Move());"), "", at(13)),
		because("a helper that is only declared", "linecol.cpp", edits("// TOP", helper, "// CALL", "helper();"), "undefined reference to `helper()'\""+at(12)),
		only("a method that is only declared", "linecol.cpp", "#include <vector>\nstruct LineCol { int getWinningMove(std::vector<int>, int); };",
			"Reason: \"undefined reference to `LineCol::getWinningMove(", ")'\"\nWanted: "),
	)
}
