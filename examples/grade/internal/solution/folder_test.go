//go:build unix

package solution

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestOnlyADefinitionCounts(t *testing.T) {
	// Each text that starts with + defines the class, or in C++ the method.
	for extension, texts := range map[string][]string{
		".java": {
			"+package a; public final class LineCol<T> extends Base {}",
			"+class Main {} enum /* one */ LineCol{}",
			"class LineColTest {} class LineCol$ {} class LineColé {}",
			"class Tests { class LineCol {} }",
			"// class LineCol {}\n@Name(\"class LineCol\") class Tests {}",
		},
		".py": {
			"+class LineCol: pass",
			"+# it's mine\rclass  LineCol (Base):",
			"+'''a'''\nmark = '\"\"\"'\nclass LineCol:\n  \"\"\"b\"\"\"",
			"class LineColTest:\n    class LineCol: pass",
			"\"\"\"\nclass LineCol:\n\"\"\"\n# class LineCol:",
			"from LineCol import LineCol",
		},
		".cpp": {
			"+int big = 1'000; struct LineCol final : Base {}; char c = 'x';",
			"+char c = '\"'; class LineCol // mine\r\n{ const char* s = \"\";",
			"+int LineCol :: getWinningMove(vector<int> s, /* ) */ int p) const\n{",
			"+auto LineCol::getWinningMove(decltype(row) s, int p) -> int {",
			"class LineCol; class LineColTest {}; class LineCol::Inner {};",
			"/* class LineCol {}; */ auto s = \"class LineCol {\";",
			"if (LineCol::getWinningMove(f(s), 1) == 2) {",
			"int move = LineCol::getWinningMove(s, 1); {",
			"int getWinningMove(Row s, int p) {} int MyLineCol::getWinningMove(Row s, int p) {}",
		},
	} {
		for _, marked := range texts {
			text, want := strings.CutPrefix(marked, "+")
			if got := languages[extension].defines(text, LineCol); got != want {
				t.Errorf("%q as %s gives %t", text, extension, got)
			}
		}
	}
}

// saveAmong is save with more text in the file, and with empty files beside it.
func saveAmong(t *testing.T, text string, others ...string) string {
	path := save(t, "mine.cpp", text)
	for _, name := range others {
		os.WriteFile(filepath.Join(filepath.Dir(path), name), nil, 0o666)
	}
	return path
}

func TestWhenTheFolderIsTried(t *testing.T) {
	const class = "class LineCol {};"
	for _, test := range []struct {
		name, alone, path string
		want              bool
	}{
		{"after an error", "exit 1", saveAmong(t, class, "a.h"), true},
		{"after a build", "exit 0", saveAmong(t, class, "a.h"), false},
		{"after the machine's fault", "exit 137", saveAmong(t, class, "a.h"), false},
		{"with nothing else in it", "exit 1", saveAmong(t, class), false},
		{"with no class", "exit 1", saveAmong(t, "", "a.h"), false},
	} {
		standIn(t, "c++", "grep -q MINE solution.cpp || exit 0; case $* in *-iquote*) exit 0;; esac; "+test.alone)
		p, err := tryFile(t, test.path)
		if got := p != nil && p.HasFolder(); got != test.want {
			t.Errorf("%s: got %t, with error %v", test.name, got, err)
		}
	}
}

func TestLateCompileGetsNoFolder(t *testing.T) {
	defer func(saved time.Duration) { buildLimit = saved }(buildLimit)
	buildLimit = 200 * time.Millisecond
	compiler := standIn(t, "c++", `grep -q MINE solution.cpp || exit 0; echo "$*" >>"$0.log"; sleep 50`)
	_, err := tryFile(t, saveAmong(t, "class LineCol {};", "a.h"))
	if tries, _ := os.ReadFile(compiler + ".log"); err == nil || strings.Contains(string(tries), "-iquote") {
		t.Errorf("got error %v, after these tries:\n%s", err, tries)
	}
}

func TestHelpersAreLinkedOnlyForAMissingName(t *testing.T) {
	for message, want := range map[string]bool{
		"solution.cpp:(.text+0x5): undefined reference to f()":             true,
		"ld.lld: error: undefined symbol: f()":                             true,
		"Undefined symbols for architecture arm64:":                        true,
		"solution.cpp:(.text+0x5): multiple definition of f()":             false,
		"    1 | oops; // mended: undefined reference to f()":              false,
		"a:1:1: error: oops\noops; // mended: undefined reference to f\n^": false,
	} {
		standIn(t, "c++", `grep -q MINE solution.cpp || exit 0; case $* in *" -c "*|*a.cpp.o*) exit 0;; esac; echo '`+message+`'; exit 1`)
		_, err := tryFile(t, saveAmong(t, "class LineCol {};", "a.h", "a.cpp"))
		var fault *Fault
		if got := !errors.As(err, &fault); got != want {
			t.Errorf("%q gives error %v", message, err)
		}
	}
}

func TestFolderThatCannotBeLinkedIsReachedByItsPath(t *testing.T) {
	dir := t.TempDir()
	w := workspace(t.TempDir())
	w.write(folderMark, "in the link's way")
	r := reading{path: filepath.Join(dir, "a.cpp"), folder: folder{dir: dir}.linkInto(w)}
	p := &Program{reading: r, language: cpp, workspace: w, plan: planCpp(r, LineCol, w)}
	printed := filepath.Join(dir, "b.h") + ":3:1: error: oops"
	if got := p.reasonFor(firstCppError(p.marked(printed))); got != `"oops" at "b.h:3"` || p.tidy(printed) != "b.h:3:1: error: oops" {
		t.Errorf("got the Reason %s, and the message %q", got, p.tidy(printed))
	}
}
