package main

import "testing"

// codeIs returns the edits that leave a C++ file no code but text, from line 1.
func codeIs(text string) []string {
	return edits("#include <cstdio>", text+"\n#if 0", "// END", "#endif")
}

func TestCppThatLacksTheClass(t *testing.T) {
	// Only the first error is shown, and none of the driver's code that a compiler quotes.
	lacksClass := func(name, base string, pairs []string, more ...string) variant {
		return variant{name, base, pairs, 1, append(more, doesNotCompile+"Reason: there is no class ", " at the top level\nWanted: ", "};\n\n| driver_", "!centicol_")}
	}
	gradeVariants(t,
		lacksClass("no class", "linecol.cpp", edits("LineCol", "Other")),
		lacksClass("a misspelled class", "linecol.cpp", edits("LineCol", "Linecol"), "; did you mean 'Linecol'?\n"),
		lacksClass("a class in a namespace", "centipede.cpp", edits("// TOP", "namespace game {", "// END", "}")),
		lacksClass("no class, and no header", "centipede.cpp", codeIs("")),
		lacksClass("no class, in C++20", "centipede.cpp", edits("Centipede", "Solution", "// CALL", `screenLayout[0].starts_with("#");`), "!starts_with"),
		variant{"no class, and a brace left open", "linecol.cpp", edits("LineCol", "Other", "// TOP", "namespace {"), 1, wants(doesNotCompile, "| FILE:", "!no class")},
	)
}

// only makes a variant that fails, and whose code is text.
func only(name, base, text string, want ...string) variant {
	return variant{name, base, codeIs(text), 1, want}
}

const noObject = "Reason: the method is not static, and no object can be made"

func TestCppThatLacksAPlainClass(t *testing.T) {
	const (
		isTemplate   = doesNotCompile + "Reason: LineCol is a template, and a plain class is wanted\nWanted: "
		onlyDeclared = " is declared at the top level, but not defined there\nWanted: "
	)
	gradeVariants(t,
		variant{"a template", "linecol.cpp", edits("class LineCol", "template <int N> class LineCol"), 1, wants(isTemplate, "!| ")},
		variant{"a template with a default", "linecol.cpp", edits("class LineCol", "template <class T = int> class LineCol"), 1, wants(isTemplate, "!| ")},
		only("only declared, with no header", "centipede.cpp", "class Centipede;", "Reason: class Centipede"+onlyDeclared, "incomplete type"),
		variant{"defined in a namespace", "linecol.cpp", edits("// TOP", "class LineCol; namespace game {", "// END", "}"), 1,
			wants("Reason: class LineCol"+onlyDeclared, "!In file included")},
	)
}

func TestCppThatLacksAnObject(t *testing.T) {
	const explained = doesNotCompile + noObject + `: "`
	// The members are on line 9 of linecol.cpp, and on line 10 of centipede.cpp. For some of
	// them GCC's error is at the class, and only a note names the member.
	lacksObject := func(name, base, members string, want ...string) variant {
		return variant{name, base, edits("// MEMBERS", members), 1, append(want, explained, `" at "FILE:`, "!without object", "!without an object")}
	}
	gradeVariants(t,
		lacksObject("no constructor", "linecol.cpp", "LineCol(int n) {}", `: "no matching `, at(9)),
		lacksObject("a private constructor", "centipede.cpp", "private: Centipede() {} public:", "private", at(10)),
		lacksObject("a deleted constructor", "linecol.cpp", "LineCol() = delete;", "deleted ", at(9)),
		lacksObject("a private destructor", "linecol.cpp", "private: ~LineCol() {} public:", "private", at(9)),
		lacksObject("an abstract class", "centipede.cpp", "virtual void draw() = 0;", "abstract ", "| FILE:10:"),
		lacksObject("a member that needs arguments", "centipede.cpp", "struct Seg { Seg(int) {} } body[10];", "implicitly deleted because", "| FILE:10:"),
		lacksObject("a const member with no value", "linecol.cpp", "const int cells;", "implicitly deleted because", "| FILE:9:"),
		// Some libraries refuse this one even with no driver.
		variant{"a map that cannot hash its key", "linecol.cpp", edits("// TOP", "#include <unordered_map>", "// MEMBERS", "unordered_map<vector<int>, int> memo;"), 1,
			wants(doesNotCompile, ` at "FILE:`, "hash", "!there is no")},
		only("no constructor, and no header", "linecol.cpp", "struct LineCol { LineCol(int); template <class T> int getWinningMove(T, int) { return 0; } };", explained, at(1)),
		variant{"its own call with no object", "linecol.cpp", edits("// END", "int first = LineCol::getWinningMove({0}, 1);"), 1, wants(doesNotCompile, "| FILE:33:", "!constructor")},
	)
}

func TestCppThatLacksTheMethod(t *testing.T) {
	const (
		noGetWinningMove = doesNotCompile + "Reason: there is no getWinningMove that can be called as wanted"
		noSimulate       = doesNotCompile + "Reason: there is no simulate that can be called as wanted"
		ownError         = doesNotCompile + `Reason: "`
		onAnArray        = "struct LineCol { int getWinningMove(int state[], int size, int player) { return 0; } };"
		onAnyType        = "struct LineCol { template <class T> int getWinningMove(T state, int player) { return state.size(); } };"
	)
	// The method is on line 2. The rest is how compilers speak of a missing header, or of a broken one.
	misfit := func(name, base, text, reason string, more ...string) variant {
		return only(name, base, text, append(more, reason+`: "`, at(2)+"Wanted: ", "| FILE:2:", "!declared identifier", "!not been declared", "!is_default_constructible", "!In file included")...)
	}
	gradeVariants(t,
		variant{"another name", "centipede.cpp", edits("simulate", "solve"), 1, wants(noSimulate+"\n", "no member named", "vector<string> simulate(vector<string> screenLayout, int timeUnits);")},
		variant{"another name, and no constructor", "linecol.cpp", edits("getWinningMove", "move", "// MEMBERS", "LineCol(int n) {}"), 1, wants(noGetWinningMove + "\n")},
		variant{"returns nothing", "linecol.cpp", edits("int getWinningMove", "void getWinningMove", "return search", "search"), 1, wants(noGetWinningMove+"\n", "void")},
		variant{"returns one row", "centipede.cpp", edits("vector<string> simulate", "string simulate", "return screenLayout", "return screenLayout[0]"), 1, wants(noSimulate+"\n", "error: ")},
		misfit("is not public", "linecol.cpp", "#include <vector>\nclass LineCol { int getWinningMove(std::vector<int>, int) { return 0; } };", noGetWinningMove, "private"),
		misfit("takes another player", "linecol.cpp", "#include <vector>\nstruct Color {}; struct LineCol { int getWinningMove(std::vector<int>, Color) { return 0; } };", noGetWinningMove),
		misfit("takes other cells", "linecol.cpp", "#include <vector>\nstruct LineCol { int getWinningMove(std::vector<char>, int) { return 0; } };", noGetWinningMove),

		misfit("takes an array, and has no header for vector", "linecol.cpp", "#include <iostream>\n"+onAnArray, noGetWinningMove),
		misfit("takes pointers, and has no header", "centipede.cpp", "\nstruct Centipede { char** simulate(char** rows, int time) { return rows; } };", noSimulate),
		misfit("has a macro that breaks a header after it", "linecol.cpp", "#define capacity 1\n"+onAnArray, noGetWinningMove),
		misfit("has names that a header before it makes ambiguous", "centipede.cpp",
			"namespace std {} using namespace std; int vector[9];\nstruct Centipede { int simulate(char** rows, int time) { return vector[0]; } };", noSimulate, "!ambiguous"),
		only("has such a macro and such a name", "linecol.cpp", "#define capacity 1\nnamespace std {} using namespace std; int vector; int first = vector;\n"+onAnArray, noGetWinningMove+"\n", "!| "),
		only("would fit, with a header", "linecol.cpp", onAnyType, noGetWinningMove+", as the file lacks a header for the types wanted\n", "!| "),

		only("takes an array, and has a typo", "linecol.cpp", onAnArray+"\nint first = oops;", ownError, at(2), "| FILE:2:", "oops", "!driver"),
		only("has a typo in a template", "linecol.cpp", "#include <vector>\nstruct LineCol { template <class T> int getWinningMove(T state, int) { return state.oops(); } };", ownError, at(2), "| FILE:2:", "oops"),
	)
}

func TestGoThatLacksTheFunction(t *testing.T) {
	var variants []variant
	for base, function := range map[string]struct{ name, parameters, result string }{
		"linecol.go":   {"GetWinningMove", "([]int, int)", "int"},
		"centipede.go": {"Simulate", "([]string, int)", "[]string"},
	} {
		for name, results := range map[string]string{"two results": "(" + function.result + ", error)", "no result": "", "another type": "int64"} {
			declaration := "func " + function.name + function.parameters + results + " { panic(0) }"
			variants = append(variants, failing(name, base, edits(function.name, "mine", "// END", declaration),
				doesNotCompile+"Reason: there is no "+function.name+" that can be called as wanted\n", "!Itoa"))
		}
	}
	gradeVariants(t, variants...)
}
