package main

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// files holds each text by its path. THIS stands for a variant's text, and RIGHT for its base's.
type files map[string]string

// A split is a variant among other files. Its own path is the one whose text is THIS.
type split struct {
	variant
	files files
}

func passesAmong(name, base string, pairs []string, others files) split {
	return split{variant{name, base, pairs, 0, wants("Passed ")}, others}
}

func failsAmong(name, base string, pairs []string, others files, want ...string) split {
	return split{failing(name, base, pairs, append(want, "!centicol-")...), others}
}

// save writes the files to a new directory.
func (s split) save(t *testing.T) (dir, path, game string) {
	needTools(t, filepath.Ext(s.base))
	dir = t.TempDir()
	for name, text := range s.files {
		at := filepath.Join(dir, name)
		switch text {
		case "THIS":
			path, text = at, s.text(t)
		case "RIGHT":
			text = mustRead(t, "testdata", s.base)
		}
		if err := os.MkdirAll(filepath.Dir(at), 0o777); err != nil {
			t.Skip(err) // some systems take no such name
		}
		mustWrite(t, at, text)
	}
	game, _, _ = strings.Cut(s.base, ".")
	return dir, path, game
}

// contentsOf returns the text of each file under dir.
func contentsOf(t *testing.T, dir string) files {
	found := files{}
	filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			found[path] = mustRead(t, path)
		}
		return err
	})
	return found
}

// gradeIn grades the file at path, which must change nothing under dir.
func (s split) gradeIn(t *testing.T, dir, path, game string) {
	t.Helper()
	before := contentsOf(t, dir)
	s.checkOutcome(t, path, gradeApart(t, path, game))
	if diff := cmp.Diff(before, contentsOf(t, dir)); diff != "" {
		t.Errorf("the author's files (-before +after):\n%s", diff)
	}
}

func gradeSplits(t *testing.T, splits ...split) {
	skipIfShort(t)
	t.Parallel()
	for _, s := range splits {
		t.Run(s.base+" "+s.name, func(t *testing.T) {
			t.Parallel()
			dir, path, game := s.save(t)
			s.gradeIn(t, dir, path, game)
		})
	}
}

const (
	builtAlone = "Note:   the file is built alone"
	javaBoard  = "public class Board { public static int other(int p) { return 3 - p; } }"
)

func usesBoard(more ...string) []string { return append(more, "3 - player", "Board.other(player)") }

func TestJavaWithItsFolder(t *testing.T) {
	const base = "linecol.java"
	inPackage := usesBoard("// TOP", "package edu.hw;")
	gradeSplits(t,
		passesAmong("a helper that uses the class", base, usesBoard("// MEMBERS", "static final int BLUE = 1, RED = 2;"), files{
			"LineCol (1).java": "THIS",
			"Board.java":       "class Board { static int other(int p) { return p == LineCol.BLUE ? LineCol.RED : LineCol.BLUE; } }",
			"Tests.java":       "broken",
		}),
		passesAmong("a second package", base, usesBoard("// TOP", "package hw; import util.Board;"), files{
			"src/hw/LineCol.java":  "THIS",
			"src/util/Board.java":  "package util; " + javaBoard,
			"src/module-info.java": "module hw { requires junit; }",
		}),
		passesAmong("a package that was uploaded flat", base, inPackage, files{"LineCol.java": "THIS", "Board.java": "package edu.hw; " + javaBoard}),
		passesAmong("a Queue of its own", base, edits("// TOP", "import java.util.*;", "// CALL", "new Queue().mine();"),
			files{"LineCol.java": "THIS", "Queue.java": "class Queue { void mine() {} }"}),
		passesAmong("a colon in the folder's name", base, usesBoard(), files{"10:15/LineCol.java": "THIS", "10:15/Board.java": javaBoard}),
		passesAmong("a folder whose name is not UTF-8", base, usesBoard(), files{"Jos\xe9/LineCol.java": "THIS", "Jos\xe9/Board.java": javaBoard}),
		passesAmong("a classmate's List", base, edits("// TOP", "import java.util.*;", "// CALL", "List<String> log;"),
			files{"LineCol.java": "THIS", "List.java": "class List {}"}),

		failsAmong("a typo", base, usesBoard("// CALL", "Board.other(1);\noops();"), files{"LineCol.java": "THIS", "Board.java": javaBoard},
			`Reason: "cannot find symbol: method oops()"`+at(7), "| 1 error\n", "!"+builtAlone),
		failsAmong("a typo in a helper", base, inPackage, files{"LineCol.java": "THIS", "Board.java": "package edu.hw;\n" + strings.Replace(javaBoard, "- p", "- q", 1)},
			`Reason: "cannot find symbol: variable q" at "Board.java:2"`+"\n", "Board.java:2: error: "),
		failsAmong("a crash in a helper", base, usesBoard(), files{"LineCol.java": "THIS", "Board.java": strings.Replace(javaBoard, "3 - p", "3 / (p - p)", 1)},
			`/ by zero"`+at(16), "(Board.java:1)"),
		failsAmong("a crash in a helper of the same name", base, edits("3 - player", "util.LineCol.other()"),
			files{"LineCol.java": "THIS", "util/LineCol.java": "package util; public class LineCol { public static int other() { throw new Error(); } }"},
			`Error"`+at(16)),
		failsAmong("a tester", base, edits("public class LineCol", "// class LineCol\nclass LineColTest", "// MEMBERS", "LineCol tested; class Mock { class LineCol {} }"),
			files{"LineColTest.java": "THIS", "LineCol.java": "RIGHT"}, doesNotCompile, builtAlone),
	)
}

// compileIn leaves class files in dir, as an author's own javac does.
func compileIn(t *testing.T, dir string, names ...string) {
	cmd := exec.Command("javac", names...)
	cmd.Dir = dir
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
}

func TestJavaWithItsFolderOfClassFiles(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	s := passesAmong("", "linecol.java", usesBoard(), files{"LineCol.java": "THIS", "Board.java": javaBoard})
	dir, path, game := s.save(t)
	board, class := filepath.Join(dir, "Board.java"), filepath.Join(dir, "Board.class")

	// The classes are wrong, and newer than their sources, as unzip can leave them.
	stale, _, _ := split{variant{base: s.base, edits: edits("reply < 0", "reply <= 0")},
		files{"LineCol.java": "THIS", "Board.java": strings.Replace(javaBoard, "3 - p", "p", 1)}}.save(t)
	compileIn(t, stale, "-d", dir, "LineCol.java", "Board.java")
	s.gradeIn(t, dir, path, game)

	compileIn(t, dir, "Board.java")
	os.Remove(board)
	s.gradeIn(t, dir, path, game)

	mustWrite(t, class, mustRead(t, class)[:20])
	if got := runWith("-source", path, game); got.Status != 2 || !strings.Contains(got.Stderr, "cannot read a class on CLASSPATH or in the file's folder: ") {
		t.Errorf("a class that is cut short gives %+v, want status 2 and the folder", got)
	}
}

func TestJavaWithItsFolderAndAClassPath(t *testing.T) {
	course := newCourse(t)
	t.Setenv("CLASSPATH", filepath.Join(course, "compiled")+string(filepath.ListSeparator)+filepath.Join(course, "classes"))
	usesList := func(call string) []string {
		return usesBoard("// TOP", "import java.util.*;", "// MEMBERS", "List<String> log;", "// CALL", call)
	}
	with := func(other string) files {
		return files{"LineCol.java": "THIS", "Board.java": strings.Replace(javaBoard, "3 - p", other, 1)}
	}
	for _, s := range []split{
		passesAmong("a helper that needs the class path", "linecol.java", usesBoard(), with("course.Rules.other(p)")),
		passesAmong("a List that hides Java's", "linecol.java", usesList(""), with("3 - p")),
		failsAmong("that List, and a typo", "linecol.java", usesList("oops();"), with("3 - p"), `method oops()"`+at(6), "!type List"),
		failsAmong("that List, and a typo in a helper", "linecol.java", usesList(""), with("3 - q"), `variable q" at "Board.java:1"`, "!type List"),
	} {
		t.Run(s.name, func(t *testing.T) {
			dir, path, game := s.save(t)
			s.gradeIn(t, dir, path, game)
		})
	}
}

func TestPythonWithItsFolder(t *testing.T) {
	const (
		base  = "linecol.py"
		rules = "def other(p): return 3 - p"
		demo  = "open(__file__ + '.ran', 'w')" // which changes the folder
	)
	usesRules := func(more ...string) []string { return append(more, "3 - player", "rules.other(player)") }
	with := func(text string) files { return files{"LineCol.py": "THIS", "rules.py": text} }
	atTop, inMethod, atEnd := usesRules("# TOP", "import rules"), usesRules("# CALL", "global rules; import rules"), usesRules("# END", "import rules")
	gradeSplits(t,
		passesAmong("a module", base, atTop, with(rules)),
		passesAmong("a package", base, usesRules("# TOP", "from game import rules"),
			files{"LineCol.py": "THIS", "game/__init__.py": "", "game/rules.py": "from .sums import other", "game/sums.py": rules}),
		passesAmong("a helper that imports the file", base, usesRules("# TOP", "import rules\nSUM = 3"), with("import LineCol\ndef other(p): return LineCol.SUM - p")),
		passesAmong("an import in the method", base, inMethod, with(rules)),
		passesAmong("an import below the class", base, atEnd, with(rules)),
		passesAmong("a random.py", base, usesRules("# TOP", "import rules, random\nrandom.seed(1)"), files{"LineCol.py": "THIS", "rules.py": rules, "random.py": demo}),
		passesAmong("a demo below the class", base, edits("# END", "import demo"), files{"LineCol.py": "THIS", "demo.py": demo}),
		passesAmong("no path", base, edits("# END", "import sys\nsys.path = None"), with(rules)),

		failsAmong("a module that is not there", base, usesRules("# TOP", "import rules\nimport board"), with(rules), `No module named 'board'"`+at(2), "!"+builtAlone),
		failsAmong("a typo in a helper", base, atTop, with("\noops oops"), `(rules.py, line 2)"`+at(1), `|   File "rules.py", line 2`),
		failsAmong("a crash in a helper", base, inMethod, with("def other(p): return [][p]"), `out of range"`+at(11), `|   File "rules.py", line 1`),
		failsAmong("that crash, and an import below the class", base, atEnd, with("def other(p): return [][p]"), `out of range"`+at(11), "!No module"),
		failsAmong("a tester", base, edits("class LineCol", "class Tests", "# TOP", "'''\nclass LineCol:\n'''\nfrom LineCol import LineCol"),
			files{"tests.py": "THIS", "LineCol.py": "RIGHT"}, "No module named 'LineCol'", builtAlone),
	)
}

const (
	cppHeader = "int other(int p);\n"
	cppRules  = "#include \"rules.h\"\nint other(int p) { return 3 - p; }\n"
)

// usesCppRules needs the files of withCppRules.
func usesCppRules(more ...string) []string {
	return append(more, "// TOP", `#include "rules.h"`, "3 - player", "other(player)")
}

func withCppRules(more files) files {
	all := files{"LineCol.cpp": "THIS", "rules.h": cppHeader, "rules.cpp": cppRules}
	for name, text := range more {
		all[name] = text
	}
	return all
}

func TestCppWithItsFolder(t *testing.T) {
	const (
		base     = "linecol.cpp"
		class    = "#include <vector>\nstruct LineCol { int getWinningMove(std::vector<int>, int); };\n"
		hasMain  = "int main() { return 3; }\n"
		template = "#include <algorithm>\nstruct Move {};\ninline void f() { std::max(Move(), Move()); }\n"
	)
	methodAlone := edits("// TOP", `#include "LineCol.h"`, "class LineCol", "class Search",
		"// END", "int LineCol::getWinningMove(vector<int> s, int p) { return Search::search(s, p); }")
	tester := edits("// TOP", `#include "LineCol.cpp" // class LineCol {`, "class LineCol {\npublic", "class Tests {\npublic")
	gradeSplits(t,
		passesAmong("a header with no guard", base, methodAlone, files{"LineCol.cpp": "THIS", "LineCol.h": class}),
		passesAmong("a helper that is included", base, edits("// TOP", `#include "rules.cpp"`, "3 - player", "other(player)"), withCppRules(nil)),
		passesAmong("helpers that are included, and one to link", base, usesCppRules("// END", "#include \"log.cpp\"\n#include \"box.h\"\nint n = unbox(calls);"), withCppRules(files{
			"log.h": "", "log.cpp": "int calls;",
			"box.h": "#ifndef BOX\n#define BOX\n#include \"box.cpp\"\n#endif", "box.cpp": "#include \"box.h\"\ntemplate <class T> T unbox(T t) { return t; }",
		})),
		passesAmong("helpers to link, and others", base, usesCppRules("// END", hasMain), withCppRules(files{
			"rules.cpp":    "#include \"solution.hpp\"\nint other(int p) { return sum() - p; }\n" + hasMain,
			"solution.hpp": "int sum();", "solution.cc": "int sum() { return 3; }\n" + hasMain,
			"tests.cpp": "broken", "._rules.cpp": "\x00broken", "._rules.h": "",
			"old.h": class, "old.cpp": "#include \"old.h\"\nint LineCol::getWinningMove(std::vector<int>, int) { broken }",
		})),
		passesAmong("a helper, in C++20", "centipede.cpp", edits("// TOP", `#include "rules.h"`, "// CALL", `if (!screenLayout[0].starts_with("#") || other(1) != 2) return {};`),
			withCppRules(nil)),
		passesAmong("a header that it can do without", base, edits("// TOP", "#if __has_include(\"debug.h\")\n#define LOCAL\n#endif", "// CALL", "#ifdef LOCAL\nreturn 9;\n#endif"),
			files{"LineCol.cpp": "THIS", "debug.h": ""}),
		passesAmong("a block that is needed", base, edits("// TOP", block("//", `#include "rules.h"`), "3 - player", "other(player)"), withCppRules(nil)),

		failsAmong("a typo", base, usesCppRules("// CALL", "oops();"), withCppRules(nil), "oops", at(12), "!"+builtAlone),
		failsAmong("a typo in a header", base, usesCppRules(), withCppRules(files{"rules.h": "\noops other(int p);"}), "oops", ` at "rules.h:2"`+"\n", "| rules.h:2:"),
		failsAmong("that typo, and a harmless block", base, usesCppRules("// END", block("//", "int unused;")), withCppRules(files{"rules.h": "\noops other(int p);"}),
			` at "rules.h:2"`+"\n", "!fails at line"),
		failsAmong("a typo in a helper", base, usesCppRules(), withCppRules(files{"rules.cpp": cppRules + "int main() { oops(); }"}), "oops", ` at "rules.cpp:3"`+"\n", "!centicol_"),
		failsAmong("an error in a library's template", base, usesCppRules(), withCppRules(files{"rules.h": cppHeader + template}), ` at "rules.h:4"`+"\n"),
		failsAmong("a name that no helper defines", base, usesCppRules(), withCppRules(files{"rules.cpp": "int sum();\nint other(int p) { return sum() - p; }"}),
			"Reason: \"undefined reference to `sum()'\" at \"rules.cpp:2\"\n"),
		failsAmong("a name that is defined twice", base, usesCppRules(), withCppRules(files{"rules.h": cppHeader + "int calls;"}), "Reason: \"multiple definition of `calls'\""),
		failsAmong("a crash", base, usesCppRules("// CALL", "state.at(9);"), withCppRules(nil), `; at "FILE:12", a build with sanitizers finds an index out of range`),
		failsAmong("a tester", base, tester, files{"tests.cpp": "THIS", "LineCol.cpp": "RIGHT"}, doesNotCompile, builtAlone),
		failsAmong("a tester that declares the class", base, edits("class LineCol", class+"class Tests"),
			files{"tests.cpp": "THIS", "LineCol.h": class, "LineCol.cpp": "#include \"LineCol.h\"\nint LineCol::getWinningMove(std::vector<int>, int) { return 0; }"},
			"Reason: \"undefined reference to `LineCol::getWinningMove("),
	)
}

func TestCppWithItsFolderIsToldWhatAHeaderWasForgiven(t *testing.T) {
	s := failsAmong("", "linecol.cpp", usesCppRules("reply < 0", "reply <= 0"), withCppRules(files{"rules.h": cppHeader + `inline char mark() { return "x"; }`}), ` at "rules.h:2"`+"\n")
	gradeSplits(t, s) // Clang forgives nothing, and names the same line
}

// The working directory is a link, so that .. is not what its name suggests.
func TestFolderOfARelativePath(t *testing.T) {
	skipIfShort(t)
	s := passesAmong("", "linecol.py", edits("# TOP", "import rules"), files{"ann/LineCol.py": "THIS", "ann/rules.py": "", "bo/a.py": ""})
	dir, _, game := s.save(t)
	link := filepath.Join(t.TempDir(), "link")
	if err := os.Symlink(filepath.Join(dir, "bo"), link); err != nil {
		t.Skip(err)
	}
	workIn(t, link)
	const path = "../ann/LineCol.py"
	s.checkOutcome(t, path, runWith("-source", path, game))
}
