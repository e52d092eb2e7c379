package main

import (
	"os/exec"
	"testing"
)

func TestUndefinedBehaviorGetsItsLine(t *testing.T) {
	const (
		finds = `", a build with sanitizers finds `
		ended = " before the call returned; at "
	)
	fails := func(name string, pairs []string, want ...string) variant {
		return variant{name, "linecol.cpp", pairs, 1, append(want, "!0x", "!driver", "!Sanitizer")}
	}
	gradeVariants(t,
		// The count stands for what an earlier call has left in the vector's spare memory.
		fails("reads past the end", edits("// MEMBERS", "int calls = 0;", "// CALL", "state.reserve(99); volatile int after = state[state.size()]; if (++calls == 2) return 9;"),
			"Test 2 of 7254: wrong answer\n", `Reason: at "FILE:12`+finds+"an index out of range; the cause may be that, or state between calls", "!keeps state"),
		// What these two do with no sanitizer, a crash or a wrong answer, is the machine's choice.
		fails("divides by zero", edits("// CALL", "if (state.size() == 2) return 100 / state[0];"),
			"Test 3 of 7254: ", `at "FILE:12`+finds+"a division by zero\n"),
		fails("lacks a return", edits("// TOP", "int f(int n) { if (n == 7) return 1; }", "// CALL", "return f(player) + 5;"),
			"Test 1 of 7254: ", `at "FILE:5`+finds+"a missing return"),

		fails("recurses", edits("// TOP", "int deep(volatile int* p) { volatile int next = *p; return deep(&next) + next; }", "// CALL", "return deep(&player);"),
			"Test 1 of 7254: crash\n", ended+`"FILE:5`+finds+"a stack overflow"),
		fails("is wrong, and reads before the start", edits("// CALL", "volatile int before = *(state.data() - 1); return 9;"),
			"Reason: cell 9 is out of range", `Note:   at "FILE:12`+finds+"a read or write out of range\n", "Expected: 0\nGot:      9\n"),
		fails("overflows in stoi", edits("// TOP", "#include <string>", "// CALL", `return stoi("99999999999");`),
			ended+`"FILE:12", a build with sanitizers stops with "terminat`, "stoi", "!an index"),
		fails("throws as it loads", edits("// TOP", "int first = vector<int>().at(0);"),
			"does not load\n", "Reason: the program ended with ", ` before the first call; at "FILE:5`+finds+"an index out of range\nWanted: "),
		fails("throws in a call", edits("// CALL", "state.at(9);"),
			"Reason: the program ended with ", ended+`"FILE:12`+finds+"an index out of range\n", "!Note:"),
	)
}

// Clang's sanitizers use addr2line where there is no llvm-symbolizer. The enum makes the
// solution file 1 of the debugging information, which addr2line 2.40 misreads in DWARF 5.
func TestAddr2lineFindsTheLine(t *testing.T) {
	skipIfShort(t)
	addr2line, err := exec.LookPath("addr2line")
	if err != nil {
		t.Skip(err)
	}
	t.Setenv("ASAN_SYMBOLIZER_PATH", addr2line)
	v := variant{"", "linecol.cpp", edits("#include <cstdio>", "enum Color { NONE } first;\n#include <cassert>", "// CALL", "assert(player == 7);"), 1,
		wants(`; at "FILE:13", a build with sanitizers finds a failed assertion`)}
	v.grade(t, "")
}

func TestLineIsFoundWhereTheCompilerHidesIt(t *testing.T) {
	gradeVariants(t,
		variant{"a brace left open", "linecol.cpp", edits("    }\n};", "    }\n"), 1, wants("| FILE:", "!driver")},
		variant{"a function that is only declared", "linecol.cpp", edits("// TOP", "int helper();", "// CALL", "helper();"), 1, wants("helper()", "FILE:12")},
		variant{"a package's name", "linecol.go", edits("package solution", "package my-entry"), 1, wants("| FILE:1:")},
	)
}

func TestLineDirectiveMovesNoLine(t *testing.T) {
	const directive = `#line 70 "LineCol.cpp"`
	moved := func(name, call string, want ...string) variant {
		pairs := edits("// TOP", directive+"\n#include <algorithm>\nstruct Move {};", "// CALL", call, "\n", "\r\n")
		return failing(name, "linecol.cpp", pairs, append(want, "!LineCol.cpp")...)
	}
	gradeVariants(t,
		variant{"right", "linecol.cpp", edits("// TOP", directive), 0, wants(lineColPasses)},
		moved("a typo", "oops();", at(14), "| FILE:14:"),
		moved("an error in a library's template", "max(Move(), Move());", at(14)),
		moved("a typo, and a macro for debugging", "oops();\n#define TRACE printf(\"%d\", __LINE__)", at(14)),
		moved("a crash", "state.at(9);", `; at "FILE:14", a build with sanitizers`),
		moved("a typo, and a string that ends in R", `".BR"[int(player)]; oops();`, at(14)),
		moved("a crash, and a debug print", "state.at(9); printf(\"%d\", __LINE__);", `; at "FILE:14", a build with sanitizers`),
		moved("a crash, which comes later as written", "if (__LINE__ == 14 || state.size() == 3) state.at(9);", "Test 1 of 7254: crash\n", `; at "FILE:14"`),
		moved("a typo, and a wrong answer as written", "static_assert(__LINE__ != 14); return 9;", doesNotCompile, at(14)),
		moved("a typo, and no load as written", "static_assert(__LINE__ != 14); } int never = (abort(), 0); int unused(vector<int> state, int player) {", doesNotCompile, at(14)),
		failing("a bare one, with a comment", "linecol.cpp", edits("// TOP", "#line 70 // mine", "// CALL", "oops();"), at(12)),
	)
}

func TestLineDirectiveFailsNoRightFile(t *testing.T) {
	passes := func(name, top string) variant {
		return variant{name, "linecol.cpp", edits("// TOP", top), 0, wants(lineColPasses)}
	}
	variants := []variant{
		passes("with a comment inside", `#line 5 /* mine */ "LineCol.cpp"`),
		passes("checked through a macro", "#define HERE __LINE__\n#line 100 \"LineCol.cpp\"\nstatic_assert(HERE == 100);"),
		passes("checked through a builtin", "#line 100\nstatic_assert(__builtin_LINE() == 100);"),
		{"in a file that includes itself", "linecol.cpp",
			edits("// TOP", "#line 5 \"LineCol.cpp\"\n#ifndef ONCE\n#define ONCE\n#include __FILE__", "// END", "#endif"), 0, wants(lineColPasses)},
	}
	for name, directive := range map[string]string{"bare": "#line 100", "a plugin's": `#line 100 "LineCol.cpp"`} {
		variants = append(variants,
			passes(name+", and checked", directive+"\nstatic_assert(__LINE__ == 100);"),
			passes(name+", in a raw string", "constexpr char text[] = R\"(\n"+directive+"\n)\";\nstatic_assert(text[1] == '#');"))
	}
	gradeVariants(t, variants...)
}

func TestFailedFileIsToldWhatWasForgiven(t *testing.T) {
	skipIfShort(t)
	needTools(t, ".cpp")
	const (
		forgives = "\nNote:   it compiles only with -fpermissive, which forgives "
		slip     = `char mark() { return "x"; }`
	)
	variants := []variant{
		{"right", "linecol.cpp", edits("// TOP", slip), 0, wants(lineColPasses, "!Note:", "!permissive")},
		failing("a string for a char", "centipede.cpp", edits("'x'", `"x"`), ": wrong answer\n", forgives+`"invalid conversion from `, at(29), "![-f"),
		failing("two, after a void main", "centipede.cpp", edits("// TOP", "void main() {}", "[column] == ' '", `[column] == " "`, "'x'", `"x"`),
			forgives+`"ISO C++ forbids comparison between pointer and integer"`+at(23)),
		failing("in a library's template", "linecol.cpp", edits("// TOP", "#include <algorithm>", "// CALL", `fill(state.begin(), state.end(), "x");`), forgives, at(12)),
		failing("and a crash", "linecol.cpp", edits("// TOP", slip, "// CALL", "state.at(9);"), "sanitizers finds an index out of range"+forgives, at(5)),
		failing("and a harmless read", "linecol.cpp", edits("// TOP", slip, "// CALL", "volatile int before = *(state.data() - 1); return 9;"),
			"sanitizers finds a read or write out of range"+forgives, at(5)),
		failing("and a crash in loading", "linecol.cpp", edits("// TOP", slip+"\nint first = (abort(), 0);"), "does not load\n", forgives, at(5)),
		failing("only a main with no type", "linecol.cpp", edits("reply < 0", "reply <= 0", "// END", "main() {}"), "Test 3 of 7254: ", "!Note:"),
		failing("after a void main that returns", "linecol.cpp", edits("reply < 0", "reply <= 0", "// END", "void main() { return; }\n"+slip), forgives+`"invalid conversion from `, at(34)),
		failing("after a main with no type", "linecol.cpp", edits("reply < 0", "reply <= 0", "// END", "main() {}\ndomain() { return 0; }"), forgives, "domain", " with no type", at(34)),
	}
	if path, _ := variants[0].save(t); !succeeds("c++", "-fpermissive", "-fsyntax-only", path) {
		for i := range variants {
			variants[i].status, variants[i].want = 1, wants(doesNotCompile, "!permissive") // as with Clang
		}
	}
	// This needs no leniency, so Clang builds it too.
	voidMain := failing("only a void main that returns", "linecol.cpp", edits("reply < 0", "reply <= 0", "// END", "void main() { return; }"), "Test 3 of 7254: ", "!Note:")
	gradeVariants(t, append(variants, voidMain)...)
}
