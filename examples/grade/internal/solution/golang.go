package solution

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
)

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
