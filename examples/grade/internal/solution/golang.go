package solution

import (
	"encoding/json"
	"go/ast"
	"go/parser"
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

	// A frame has two lines: its function, and its file.
	driverLines: regexp.MustCompile(`(?m)^main\.\w+\(.*\n\tdriver\w*\.go:.*\n`),
}

// planGo compiles from the file's own directory, so that the file can import what
// its module holds and requires.
func planGo(f file, g Game, w workspace) plan {
	const copyName, overlayName = "solution.go", "overlay.json"
	program := w.path("solution.exe")
	files := map[string]string{copyName: asPackageMain(f.text)}
	names := []string{copyName, "driver.go", gameDriver(g, ".go")}
	compile := []string{"go", "build", "-o", program}

	// Only a file inside a module can import its internal packages, so an overlay
	// makes the workspace seem to lie beside the file. Other files do without: an
	// overlay fails with cgo, and in the module cache.
	dir := string(w)
	if importsInternal(f.text) {
		dir = w.name()
		files[overlayName] = overlay(dir, w, names)
		compile = append(compile, "-overlay", w.path(overlayName))
	}
	for _, name := range names {
		compile = append(compile, filepath.Join(dir, name))
	}
	return plan{
		files:     files,
		copyName:  copyName,
		recipes:   inOneStep(compile...),
		compileIn: filepath.Dir(f.path),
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
func asPackageMain(text string) string {
	files := token.NewFileSet()
	parsed, err := parser.ParseFile(files, "", text, parser.SkipObjectResolution)
	if err != nil && parsed.Name.Name == "" {
		return text // the compiler will say what is wrong
	}
	rename := func(old *ast.Ident, name string) {
		at := files.Position(old.Pos()).Offset
		text = text[:at] + name + text[at+len(old.Name):]
	}
	// The package comes last, as a name of another length moves all that follows it.
	for _, decl := range parsed.Decls {
		if f, ok := decl.(*ast.FuncDecl); ok && f.Recv == nil && f.Name.Name == "main" {
			rename(f.Name, "_   ")
		}
	}
	rename(parsed.Name, "main")
	return text
}
