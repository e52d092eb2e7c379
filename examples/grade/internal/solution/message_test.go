package solution

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestOnlyTheCopyGetsTheFilesName(t *testing.T) {
	w := workspace(filepath.FromSlash("/my temp/grade-1"))
	// In each message, <OLD|NEW> must change, and the rest must stay.
	for name, messages := range map[string][]string{
		"$1.cpp": {
			"<solution.cpp|$1.cpp>:1:2: fatal error: my_solution.cpp: No such file",
			"<./solution.cpp|$1.cpp>:1:2: fatal error: lib/solution.cpp: No such file",
			`    1 | #include "solution.cpp"`,
			"In file included from <./solution.cpp|$1.cpp>:4:",
			"solution.exe: <solution.cpp|$1.cpp>:18: int <centicol_solution_main|main>(): Assertion",
			"    #1 0x1 in f() <WORKSPACE./solution.cpp|$1.cpp>:7:3",
			"    #1 0x1f in f(int) <solution.cpp|$1.cpp>:4",
			"    #1 0x1f in f(int) my_solution.cpp:4",
		},
		"a.go": {
			"<my temp/grade-1/solution.go|a.go>:4:1: T.f already declared at <my temp/grade-1/solution.go|a.go>:3:1",
			"\t<WORKSPACEsolution.go|a.go>:6 +0x48",
			"\t<./solution.go|a.go>:6 +0x48",
			"mine/solution.go:3:1: undefined: x",
			"./solution.go:3:1: x redeclared\n\t./solution.go:2:1: other declaration",
			"\t/home/course/solution.go:6 +0x48",
		},
		"a.java": {
			"<LineCol.java|a.java>:3: error: oops\n    // see LineCol.java",
			"\tat LineCol.f(<LineCol.java|a.java>:6)\n\tat MyLineCol.f(MyLineCol.java:6)",
			"Note: <LineCol.java|a.java> uses unchecked or unsafe operations.",
		},
		"a.py": {
			`  File "<WORKSPACEsolution.py|a.py>", line 3` + "\n" + `    open("solution.py")`,
			`  File "<solution.py|a.py>", line 3`,
			`  File "/lib/solution.py", line 3`,
			"Sorry: IndentationError: unexpected indent (<solution.py|a.py>, line 3)",
		},
	} {
		r, lang := reading{path: filepath.Join("dir", name)}, languages[filepath.Ext(name)]
		p := &Program{reading: r, language: lang, workspace: w, plan: lang.plan(r, LineCol, w)}
		for _, marked := range messages {
			message := strings.ReplaceAll(change.ReplaceAllString(marked, "$1"), "WORKSPACE", string(w)+string(filepath.Separator))
			if got, want := p.tidy(message), change.ReplaceAllString(marked, "$2"); got != want {
				t.Errorf("%q gives %q, want %q", message, got, want)
			}
		}
	}
}

var change = regexp.MustCompile(`<(.*?)\|(.*?)>`)

func TestLinesIn(t *testing.T) {
	for message, want := range map[string][]int{
		"linecol.cpp: In function\nlinecol.cpp:12:3: error": {12},
		"driver_linecol.cpp:20 and lib/linecol.cpp:5":       nil,
		"#0 in f() driver_linecol.cpp:20\n#1 linecol.cpp:7": {7},
		`File "linecol.cpp", line 3`:                        {3},
		"unexpected indent (linecol.cpp, line 4)":           {4},
	} {
		if got := linesIn(message, filepath.Join("dir", "linecol.cpp")); !cmp.Equal(got, want) {
			t.Errorf("%q gives %v, want %v", message, got, want)
		}
	}
}
