package solution

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"regexp"
	"strings"
)

// A language is one that Build knows.
type language struct {
	tools      []string          // the commands that it needs on the PATH
	signatures map[string]string // what the file must define, by game
	plan       func(s source, g Game, workDir string) plan
}

// A source is the file that is graded.
type source struct {
	path string
	text string // valid UTF-8
}

// A plan says how to build a source with its driver, and run the two. The copy
// goes in the work directory, beside the drivers, and the commands run there.
type plan struct {
	copyName, copyText string
	compile            [][]string // commands to try in turn, until one succeeds
	compileIn          string     // if not the work directory
	run                []string
	env                []string
}

// languages holds each language by the extensions of its files.
var languages = map[string]language{".java": java, ".cpp": cpp, ".cc": cpp, ".h": cpp, ".py": python, ".go": golang}

// Extensions lists the kinds of file that Build takes, for a message.
const Extensions = ".java, .cpp, .cc, .h, .py or .go"

// KnowsLanguage reports whether path ends in one of the Extensions.
func KnowsLanguage(path string) bool {
	_, ok := languages[extensionOf(path)]
	return ok
}

func extensionOf(path string) string { return strings.ToLower(filepath.Ext(path)) }

var python = language{
	tools: []string{"python3"},
	signatures: map[string]string{
		"centipede": "class Centipede: def simulate(self, screenLayout: list[str], timeUnits: int) -> list[str]",
		"linecol":   "class LineCol: def getWinningMove(self, state: list[int], player: int) -> int",
	},
	plan: planPython,
}

func planPython(s source, g Game, _ string) plan {
	return plan{
		copyName: "solution.py",
		copyText: s.text,
		compile:  [][]string{{"python3", "-m", "py_compile", "solution.py"}},
		run:      []string{"python3", "-u", "driver.py", g.name},
		env:      []string{"PYTHONUTF8=1"},
	}
}

var cpp = language{
	tools: []string{"c++"},
	signatures: map[string]string{
		"centipede": "class Centipede { public: vector<string> simulate(vector<string> screenLayout, int timeUnits); };",
		"linecol":   "class LineCol { public: int getWinningMove(vector<int> state, int player); };",
	},
	plan: planCpp,
}

func planCpp(s source, g Game, workDir string) plan {
	program := filepath.Join(workDir, "solution.exe")
	compile := func(standard string) []string {
		// Without -w, warnings would push the first error out of a report.
		return []string{"c++", standard, "-O2", "-w", "-pthread", "-o", program, "driver_" + g.name + ".cpp", "driver.cpp"}
	}
	return plan{
		copyName: "solution.cpp",
		copyText: s.text,
		// New code needs C++20, which takes names that old code has for its own.
		compile: [][]string{compile("-std=gnu++17"), compile("-std=gnu++2a")},
		run:     []string{program},
	}
}

var java = language{
	tools: []string{"javac", "java"},
	signatures: map[string]string{
		"centipede": "class Centipede { String[] simulate(String[] screenLayout, int timeUnits) }",
		"linecol":   "class LineCol { int getWinningMove(int[] state, int player) }",
	},
	plan: planJava,
}

func planJava(s source, g Game, _ string) plan {
	const (
		noPerfFile = "-XX:-UsePerfData" // a JVM that is killed would leave one in /tmp
		quickStart = "-XX:TieredStopAtLevel=1"
	)
	outline := javaOutline(s.text)
	class := g.class
	if match := javaPackage.FindStringSubmatch(outline); match != nil {
		class = strings.Join(strings.Fields(match[1]), "") + "." + class
	}
	// The file must be named for its public class, whichever that is.
	copyName := g.class + ".java"
	if match := javaPublicClass.FindStringSubmatch(outline); match != nil {
		copyName = match[1] + ".java"
	}
	return plan{
		copyName: copyName,
		copyText: s.text,
		compile: [][]string{{
			"javac", "-J" + noPerfFile, "-J" + quickStart, "-encoding", "UTF-8", "-nowarn", "-proc:none",
			"-cp", ".", "-d", ".", copyName, "centicol/Driver.java",
		}},
		run: []string{"java", noPerfFile, "-cp", ".", "centicol.Driver", g.name, class},
		env: []string{"LC_ALL=C.UTF-8"}, // each class is a file, and its name may not be ASCII
	}
}

var (
	javaCommentOrLiteral = regexp.MustCompile(`(?s)//[^\r\n]*|/\*.*?\*/|"""(?:\\.|[^\\])*?"""|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'`)
	javaPackage          = regexp.MustCompile(`\bpackage\s([^;]+);`)
	javaPublicClass      = regexp.MustCompile(`\bpublic\s[^;}]*?\b(?:class|interface|enum|record)\s+([\pL\pM\pN_$]+)`)
)

// javaOutline returns Java source without comments, literals or the insides of braces.
func javaOutline(text string) string {
	var outline strings.Builder
	depth := 0
	for _, char := range javaCommentOrLiteral.ReplaceAllString(text, " ") {
		if char == '}' {
			depth--
		}
		if depth == 0 {
			outline.WriteRune(char)
		}
		if char == '{' {
			depth++
		}
	}
	return outline.String()
}

var golang = language{
	tools: []string{"go"},
	signatures: map[string]string{
		"centipede": "func Simulate(screenLayout []string, timeUnits int) []string",
		"linecol":   "func GetWinningMove(state []int, player int) int",
	},
	plan: planGo,
}

func planGo(s source, g Game, workDir string) plan {
	program := filepath.Join(workDir, "solution.exe")
	compile := []string{"go", "build", "-o", program}
	for _, name := range []string{"solution.go", "driver.go", "driver_" + g.name + ".go"} {
		compile = append(compile, filepath.Join(workDir, name))
	}
	return plan{
		copyName:  "solution.go",
		copyText:  asPackageMain(s.text),
		compile:   [][]string{compile},
		compileIn: filepath.Dir(s.path), // so that it can import what its own module requires
		run:       []string{program},
	}
}

// asPackageMain moves a Go file to package main, and takes the name from any
// function main of its own. Every line keeps its number.
func asPackageMain(text string) string {
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, "", text, parser.SkipObjectResolution)
	if err != nil && file.Name.Name == "" {
		return text // the compiler will say what is wrong
	}
	rename := func(old *ast.Ident, name string) {
		at := files.Position(old.Pos()).Offset
		text = text[:at] + name + text[at+len(old.Name):]
	}
	// The package comes last, as a name of another length moves all that follows it.
	for _, decl := range file.Decls {
		if f, ok := decl.(*ast.FuncDecl); ok && f.Recv == nil && f.Name.Name == "main" {
			rename(f.Name, "_   ")
		}
	}
	rename(file.Name, "main")
	return text
}
