package solution

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestAsPackageMain(t *testing.T) {
	for text, want := range map[string]string{
		"":                                      "",
		"package my-entry":                      "package main-entry",
		"not Go":                                "not Go",
		"// package a\npackage b // package c":  "// package a\npackage main // package c",
		"package long_name\nfunc main() {}":     "package main\nfunc _   () {}",
		"package a\nfunc (T) main() {}":         "package main\nfunc (T) main() {}",
		"package a\nfunc main() {}\nfunc f() {": "package main\nfunc _   () {}\nfunc f() {",
	} {
		if got := asPackageMain(text); got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}

func TestEachMissingBracketIsShownInTheFile(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs the compiler for each bracket")
	}
	right, err := os.ReadFile(filepath.Join("..", "..", "solution", "linecol.go"))
	if err != nil {
		t.Fatal(err)
	}
	text := strings.Replace(string(right), "const (", "import (\n\t_ \"fmt\"\n)\n\nconst (", 1)
	path := filepath.Join(t.TempDir(), "mine.go")
	for at, char := range text {
		if !strings.ContainsRune("()[]{}", char) {
			continue
		}
		p, err := newProgram(reading{path: path, text: text[:at] + text[at+1:]}, folder{}, LineCol, golang, time.Minute)
		if err != nil {
			t.Fatal(err)
		}
		err = p.build(context.Background())
		p.workspace.remove()
		var fault *Fault
		if !errors.As(err, &fault) {
			t.Fatalf("without the %c at byte %d: got %v, want a Fault", char, at, err)
		}
		// An open bracket may show only later, but no error can come before the gap.
		line := 1 + strings.Count(text[:at], "\n")
		if fault.mistake.line < line || strings.Contains(fault.Message, "driver") {
			t.Errorf("without the %c of line %d:\n%s", char, line, fault.Message)
		}
	}
}
