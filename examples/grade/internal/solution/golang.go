package solution

import (
	"encoding/json"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var golang = language{
	tools: onPath("go"),
	methods: map[Game]method{
		Centipede: {"Simulate", "func Simulate(screenLayout []string, timeUnits int) []string"},
		LineCol:   {"GetWinningMove", "func GetWinningMove(state []int, player int) int"},
	},
	plan:  planGo,
	trial: "package trial\n\nfunc GetWinningMove(state []int, player int) int { return 0 }\n",

	siblings:   []string{".go"},
	namesCopy:  `^\tCOPY:\d+( |$)`, // a frame, if GOFLAGS has -trimpath
	firstError: firstGoError,
	runtime:    runtimeReport{status: 2, fatalError: goFatalError},

	// A frame has two lines: its function, and its file. A fatal error, such as a stack
	// overflow, prints the runtime's own frames and goroutines too, with their addresses.
	noise: []*regexp.Regexp{
		regexp.MustCompile(`(?m)^main\.[\w.]+\(.*\n\t.*[/\\]driver\w*\.go:.*\n`),
		regexp.MustCompile(`(?m)^(created by )?runtime\..*\n\t.*\n`),
		regexp.MustCompile(`(?m)^(runtime stack|goroutine \d+ gp=.*):\n(\n|\z)`),
		regexp.MustCompile(`(?m)^runtime: sp=.*\n| fp=0x\w+ sp=0x\w+ pc=0x\w+$| gp=0x\w+ m=\w+( mp=0x\w+)?`),
	},
}

// planGo compiles from the file's own directory, so that the file can import what
// its module holds and requires.
func planGo(r reading, g Game, w workspace) plan {
	const copyName, overlayName = "solution.go", "overlay.json"
	files := map[string]string{copyName: asPackageMain(r.text)}
	judged := []string{copyName, "driver.go", gameDriver(g, ".go")}
	traced := slices.Concat([]string{"driver_watchdog.go"}, judged)

	// Only a file inside a module can import its internal packages, so an overlay
	// makes the workspace seem to lie beside the file. Other files do without: an
	// overlay fails with cgo, and in the module cache.
	dir := string(w)
	var flags command
	if importsInternal(r.text) {
		dir = w.name()
		files[overlayName] = overlay(dir, w, traced)
		flags = command{"-overlay", w.path(overlayName)}
	}
	steps := func(program string, names []string, more ...string) []command {
		compile := slices.Concat(command{"go", "build", "-o", program}, flags, more)
		for _, name := range names {
			compile = append(compile, filepath.Join(dir, name))
		}
		return []command{compile}
	}

	const unoptimized = "-gcflags=-N" // or the jump of a loop that does nothing is put on line 1
	program, tracedProgram := w.path("solution.exe"), w.path("traced.exe")
	return plan{
		files:    files,
		copyName: copyName,
		recipes: []recipe{{
			steps:   steps(program, judged),
			traced:  rebuild{steps: steps(tracedProgram, traced, unoptimized), run: command{tracedProgram}},
			explain: explainGo,
		}},
		compileIn: filepath.Dir(r.path),
		run:       command{program},
	}
}

func importsInternal(text string) bool {
	// After a syntax error, the imports before it are still listed.
	parsed, _ := parser.ParseFile(token.NewFileSet(), "", text, parser.ImportsOnly)
	return slices.ContainsFunc(parsed.Imports, func(spec *ast.ImportSpec) bool {
		return strings.Contains(spec.Path.Value, "/internal")
	})
}

// overlay returns the JSON that makes go build see the workspace's named files in dir.
func overlay(dir string, w workspace, names []string) string {
	paths := map[string]string{}
	for _, name := range names {
		paths[filepath.Join(dir, name)] = w.path(name)
	}
	text, _ := json.Marshal(struct{ Replace map[string]string }{paths}) // strings always encode
	return string(text)
}

// asPackageMain moves a Go file to package main. If the file has a function main,
// that is renamed, so as not to clash with the driver's. Every line keeps its number.
//
// A file with syntax errors must be moved too, or go would complain only that it has
// found two packages. So the name comes from the scanner: the parser may give up.
func asPackageMain(text string) string {
	text = withoutMain(text)
	positions := token.NewFileSet().AddFile("", -1, len(text))
	var tokens scanner.Scanner
	tokens.Init(positions, []byte(text), nil, 0)
	_, first, _ := tokens.Scan()
	position, second, name := tokens.Scan()
	if first != token.PACKAGE || second != token.IDENT {
		return text // the compiler will say what is wrong
	}
	at := positions.Offset(position)
	return text[:at] + "main" + text[at+len(name):]
}

func withoutMain(text string) string {
	const blank = "_   " // as long as "main", so that nothing after it moves
	files := token.NewFileSet()
	parsed, _ := parser.ParseFile(files, "", text, parser.SkipObjectResolution) // the compiler reports errors
	for _, decl := range parsed.Decls {
		if f, ok := decl.(*ast.FuncDecl); ok && f.Recv == nil && f.Name.Name == "main" {
			at := files.Position(f.Name.Pos()).Offset
			text = text[:at] + blank + text[at+len(blank):]
		}
	}
	return text
}
